#include "desk.h"
#include "printout.h"

#include "window/compare/compare_tab.h"

namespace
{

const QByteArray churn = "option heap 60\nroot list\nroot t\nrepeat 4\nlist = new -> list\nend\nrepeat "
                         "100\nt = new size 2\nend\n";

QList<GraphView *> sidesOf(Desk &desk)
{
    return desk.window().showTab(MainWindow::Compare)->findChildren<GraphView *>();
}

void showPage(Desk &desk, int page)
{
    desk.trigger("showCompare");
    desk.find<QTabBar>("comparePageBar")->setCurrentIndex(page);
}

} // namespace

class CompareTest : public QObject
{
    Q_OBJECT

private slots:
    void theTwoSidesShareTheirPositionsAndTheirStatement()
    {
        Desk desk;
        desk.open(nineObjects);
        const QList<GraphView *> sides = sidesOf(desk);
        desk.choose("right", "refcount");
        QTRY_COMPARE(sides[1]->picture().nodes.size(), 10U);
        Desk::drag(sides[0], Desk::pointOf(sides[0], "H"), Desk::pointOf(sides[0], "H") + QPoint(20, 30));
        for (const QString name : {"A", "H", "X"})
            QCOMPARE(Desk::pointOf(sides[0], name), Desk::pointOf(sides[1], name));

        desk.trigger("nextStatement");
        desk.trigger("nextStatement");
        desk.click("previous");
        QCOMPARE(desk.shown("statement"), "Statement 1 of 2: A[0] = null");
        QCOMPARE(Desk::node(sides[0], "B").look.info.state, MT_UNMARKED);
        QCOMPARE(Desk::node(sides[1], "B").look.info.state, MT_FREED);
    }

    void theTableSortsAndAgreesWithTheCommandLine()
    {
        Desk desk;
        desk.open(churn);
        showPage(desk, 1);
        auto *table = desk.find<QTableWidget>("costs");
        QTRY_COMPARE(table->rowCount(), int(mt_collector_count()));
        table->sortByColumn(2 + MT_COST_WORK, Qt::AscendingOrder);
        for (int row = 1; row < table->rowCount(); row++)
            QVERIFY(table->item(row - 1, 2 + MT_COST_WORK)->text().toInt() <=
                    table->item(row, 2 + MT_COST_WORK)->text().toInt());
        desk.replyWithFile(desk.path("costs"));
        desk.click("exportCosts");
        QCOMPARE(desk.read("costs.csv"), desk.cli("compare scenario.heap --format csv").out);
    }

    void workPerCollectionFollowsTheHeapOrTheSurvivors()
    {
        Desk desk;
        desk.open(churn);
        showPage(desk, 2);
        desk.choose("right", "copying");
        auto *plots = desk.find<PlotsView>("plots");
        QTRY_VERIFY(!plots->courses().empty());
        const auto growth = [&](size_t course) {
            const auto perCollection = [](const Course::AtHeapSize &run) {
                return run.result.costs[MT_COST_WORK] / run.result.costs[MT_COST_COLLECTIONS];
            };
            return perCollection(plots->courses()[course].heapSizes.back()) /
                   perCollection(plots->courses()[course].heapSizes.front());
        };
        QVERIFY(growth(0) > 3);
        QCOMPARE(growth(1), 1.0);
    }

    void everyPlotMarksARunThatEndedEarly()
    {
        const auto program = std::make_shared<const Program>(share(Source::fromLesson("cyclic-garbage")));
        MtSettings counting{}, tracing{};
        mt_choose_collector(&counting, "refcount", nullptr);
        mt_choose_collector(&tracing, "mark-sweep", nullptr);
        const std::vector<Course> courses = coursesOf(program, {counting, tracing});
        QCOMPARE(printout(plotPages(courses, "Title", Texts::english()))[1].text,
                 "Reference counting ended early, at statement 1,001: out of memory.");
        const Plots plots(courses, Texts::english());
        QSet<size_t> marked;
        std::optional<Plots::Point> point;
        for (int series = 0; series < 30; series++) {
            point = plots.neighbour(point, 0, 1);
            if (plots.momentOf(*point, {{}, Plots::usualSize})
                    .description.startsWith("Reference counting\nout of memory"))
                marked += point->plot;
        }
        QCOMPARE(marked.size(), 5);
    }

    void aPauseOpensAtItsFirstStep()
    {
        Desk desk;
        desk.open(churn);
        showPage(desk, 2);
        auto *plots = desk.find<PlotsView>("plots");
        QTRY_VERIFY(!plots->courses().empty());
        while (!plots->current() || !plots->current()->isPause)
            QTest::keyClick(plots, Qt::Key_Down);
        QTest::keyClick(plots, Qt::Key_Return);
        QTRY_COMPARE(desk.shown("statement"), "Statement 31 of 104: t = new size 2");
        QVERIFY(desk.window()
                    .showTab(MainWindow::Compare)
                    ->findChild<QLabel *>("narration")
                    ->text()
                    .startsWith("There is no room"));
    }

    void aPointOpensItsMoment()
    {
        Desk desk;
        desk.open(churn);
        showPage(desk, 2);
        auto *plots = desk.find<PlotsView>("plots");
        QTRY_VERIFY(!plots->courses().empty());
        for (int i = 0; i < 41; i++)
            QTest::keyClick(plots, Qt::Key_Right);
        QTest::mouseClick(plots, Qt::LeftButton, {}, plots->current()->position.toPoint());
        QTRY_COMPARE(desk.shown("statement"), "Statement 40 of 104: t = new size 2");
    }
};

SUITE(CompareTest)
#include "compare_test.moc"
