// One collection on a preset, through the real widgets: from the form to the help.
#include "desk.h"

namespace
{

QString survivors(Desk &desk)
{
    desk.click("end");
    return desk.cursor().names(MT_LIVE, Texts::english(), 32).remove(',').remove(" and");
}

void prepareRandom(Desk &desk, const QString &count, const QString &seed)
{
    desk.choose("heap", "random");
    desk.type("count", count);
    desk.type("seed", seed);
    desk.click("prepare");
}

void prepareYoungOnly(Desk &desk)
{
    desk.choose("collector", "young-only");
    desk.click("prepare");
}

/// Time that passes only when the test says so.
struct Clock {
    explicit Clock(Desk &desk)
    {
        desk.session().player().setClock([this] { return now; });
    }

    void pass(qint64 milliseconds)
    {
        now += milliseconds;
        QTest::qWait(60);
    }

    qint64 now = 0;
};

} // namespace

class WalkthroughTest : public QObject
{
    Q_OBJECT

private slots:
    void theFormHasACollectionAHeapAndARoot()
    {
        Desk desk;
        QCOMPARE(desk.find<QComboBox>("collector")->itemText(0), "Full collection (mark-sweep)");
        QCOMPARE(desk.find<QComboBox>("collector")->itemText(1), "Young-only collection");
        QCOMPARE(desk.find<QComboBox>("heap")->count(), 2);
        QCOMPARE(desk.find<QComboBox>("root")->count(), 9);
        QVERIFY(!desk.find<QWidget>("memory")->isVisible() && !desk.find<QWidget>("algorithm")->isVisible());
    }

    void theTwoCyclesIgnoreCountAndSeed()
    {
        Desk desk;
        prepareRandom(desk, "32", "4294967295");
        QCOMPARE(desk.cursor().step().objects, 32U);
        desk.type("seed", "oops");
        desk.choose("heap", "two-cycles");
        desk.click("prepare");
        QCOMPARE(desk.cursor().step().objects, 8U);
        QCOMPARE(desk.shown("seedError"), "");
    }

    void badValuesAreExplainedAndKept()
    {
        Desk desk;
        const TimelinePtr prepared = desk.session().timeline();
        for (const QString seed : {"4294967296", "-1", "1e3", "", "1,0", "+1", "1.000"}) {
            prepareRandom(desk, "7", seed);
            QVERIFY(desk.shown("seedError").contains("0 to 4,294,967,295"));
            QVERIFY(desk.shown("countError").contains("8 to 32"));
            QCOMPARE(desk.find<QLineEdit>("seed")->text(), seed);
            QCOMPARE(desk.session().timeline(), prepared);
        }
        prepareRandom(desk, " 20 ", "4,294,967,295");
        QCOMPARE(desk.cursor().program().source()->preset->seed, 4294967295U);
        for (const auto &[language, seed] : {std::pair("language-fr", "4 294 967 294"),
                                             {"language-fr", "4\u202F294\u202F967\u202F294"},
                                             {"language-vi", "4.294.967.294"}}) {
            desk.trigger(language);
            prepareRandom(desk, "20", seed);
            QCOMPARE(desk.shown("seedError"), "");
            QCOMPARE(desk.cursor().program().source()->preset->seed, 4294967294U);
        }
        desk.trigger("language-en");
        desk.choose("root", "19");
        prepareRandom(desk, "8", "1");
        QVERIFY(desk.shown("rootError").contains("0 to 7"));
        QCOMPARE(desk.find<QComboBox>("root")->currentText(), "19");
    }

    void prepareShowsStepZeroAndTheFormMayThenDiffer()
    {
        Desk desk;
        desk.click("end");
        desk.choose("root", "3");
        QVERIFY(!desk.shown("stale").isEmpty());
        QCOMPARE(survivors(desk), "0 1 2");
        desk.click("prepare");
        QCOMPARE(desk.step(), 0U);
        QCOMPARE(desk.shown("stale"), "");
        QCOMPARE(desk.find<QComboBox>("root")->currentText(), "3");
        QCOMPARE(survivors(desk), "3 4 5");
    }

