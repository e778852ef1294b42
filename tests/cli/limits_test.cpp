// The limits that take real memory to reach, tried under a cap on memory and on processor time.
#include "shell.h"
#include "suite.h"

namespace
{

Shell::Result capped(const Shell &shell, int megabytes, const QString &file)
{
    return shell.run("/bin/sh", {"-c",
                                 QString("ulimit -v %1; ulimit -t 60; exec \"$0\" run %2 --lang en")
                                     .arg(megabytes * 1024)
                                     .arg(file),
                                 Shell::cliPath()});
}

} // namespace

class LimitsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only Linux enforces the cap on memory.");
    }

    void eachIsRefusedByName()
    {
        const Shell shell;
        const std::tuple<QByteArray, int, const char *> scenarios[] = {
            {QByteArray((64 << 20) + 1, '\n'), 200, "64 MiB"},
            {"object " + QByteArray(65, 'a'), 200, "64 characters"},
            {"object A ->" + QByteArray(" A").repeated(4097), 200, "4,096 fields"},
            {"root x\nrepeat 4000001\nx = new\nend", 200, "4,000,000 objects"},
            {"repeat 20000000\ncollect\ncollect\nend", 200, "20,000,000 executed statements"},
            {"repeat 20000001\nend", 200, "20,000,000 loop turns"},
            {"object A\nroot a -> A\nroot x\nroot t\nrepeat 500000\nx = new -> x\nend\nrepeat 500\nt = "
             "new\nt = A\nend",
             400, "200,000,000 traced"},
            {QByteArray("repeat 1\n").repeated(17), 200, "16 nested"},
            {"option heap 2147483648", 200, "2,147,483,647"},
            {"root x\nrepeat 4000000\nx = new ->" + QByteArray(" x").repeated(4000) + "\nend", 200, "2 GiB"},
            {"random 10000 seed 1\nroot r -> 0\nrepeat 1000000\ncollect\nend", 3000, "2 GiB"},
        };
        for (const auto &[program, megabytes, limit] : scenarios) {
            const Shell::Result result = capped(shell, megabytes, shell.write("past.heap", program));
            QVERIFY2(result.status == 2 && result.err.contains(limit), limit + (": " + result.err));
        }
        QVERIFY(capped(shell, 400, "/dev/zero").err.contains("64 MiB"));
    }

    void cellsCostNoMemory()
    {
        const Shell shell;
        QCOMPARE(capped(shell, 200,
                        shell.write("a.heap", "option heap 2147483647\nroot x\nrepeat 9\nx = new size "
                                              "1000000000\nend"))
                     .status,
                 0);
    }

    void realMemoryRunningOutIsAMessage()
    {
        const Shell shell;
        const Shell::Result result = capped(shell, 250,
                                            shell.write("a.heap", "random 4000000 seed 1\nroot r -> 0"));
        QVERIFY2(result.status == 1 && result.err.contains("run out of memory"), result.err);
    }

    void eachCollectorGetsItsRowOrTheLimitThatItMet()
    {
        const Shell shell;
        const Shell::Result result = shell.cli("compare - --format json --lang en",
                                               "random 100000 seed 1\nroot x -> 0\nrepeat "
                                               "2000\ncollect\nend\n");
        QCOMPARE(result.status, 0);
        const QJsonArray rows = QJsonDocument::fromJson(result.out).array();
        QCOMPARE(rows[0]["outcome"].toString(), "limit");
        QVERIFY(rows[0]["metrics"].isNull() && rows[0]["text"].toString().contains("2 GiB"));
        QCOMPARE(rows[1]["outcome"].toString(), "ok");
        QCOMPARE(rows[1]["metrics"]["collections"].toInt(), 2000);
    }
};

SUITE(LimitsTest)
#include "limits_test.moc"
