#include "desk.h"

#include "window/edit/heap_editor.h"

namespace
{

void typeText(Desk &desk, const QString &text)
{
    for (const QChar letter : text)
        letter == '\n' ? QTest::keyClick(desk.editor(), Qt::Key_Return)
                       : QTest::keyClicks(desk.editor(), letter);
}

void pullReference(HeapEditor *heap, const QString &from, const QString &to)
{
    Desk::drag(heap, heap->toView().map(HeapEditor::handleOf(Desk::node(heap, from))).toPoint(),
               Desk::pointOf(heap, to));
}

QPoint arrowheadOf(const HeapEditor *heap, const ArrowView &arrow)
{
    const QPointF tip = toQt(arrow.route.points[arrow.route.count - 1]);
    return heap->toView()
        .map(tip + 9 * unit(toQt(arrow.route.points[arrow.route.count - 2]) - tip))
        .toPoint();
}

void useMenu(Desk &desk, HeapEditor *heap, const QString &name, const QString &entry)
{
    desk.whenAsked([entry](QWidget *popup) {
        for (QAction *action : popup->actions())
            if (action->text() == entry)
                static_cast<QMenu *>(popup)->setActiveAction(action);
        QTest::keyClick(popup, Qt::Key_Return);
    });
    QContextMenuEvent menu(QContextMenuEvent::Mouse, Desk::pointOf(heap, name),
                           heap->mapToGlobal(Desk::pointOf(heap, name)));
    QTimer::singleShot(0, heap, [&] { QApplication::sendEvent(heap, &menu); });
    QTRY_VERIFY(!desk.isWaitingToReply() && !QApplication::activePopupWidget());
}

void assertPublishedAddresses(Desk &desk)
{
    desk.click("end");
    QCOMPARE(desk.column("Addr."), "10000 100 10100 300 10600 10200 10500 10300 10400");
}

} // namespace

class EditorTest : public QObject
{
    Q_OBJECT

private slots:
    void theTextbookHeapCanBeTyped()
    {
        Desk desk;
        desk.trigger("new");
        typeText(desk, nineObjects);
        desk.trigger("showWatch");
        assertPublishedAddresses(desk);
    }

    void deletingWhatTheProgramUsesNamesTheLinesAndOffersToRemoveThem()
    {
        const QByteArray text = "object A -> B\nobject B\nroot x -> A\nroot y\ny = x\ny = B # store "
                                "B\ncollect\n";
        Desk desk;
        desk.open(text);
        desk.trigger("showEdit");
        auto *heap = desk.find<HeapEditor>("heapEditor");
        QTest::mouseClick(heap, Qt::LeftButton, {}, Desk::pointOf(heap, "B"));
        desk.whenAsked([](QWidget *dialog) {
            auto *box = static_cast<QMessageBox *>(dialog);
            const QString question = box->text();
            box->button(QMessageBox::Cancel)->click();
            QCOMPARE(question, "1 line of the program depends on B. Remove it too?\n\nLine 6: y = B");
        });
        QTest::keyClick(heap, Qt::Key_Delete);
        QCOMPARE(desk.editor()->toPlainText(), text);
        desk.reply(QMessageBox::Yes);
        QTest::keyClick(heap, Qt::Key_Delete);
        QCOMPARE(desk.editor()->toPlainText(),
                 "object A -> null\nroot x -> A\nroot y\ny = x\n# store B\ncollect\n");
    }

    void theTextbookHeapCanBeDrawn()
    {
        Desk desk;
        desk.trigger("new");
        auto *heap = desk.find<HeapEditor>("heapEditor");
        for (int i = 0; i < 9; i++) {
            QTest::mouseDClick(heap, Qt::LeftButton, {}, {200 + 170 * (i % 3), 100 + 140 * (i / 3)});
            if (i > 0)
                continue;
            QTimer::singleShot(5, heap, [&] {
                desk.whenAsked([](QWidget *dialog) {
                    static_cast<QInputDialog *>(dialog)->setIntValue(100);
                    static_cast<QInputDialog *>(dialog)->accept();
                });
            });
            useMenu(desk, heap, "A", "Set the size…");
        }
        desk.click("addRoot");
        for (const QString pair :
             {"xA", "AB", "AC", "BD", "BE", "CF", "DG", "EC", "FH", "GE", "GH", "HI", "IG"})
            pullReference(heap, pair.left(1), pair.right(1));
        Desk::drag(heap, arrowheadOf(heap, heap->picture().arrows.at(1)), {10, heap->height() - 10});
        QVERIFY2(desk.editor()->text().startsWith("object A size 100 -> null, C\nobject B size 100 -> D, "
                                                  "E\n"),
                 qPrintable(desk.editor()->text()));

        desk.trigger("showWatch");
        desk.choose("collector", "copying");
        desk.type("option-to-base", "10000");
        desk.click("prepare");
        assertPublishedAddresses(desk);

        desk.replyWithFile(desk.path("drawn.heap"));
        desk.reply(QMessageBox::Yes);
        desk.trigger("save");
        QVERIFY(desk.read("drawn.heap").startsWith("collector copying\noption to-base 10000\nobject A"));
    }

