// Exports as other programs show them.
#include "shell.h"
#include "suite.h"

#include "document/timeline.h"

namespace
{

#define NEEDS(program)                                                                                       \
    if (QStandardPaths::findExecutable(program).isEmpty())                                                   \
    QSKIP(program " is not installed.")

/// The largest difference in darkness over any small square, which antialiasing leaves low and a missing
/// or misplaced mark does not.
int worstDifference(const QString &one, const QString &other)
{
    const QSize squares = QImage(one).size() / 24;
    const auto blurred = [&](const QString &file) {
        return QImage(file).scaled(squares, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = blurred(one), b = blurred(other);
    int worst = b.isNull() ? 255 : 0;
    for (int y = 0; y < b.height(); y++)
        for (int x = 0; x < b.width(); x++)
            worst = std::max(worst, std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))));
    return worst;
}

bool hasClearMargin(const QImage &image)
{
    for (int y = 0; y < image.height(); y++)
        for (int x = 0; x < image.width(); x += y < 4 || y >= image.height() - 4 ? 1 : image.width() - 1)
            if (image.pixelColor(x, y) != Qt::white)
                return false;
    return true;
}

} // namespace

class RenderersTest : public QObject
{
    Q_OBJECT

private slots:
    void svgAndPdfAgreeWithThePng()
    {
        NEEDS("rsvg-convert");
        NEEDS("pdftoppm");
        const Shell shell;
        shell.write("a.heap", nineObjects);
        for (const MtCollector *collector : allCollectors()) {
            const quint32
                step = Timeline::make(std::make_shared<Program>(share(Source::fromText(nineObjects))),
                                      {collector, {}, {}})
                           ->info()
                           .last_step *
                       2 / 3;
            for (const QString code : Texts::codes) {
                const QString call = QString("export a.heap --collector %1 --lang %2 --step %3 --panels "
                                             "heading,graph,memory,lists,table,pseudocode,narration,legend "
                                             "-o a.")
                                         .arg(collector->name.id, code)
                                         .arg(step);
                for (const char *format : {"png", "svg", "pdf"})
                    QCOMPARE(shell.cli(call + format).status, 0);
                const QImage png(shell.path("a.png"));
                const QString width = QString::number(png.width()), height = QString::number(png.height());
                shell.run("rsvg-convert", {"-w", width, "-h", height, "a.svg", "-o", "svg.png"});
                shell.run("pdftoppm", {"-png", "-singlefile", "-scale-to-x", width, "-scale-to-y", height,
                                       "a.pdf", "pdf"});
                QVERIFY2(hasClearMargin(png), qPrintable(call));
                for (const char *drawn : {"svg.png", "pdf.png"}) {
                    const int difference = worstDifference(shell.path("a.png"), shell.path(drawn));
                    QVERIFY2(difference < 32,
                             qPrintable(QString("%1 %2: %3").arg(call, drawn).arg(difference)));
                }
            }
        }
    }

