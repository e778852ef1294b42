// What the first release wrote must open whole in every later one. The files under format-1/ are that
// release's own output, so they are never edited: a new format gets a folder beside them.
#include "desk.h"

#include "document/files.h"

namespace
{

QString fixture(const QString &name)
{
    return SOURCE_FOLDER "/tests/app/format-1/" + name;
}

/// Copies settings into the shell's folder, which takes the place of the one where their file was.
QString install(const Shell &shell, const QStringList &folders)
{
    for (const QString &folder : folders) {
        for (QDirIterator files(fixture(folder), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = "settings/" + QDir(fixture(folder)).relativeFilePath(files.next());
            QDir().mkpath(QFileInfo(shell.path(name)).path());
            shell.write(name, readScenarioBytes(files.filePath())
                                  .replace("/tmp/course/liste.heap", shell.path("liste.heap").toUtf8()));
        }
    }
    return shell.path("settings");
}

QByteArray savedFile()
{
    return readScenarioBytes(fixture("liste.heap"));
}

} // namespace

class UpgradeTest : public QObject
{
    Q_OBJECT

private slots:
    void aSavedFileOpensWholeAndIsSavedAsItWas()
    {
        Desk desk;
        desk.open(savedFile());
        QCOMPARE(desk.shown("title"), "Une liste — Copying (Cheney)");
        QCOMPARE(desk.column("ID"), "tête đuôi perdu A");
        QCOMPARE(desk.column("Gen."), "young old young young");
        QCOMPARE(toQt(Desk::node(desk.graph(), "A").node.centre), QPointF(-240, -60));
        desk.click("next");
        QCOMPARE(desk.shown("narration"), "On coupe.");
        desk.click("end");
        QVERIFY(desk.column("Addr.").startsWith("100 "));
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), savedFile());
    }

    void settingsWithAFileOpenWhole_data()
    {
        QTest::addColumn<bool>("isThere");
        QTest::newRow("the file is there") << true;
        QTest::newRow("the file has gone") << false;
    }

    void settingsWithAFileOpenWhole()
    {
        QFETCH(bool, isThere);
        const Shell shell;
        if (isThere)
            shell.write("liste.heap", savedFile());
        Desk desk(install(shell, {"file"}));
        for (int launch = 0; launch < 2; launch++, desk.relaunch()) {
            QCOMPARE(desk.session().texts().code(), "fr");
            QVERIFY(desk.window().windowTitle().startsWith("liste.heap"));
            QCOMPARE(desk.column("ID"), "tête đuôi perdu A");
            QCOMPARE(desk.cursor().timeline().collector().name.id, "mark-sweep");
            QCOMPARE(desk.cursor().timeline().info().heap_cells, 40U);
            QCOMPARE(desk.step(), 3U);
            QCOMPARE(desk.session().player().speed(), 10);
            QCOMPARE(desk.find<QLineEdit>("option-heap")->text(), " 1e3, \"x\" ");
            QVERIFY(desk.find<QAction>("theme-dark")->isChecked());
            QVERIFY(!desk.find<QWidget>("legend")->isVisible());
            QVERIFY(qAbs(desk.window().findChild<WatchTab *>()->findChild<QSplitter *>()->sizes().back() -
                         458) < 10);
            auto *recent = desk.find<QMenu>("recent");
            emit qobject_cast<QMenu *>(recent->parent())->aboutToShow();
            QVERIFY(recent->actions().at(0)->text().endsWith("liste.heap"));
        }
        desk.trigger("showEdit");
        QCOMPARE(desk.editor()->text().toUtf8(), savedFile());
    }

    void settingsWithALessonOpenWhole()
    {
        const Shell shell;
        Desk desk(install(shell, {"lesson"}));
        QCOMPARE(desk.cursor().program().source()->lesson, "deferred-counting");
        QCOMPARE(desk.step(), 4U);
        QCOMPARE(desk.shown("stale"), "");
        QCOMPARE(desk.find<QLineEdit>("count")->text(), "4 294 967 296");

        // Qt applies it only on a screen like the one that it was saved on, so it is read here instead.
        const Shell untouched;
        QDataStream geometry(Storage(install(untouched, {"lesson"})).value("window/geometry").toByteArray());
        quint32 magic = 0, version = 0;
        QRect frame, inside;
        geometry >> magic >> version >> frame >> inside;
        QCOMPARE(inside, QRect(8, 32, 1200, 700));
    }

    void aDraftOpensWholeAndStillKnowsItsFile()
    {
        const Shell shell;
        shell.write("liste.heap", savedFile());
        Desk desk(install(shell, {"file", "draft"}));
        QCOMPARE(desk.editor()->text().toUtf8(), savedFile() + "object brouillon -> ");
        QVERIFY(desk.window().isWindowModified());
        desk.trigger("save");
        QCOMPARE(shell.read("liste.heap"), savedFile() + "object brouillon -> ");
    }
};

SUITE(UpgradeTest)
#include "upgrade_test.moc"
