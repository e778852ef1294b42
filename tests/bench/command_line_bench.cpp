#include "bench.h"

#include "document/cursor.h"

#include <QImageReader>

using namespace Bench;

namespace
{

QStringList cli(const QString &words)
{
    return QStringList{sibling("miettes-cli")} + QProcess::splitCommand(words);
}

TimelinePtr record(const QByteArray &text)
{
    return Timeline::make(std::make_shared<Program>(share(Source::fromBytes(text, {}))), {});
}

void benchMillion()
{
    const quint32 seed = freshSeed();
    const QString file = write("million.heap", randomHeap(1000000, seed));
    const auto results = race({cli("run " + file),
                               {sibling("boehm-baseline"), "1000000", QString::number(seed)}},
                              11);
    compare("`run` on a million objects, against Boehm GC", results[0].ms, results[1].ms, "2× faster");
    row({"Its peak memory, for each object", QString::number(results[0].bytes / 1e6, 'f', 0) + " bytes", "",
         "", "200 bytes"});

    Cursor cursor(record(randomHeap(1000000, seed)));
    const quint32 last = cursor.timeline().info().last_step;
    double worst = 0;
    for (quint32 from = 0; from <= 4; from++) {
        for (quint32 to = 0; to <= 4; to++) {
            std::vector<double> times;
            for (int round = 0; round < 5; round++) {
                mt_seek(cursor.handle(), last / 4 * from);
                times.push_back(time([&] { mt_seek(cursor.handle(), last / 4 * to); }));
            }
            worst = std::max(worst, median(times));
        }
    }
    compare("The worst jump in that timeline, against the same", worst, results[1].ms, "10× faster");
}

QByteArray dotOf(const Cursor &cursor)
{
    QString dot = "digraph { rankdir=LR; label=\"" + cursor.narration(Texts::english()) +
                  "\"; R [shape=box]; R -> 0;\n";
    const MtProgram *program = cursor.timeline().program().handle();
    for (MtObject object = 1; object <= cursor.step().objects; object++) {
        const MtObjectInfo info = cursor.object(object);
        dot += QString("%1 [shape=%2, style=filled, fillcolor=\"/pastel19/%3\"];\n")
                   .arg(object - 1)
                   .arg(info.old ? "square" : "circle")
                   .arg(info.state);
        for (quint32 i = 0; i < mt_slot_count(program, object); i++)
            dot += QString("%1 -> %2 [taillabel=%3];\n")
                       .arg(object - 1)
                       .arg(cursor.target(mt_first_slot(program, object) + i) - 1)
                       .arg(i);
    }
    return (dot + '}').toUtf8();
}

void benchImages(const QString &format, const QString &target)
{
    std::vector<double> ours, theirs;
    for (int round = 0; round < 3; round++) {
        const QByteArray heap = randomHeap(32);
        const QString file = write("heap.heap", heap);
        Cursor cursor(record(heap));
        theirs.push_back(0);
        for (quint32 step = 0; step <= cursor.timeline().info().last_step; step++) {
            cursor.seek(step);
            theirs.back() += spawn({"dot", "-T" + format, write("step.dot", dotOf(cursor)), "-o",
                                    path("dot." + format)})
                                 .ms;
        }
        const auto pixels = [](const QString &image) {
            return double(QImageReader(image).size().width()) * QImageReader(image).size().height();
        };
        spawn(cli("export --step 0 --scale 1 -o " + path("one.png") + ' ' + file));
        const double scale = format == "png" ? std::sqrt(pixels(path("dot.png")) / pixels(path("one.png")))
                                             : 1;
        ours.push_back(spawn(cli(QString("export %1 -o %2 %3")
                                     .arg(format == "png" ? "--scale " + QString::number(scale) : QString())
                                     .arg(path(QString("ours%1.").arg(round) + format), file)))
                           .ms);
    }
    const auto mean = [](const std::vector<double> &values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    };
    compare("All steps of 32 objects as " + format.toUpper() + ", against `dot`", mean(ours), mean(theirs),
            target);
}

/// Shapes that invite quadratic time, for `n` units of work.
std::vector<std::pair<QString, QString>> shapes(int n)
{
    const auto repeat = [](int times, const QString &body) {
        return QString("repeat %1\n%2\nend\n").arg(times).arg(body);
    };
    const int fields = n / 250;
    QString wide = "object W ->";
    for (int i = 0; i < fields; i++)
        wide += QString(" f%1: null").arg(i);
    QString stores;
    for (int i = 0; i < fields; i++)
        stores += QString("w.f%1 = new\n").arg(i);
    return {
        {"A random heap", randomHeap(n)},
        {"A long list", "root x\n" + repeat(n, "x = new -> x") + "collect\nx = null\ncollect"},
        {"One object with thousands of fields", wide + "\nroot w -> W\n" + repeat(125, stores) + "collect"},
        {"Many small holes", "root x\nroot t\nroot u\n" +
                                 repeat(n / 3, "x = new -> x\nu = t\nt = new\nfree u") + "collect\n" +
                                 repeat(n / 3, "x = new size 3 -> x")},
        {"A large remembered set", "root x\nroot p\n" + repeat(n / 3, "x = new -> x, null") +
                                       "collect\np = x\n" + repeat(n / 3, "p[1] = new\np = p[0]") +
                                       "collect"},
        {"Many small collections", "option heap 24\nroot x\nroot u\n" + repeat(n, "u = x\nx = new\nfree u")},
        {"Stores by name that cut no path", "object A -> null\nobject B\nroot a -> A\nroot b -> B\nroot x\n" +
                                                repeat(n / 2, "x = new -> x") +
                                                repeat(n / 2, "A[0] = B\nA[0] = null")},
    };
}

} // namespace

