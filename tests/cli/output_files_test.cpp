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

    void theInputIsNeverReplaced()
    {
        const Shell shell;
        for (const char *input : {"in.csv", "in-03.png", "in-key.pdf"})
            shell.write(input, nineObjects);
        QDir().mkdir(shell.path("folder"));
        QStringList calls = {"in.csv -o in.csv", "in.csv -o folder/../in.csv",
                             "in-03.png --step 2-4 -o in.png", "in-key.pdf --layout worksheet -o in.pdf"};
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link("in.csv", shell.path("link.csv")));
        calls += QStringList{"in.csv -o link.csv", "link.csv -o in.csv"};
#endif
#ifdef Q_OS_LINUX
        QCOMPARE(shell.run("/bin/sh", {"-c", "\"$0\" export - -o in.csv <in.csv", Shell::cliPath()}).status,
                 2);
#endif
        const QStringList before = shell.files();
        for (const QString &call : std::as_const(calls)) {
            const Shell::Result result = shell.cli("export --lang en " + call);
            QVERIFY2(result.status == 2 && result.err.contains("scenario's own file"), qPrintable(call));
        }
        QCOMPARE(shell.files(), before);
        for (const QString &file : before)
            QCOMPARE(shell.read(file), nineObjects);
    }

    void framesLeftFromALongerExportAreReported()
    {
        const Shell shell;
        const QString call = "export --preset two-cycles --lang en --scale 0.1 -o a[1].png --step ";
        for (const char *other : {"b-07.png", "a[1]-08.svg", "a[1]-key.png", "a[1]-009.png"})
            shell.write(other, "mine");
        QVERIFY(shell.cli(call + "0-4").err.contains(": a[1]-009.png."));
        QFile::remove(shell.path("a[1]-009.png"));
        QCOMPARE(shell.cli(call + "0-4").err, "");
        const Shell::Result shorter = shell.cli(call + "1-3");
        QVERIFY2(shorter.status == 0 && shorter.err.contains(": a[1]-00.png and a[1]-04.png."), shorter.err);
        QCOMPARE(shell.files().size(), 8);
    }
};

SUITE(OutputFilesTest)
#include "output_files_test.moc"