    void clearKeepsTheInputs()
    {
        Desk desk;
        prepareRandom(desk, "9", "5");
        desk.click("clear");
        QVERIFY(desk.graph()->picture().nodes.empty());
        QCOMPARE(desk.column("ID"), "");
        desk.relaunch();
        QVERIFY(!desk.session().cursor());
        QCOMPARE(desk.find<QLineEdit>("count")->text(), "9");
    }

    void theTwoCyclesGiveTheirTable()
    {
        Desk desk;
        for (const auto &[collector, root, kept, last] : {std::tuple("mark-sweep", "0", "0 1 2", 13U),
                                                          {"mark-sweep", "none", "", 10U},
                                                          {"young-only", "0", "0 1 2 3 4 5 7", 12U},
                                                          {"young-only", "none", "0 1 2 3 4 5 7", 12U}}) {
            desk.choose("collector", collector);
            desk.choose("root", root);
            desk.click("prepare");
            QCOMPARE(survivors(desk), kept);
            QCOMPARE(desk.step(), last);
        }
    }

    void aSeedGivesItsHeap()
    {
        Desk desk;
        prepareRandom(desk, "8", "42");
        QCOMPARE(desk.column("Refs"), "4, 3 6, 5 1, 4 2, 4 6, 3 1, 7 5, 2 1, 4");
    }

    void aFullCollectionFreesCyclesAndKeepsGenerations()
    {
        Desk desk;
        desk.click("end");
        QCOMPARE(desk.column("State"), "kept kept kept freed freed freed freed freed");
        QCOMPARE(desk.column("Gen."), "old young young old young young young old");
    }

    void aYoungCollectionRetainsAndPromotes()
    {
        Desk desk;
        prepareYoungOnly(desk);
        QCOMPARE(desk.find<QWidget>("lists")->accessibleDescription(),
                 "Worklist: empty\nRemembered: 0→1 and 3→4");
        desk.click("next");
        QCOMPARE(desk.column("State"), "retained queued unmarked retained queued unmarked unmarked retained");
        QVERIFY(desk.shown("narration").contains("even unreachable ones"));
        desk.click("end");
        QCOMPARE(desk.column("Gen."), "old old old old old old young old");
        QVERIFY(desk.find<QWidget>("lists")->accessibleDescription().endsWith("Remembered: empty"));
    }

    void everyWayOfMovingShowsTheSameStep()
    {
        Desk desk;
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_PageDown);
        const QImage third = desk.graph()->grab().toImage();
        const std::function<void()> ways[] = {
            [&] { desk.find<QSpinBox>("step")->setValue(3); },
            [&] { desk.find<QSlider>("slider")->setValue(3); },
            [&] { desk.click("start"), desk.click("next"), desk.click("next"), desk.click("next"); },
            [&] {
                desk.press(Qt::Key_Home), desk.find<QSlider>("slider")->setValue(5), desk.click("previous"),
                    desk.press(Qt::Key_Left);
            },
        };
        for (const auto &way : ways) {
            desk.press(Qt::Key_End);
            QCOMPARE(desk.step(), 13U);
            way();
            QCOMPARE(desk.graph()->grab().toImage(), third);
        }

