// The open document, in the window: its file, its text, and what is shown as them.
#include "desk.h"

namespace
{

/// Refused for its size as a whole, so with no line to blame.
const char *const tooWide = "root x\nx = new size 2000000000\n";

void typeAtTheEnd(Desk &desk, const QString &text)
{
    desk.trigger("showEdit");
    desk.editor()->moveCursor(QTextCursor::End);
    desk.editor()->insertPlainText(text);
}

void prepareUnder(Desk &desk, const char *collector)
{
    desk.choose("collector", collector);
    desk.click("prepare");
}

QString collectorOf(Desk &desk)
{
    return desk.cursor().timeline().collector().name.id;
}

QByteArray encoded(const QString &text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsExportedWhileTheTextIsWrong_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("way");
        for (const char *way : {"exportStep", "exportAll", "copyStep"})
            QTest::addRow("%s from Edit", way) << "showEdit" << way;
        QTest::newRow("from Watch") << "showWatch"
                                    << "exportStep";
        QTest::newRow("the costs") << "showCompare"
                                   << "exportCosts";
    }

    void nothingIsExportedWhileTheTextIsWrong()
    {
        QFETCH(QString, tab);
        QFETCH(QString, way);
        Desk desk;
        desk.open("object A\n");
        typeAtTheEnd(desk, "object B -> Z");
        desk.trigger(qPrintable(tab));
        if (way == "exportCosts") {
            desk.find<QTabBar>("comparePageBar")->setCurrentIndex(1);
            QTRY_VERIFY(desk.find<QTableWidget>("costs")->rowCount() > 0);
        }
        way == "exportCosts" ? desk.click("exportCosts") : desk.trigger(qPrintable(way));
        QVERIFY(desk.shown("bannerText").startsWith("Nothing was exported"));
        QVERIFY(desk.shown("bannerText").contains("Line 2, column 13: Nothing is called “Z”."));
        desk.click("bannerOffer");
        QCOMPARE(desk.editor()->textCursor().selectedText(), "Z");
    }

    void anExportHasTheLastKeysTyped()
    {
        Desk desk;
        desk.open("object A\n");
        typeAtTheEnd(desk, "object Last\n");
        desk.replyWithFile(desk.path("out.csv"));
        desk.trigger("exportStep");
        QVERIFY(desk.read("out.csv").contains("Last"));
    }

