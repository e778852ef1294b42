#include "help_window.h"

#include "document/files.h"
#include "window/shared/controls.h"

#include <QListWidget>
#include <QMenu>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace
{

QString collectorPage(const MtCollector &collector, const Texts &texts)
{
    QString page = "# " + texts.core(collector.name.label) + "\n\n`collector " + collector.name.id + "`\n";
    const std::pair<Phrase, const char *> sections[] = {{TR("window", "The idea"), collector.idea},
                                                        {TR("window", "The cost"), collector.cost},
                                                        {TR("window", "Strengths"), collector.strengths},
                                                        {TR("window", "Weaknesses"), collector.weaknesses}};
    for (const auto &[heading, text] : sections)
        page += "\n## " + texts(heading) + "\n\n" + texts.core(text) + '\n';
    return page;
}

/// Qt's Markdown leaves headings and tables cramped.
void spaceOut(QTextDocument *document)
{
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 0 ? 14 : format.topMargin());
        format.setBottomMargin(format.headingLevel() > 0 ? 6 : format.bottomMargin());
        format.setLeftMargin(format.hasProperty(QTextFormat::BlockCodeFence) ? 24 : format.leftMargin());
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame *frame : document->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            table->setFormat(format);
        }
    }
}

} // namespace

HelpWindow::HelpWindow(Session &session, QWidget *window) : QDialog(window), m_session(session)
{
    const Controls controls(session);
    setObjectName("help");
    m_pages = controls.named(new QListWidget, "helpPages", TR("window", "Topics"));
    m_pages->setWordWrap(true);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setFixedWidth(260);
    m_text = controls.named(new QTextBrowser, "helpText", TR("window", "Help"));
    m_text->document()->setDocumentMargin(16);
    m_text->zoomIn();
    setLayout(row({m_pages, m_text}, 8));
    resize(QSize(940, 620).boundedTo(screen()->availableSize() - QSize(16, 48))); // less the frame
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        m_text->setMarkdown(item ? markdownOf(item->data(Qt::UserRole).toString()) : QString());
        spaceOut(m_text->document());
    });
    controls.follow(this, [this](const Texts &texts) {
        setWindowTitle(texts(TR("window", "Help")));
        listPages();
    });
}

void HelpWindow::listPages()
{
    const int current = std::max(0, m_pages->currentRow());
    QStringList ids = {"window", "marks", "heaps", "scenarios", "tabs", "export", "keys", "why"};
    for (const MtCollector *collector : allCollectors())
        ids += collector->name.id;
    m_pages->clear();
    for (const QString &id : ids << "scope")
        (new QListWidgetItem(markdownOf(id).section('\n', 0, 0).mid(2), m_pages))->setData(Qt::UserRole, id);
    m_pages->setCurrentRow(current);
}

QString HelpWindow::shortcuts() const
{
    QString rows;
    for (const QAction *action : parentWidget()->actions()) {
        if (action->shortcut().isEmpty())
            continue;
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        rows += "| " + keys + " | " + action->text().remove('&').remove(u'…') + " |\n";
    }
    return rows;
}

QString HelpWindow::markdownOf(const QString &id) const
{
    const Texts &texts = m_session.texts();
    for (const MtCollector *collector : allCollectors())
        if (id == collector->name.id)
            return collectorPage(*collector, texts);
    const QString page = resourceText(":/help/" + texts.code() + '/' + id + ".md");
    return id == "keys" ? page + shortcuts() : page; // its last table is left open for them
}

void HelpWindow::showPage(const QString &id)
{
    for (int i = 0; i < m_pages->count(); i++)
        if (m_pages->item(i)->data(Qt::UserRole) == id)
            m_pages->setCurrentRow(i);
    show();
    raise();
    activateWindow();
}
