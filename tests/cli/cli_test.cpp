#include "shell.h"
#include "suite.h"

#include "export/csv.h"

#include <QBitmap>

namespace
{

QString joined(const QJsonValue &names)
{
    return names.toVariant().toStringList().join(' ');
}

} // namespace

class CliTest : public QObject
{
    Q_OBJECT

private slots:
    void runPrintsOneObject()
    {
        const QJsonObject result = Shell().cli("run - --format json", nineObjects).json();
        QCOMPARE(result.keys(), (QStringList{"collector", "dangling", "freed", "garbage", "leaked", "live",
                                             "metrics", "objects", "outcome", "roots", "visited"}));
        QCOMPARE(joined(result["visited"]), "A C F H I G E");
        QCOMPARE(result["objects"][0].toObject(),
                 QJsonDocument::fromJson(R"({"name": "A", "address": 10000, "size": 100,
            "generation": "young", "refs": [null, "C"], "pointers": [null, 10100], "state": "kept",
            "count": null})")
                     .object());
        QCOMPARE(result["roots"][0].toObject(),
                 (QJsonObject{{"name", "X"}, {"ref", "A"}, {"pointer", 10000}}));
        QCOMPARE(result["metrics"]["locality"], 162.5);
    }

    void traceChangesOnlyItsTextWithTheLanguage()
    {
        const Shell shell;
        QJsonObject english = shell
                                  .cli("trace --preset two-cycles --collector young-only --step 2 --format "
                                       "json --lang en")
                                  .json();
        QJsonObject french = shell
                                 .cli("trace --preset two-cycles --collector young-only --step 2 --format "
                                      "json --lang fr")
                                 .json();
        QVERIFY(english.take("text") != french.take("text"));
        QCOMPARE(english, french);
        QCOMPARE(joined(english["worklist"]), "4 2");
        QCOMPARE(joined(english.value("remembered")[1]), "3 4");
        QVERIFY(english["active"] == "1" && english["kind"] == "mark");
        QCOMPARE(shell.cli("trace --preset random --objects 8 --seed 42 --root none --format json")
                     .out.count('\n'),
                 11);
    }

    void compareAndListCoverEveryCollector()
    {
        const Shell shell;
        const QJsonArray
            rows = QJsonDocument::fromJson(shell.cli("compare --lesson fragmentation --format json").out)
                       .array();
        QCOMPARE(rows.size(), shell.cli("list --format json").json().value("collectors").toArray().size());
        for (const QJsonValue row : rows) {
            const QJsonObject alone = shell
                                          .cli("run --lesson fragmentation --format json --collector " +
                                               row["collector"].toString())
                                          .json();
            QVERIFY(row["metrics"] == alone["metrics"] && row["outcome"] == alone["outcome"]);
        }
    }

    void encodingsGiveTheCleanResult()
    {
        const Shell shell;
        const QString text = "object tête -> đuôi\nobject đuôi\nroot x -> tête\n";
        const QByteArray clean = shell.cli("run - --format json", text.toUtf8()).out;
        QVERIFY(clean.contains("đuôi"));
        const QString saved = QString(text).replace('\n', "\r\n").normalized(QString::NormalizationForm_D);
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QCOMPARE(shell
                         .cli("run - --format json",
                              QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(saved))
                         .out,
                     clean);
        QCOMPARE(shell.cli("run - --format json", text.toUtf8() + "# caf\xE9").out, clean);
        QVERIFY(shell.cli("run - --lang en", "object caf\xE9")
                    .err.startsWith("-:1:11: This character cannot be read. Save the file as UTF-8."));
    }

    void theExitStatusTellsWhatWentWrong()
    {
        const Shell shell;
        shell.write("sai chính tả.heap", "object A\n  x = A\n");
        const std::tuple<const char *, int, const char *> calls[] = {
            {"run --lesson leak-and-dangling", 0, ""},
            {"export --help", 0, ""},
            {"run --version", 0, ""},
            {"run \"sai chính tả.heap\"", 2, "sai chính tả.heap:2:3: Nothing is called “x”. Add “root x”"},
            {"", 2, "Give a command"},
            {"run", 2, "Give one input"},
            {"run a b", 2, "too many"},
            {"list --frobnicate", 2, "frobnicate"},
            {"run --preset random --objects 7", 2, "8 to 32"},
            {"run --preset random --seed -1", 2, "4,294,967,295"},
            {"run --preset two-cycles --root 8", 2, "0 to 7"},
            {"run --preset two-cycles --format csv", 2, "text, json"},
            {"run --lesson compaction --collector copyng", 2, "Try: copying."},
            {"run --lesson compaction --option heap", 2, "NAME=VALUE"},
            {"run --lesson ../x", 2, "no lesson"},
            {"trace --preset two-cycles --step 14", 2, "0 to 13"},
            {"trace --preset two-cycles --step 3-2", 2, "range"},
            {"export --preset two-cycles -o a.gif", 2, ".svg"},
            {"export --preset two-cycles --layout handout -o a.png", 2, "PDF"},
            {"export --lesson growing-list -o a.pdf", 2, "--step 0-99"},
            {"export --preset random --objects 32 --step 0 --scale 16 -o a.png", 2, "smaller scale"},
            {"run missing.heap", 1, "no such file"},
            {"run .", 1, "folder"},
            {"export --preset two-cycles -o missing/a.png", 1, "folder does not exist"},
        };
        for (const auto &[words, status, message] : calls) {
            const Shell::Result result = shell.cli(QString(words) + " --lang en");
            QVERIFY2(result.status == status && result.err.contains(message) &&
                         result.err.isEmpty() == (status == 0),
                     words + (": " + result.err));
        }
        QCOMPARE(shell.files().size(), 1);
    }

    void aCsvCellNeverRunsOrChanges()
    {
        for (const char *risky : {"=1+1", "+1", "-1", "@1", "\t=1", "＝1", "007", "1e3", "１２", "€5",
                                  "MARCH1", "sept2", "Févr3", "TRUE", "faux"})
            QCOMPARE(csvText(risky), QByteArray("'") + risky);
        for (const char *safe : {"7", "A1", "march", "mark1", "node12", "truest"})
            QCOMPARE(csvText(safe), safe);
        QCOMPARE(csvText("May, 7"), "\"'May, 7\"");
        QCOMPARE(csvText("7, May"), "\"'7, May\"");
        QCOMPARE(csvText("a\"b, c"), "\"a\"\"b, c\"");
        const Shell shell;
        shell.cli("export - --step last -o t.csv",
                  "collector refcount\nobject đuôi -> 7, null\nobject 7\nroot x -> đuôi\nx[1] = new\n");
        QCOMPARE(shell.read("t.csv"),
                 "\xEF\xBB\xBFstep,name,generation,address,size,refs,state,count\r\n"
                 "3,đuôi,young,0,3,\"7, "
                 "@1\",unmarked,1\r\n3,7,young,3,1,,unmarked,1\r\n3,'@1,young,4,1,,unmarked,1\r\n");
    }

    void aPngTakesAScaleAndCanBeTransparentAndCropped()
    {
        const Shell shell;
        shell.cli("export --lesson compaction --step 3 --scale 1 --panels graph -o a.png");
        const Shell::Result result = shell.cli("export --lesson compaction --step 3 --scale 3 --panels graph "
                                               "--transparent -o \"ảnh é.png\"");
        QCOMPARE(result.err, "");
        const QImage small(shell.path("a.png")), large(shell.path("ảnh é.png"));
        QCOMPARE(large.size(), small.size() * 3);
        QCOMPARE(large.pixelColor(0, 0).alpha(), 0);
        const QRect drawn = QRegion(QBitmap::fromImage(large.createAlphaMask())).boundingRect();
        QVERIFY(large.width() - drawn.width() < 3 * 44 && large.height() - drawn.height() < 3 * 44);
    }

    void svgIsTheSameEachTimeAndKeepsTextAsText()
    {
#ifdef MIETTES_SVG
        const Shell shell;
        const QByteArray program = "title </text><b>&\x01\nrandom 20 seed 3\nroot r -> 0\n";
        shell.cli("export - -o a.svg", program);
        shell.cli("export - -o b.svg", program);
        for (const QString &file : shell.files().filter("a-"))
            QCOMPARE(shell.read(file), shell.read('b' + file.mid(1)));
        QXmlStreamReader xml(shell.read("a-07.svg"));
        QString text;
        while (!xml.atEnd())
            text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        QVERIFY(!xml.hasError() && text.contains("</text><b>&"));
#else
        QSKIP("This build has no SVG writer.");
#endif
    }

    void everyFontOfAnSvgFallsBackOnItsKind()
    {
#ifdef MIETTES_SVG
        const Shell shell;
        for (const char *file : {"a.svg", "a.html"}) {
            shell.cli(QString("export - --step 1 -o ") + file, "title font-family=\"x\"\nobject A\n");
            const QString written = shell.read(file);
            const qsizetype fonts = written.count("font-family=\"");
            QVERIFY(fonts > 0 && written.contains("font-family=&quot;x&quot;"));
            QCOMPARE(written.count(QRegularExpression("font-family=\"'[^']+',[^\"]+,sans-serif\"")), fonts);
        }
#else
        QSKIP("This build has no SVG writer.");
#endif
    }

    void liveLeavesOutWhatWasFreedBeforeTheStep()
    {
        const Shell shell;
        const QString call = "trace --lesson compaction --format ";
        const QByteArrayList all = shell.cli(call + "json").out.split('\n');
        const QByteArrayList live = shell.cli(call + "json --live").out.split('\n');
        QCOMPARE(live.size(), all.size());
        QStringList freed;
        qsizetype rows = 0;
        for (qsizetype step = 0; step < all.size() - 1; step++) {
            QJsonObject expected = QJsonDocument::fromJson(all[step]).object();
            QJsonArray objects;
            for (const QJsonValue object : expected.value("objects").toArray()) {
                if (!freed.contains(object["name"].toString()))
                    objects += object;
                if (object["state"] == "freed")
                    freed += object["name"].toString();
            }
            expected["objects"] = objects;
            rows += objects.size();
            QCOMPARE(QJsonDocument::fromJson(live[step]).object(), expected);
        }
        QVERIFY(live != all);
        shell.cli("export --lesson compaction --live -o a.csv");
        QCOMPARE(shell.read("a.csv").count('\n'), rows + 1);
        QCOMPARE(shell.read("a.csv"), shell.cli(call + "csv --live").out);
    }

    void semicolonsComeOnlyWhenAskedFor()
    {
        const Shell shell;
        const auto costs = [&](const QString &more) {
            return shell.cli("compare - --format csv " + more, nineObjects).out;
        };
        QVERIFY(costs("--lang en").contains(",162.5"));
        QCOMPARE(costs("--lang fr"), costs("--lang en"));
        QCOMPARE(costs("--separator semicolon"), costs("").replace(',', ';').replace('.', ','));
        shell.cli("export - --step 0 --separator semicolon -o a.csv", "object A -> A, null\n");
        QCOMPARE(shell.read("a.csv"), "\xEF\xBB\xBFstep;name;generation;address;size;refs;state;count\r\n"
                                      "0;A;young;0;3;\"A, null\";unmarked;\r\n");
    }
};

SUITE(CliTest)
#include "cli_test.moc"
