// Opening and saving scenarios.
#include "main_window.h"

#include "window/shared/dialogs.h"

#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>

bool MainWindow::mayOpen()
{
    if (!m_file.mayLeave())
        return false;
    m_banner->hide();
    return true;
}

void MainWindow::open(std::function<Source()> load, bool keepingCollector)
{
    if (mayOpen())
        m_session.open(std::move(load), nullptr, keepingCollector);
}

void MainWindow::openFile(const QString &path)
{
    if (mayOpen())
        loadFile(path);
}

void MainWindow::loadFile(const QString &path)
{
    m_session.openFile(QFileInfo(path).absoluteFilePath(), [this](const Failure &failure) {
        const bool wasRead = !failure.file.isEmpty();
        m_banner->report(failure, wasRead ? TR("window", "Open it in the editor") : Phrase(),
                         [this, failure] { editWrongFile(failure.file); });
    });
}

void MainWindow::editWrongFile(const QString &path)
{
    if (!mayOpen())
        return;
    if (const auto failure = attempt([&] { m_session.openToMend(path); }))
        return report(*failure);
    goToProblem();
}

void MainWindow::newScenario()
{
    if (!mayOpen())
        return;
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
    m_session.takeUpPreset();
    if (m_session.openScenario().source())
        underNewName ? m_file.saveAs() : m_file.save();
}

bool MainWindow::recoverFirstOf(const std::vector<Drafts::Orphan> &orphans)
{
    for (const Drafts::Orphan &orphan : orphans) {
        if (m_session.recover(orphan)) {
            goToProblem();
            m_banner->say([](const Texts &texts) {
                return texts(TR("window", "Your unsaved text has been recovered."));
            });
            return true;
        }
    }
    return false;
}

void MainWindow::recover(const std::vector<Drafts::Orphan> &orphans)
{
    if (m_file.mayLeave() && !recoverFirstOf(orphans))
        report({Failure::System, TR("window", "That text could not be recovered.")});
}

void MainWindow::rememberRecent()
{
    const QString &path = m_session.document().path();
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
    for (const Drafts::Orphan &orphan : m_session.document().orphans())
        menu->addAction(m_session.texts().locale().toString(orphan.written, QLocale::ShortFormat), this,
                        [this, orphan] { recover({orphan}); });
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