void benchProcesses()
{
    benchMillion();
    benchImages("svg", "10× faster");
    benchImages("png", "3× faster");
    const QString self = QCoreApplication::applicationFilePath();
    const auto launches = race({{self, "launch-ours", path("settings")},
                                {self, "launch-empty", path("settings")}},
                               21);
    compare("Launch to first paint, against an empty window", launches[0].ms, launches[1].ms,
            "at most 3× slower");
}

void benchLayout()
{
    QProcess process;
    process.start(sibling("layout-bench"), {path("")});
    process.waitForFinished(-1);
    for (const QString &line : QString(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts)) {
        const QStringList cells = line.split('\t');
        if (cells[3] == "ms")
            compare(cells[0], cells[1].toDouble(), cells[2].toDouble(), "2× faster");
        else
            row({cells[0], cells[1], cells[2],
                 QString::number(cells[1].toDouble() / cells[2].toDouble(), 'f', 2) + "×", "no more"});
    }
}

void benchScaling()
{
    // First, because a child's peak is never less than what this process held when it started it.
    const QString million = write("million.heap", randomHeap(1000000));
    heading({"Peak memory on a million objects (at most 200 bytes)", "For each object"});
    for (const MtCollector *collector : allCollectors()) {
        const auto results = race({cli(QString("run --collector %1 ").arg(collector->name.id) + million)}, 1);
        row({QString("`%1`").arg(collector->name.id),
             QString::number(results[0].bytes / 1e6, 'f', 0) + " bytes"});
    }

    heading({"Ten times the work (at most 12×)", "Worst time", "Worst memory"});
    const auto small = shapes(100000), large = shapes(1000000);
    for (size_t i = 0; i < small.size(); i++) {
        const QString files[] = {write("small.heap", small[i].second.toUtf8()),
                                 write("large.heap", large[i].second.toUtf8())};
        std::pair<double, QString> slowest, largest;
        for (const MtCollector *collector : allCollectors()) {
            const QString run = QString("run --collector %1 ").arg(collector->name.id);
            const auto results = race({cli(run + files[0]), cli(run + files[1])}, 3);
            slowest = std::max(slowest, {results[1].ms / results[0].ms, collector->name.id});
            largest = std::max(largest, {results[1].bytes / results[0].bytes, collector->name.id});
        }
        const auto cell = [](const auto &worst) {
            return QString::number(worst.first, 'f', 1) + "× (`" + worst.second + "`)";
        };
        row({small[i].first, cell(slowest), cell(largest)});
    }
}

void benchCommands()
{
    const QString million = write("million.heap", randomHeap(1000000));
    const auto add = [](const QString &work, const QString &words, const QString &large,
                        const QString &what) {
        const auto results = race({cli(words + " --lesson cheney-scan"), cli(words + ' ' + large)}, 3);
        row({work, ms(results[0].ms), ms(results[1].ms), what});
    };
    heading({"Command line, whole process", "A lesson", "Large", "Which is"});
    for (const MtCollector *collector : allCollectors())
        add(QString("`run` under `%1`").arg(collector->name.id),
            QString("run --collector ") + collector->name.id, million, "a million random objects");
    add("Parsing and running", "run", write("declared.heap", declaredHeap(1000000, 1)),
        "a million `object` lines");
    add("`run` as JSON", "run --format json", million, "a million random objects");
    add("`compare`", "compare", "--lesson temporaries", "a million allocations");
    add("PDF of every step", "export -o " + path("a.pdf"), write("hundreds.heap", randomHeap(200)),
        "200 objects, about 360 steps");
    add("Web page of every step", "export -o " + path("a.html"), path("hundreds.heap"),
        "200 objects, about 360 steps");
}
