// Opening and saving scenarios.
#include "main_window.h"

#include "dialogs.h"
#include "edit_tab.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

void MainWindow::open(std::function<Source()> load, bool keepingCollector)
{
    if (!m_file->mayLeave())
        return;
    m_banner->hide();
    m_session.open(
        std::move(load),
        [this](const Failure &failure) {
            const bool canBeMended = failure.line > 0 && !failure.file.isEmpty();
            m_banner->report(failure, canBeMended ? TR("window", "Open it in the editor") : Phrase(),
                             [this, failure] { editWrongFile(failure.file); });
        },
        keepingCollector);
}

void MainWindow::openFile(const QString &path)
{
    open([absolute = QFileInfo(path).absoluteFilePath()] { return Source::fromFile(absolute); });
}

void MainWindow::editWrongFile(const QString &path)
{
    if (!m_file->mayLeave())
        return;
    auto *tab = static_cast<EditTab *>(showTab(Edit));
    if (const auto failure = attempt([&] { m_file->edit(share(Source::fromFile(path))); }))
        return report(*failure);
    tab->check();
}

void MainWindow::newScenario()
{
    if (!m_file->mayLeave())
        return;
    m_banner->hide();
    m_session.open([] { return Source(); });
    showTab(Edit);
}

void MainWindow::chooseFile()
{
    const Texts &texts = m_session.texts();
    const QString path = QFileDialog::getOpenFileName(this, texts(TR("window", "Open a scenario")),
                                                      m_session.storage().value("folder").toString(),
                                                      texts(TR("window", "Scenarios")) + " (*.heap);;" +
                                                          texts(TR("window", "All files")) + " (*)");
    if (!path.isEmpty())
        openFile(path);
}

void MainWindow::save(bool underNewName)
{
    // What is saved is what is in view, whether or not it has been in the editor yet.
    const RecordingPtr recording = m_session.recording();
    if (recording && !m_file->isModified() && !errorInText() && currentTab() != m_made[Edit] &&
        !m_file->holds(*recording->scenario().source()))
        m_file->edit(recording->scenario().source());
    if (recording || m_file->isModified())
        underNewName ? m_file->saveAs() : m_file->save();
}

void MainWindow::recover(const Drafts::Orphan &orphan)
{
    if (!m_file->mayLeave())
        return;
    auto *tab = static_cast<EditTab *>(showTab(Edit));
    if (m_file->recover(orphan))
        tab->check();
}

void MainWindow::rememberRecent(const QString &path)
{
    constexpr qsizetype mostRecent = 8;
    rememberFolderOf(path, m_session);
    QStringList recent = m_session.storage().value("recent").toStringList();
    recent.prepend(path);
    recent.removeAll(QString());
    recent.removeDuplicates();
    m_session.storage().setValue("recent", recent.isEmpty() ? QVariant() : recent.mid(0, mostRecent));
}

void MainWindow::fillRecent(QMenu *menu)
{
    menu->clear();
    for (const QString &path : m_session.storage().value("recent").toStringList())
        menu->addAction(withoutMnemonics(QDir::toNativeSeparators(path)), this,
                        [this, path] { openFile(path); });
    menu->setEnabled(!menu->isEmpty());
}

void MainWindow::fillRecoverable(QMenu *menu)
{
    menu->clear();
    for (const Drafts::Orphan &orphan : m_file->orphans())
        menu->addAction(m_session.texts().locale().toString(orphan.written, QLocale::ShortFormat), this,
                        [this, orphan] { recover(orphan); });
    menu->menuAction()->setVisible(!menu->isEmpty());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Not during the drop, which holds the other program up while a question is asked.
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile()] { openFile(path); });
    event->acceptProposedAction();
}
