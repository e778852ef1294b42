// What an export does to the files around it.
#include "shell.h"
#include "suite.h"

#include <csignal>

class OutputFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aSignalLeavesNothingAndAKillOneHiddenFolder()
    {
#ifdef Q_OS_UNIX
        for (const int number : {SIGHUP, SIGINT, SIGTERM, SIGKILL}) {
            const Shell shell;
            QProcess process;
            process.setChildProcessModifier([] {
                std::signal(SIGHUP, SIG_DFL);
            }); // the tests may be under nohup
            process.start(Shell::cliPath(),
                          {"export",
                           shell.write("a.heap", "option heap 9\nroot x\nrepeat 1000\nx = new\nend\n"), "-o",
                           shell.path("a.png")});
            QTRY_VERIFY_WITH_TIMEOUT(shell.isStaging() || shell.files().size() > 1, 60000);
            kill(pid_t(process.processId()), number);
            QVERIFY(process.waitForFinished());
            QCOMPARE(shell.files(), QStringList{"a.heap"});
            QCOMPARE(shell.hiddenFolders().size(), number == SIGKILL ? 1 : 0);
            QVERIFY(number == SIGKILL || process.exitCode() == 130);
        }
#else
        QSKIP("There are no signals to send.");
#endif
    }
};

SUITE(OutputFilesTest)
#include "output_files_test.moc"
