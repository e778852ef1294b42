// Work on several threads gives what it gives on one. `.ci/run threads` runs this under ThreadSanitizer.
#include "desk.h"

#include "document/comparison.h"
#include "document/parallel.h"
#include "window/compare/compare_tab.h"

#include <future>

namespace
{

ProgramPtr programOfText(const QString &text)
{
    return std::make_shared<const Program>(share(Source::fromText(text)));
}

/// Long enough for threads to overlap, and for the timeline to have checkpoints.
ProgramPtr churningScenario()
{
    return programOfText("root x\nroot y\nrepeat 12\nrepeat 20\nx = new -> x\ny = new -> x\nend\nx = null\n"
                         "collect\nend\n");
}

/// It asks a cursor for all that is worked out on demand.
QString accountOf(Cursor &cursor, quint32 step, const Texts &texts)
{
    cursor.seek(step);
    QString account = cursor.narration(texts);
    for (MtObject object = 1; object <= cursor.step().objects; object += 40)
        account += cursor.explanation(object, texts);
    return account;
}

} // namespace

class ThreadsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachItemIsDoneOnce()
    {
        std::vector<int> times(20000);
        const Progress progress;
        inParallel(times.size(), 4, progress, [&] {
            return [&](size_t i, const Progress &part) {
                times[i]++;
                part.report(1);
            };
        });
        QCOMPARE(times, std::vector<int>(times.size(), 1));
        QCOMPARE(progress.fraction(), 1.0);
    }

    void aFailureOnAnyThreadIsThrown()
    {
        for (size_t first = 0; first < 50; first++)
            QVERIFY(attempt([&] {
                inParallel(100, 4, {}, [&] {
                    return [&](size_t i, const Progress &) { require(i < first ? MT_OK : MT_CANCELLED); };
                });
            }));
    }

    void onlyTheLastWorkOfATaskIsDelivered()
    {
        Task task;
        for (int round = 0; round < 20; round++) {
            QList<int> delivered;
            std::promise<void> allStarted;
            const std::shared_future<void> gate = allStarted.get_future();
            for (int i = 0; i < 5; i++)
                task.start(
                    [&delivered, gate, i](const Progress &) -> Task::Finish {
                        gate.wait();
                        return [&delivered, result = std::vector{i}] { delivered += result.front(); };
                    },
                    [&](const Failure &) { delivered += -1; }, 0);
            allStarted.set_value();
            QTRY_VERIFY(!task.isRunning());
            QCOMPARE(delivered, QList{4});
        }
    }

    void aTaskStopsItsWorkBeforeItGoes()
    {
        bool hasStopped = false;
        Task().start(
            [&](const Progress &progress) -> Task::Finish {
                while (!attempt([&] { progress.report(0.5); }))
                    QThread::yieldCurrentThread();
                hasStopped = true;
                return {};
            },
            {}, 0);
        QVERIFY(hasStopped);
    }

    void threadsShareALanguage()
    {
        const auto say = [] { return (*Texts::find("fr"))(Phrase{"window", "Play"}); };
        const auto sayOften = [&] {
            QSet<QString> said;
            for (int i = 0; i < 20000; i++)
                said += say();
            return said;
        };
        auto elsewhere = std::async(std::launch::async, sayOften);
        const QSet<QString> here = sayOften();
        QCOMPARE(elsewhere.get(), here);
        QCOMPARE(here, QSet{say()});
    }

    void cursorsShareATimeline()
    {
        constexpr quint32 samples = 24;
        const ProgramPtr program = churningScenario();
        for (const MtCollector *collector : allCollectors()) {
            MtSettings settings{};
            settings.collector = collector;
            const TimelinePtr timeline = Timeline::make(program, settings);
            const auto read = [&] {
                Cursor cursor(timeline);
                QStringList accounts;
                for (quint32 i = 0; i < samples; i++) // to and fro
                    accounts += accountOf(cursor, timeline->info().last_step * (i * 7 % samples) / samples,
                                          *Texts::find(Texts::codes[i % Texts::codes.size()]));
                return std::pair(accounts, cursor.costs());
            };
            // Together first, so that they would meet in anything that is filled in on first use.
            std::array together = {std::async(std::launch::async, read),
                                   std::async(std::launch::async, read)};
            const std::array results = {together[0].get(), together[1].get()};
            QVERIFY2(results[0] == read() && results[1] == results[0], collector->name.id);
        }
    }

    void aComparisonAgreesWithSingleRuns()
    {
        const ProgramPtr program = churningScenario();
        const std::vector<CostRow> rows = compareCollectors(program, {});
        QCOMPARE(rows.size(), mt_collector_count());
        for (const CostRow &row : rows) {
            MtSettings settings{};
            settings.collector = row.collector;
            QCOMPARE(row.costs, Cursor(Timeline::make(program, settings)).costs());
        }
    }

    void theCompareTabGetsEachPageAfterOthersWereDropped()
    {
        Desk desk;
        desk.open("root x\nrepeat 40\nrepeat 100\nx = new -> x\nend\nx = null\nend\n");
        desk.trigger("showCompare");
        auto *pages = desk.find<QTabBar>("comparePageBar");
        for (const int page : {1, 2, 0, 2, 1})
            pages->setCurrentIndex(page);
        constexpr int patienceMs = 120000;
        QTRY_COMPARE_WITH_TIMEOUT(static_cast<CostTable *>(desk.find<QWidget>("costs"))->rows().size(),
                                  mt_collector_count(), patienceMs);
        pages->setCurrentIndex(2);
        QTRY_COMPARE_WITH_TIMEOUT(desk.find<PlotsView>("plots")->courses().size(), size_t(2), patienceMs);
        pages->setCurrentIndex(0);
        QTRY_VERIFY_WITH_TIMEOUT(desk.window().showTab(MainWindow::Compare)->view().cursor(), patienceMs);
    }

    void anExportIsUntouchedByTheWindow_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("layout");
        const auto add = [](const char *name, Export::Layout layout) {
            QTest::newRow(name) << name << int(layout);
        };
        add("steps.png", Export::Layout::Steps);