    void anErrorIsUnderlinedWhileTheLastGoodHeapStays()
    {
        Desk desk;
        desk.open("object A\n");
        desk.trigger("showEdit");
        desk.editor()->moveCursor(QTextCursor::End);
        typeText(desk, "object B -> Z");
        QTRY_VERIFY(desk.shown("problem").startsWith("Line 2, column 13: Nothing is called “Z”."));
        QCOMPARE(desk.editor()->extraSelections().at(0).cursor.selectedText(), "Z");
        QCOMPARE(desk.find<GraphView>("heapEditor")->picture().nodes.size(), 1U);
        desk.trigger("showWatch");
        QVERIFY(desk.shown("bannerText").startsWith("This is not the text in the editor"));
        desk.click("bannerOffer");
        desk.editor()->moveCursor(QTextCursor::End);
        typeText(desk, "\nobject Z");
        QTRY_COMPARE(desk.find<GraphView>("heapEditor")->picture().nodes.size(), 3U);
        QVERIFY(desk.shown("problem").isEmpty() && desk.editor()->extraSelections().isEmpty());
    }

    void undoingRandomGesturesRestoresTheTextExactly()
    {
        const QByteArray original = "# a\u00A0heap\nobject tête → b # first\nobject b -> next: tête, "
                                    "null\n\n  root x -> b\ncollect";
        Desk desk;
        desk.open(original);
        desk.trigger("showEdit");
        auto *heap = desk.find<HeapEditor>("heapEditor");
        QRandomGenerator random(7);
        const auto anyName = [&] {
            return heap->picture().nodes[random.bounded(quint32(heap->picture().nodes.size()))].look.name;
        };
        const auto anyPoint = [&] {
            return QPoint(random.bounded(heap->width()), random.bounded(heap->height()));
        };
        for (int i = 0; i < 120; i++) {
            const int kind = heap->picture().nodes.size() < 3 ? 0 : random.bounded(7);
            if (kind == 0) {
                desk.click(random.bounded(4) ? "addObject" : "addRoot");
            } else if (kind <= 2) {
                pullReference(heap, anyName(), anyName());
            } else if (kind == 3) {
                Desk::drag(heap, Desk::pointOf(heap, anyName()), anyPoint());
            } else if (kind == 4 && !heap->picture().arrows.empty()) {
                Desk::drag(heap, arrowheadOf(heap, heap->picture().arrows.back()), anyPoint());
            } else if (kind == 5) {
                QTest::mouseClick(heap, Qt::LeftButton, {}, Desk::pointOf(heap, anyName()));
                QTest::keyClick(heap, Qt::Key_Delete);
            } else {
                desk.editor()->moveCursor(QTextCursor::Start);
                typeText(desk, "#typed\n");
            }
            QVERIFY(!attempt([&] { const Program checked(share(Source::fromText(desk.editor()->text()))); }));
        }
        QVERIFY(desk.editor()->document()->availableUndoSteps() > 80);
        while (desk.editor()->document()->isUndoAvailable())
            desk.trigger("undo");
        QCOMPARE(desk.editor()->text().toUtf8(), original);
        QVERIFY(!desk.window().isWindowModified());
    }

    void draggedPositionsAreSaved()
    {
        Desk desk;
        desk.open("object A -> B\nobject B\n");
        desk.trigger("showEdit");
        auto *heap = desk.find<HeapEditor>("heapEditor");
        const QPointF before = toQt(Desk::node(heap, "B").node.centre);
        Desk::drag(heap, Desk::pointOf(heap, "B"), Desk::pointOf(heap, "B") + QPoint(30, 100));
        desk.trigger("save");
        Desk other;
        other.open(desk.read("scenario.heap"));
        QCOMPARE(toQt(Desk::node(other.graph(), "B").node.centre), before + QPointF(30, 100));
    }

