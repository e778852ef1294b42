// The window's own program under Qt's GTK plug-in, whose file dialog is GTK's, on a display of its own.
#include "shell.h"
#include "suite.h"

#include <QImageReader>

namespace
{

class Desktop : public Shell
{
public:
    ~Desktop()
    {
        for (QProcess *process : {&window, &m_manager, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    bool launch(const QByteArray &program)
    {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"});
        while (!m_server.canReadLine())
            if (!m_server.waitForReadyRead())
                return false;
        qputenv("DISPLAY", ':' + m_server.readLine().trimmed());
        m_manager.start("openbox", QStringList{"--sm-disable"});
        if (!QTest::qWaitFor([&] { return run("xdotool", {"get_num_desktops"}).status == 0; }, patienceMs))
            return false;

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char *folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            environment.insert(folder, path("home"));
        for (const auto &[name, value] : {std::pair("QT_QPA_PLATFORM", "xcb"),
                                          {"QT_QPA_PLATFORMTHEME", "gtk3"},
                                          {"GDK_BACKEND", "x11"},
                                          {"GSETTINGS_BACKEND", "memory"},
                                          {"NO_AT_BRIDGE", "1"}})
            environment.insert(name, value);
        window.setProcessEnvironment(environment);
        window.setWorkingDirectory(path(""));
        window.start(QCoreApplication::applicationDirPath() + "/miettes", {write("mine.heap", program)});
        return comesUp("mine.heap — Ramasse-miettes");
    }

    bool comesUp(const QByteArray &title) const
    {
        return QTest::qWaitFor(
            [&] {
                return run("xdotool", {"getactivewindow", "getwindowname"}).out.trimmed() == title;
            },
            patienceMs);
    }

    void press(const QString &keys) const
    {
        run("xdotool", QStringList{"key", "--delay", "100"} + keys.split(' '));
    }

    void enterName(const QString &name) const
    {
        press("ctrl+a");
        run("xdotool", {"type", "--delay", "50", name});
        press("Return");
    }

    static constexpr int patienceMs = 30000;
    QProcess window;

private:
    QProcess m_server, m_manager;
};

const QByteArray fileDialog = "Save as", question = "Ramasse-miettes";

} // namespace

class GtkTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QFileInfo::exists(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/platformthemes/libqgtk3.so"))
            QSKIP("Qt's GTK plug-in is not installed.");
        for (const char *program : {"Xvfb", "openbox", "xdotool"})
            if (QStandardPaths::findExecutable(program).isEmpty())
                QSKIP("It takes Xvfb, openbox and xdotool.");
    }

    void savingAsksAboutTheNameWithItsEnding()
    {
        Desktop desktop;
        desktop.write("exam.heap", "precious");
        QVERIFY(desktop.launch(nineObjects));
        desktop.press("ctrl+shift+s");
        QVERIFY(desktop.comesUp(fileDialog));
        desktop.enterName("exam");
        QVERIFY(desktop.comesUp(question));
        desktop.press("alt+n");
        QVERIFY(desktop.comesUp(fileDialog));
        QCOMPARE(desktop.read("exam.heap"), "precious");
        desktop.enterName("exam");
        QVERIFY(desktop.comesUp(question));
        desktop.press("alt+y");
        QTRY_COMPARE_WITH_TIMEOUT(desktop.read("exam.heap"), nineObjects, Desktop::patienceMs);
    }

    void theChosenKindGivesTheEndingThatIsAskedAbout()
    {
        Desktop desktop;
        desktop.write("mine-0.png", "precious");
        QVERIFY(desktop.launch(nineObjects));
        desktop.press("ctrl+e");
        QVERIFY(desktop.comesUp(fileDialog));
        desktop.press("shift+Tab shift+Tab shift+Tab Down Tab Tab Return"); // the second kind, then Save
        QVERIFY(desktop.comesUp(question));
        desktop.press("alt+y");
        QTRY_COMPARE_WITH_TIMEOUT(QImageReader::imageFormat(desktop.path("mine-0.png")), "png",
                                  Desktop::patienceMs);
        QCOMPARE(desktop.files(), (QStringList{"mine-0.png", "mine.heap"}));
    }

    void aSignalEndsTheWindowOnlyOnceItsExportHasUnwound()
    {
        Desktop desktop;
        QDir().mkpath(desktop.path("home/ramasse-miettes"));
        desktop.write("home/ramasse-miettes/settings.ini",
                      "[General]\nformat=1\n[export]\nformat=png\nsteps=all\n");
        QVERIFY(desktop.launch("option heap 9\nroot x\nrepeat 1000\nx = new\nend\n"));
        desktop.press("ctrl+shift+e");
        QVERIFY(desktop.comesUp("Export"));
        desktop.press("shift+Tab space"); // its last button
        QVERIFY(desktop.comesUp(fileDialog));
        desktop.press("Return");
        QTRY_VERIFY_WITH_TIMEOUT(desktop.isStaging() || desktop.files().size() > 1, Desktop::patienceMs);
        desktop.window.terminate();
        QVERIFY(desktop.window.waitForFinished());
        QCOMPARE(desktop.files() + desktop.hiddenFolders(), QStringList{"mine.heap"});
    }
};

SUITE(GtkTest)
#include "gtk_test.moc"
