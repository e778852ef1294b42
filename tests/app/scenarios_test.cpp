// Opening scenarios in the window, and what it then shows.
#include "desk.h"

#include "window/shared/memory_view.h"

class ScenariosTest : public QObject
{
    Q_OBJECT

private slots:
    void aFileOpensByMenuByDropAndFromTheRecentOnes()
    {
        Desk desk;
        desk.replyWithFile(desk.write("một & hai.heap", "object A\n"));
        desk.trigger("open");
        QCOMPARE(desk.column("ID"), "A");

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(desk.write("b.heap", "object B\n"))});
        const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> at(9, 9);
        QDragEnterEvent enter(at, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&desk.window(), &enter);
        QApplication::sendEvent(&desk.window(), &drop);
        QTRY_COMPARE(desk.column("ID"), "B");

        auto *recent = desk.find<QMenu>("recent");
        emit qobject_cast<QMenu *>(recent->parent())->aboutToShow();
        QVERIFY(recent->actions().at(1)->text().endsWith("một && hai.heap"));
        recent->actions().at(1)->trigger();
        QTRY_COMPARE(desk.column("ID"), "A");
    }

    void aWrongFileLeavesWhatWasOpen()
    {
        Desk desk;
        desk.open(nineObjects);
        desk.click("next");
        desk.open("object A\nroot x -> a\n", "wrong.heap");
        QVERIFY(desk.shown("bannerText")
                    .endsWith("wrong.heap, line 2, column 11: Nothing is called “a”. Did you mean “A”?"));
        QVERIFY(desk.step() == 1 && desk.cursor().step().objects == 9);
        desk.click("bannerOffer");
        QCOMPARE(desk.find<QPlainTextEdit>("editor")->textCursor().selectedText(), "a");
    }

    void theScenarioOutlastsItsFile()
    {
        Desk desk;
        desk.open(nineObjects);
        desk.choose("collector", "mark-compact");
        desk.click("prepare");
        desk.click("end");
        QVERIFY(QFile::remove(desk.path("scenario.heap")));
        for (int launch = 0; launch < 2; launch++) {
            desk.relaunch();
            QCOMPARE(desk.column("Addr."), "0 100 100 300 200 300 400 500 600");
            QCOMPARE(desk.shown("stale"), "");
        }
    }

    void theFormOffersEachCollectorsOptions()
    {
        Desk desk;
        desk.open(nineObjects);
        QVERIFY(!desk.find<QWidget>("root")->isVisible() && !desk.find<QWidget>("option-order")->isVisible());
        QCOMPARE(desk.find<QLineEdit>("option-to-base")->placeholderText(), "10000");
        desk.type("option-to-base", "5,000");
        desk.click("prepare");
        desk.click("end");
        QVERIFY(desk.column("Addr.").startsWith("5000 "));
        desk.choose("collector", "mark-sweep");
        desk.choose("option-order", "depth-first");
        desk.click("prepare");
        QCOMPARE(desk.find<QWidget>("lists")->accessibleDescription(), "Stack (top first): empty");
    }

    void keysJumpByPhaseAndStatementAndTheCodeFollows()
    {
        Desk desk;
        desk.open(nineObjects);
        desk.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(desk.find<QWidget>("program")->accessibleDescription(), "A[0] = null");
        desk.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(desk.find<QWidget>("program")->accessibleDescription(), "collect");
        desk.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(desk.find<QWidget>("algorithm")->accessibleDescription(),
                 "if not yet copied: copy it to free");
        desk.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(desk.cursor().step().kind, "reclaim");
        desk.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(desk.step(), 2U);
        desk.trigger("panel-algorithm");
        QVERIFY(!desk.find<QWidget>("algorithm")->isVisible());
    }

    void memoryIsLinkedWithTheGraph()
    {
        Desk desk;
        desk.open(nineObjects);
        desk.find<QSpinBox>("step")->setValue(3);
        auto *memory = desk.find<MemoryView>("memory");
        QCOMPARE(memory->picture().bars[0].blocks[0].kind, MT_BLOCK_FORWARDING);
        QCOMPARE(memory->picture().pointers[0].address, 10000U);
        QCOMPARE(memory->picture().pointers[1].address, 10100U);
        QTest::mouseClick(memory, Qt::LeftButton, {},
                          memory->picture().barRect(memory->rect(), 0).center().toPoint() + QPoint(0, 2));
        QVERIFY(Desk::node(desk.graph(), "E").look.selected);
    }

    void mistakesArePlainlyMarked()
    {
        Desk desk;
        for (const auto &[lesson, garbage, dangling] : {std::tuple("leak-and-dangling", "A", "B"),
                                                        {"lost-object", "", "C"},
                                                        {"leaking-cycle", "B C", ""}}) {
            desk.session().open([id = QString(lesson)] { return Source::fromLesson(id); });
            desk.settle();
            desk.click("end");
            QStringList marked[2];
            for (const NodeView &view : desk.graph()->picture().nodes)
                if (view.look.garbage || view.look.dangling)
                    marked[view.look.dangling] += view.look.name;
            QCOMPARE(marked[0].join(' '), garbage);
            QCOMPARE(marked[1].join(' '), dangling);
        }
    }

    void aLargeHeapShowsANeighbourhoodAndAMap()
    {
        Desk desk;
        desk.open("random 200000 seed 1\nroot r -> 0\n");
        desk.find<QSpinBox>("step")->setValue(100000);
        QVERIFY(desk.graph()->picture().nodes.size() <= MT_NEIGHBOURHOOD &&
                desk.graph()->picture().nodes[0].look.active);
        QVERIFY(!desk.find<MemoryView>("memory")->picture().bars[0].bands.empty());
        desk.trigger("findObject");
        desk.type("find", "123456");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.graph()->picture().nodes[0].look.name, "123456");
        desk.find<QWidget>("memory")->setFocus();
        for (int i = 0; i < 14; i++)
            desk.press(Qt::Key_Up);
        QVERIFY(desk.find<MemoryView>("memory")->picture().bars[0].bands.empty());
    }

    void aLongRunShowsProgressAndCanBeCancelled()
    {
        Desk desk;
        desk.window().openFile(desk.write("long.heap", "random 100000 seed 1\nroot r -> 0\nrepeat "
                                                       "100000\ncollect\nend\n"));
        QTRY_VERIFY(desk.find<QPushButton>("cancelPrepare")->isVisible());
        desk.click("cancelPrepare");
        QCOMPARE(desk.column("ID"), "0 1 2 3 4 5 6 7");
        QVERIFY(!desk.find<QPushButton>("cancelPrepare")->isVisible() && desk.shown("bannerText").isEmpty());
    }
};

SUITE(ScenariosTest)
#include "scenarios_test.moc"