    void afterSaveAsTheDocumentIsTheNewFile()
    {
        Desk desk;
        desk.open("object A\n");
        prepareUnder(desk, "copying");
        desk.click("next");
        desk.replyWithFile(desk.path("other.heap"));
        desk.reply(QMessageBox::Yes);
        desk.trigger("saveAs");
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), "object A\n");
        QCOMPARE(desk.read("other.heap"), "collector copying\nobject A\n");
        for (int launch = 0; launch < 2; launch++, desk.relaunch()) {
            QVERIFY(desk.window().windowTitle().startsWith("other.heap"));
            QVERIFY(desk.shown("title").startsWith("other.heap"));
            QCOMPARE(desk.step(), 1U);
        }
    }

    void aSavedErrorIsStillThereAfterARestart()
    {
        Desk desk;
        desk.open("object A\n");
        typeAtTheEnd(desk, "oops\n");
        desk.trigger("save");
        QVERIFY(desk.window().close());
        desk.relaunch();
        QVERIFY(desk.shown("bannerText").contains("Line 2"));
        desk.trigger("showEdit");
        QCOMPARE(desk.editor()->text(), "object A\noops\n");
        QVERIFY(desk.shown("problem").startsWith("Line 2"));
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), "object A\noops\n");
    }

    void aWrongFileIsNotShownWithAnothersHeap()
    {
        Desk desk;
        desk.open("object A\n");
        desk.open("oops\n", "wrong.heap");
        desk.click("bannerOffer");
        QVERIFY(desk.find<GraphView>("heapEditor")->picture().nodes.empty());
        desk.write("wrong.heap", "object Mended\n");
        QTRY_COMPARE(desk.column("ID"), "Mended");
    }

    void aFileThatGoesAndComesBackIsStillWatched_data()
    {
        QTest::addColumn<QString>("moved");
        QTest::newRow("the file") << "course/a.heap";
        QTest::newRow("its folder") << "course";
    }

    void aFileThatGoesAndComesBackIsStillWatched()
    {
        QFETCH(QString, moved);
        Desk desk;
        QDir().mkpath(desk.path("course"));
        desk.open("object A\n", "course/a.heap");
        QTest::qWait(250);
        QVERIFY(QDir().rename(desk.path(moved), desk.path("away")));
        QTRY_VERIFY(desk.window().isWindowModified());
        QTRY_VERIFY(desk.shown("bannerText").startsWith("a.heap has been moved or deleted"));
        QDir().mkpath(desk.path("course"));
        for (const QByteArray name : {"B", "C"}) {
            desk.write("course/a.heap", "object " + name);
            QTRY_COMPARE(desk.column("ID"), name);
        }
        QTRY_VERIFY(!desk.window().isWindowModified() && desk.shown("bannerText").isEmpty());
    }

    void aDeletedFilesTextIsUnsaved()
    {
        Desk desk;
        desk.open("object A\n");
        QVERIFY(QFile::remove(desk.path("scenario.heap")));
        desk.reply(QMessageBox::Save);
        desk.trigger("new");
        QCOMPARE(desk.read("scenario.heap"), "object A\n");
    }

    void aFileDeletedBetweenLaunchesOutlastsALaunchOnAnother()
    {
        Desk desk;
        desk.open("object A\n");
        QVERIFY(desk.window().close());
        QVERIFY(QFile::remove(desk.path("scenario.heap")));
        desk.relaunch(desk.write("b.heap", "object B\n"));
        QCOMPARE(desk.column("ID"), "B");
        QCOMPARE(desk.shown("bannerText"), "Some text was left unsaved last time.");
        desk.click("bannerOffer");
        QCOMPARE(desk.editor()->text(), "object A\n");
    }

    void aChangeOutsideKeepsTheCollectorAndTheStep()
    {
        Desk desk;
        desk.open("object A\n");
        prepareUnder(desk, "copying");
        desk.click("next");
        desk.type("option-heap", "not yet");
        desk.write("scenario.heap", "object B\n");
        QTRY_COMPARE(desk.column("ID"), "B");
        QCOMPARE(collectorOf(desk), "copying");
        QCOMPARE(desk.step(), 1U);
        QCOMPARE(desk.find<QLineEdit>("option-heap")->text(), "not yet");

        QVERIFY(desk.window().close());
        desk.write("scenario.heap", "object C\n");
        desk.relaunch();
        QCOMPARE(desk.column("ID"), "C");
        QVERIFY(collectorOf(desk) == "copying" && desk.step() == 1);

        desk.write("scenario.heap", "option heap 14\nobject E\n");
        QTRY_COMPARE(desk.column("ID"), "E");
        QCOMPARE(collectorOf(desk), "copying");
        QCOMPARE(desk.cursor().timeline().info().spaces[0].size, 7U);

        desk.write("scenario.heap", "collector refcount\nobject D\n");
        QTRY_COMPARE(desk.column("ID"), "D");
        QCOMPARE(collectorOf(desk), "refcount");
    }

    void theChosenCollectorOutlastsClearResult()
    {
        Desk desk;
        desk.open("object A\n");
        prepareUnder(desk, "copying");
        desk.click("clear");
        desk.trigger("showEdit");
        QCOMPARE(collectorOf(desk), "copying");
    }

    void aFileIsSavedInItsOwnForm_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("CRLF") << QByteArray("object A\r\n") << QByteArray("object A\r\nobject B\r\n");
        QTest::newRow("CR") << QByteArray("object A\r") << QByteArray("object A\robject B\r");
        QTest::newRow("mostly CRLF") << QByteArray("#\n#\r\n#\r\n")
                                     << QByteArray("#\r\n#\r\n#\r\nobject B\r\n");
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            QTest::addRow("%s with its mark", QStringConverter::nameForEncoding(encoding))
                << encoded("object é\r\n", encoding) << encoded("object é\r\nobject B\r\n", encoding);
    }

    void aFileIsSavedInItsOwnForm()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        Desk desk;
        desk.open(before);
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), before);
        typeAtTheEnd(desk, "object B\n");
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), after);
    }

    void typingIsNotLostToAFileThatIsSlowToOpen()
    {
        Desk desk;
        desk.trigger("new");
        QSemaphore typed;
        desk.session().open([&] {
            typed.acquire();
            return Source::fromText("object Late\n");
        });
        desk.editor()->insertPlainText("object Typed\n");
        typed.release();
        QTRY_VERIFY(!desk.column("ID").isEmpty());
        QCOMPARE(desk.editor()->text(), "object Typed\n");
    }

    void aLessonInTheEditorFollowsTheLanguageUntilItIsChanged()
    {
        Desk desk;
        desk.session().open([] { return Source::fromLesson("compaction"); });
        desk.settle();
        desk.trigger("showEdit");
        desk.trigger("language-fr");
        QVERIFY(desk.editor()->text().startsWith("title La compaction\n"));
        typeAtTheEnd(desk, "# à moi");
        desk.trigger("language-en");
        QVERIFY(desk.editor()->text().endsWith("# à moi"));
    }

    void aRefusalWithNoLineLeadsToTheEditor()
    {
        Desk desk;
        desk.open(tooWide);
        QVERIFY(desk.shown("bannerText").contains("The default heap"));
        QVERIFY(desk.find<QWidget>("bannerOffer")->isVisible());
        desk.click("bannerOffer");
        QCOMPARE(desk.editor()->text(), tooWide);
        QVERIFY(desk.shown("problem").startsWith("The default heap"));

        desk.trigger("showWatch");
        desk.click("bannerClose");
        desk.click("prepare");
        QVERIFY(desk.shown("bannerText").contains("The default heap"));
        desk.click("bannerOffer");
        QVERIFY(desk.editor()->isVisible());
    }

    void aFileThatCannotBeReadDoesNotLeadToTheEditor()
    {
        Desk desk;
        desk.window().openFile(desk.path("none.heap"));
        desk.settle();
        QVERIFY(desk.shown("bannerText").startsWith("Cannot read"));
        QVERIFY(!desk.find<QWidget>("bannerOffer")->isVisible());
    }
};

SUITE(DocumentTest)
#include "document_test.moc"
