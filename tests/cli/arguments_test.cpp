// No argument is ignored in silence.
#include "shell.h"
#include "suite.h"

namespace
{

/// All that a call prints or writes, but for the dates and IDs that differ between two equal PDFs.
QByteArray productOf(const Shell &shell, const Shell::Result &result)
{
    static const QRegularExpression changing(R"(\(D:[^)]*\)|/ID *\[[^\]]*\]|<x:xmpmeta.*</x:xmpmeta>)",
                                             QRegularExpression::DotMatchesEverythingOption);
    QByteArray product = result.out;
    for (const QString &file : shell.files()) {
        product += file.toUtf8() + QString::fromLatin1(shell.read(file)).remove(changing).toLatin1();
        QFile::remove(shell.path(file));
    }
    return product;
}

const char *const program = "option heap 8\nobject A -> B, C\nobject B -> D\nobject C\nobject D\n"
                            "root x -> A\ncollect\nx = null\ncollect\n";

} // namespace

class ArgumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("QT_HASH_SEED", "0"); } // it orders the fonts of a PDF

    void eachOptionChangesTheResultOrIsMentioned_data()
    {
        QTest::addColumn<QString>("call");
        for (const char *call : {"list",
                                 "run -",
                                 "run - --format json",
                                 "run --lesson compaction",
                                 "run --exercise 3",
                                 "run --preset two-cycles",
                                 "run --preset random",
                                 "trace -",
                                 "trace - --format json",
                                 "trace - --format csv",
                                 "compare -",
                                 "compare - --format json",
                                 "compare - --format csv",
                                 "export - -o a.csv",
                                 "export - -o a.html",
                                 "export - -o a.pdf",
                                 "export - --step 9 -o a.png",
                                 "export - -o a.svg",
                                 "export - --layout handout -o a.pdf",
                                 "export - --layout worksheet -o a.pdf",
                                 "export --layout worksheet --variants 1 --seed 1 -o a.pdf",
                                 "export - --layout plots -o a.png",
                                 "export - --layout plots -o a.svg",
                                 "export - --layout plots -o a.pdf"})
            QTest::newRow(call) << call;
    }

    void eachOptionChangesTheResultOrIsMentioned()
    {
        QFETCH(const QString, call);
        const Shell shell;
        const auto run = [&](const QString &option) {
            return shell.cli(call + " --lang en " + option, program);
        };
        const Shell::Result plain = run({});
        if (plain.err.contains("no SVG writer"))
            QSKIP("This build has no SVG writer.");
        QVERIFY2(plain.status == 0 && plain.err.isEmpty(), plain.err);
        const QByteArray usual = productOf(shell, plain);
        QCOMPARE(productOf(shell, run({})), usual);
        for (const char *option : {"--lesson fragmentation",
                                   "--exercise 4",
                                   "--objects 12",
                                   "--seed 9",
                                   "--root 5",
                                   "--collector copying",
                                   "--step 2",
                                   "--panels table",
                                   "--theme dark",
                                   "--scale 1",
                                   "--transparent",
                                   "--live",
                                   "--separator semicolon",
                                   "--paper letter",
                                   "--per-page 2",
                                   "--variants 2",
                                   "--against refcount",
                                   "-o b.pdf",
                                   "--lang fr",
                                   "--reverse",
                                   "--session 1",
                                   "--version",
                                   "another.heap"}) {
            const Shell::Result result = run(option);
            QVERIFY2(productOf(shell, result) != usual || !result.err.isEmpty(), option);
        }
    }

    void whatWouldHaveNoEffectIsRefused()
    {
        const Shell shell;
        const std::pair<const char *, const char *> calls[] = {
            {"export --layout worksheet --variants 3 --objects 12 -o a.pdf", "--objects has no effect"},
            {"export --layout worksheet --variants 3 --preset random --root 1 -o a.pdf", "--root has no "
                                                                                         "effect"},
            {"export --layout worksheet --variants 3 --option heap=99 -o a.pdf", "--option heap has no "
                                                                                 "effect"},
            {"export - --transparent -o a.html", "--transparent goes with"},
            {"run --lesson compaction --lesson fragmentation", "both “compaction” and “fragmentation”"},
            {"run - --option heap=9 --option HEAP=10", "--option heap is given as both “9” and “10”"},
            {"export - -o a.pdf --output b.pdf", "--output is given as both"},
        };
        for (const auto &[words, message] : calls) {
            const Shell::Result result = shell.cli(QString(words) + " --lang en", program);
            QVERIFY2(result.status == 2 && result.err.contains(message), words + (": " + result.err));
        }
        QCOMPARE(shell.files(), QStringList());
    }

    void whatIsAllowedAndUnusedGetsARemark()
    {
        const Shell shell;
        const std::pair<const char *, const char *> calls[] = {
            {"run --preset two-cycles --seed oops", "--seed has no effect with --preset two-cycles"},
            {"run - --option to-base=100", "--option to-base has no effect with mark-sweep"},
            {"compare - --collector copying", "--collector has no effect with compare"},
            {"export - --layout worksheet --variants 1 -o a.pdf", "it keeps only the collector"},
            {"compare - --option to-base=100", ""},
            {"export - --layout plots --against copying --option to-base=100 -o a.pdf", ""},
            {"run - --option heap=9 --option order=depth-first --format json --format json", ""},
        };
        for (const auto &[words, remark] : calls) {
            const Shell::Result result = shell.cli(QString(words) + " --lang en", program);
            QVERIFY2(result.status == 0 && (*remark ? result.err.contains(remark) : result.err.isEmpty()),
                     words + (": " + result.err));
        }
    }

    void theWindowMentionsASecondFile()
    {
#ifdef Q_OS_LINUX
        const Shell shell;
        QProcess window;
        window.start(QCoreApplication::applicationDirPath() + "/miettes",
                     {shell.write("a.heap", program), "b.heap"});
        QByteArray said;
        const bool isMentioned = QTest::qWaitFor(
            [&] { return (said += window.readAllStandardError()).contains("b.heap"); }, 30000);
        window.kill();
        window.waitForFinished();
        QVERIFY(isMentioned);
#else
        QSKIP("Elsewhere the window has no terminal, or settings that a test cannot move.");
#endif
    }
};

SUITE(ArgumentsTest)
#include "arguments_test.moc"
