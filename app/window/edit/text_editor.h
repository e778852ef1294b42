#pragma once

#include "document/failure.h"

#include <QPlainTextEdit>
#include <QTimer>

class QSyntaxHighlighter;

/// The text of a scenario, with line numbers, colours, and its error underlined.
class TextEditor : public QPlainTextEdit
{
public:
    TextEditor();

    /// Exactly as it stands: toPlainText() would change no-break spaces.
    QString text() const;
    /// Of text(), without copying it.
    qsizetype length() const;
    /// Starts afresh, with nothing to undo. A long text comes in pieces, and is read-only until the last.
    void load(const QString &text);
    /// Changes only what differs, as one thing to undo.
    void replaceWith(const QString &changed);
    /// Null removes the underline.
    void underline(const Failure *failure);
    void goToUnderline();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void loadNextPiece();
    void showWhetherLoading();
    void placeNumbers();
    void paintNumbers();

    QWidget *m_numbers;
    QSyntaxHighlighter *m_highlighter;
    QStringList m_piecesToLoad;
    QTimer m_loader;
    int m_wrongLine = 0;
};