        desk.choose("heap", "random");
        desk.find<QLineEdit>("seed")->setFocus();
        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Right);
        QCOMPARE(desk.step(), 3U);
        desk.press(Qt::Key_PageUp);
        QCOMPARE(desk.step(), 2U);
        desk.click("prepare");
        desk.press(Qt::Key_Space);
        QVERIFY(desk.session().player().isPlaying());
    }

    void playFollowsTheClockAndStopsAtTheEnd()
    {
        Desk desk;
        Clock clock(desk);
        for (const int speed : Player::speeds) {
            desk.choose("speed", speed);
            desk.click("start");
            desk.click("play");
            for (int i = 0; i < 3; i++)
                clock.pass(333);
            QCOMPARE(desk.step(), quint32(speed - 1));
            clock.pass(1);
            QCOMPARE(desk.step(), quint32(speed));
        }
        clock.pass(60000);
        QCOMPARE(desk.step(), 13U);
        QVERIFY(!desk.session().player().isPlaying());
        desk.click("play");
        QCOMPARE(desk.step(), 0U);
    }

    void aManualMoveOrANewSpeedPauses()
    {
        Desk desk;
        const Clock clock(desk);
        const std::function<void()> moves[] = {
            [&] { desk.click("start"); },
            [&] { desk.click("next"); },
            [&] { desk.press(Qt::Key_Left); },
            [&] { desk.find<QSpinBox>("step")->setValue(4); },
            [&] { QTest::mouseClick(desk.find<QSlider>("slider"), Qt::LeftButton); },
            [&] { desk.choose("speed", 10); }};
        for (const auto &move : moves) {
            desk.click("play");
            QVERIFY(desk.session().player().isPlaying());
            move();
            QVERIFY(!desk.session().player().isPlaying());
        }
    }

    void anUnseenWindowFreezes()
    {
        Desk desk;
        Clock clock(desk);
        desk.click("play");
        for (const auto hide : {&QWidget::hide, &QWidget::showMinimized}) {
            const quint32 before = desk.step();
            (desk.window().*hide)();
            clock.pass(5000);
            desk.window().showNormal();
            clock.pass(0);
            QCOMPARE(desk.step(), before);
            clock.pass(1000);
            QCOMPARE(desk.step(), before + 3);
        }
        desk.click("play");
        desk.window().hide();
        desk.window().show();
        clock.pass(1000);
        QCOMPARE(desk.step(), 6U);
    }

    void theMarksAreDrawnAndExplained()
    {
        Desk desk;
        prepareYoungOnly(desk);
        desk.find<QSpinBox>("step")->setValue(2);
        QVERIFY(Desk::node(desk.graph(), "1").look.active && Desk::node(desk.graph(), "1").node.round);
        QVERIFY(!Desk::node(desk.graph(), "0").node.round && Desk::node(desk.graph(), "R").root);
        QMap<ArrowStyle, int> arrows;
        for (const ArrowView &arrow : desk.graph()->picture().arrows)
            arrows[arrow.style]++;
        QCOMPARE(arrows[ArrowStyle::Remembered], 2);
        QCOMPARE(arrows[ArrowStyle::Highlighted], 1);
        QCOMPARE(desk.find<QWidget>("legend")->accessibleDescription(),
                 "root, young, old, active, queued, marked, kept, retained, freed, garbage, remembered");
        desk.trigger("language-vi");
        QVERIFY(Desk::node(desk.graph(), "R").root);
    }

    void theTableAndTheGraphSelectTogether()
    {
        Desk desk;
        auto *table = desk.find<QTableView>("objects");
        const QAbstractItemModelTester tester(table->model());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(4, 0)).center());
        QVERIFY(Desk::node(desk.graph(), "4").look.selected);
        QTest::mouseClick(desk.graph(), Qt::LeftButton, {}, Desk::pointOf(desk.graph(), "6"));
        QCOMPARE(table->selectionModel()->selectedRows().value(0).row(), 6);

        desk.open("root x\nrepeat 3\nx = new -> x\nend\n");
        for (const auto &[step, names] : {std::pair(7, "@1 @2 @3"), {1, "@1"}, {0, ""}}) {
            desk.find<QSpinBox>("step")->setValue(step);
            QCOMPARE(desk.column("ID"), names);
        }
        desk.click("clear");
    }

    void theWorklistAndTheNarrationFollow()
    {
        Desk desk;
        prepareYoungOnly(desk);
        desk.find<QSpinBox>("step")->setValue(2);
        QVERIFY(desk.find<QWidget>("lists")->accessibleDescription().startsWith("Worklist: 4 and 2\n"));
        QCOMPARE(desk.shown("narration"),
                 "Object 1 was first in the worklist, so it is marked, and its target 2 joins the worklist.");
    }

    void settingsAreSavedAsTheyChangeAndMayBeDamaged()
    {
        Desk desk;
        desk.choose("heap", "random");
        desk.type("seed", " 1e3, \"é\" ");
        QTRY_COMPARE(Storage(desk.settingsFolder()).value("inputs/seed"), " 1e3, \"é\" ");
        QCOMPARE(Storage(desk.settingsFolder()).value("format").toInt(), 1);

        const QByteArray damaged[] = {QByteArray("\0\xFF[[=\n%%", 8), "[General]\nformat=99\nstep=5\n",
                                      "[General]\nformat=1\nstep=-4\nspeed=7\nlanguage=xx\n[prepared]\nheap="
                                      "scenario\ncollector=?\n"
                                      "[inputs]\nheap=scenario\nroot=x\n[window]\ngeometry=1\ncolumns=@"
                                      "ByteArray(zz)\n[opened]\nlesson=gone\n"};
        for (const QByteArray &bytes : damaged) {
            desk.session().storage().flush();
            desk.write("settings/settings.ini", bytes);
            desk.relaunch();
            QCOMPARE(desk.column("ID"), "0 1 2 3 4 5 6 7");
            QCOMPARE(desk.step(), 0U);
            desk.click("next");
            QTRY_COMPARE(Storage(desk.settingsFolder()).value("step").toInt(), 1);
        }
    }

    void reopeningRestoresEverythingPaused()
    {
        Desk desk;
        QCOMPARE(desk.shown("title"), "Two cycles — Full collection (mark-sweep)");
        desk.trigger("language-fr");
        prepareRandom(desk, "12", "1 000");
        desk.choose("speed", 1);
        desk.find<QSpinBox>("step")->setValue(5);
        desk.type("count", "7");
        desk.trigger("panel-memory");
        const Clock clock(desk);
        desk.click("play");
        const QString narration = desk.shown("narration");
        desk.relaunch();
        QCOMPARE(desk.shown("narration"), narration);
        QCOMPARE(desk.cursor().step().objects, 12U);
        QCOMPARE(desk.find<QLineEdit>("count")->text(), "7");
        QCOMPARE(desk.find<QComboBox>("speed")->currentText(), "1 étape/s");
        QVERIFY(desk.step() == 5 && !desk.session().player().isPlaying() &&
                desk.find<QWidget>("memory")->isVisible());
    }

    void aNewLanguageKeepsTheStepAndPauses()
    {
        Desk desk;
        const Clock clock(desk);
        desk.click("next");
        desk.choose("heap", "random");
        desk.type("count", "7");
        desk.click("play");
        desk.trigger("language-fr");
        QVERIFY(desk.step() == 1 && !desk.session().player().isPlaying());
        QCOMPARE(desk.find<QPushButton>("prepare")->text(), "Préparer le tas");
        QVERIFY(desk.shown("countError").startsWith("Le nombre"));
        QVERIFY(desk.shown("narration").startsWith("Le parcours"));
    }

    void theHelpStatesItsScopeInEachLanguage()
    {
        Desk desk;
        desk.trigger("helpContents");
        for (const QString code : Texts::codes) {
            desk.trigger(qPrintable("language-" + code));
            auto *pages = desk.find<QListWidget>("helpPages");
            QString all;
            for (int i = 0; i < pages->count(); i++) {
                pages->setCurrentRow(i);
                QVERIFY(desk.find<QTextBrowser>("helpText")->toPlainText().size() > 250);
                all += desk.find<QTextBrowser>("helpText")->toPlainText();
            }
            for (const char *fact :
                 {"JVM", "CLR", "G1", "O(V + E)", "O(V² + VE)", "Fundamentals of garbage collection",
                  "4294967295", "collector non-copying", "Ctrl+0"})
                QVERIFY2(all.contains(fact) || QSysInfo::productType() == "macos", fact);
        }
    }

    void theGraphZoomsPansFitsAndDrags()
    {
        Desk desk;
        GraphView *graph = desk.graph();
        const QPoint home = Desk::pointOf(graph, "6");
        const double fitted = graph->zoom();
        desk.trigger("zoomOut");
        QVERIFY(graph->zoom() < fitted);
        desk.trigger("fit");
        Desk::drag(graph, {5, 5}, {45, 25});
        QCOMPARE(Desk::pointOf(graph, "6"), home + QPoint(40, 20));
        desk.trigger("fit");
        Desk::drag(graph, home, home + QPoint(0, -60));
        desk.click("end");
        QCOMPARE(Desk::pointOf(graph, "6"), home + QPoint(0, -60));
        QCOMPARE(desk.cursor().explanation(3, Texts::english()), "Object 2 is alive: R → 0 → 1 → 2");
    }
};

SUITE(WalkthroughTest)
#include "walkthrough_test.moc"