    void pagesAndAnswersAreWhereTheyBelong()
    {
        NEEDS("pdftotext");
        const Shell shell;
        const auto textOf = [&](const char *file) {
            return QString::fromUtf8(shell.run("pdftotext", {"-layout", file, "-"}).out).simplified();
        };
        const auto pagesOf = [&](const char *file) {
            return shell.run("pdftotext", {file, "-"}).out.count('\f');
        };
        shell.cli("export --preset two-cycles --lang vi -o steps.pdf");
        QCOMPARE(pagesOf("steps.pdf"), 14);
        QVERIFY(textOf("steps.pdf").contains("Bước 13 trên 13"));
        shell.cli("export --preset two-cycles --layout handout --per-page 6 --paper letter -o handout.pdf");
        QCOMPARE(pagesOf("handout.pdf"), 3);
        QVERIFY(shell.run("pdfinfo", {"handout.pdf"}).out.contains("792 x 612"));
        shell.cli("export --lesson compaction --layout handout --per-page 2 -o upright.pdf");
        QVERIFY(shell.run("pdfinfo", {"upright.pdf"}).out.contains("595 x 842") &&
                textOf("upright.pdf").contains("12 / 12"));

        shell.cli("export --lesson fragmentation --layout worksheet --lang en -o stops.pdf");
        QVERIFY(textOf("stops-key.pdf").contains("Out of memory") &&
                !textOf("stops.pdf").contains("Out of memory"));

        QVERIFY(textOf("stops.pdf").contains("lowest free block"));
        QCOMPARE(shell.cli("export - --layout worksheet --option heap=900 -o tight.pdf", nineObjects).status,
                 2);
        shell.cli("export - --layout worksheet --lang en -o one.pdf", nineObjects);
        QVERIFY(textOf("one-key.pdf").contains("A, C, F, H, I, G, E") &&
                textOf("one-key.pdf").contains("10000 – 10100 – 10600"));
        QVERIFY(!textOf("one.pdf").contains("10100") && !textOf("one.pdf").contains("A, C, F"));
        shell.cli("export --layout worksheet --variants 5 --seed 987650 --collector refcount -o exam.pdf");
        QCOMPARE(pagesOf("exam.pdf"), 5);
        QVERIFY(textOf("exam-key.pdf").contains("987654") && !textOf("exam.pdf").contains("98765") &&
                !shell.read("exam.pdf").contains("98765"));
    }

    void theWebPageWorksAndKeepsTextAsText()
    {
        QString browser = QStandardPaths::findExecutable("chromium");
        browser = browser.isEmpty() ? QStandardPaths::findExecutable("google-chrome") : browser;
        if (browser.isEmpty())
            QSKIP("Chromium is not installed.");
        const Shell shell;
        shell.cli("export - --lang fr -o page.html", "title </title></script><b>&\nobject A\nroot x -> "
                                                     "A\nnote \"</template></script><b>&\ncollect\n");
        const QByteArray page = shell.read("page.html");
        QVERIFY(!QString(page).remove(QRegularExpression("xmlns(:xlink)?=\"[^\"]*\"")).contains("://"));
        shell.write("driven.html", page + R"(<script>
            const seen = [], $ = (id) => document.getElementById(id), see = () => seen.push($("step").value);
            const press = (key) => { document.dispatchEvent(new KeyboardEvent("keydown", { key })); see(); };
            $("next").click(); see();
            seen.push($("narration").textContent, $("picture").textContent.includes("</title><\/script><b>&"), document.title);
            $("end").click(); see(); $("previous").click(); see(); $("start").click(); see();
            press("ArrowRight"); press("End"); press("ArrowLeft"); press("Home");
            $("slider").value = 3; $("slider").dispatchEvent(new Event("input")); see();
            $("play").click(); seen.push($("play").textContent);
            setTimeout(() => {
                see(); seen.push($("play").textContent, document.querySelectorAll("b").length, performance.getEntriesByType("resource").length);
                document.body.textContent = "SEEN" + btoa(seen.join("|")) + "SEEN";
            }, 3000);
            </script>)");
        QStringList options = {"--headless",
                               "--disable-gpu",
                               "--no-first-run",
                               "--disable-background-networking",
                               "--disable-component-update",
                               "--disable-sync",
                               "--user-data-dir=" + shell.path("profile"),
                               "--virtual-time-budget=5000",
                               "--dump-dom",
                               QUrl::fromLocalFile(shell.path("driven.html")).toString()};
        if (QFileInfo(shell.path("page.html")).ownerId() == 0)
            options.prepend("--no-sandbox"); // it will not start as root otherwise
        QCOMPARE(QByteArray::fromBase64(QString(shell.run(browser, options).out)
                                            .section("SEEN", 1, 1)
                                            .toLatin1()),
                 "1|\"</template></script><b>&|true|</title></"
                 "script><b>&|5|4|0|1|5|4|0|3|Pause|5|Lecture|0|0");
    }
};

SUITE(RenderersTest)
#include "renderers_test.moc"
