// The limits on what is printed or written.
#include "shell.h"
#include "suite.h"

#include "export/csv.h"
#include "export/output_size.h"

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

    void pastAGibibyteNothingIsPrinted()
    {
        const QByteArray name(64, 'n');
        const QByteArray wide = "object " + name + "\nroot n -> " + name +
                                "\nroot x\nrepeat 4200\nx = new ->" + (' ' + name).repeated(4096) + "\nend\n";
        const std::tuple<const char *, QByteArray, const char *> calls[] = {
            {"trace - --format json", loop(3000), "--step A-B, --live"},
            {"trace - --format csv", loop(6000), "--step A-B, --live"},
            {"trace - --format json --live", "root x\nrepeat 6000\nx = new -> x\nend",
             "--step A-B, --format"},
            {"trace -", "repeat 120000\nnote " + QByteArray(10000, 'a') + "\nend", "--step A-B."},
            {"run - --format json", wide, "--format text"},
            {"export - --step last -o a.csv", wide, "--step 0-99"},
        };
        for (const auto &[words, program, remedy] : calls) {
            const Shell shell;
            const Shell::Result result = shell.cli(QString(words) + " --lang en", program);
            QVERIFY2(result.status == 2 && result.err.contains("1 GiB") && result.err.contains(remedy),
                     words + (": " + result.err));
            QVERIFY(result.out.isEmpty() && shell.files().isEmpty());
        }
        QCOMPARE(Shell().cli("trace - --format json --live", loop(3000)).status, 0);
    }

    void picturesAreHeldToItToo()
    {
#ifdef MIETTES_SVG
        const Shell shell;
        for (const auto &[file, limit] : {std::pair("a.svg", "1 GiB"), { "a.html", "256 MiB" }}) {
            const Shell::Result result = shell.cli(QString("export - --lang en -o ") + file,
                                                   "random 1500 seed 1\nroot r -> 0\n");
            QVERIFY2(result.status == 2 && result.err.contains(limit), result.err);
        }
        QCOMPARE(shell.files() + shell.hiddenFolders(), QStringList());
#else
        QSKIP("This build has no SVG writer.");
#endif
    }

    void theEstimateIsWithinATwentieth()
    {
        Cursor cursor(Timeline::make(std::make_shared<Program>(share(Source::fromText(loop(300)))), {}));
        const StepRange steps{0, cursor.timeline().info().last_step};
        const auto measure = [&](const Objects &objects) {
            return csvOfStep(cursor, objects, Separator::Comma).size();
        };
        for (const Listing listing : {Listing::All, Listing::Live}) {
            double written = 0;
            for (quint32 step = 0; step <= steps.last; step++) {
                cursor.seek(step);
                written += double(measure(listedObjects(cursor, listing)));
            }
            QVERIFY(std::abs(estimateBytes(cursor, steps, listing, measure) / written - 1) < 0.05);
        }
    }
};

SUITE(OutputSizeTest)
#include "output_size_test.moc"
