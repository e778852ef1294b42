#pragma once

#include "canvas.h"
#include "document/cursor.h"

/// The collector's lists at one step. Only the members that could be seen are read.
class ListsPicture
{
public:
    ListsPicture() = default;
    /// While a question is open, the lists would answer it, so they are concealed.
    ListsPicture(const Cursor &cursor, const Texts &texts, bool concealed = false);

    /// The same at every step of a run.
    double height() const;
    void paint(const Canvas &canvas, const QRectF &area) const;
    /// The same in words, a list to a line.
    QString text() const;

private:
    struct Row {
        const MtList *list;
        QString label;
        QStringList members;
        size_t total;
        int lines;
    };

    void paintRow(const Canvas &canvas, const Row &row, const QRectF &area) const;

    const Texts *m_texts = nullptr;
    Phrase m_nothing;
    std::vector<Row> m_rows;
};