    void aPresetOrALessonIsEditedAsACopy()
    {
        Desk desk;
        desk.trigger("showEdit");
        QVERIFY(desk.editor()->text().startsWith("object 0 old -> 1\n"));
        desk.trigger("language-fr");
        desk.session().open([] { return Source::fromLesson("compaction"); });
        desk.settle();
        desk.click("addObject");
        desk.replyWithFile(desk.path("copie"));
        desk.trigger("save");
        QVERIFY(desk.read("copie.heap").startsWith("title La compaction\n") &&
                desk.read("copie.heap").contains("object H size 3"));
        QTRY_COMPARE(desk.window().windowTitle(), "copie.heap[*] — Ramasse-miettes");
    }

    void unsavedChangesAreAskedAbout()
    {
        Desk desk;
        desk.open("object A\n");
        desk.trigger("showEdit");
        desk.click("addObject");
        desk.reply(QMessageBox::Cancel);
        QVERIFY(!desk.window().close());
        desk.reply(QMessageBox::Save);
        desk.open("object Z\n", "z.heap");
        QVERIFY(desk.read("scenario.heap").contains("object B"));
        desk.click("addObject");
        desk.reply(QMessageBox::Discard);
        QVERIFY(desk.window().close());
        desk.relaunch();
        QCOMPARE(desk.column("ID"), "Z");
    }

    void savingAsksBeforeItLosesBytes()
    {
        Desk desk;
        desk.open("object A # caf\xE9\n");
        desk.trigger("showEdit");
        desk.click("addObject");
        desk.reply(QMessageBox::No);
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), "object A # caf\xE9\n");
    }

    void theEditorHoldsTheOpenFileEvenWithNothingPrepared()
    {
        Desk desk;
        desk.open("object A\n");
        desk.session().clear();
        desk.trigger("showEdit");
        desk.trigger("save");
        QCOMPARE(desk.editor()->text(), "object A\n");
        QCOMPARE(desk.read("scenario.heap"), "object A\n");
    }

    void aSavedTextWithAnErrorIsNotReplacedByTheLastGoodOne()
    {
        Desk desk;
        desk.open("object A\n");
        desk.trigger("showEdit");
        typeText(desk, "oops\n");
        desk.trigger("save");
        desk.trigger("showWatch");
        desk.trigger("save");
        desk.session().changeCollector(*mt_collector(1));
        desk.settle();
        desk.trigger("showEdit");
        QCOMPARE(desk.editor()->text(), "oops\nobject A\n");
        QCOMPARE(desk.read("scenario.heap"), "oops\nobject A\n");
    }

    void aLongTextIsWholeWhileItLoads()
    {
        Desk desk;
        const QByteArray text = "object A\n" + QByteArray("# a remark\n").repeated(200000);
        desk.open(text);
        desk.window().showTab(MainWindow::Edit);
        TextEditor *editor = desk.editor();
        QVERIFY(editor->isReadOnly());
        QVERIFY(editor->text() == text);
        QTRY_VERIFY_WITH_TIMEOUT(!editor->isReadOnly(), 60000);
        QVERIFY(editor->toPlainText() == text);
        QVERIFY(!desk.window().isWindowModified() && !editor->document()->isUndoAvailable());
        typeText(desk, "#");
        QVERIFY(desk.window().isWindowModified());
        desk.trigger("undo");
        QVERIFY(!desk.window().isWindowModified() && editor->text() == text);
    }

    void aChangeByAnotherProgramIsNoticed()
    {
        Desk desk;
        desk.open("object A\n");
        desk.write("scenario.heap", "object B\n");
        QTRY_COMPARE(desk.column("ID"), "B");
        desk.trigger("showEdit");
        desk.click("addObject");
        desk.write("scenario.heap", "object C\n");
        QTRY_VERIFY(desk.shown("bannerText").startsWith("Another program"));
        desk.reply(QMessageBox::No);
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), "object C\n");
        desk.reply(QMessageBox::Yes);
        desk.click("bannerOffer");
        QCOMPARE(desk.editor()->text(), "object C\n");
    }
};

SUITE(EditorTest)
#include "editor_test.moc"
