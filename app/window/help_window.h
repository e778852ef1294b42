#pragma once

#include "document/session.h"

#include <QDialog>

class QListWidget;
class QTextBrowser;

/// The manual. Its pages are Markdown files, but for those of the collectors and the shortcuts, which
/// are made from the descriptors and the menus so that they cannot fall behind.
class HelpWindow : public QDialog
{
public:
    HelpWindow(Session &session, QWidget *window);

    /// A page's name, or a collector's ID.
    void showPage(const QString &id);

private:
    QString markdownOf(const QString &id) const;
    QString shortcuts() const;
    void listPages();

    Session &m_session;
    QListWidget *m_pages;
    QTextBrowser *m_text;
};