#ifdef MIETTES_SVG
        add("steps.svg", Export::Layout::Steps);
        add("steps.html", Export::Layout::Steps);
#endif
        add("steps.csv", Export::Layout::Steps);
        add("plots.png", Export::Layout::Plots);
        add("handout.pdf", Export::Layout::Handout);
        add("variants.pdf", Export::Layout::Worksheet);
    }

    void anExportIsUntouchedByTheWindow()
    {
        QFETCH(QString, name);
        QFETCH(int, layout);
        Desk desk;
        desk.open(nineObjects);
        Export job(desk.session().timeline(), *desk.window().showTab(MainWindow::Watch)->view().stage(), 0,
                   *Texts::find("vi"));
        job.layout = Export::Layout(layout);
        job.format = Export::formatOf(name);
        job.steps.last = 11;
        job.finish.scale = 0.5;
        job.variants = job.layout == Export::Layout::Worksheet ? 4 : 0;

        desk.window().exporter().write(job, desk.path("busy-" + name));
        for (quint32 step = 0; desk.window().exporter().task().isRunning(); step++) {
            desk.session().player().seek(step % desk.session().player().last());
            desk.window().repaint();
            QCoreApplication::processEvents();
        }
        job.write(desk.path("calm-" + name));
        for (const QString &file : job.files(name)) {
            const QByteArray busy = desk.read("busy-" + file), calm = desk.read("calm-" + file);
            // A PDF holds its date.
            QVERIFY2(!busy.isEmpty() &&
                         (job.format == Export::Format::Pdf ? busy.size() == calm.size() : busy == calm),
                     qPrintable(file));
        }
    }
};

SUITE(ThreadsTest)
#include "threads_test.moc"
