// The limits on what is printed or written.
#include "shell.h"
#include "suite.h"

namespace
{

QByteArray loop(int turns)
{
    return "option heap 40\nroot x\nrepeat " + QByteArray::number(turns) + "\nx = new -> null\nend\n";
}

} // namespace

class OutputSizeTest : public QObject
{
    Q_OBJECT

private slots:
    void aTableIsHeldToTheRowsThatItHas()
    {
        const Shell shell;
        QCOMPARE(shell.cli("export - --step 0-99 -o a.csv", loop(20000)).err, "");
        QVERIFY(shell.read("a.csv").contains("\n99,"));
        const Shell::Result refused = shell.cli("export - -o b.csv", loop(1000));
        QVERIFY2(refused.status == 2 && refused.err.contains("--live"), refused.err);
        QCOMPARE(shell.cli("export - --live -o c.csv", loop(1000)).err, "");
        QCOMPARE(shell.files(), (QStringList{"a.csv", "c.csv"}));
    }
};

SUITE(OutputSizeTest)
#include "output_size_test.moc"
