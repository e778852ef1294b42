#pragma once

#include "scenario_notice.h"
#include "window/shared/exporter.h"
#include "window/watch/watch_tab.h"

#include <QMainWindow>

class EditTab;
class HelpWindow;
class QTabWidget;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    enum TabIndex { Watch, Edit, Compare, Practise, Tabs };

    explicit MainWindow(Session &session);
    ~MainWindow() override;

    /// Shows what the last launch left, unless there is a file to open.
    void start(const QString &file = {});
    void openFile(const QString &path);
    /// Closes the window, if the person agrees to what that would lose.
    void quit();
    void report(const Failure &failure) { m_banner->report(failure); }

    Tab *showTab(TabIndex index);
    Exporter &exporter() { return *m_exporter; }

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    // main_window.cpp
    Tab *makeTab(TabIndex index);
    Tab *currentTab() const;
    void enterTab();
    EditTab *showEditor();
    void goToProblem();
    void showState();
    void freezeIfUnseen();
    void setPresenting(bool presenting);
    void showHelp(const QString &page);
    bool mayQuit();

    // main_window_files.cpp
    bool mayOpen();
    void loadFile(const QString &path);
    void open(std::function<Source()> load, bool keepingCollector = false);
    void newScenario();
    void chooseFile();
    void editWrongFile(const QString &path);
    void save(bool underNewName);
    /// The first that can be read.
    bool recoverFirstOf(const std::vector<Drafts::Orphan> &orphans);
    void recover(const std::vector<Drafts::Orphan> &orphans);
    void rememberRecent();
    void fillRecent(QMenu *menu);
    void fillRecoverable(QMenu *menu);

    // main_window_menus.cpp
    QMenu *addMenu(QMenu *parent, Phrase title);
    QAction *addItem(QMenu *menu, const char *id, Phrase text, const QList<QKeySequence> &keys,
                     std::function<void()> act);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addPanelItems(QMenu *menu);
    void addPlaybackMenu();
    void addLanguageMenu();
    void addHelpMenu();

    Session &m_session;
    Controls m_controls;
    Banner *m_banner;
    QTabWidget *m_tabs;
    WatchTab *m_watch;
    Tab *m_made[Tabs] = {}; // each when it is first shown, to keep the launch quick
    ScenarioFile m_file;
    ScenarioNotice m_notice;
    std::unique_ptr<Exporter> m_exporter;
    HelpWindow *m_help = nullptr;
    QList<QAction *> m_needingRun, m_needingPlayer, m_needingEditor;
    bool m_presenting = false, m_isQuitAgreed = false;
};
