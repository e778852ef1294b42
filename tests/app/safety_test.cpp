// Crashes, full disks and second windows.
#include "desk.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace
{

void leaveUnsaved(Desk &desk, const QString &text)
{
    const qsizetype before = QDir(desk.settingsFolder() + "/drafts").entryList({"*.json"}).size();
    desk.trigger("new");
    desk.find<QPlainTextEdit>("editor")->insertPlainText(text);
    QTRY_COMPARE(QDir(desk.settingsFolder() + "/drafts").entryList({"*.json"}).size(), before + 1);
}

} // namespace

class SafetyTest : public QObject
{
    Q_OBJECT

private slots:
    void unsavedTextSurvivesACrashEvenIfWrong()
    {
        Desk desk;
        leaveUnsaved(desk, "object A -> ");
        for (int crash = 0; crash < 2; crash++) {
            desk.relaunch();
            QCOMPARE(desk.find<QPlainTextEdit>("editor")->toPlainText(), "object A -> ");
            QVERIFY(desk.find<QPlainTextEdit>("editor")->isVisible() && desk.window().isWindowModified());
        }
    }

    void aRecoveredDraftAsksBeforeReplacingLaterWork_data()
    {
        QTest::addColumn<bool>("savedSince");
        QTest::newRow("untouched") << false;
        QTest::newRow("saved since") << true;
    }

    void aRecoveredDraftAsksBeforeReplacingLaterWork()
    {
        QFETCH(bool, savedSince);
        Desk desk;
        desk.open("object A\n");
        desk.trigger("showEdit");
        desk.find<QPlainTextEdit>("editor")->insertPlainText("object Draft\n");
        QTRY_COMPARE(QDir(desk.settingsFolder() + "/drafts").entryList({"*.json"}).size(), 1);
        if (savedSince)
            desk.write("scenario.heap", "object Later\n");
        desk.relaunch(desk.path("scenario.heap"));
        desk.click("bannerOffer");
        QCOMPARE(desk.find<QPlainTextEdit>("editor")->toPlainText(), "object Draft\nobject A\n");
        if (savedSince)
            desk.reply(QMessageBox::No);
        desk.trigger("save");
        QCOMPARE(desk.read("scenario.heap"), savedSince ? "object Later\n" : "object Draft\nobject A\n");
    }

    void aDraftIsOfferedWhateverItsLockSays_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("damaged") << QByteArray(40, '\0');
        QTest::newRow("from another host") << QByteArray("4176\nmiettes\nanother-host\n0123\n4567\n");
    }

    void aDraftIsOfferedWhateverItsLockSays()
    {
        QFETCH(QByteArray, lock);
        Desk desk;
        QDir().mkpath(desk.path("settings/drafts"));
        desk.write("settings/drafts/a.json", R"({"format": 1, "text": "object Kept"})");
        desk.write("settings/drafts/a.json.lock", lock);
        desk.relaunch();
        QCOMPARE(desk.column("ID"), "Kept");
    }

    void aDamagedDraftDoesNotHideAGoodOne()
    {
        Desk desk;
        leaveUnsaved(desk, "object Kept");
        QFile damaged(desk.write("settings/drafts/damaged.json", "{"));
        QVERIFY(damaged.open(QIODevice::Append) &&
                damaged.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        desk.relaunch();
        QCOMPARE(desk.editor()->text(), "object Kept");
        QVERIFY(desk.window().isWindowModified());
    }

    void aRecoveredDraftCanBeDiscardedForGood()
    {
        Desk desk;
        QDir().mkpath(desk.path("settings/drafts"));
        desk.write("settings/drafts/a.json", R"({"format": 1, "text": "object Unwanted"})");
        desk.relaunch();
        desk.reply(QMessageBox::Discard);
        QVERIFY(desk.window().close());
        desk.relaunch();
        QCOMPARE(desk.column("ID"), "");
        QVERIFY(!desk.window().isWindowModified());
    }

    void closingTheWindowDoesNotGetPastQuitsQuestion()
    {
        Desk desk;
        leaveUnsaved(desk, "object A");
        desk.whenAsked([&](QWidget *question) {
            QCloseEvent click;
            QApplication::sendEvent(desk.window().windowHandle(), &click);
            question->close();
        });
        desk.reply(QMessageBox::Cancel);
        desk.trigger("quit");
        QVERIFY(desk.window().isVisible() && desk.window().isWindowModified());
    }

    void theSystemsRequestToQuitDoesNotGetPastTheQuestion()
    {
        Desk desk;
        leaveUnsaved(desk, "object A");
        const auto quitsFromTheDock = [] {
            QEvent request(QEvent::Quit);
            QApplication::sendEvent(qApp, &request);
            return request.isAccepted();
        };
        const auto quitAgain = [&](QWidget *question) {
            const auto cancel = qScopeGuard([&] { question->close(); });
            QVERIFY(!quitsFromTheDock() && question->isVisible());
        };
        desk.whenAsked(quitAgain);
        QVERIFY(!quitsFromTheDock());
        desk.whenAsked(quitAgain);
        QVERIFY(!desk.window().close());
        QVERIFY(desk.window().isVisible() && desk.window().isWindowModified());
    }

    void aDialogThatNeverOpensFailsItsTest()
    {
        Desk desk;
        desk.reply(QMessageBox::Save);
        desk.trigger("new");
        QEXPECT_FAIL("", "Nothing was unsaved, so nothing was asked", Continue);
        desk.relaunch();
    }

    void withTwoWindowsTheLastSettingsWinAndBothDraftsSurvive()
    {
        const QTemporaryDir shared;
        {
            Desk first(shared.path());
            leaveUnsaved(first, "object First");
            Desk second(shared.path());
            QVERIFY(!second.window().isWindowModified());
            leaveUnsaved(second, "object Second");
            second.trigger("theme-dark");
            second.trigger("theme-system");
            second.session().storage().flush();
            first.trigger("language-vi");
            first.session().storage().flush();
        }
        Desk first(shared.path()), second(shared.path());
        QCOMPARE(first.session().texts().code(), "vi");
        QVERIFY(!first.session().storage().value("theme").isValid());
        const QSet<QString> recovered = {first.find<QPlainTextEdit>("editor")->toPlainText(),
                                         second.find<QPlainTextEdit>("editor")->toPlainText()};
        QCOMPARE(recovered, (QSet<QString>{"object First", "object Second"}));
    }

    void killingTheProcessWhileItSavesNeverDamagesTheFile()
    {
        const Shell shell;
        for (int delay = 0; delay < 40; delay += 3) {
            shell.write("a.heap", QByteArray(1 << 20, 'c'));
            QProcess saver;
            saver.start(QCoreApplication::applicationFilePath(), {"save-for-ever", shell.path("a.heap")});
            QTRY_VERIFY(!shell.read("a.heap").startsWith('c'));
            QTest::qWait(delay);
            saver.kill();
            saver.waitForFinished();
            const QByteArray saved = shell.read("a.heap");
            QCOMPARE(saved.size(), 1 << 20);
            QCOMPARE(saved.count(saved.front()), saved.size());
        }
    }

    void settingsThatCannotBeWrittenAreReportedOnce()
    {
        const Shell shell;
        Desk desk(shell.write("file", "not a folder") + "/settings");
        const QSignalSpy reports(&desk.session(), &Session::failed);
        for (int change = 0; change < 3; change++) {
            desk.click("next");
            desk.session().storage().flush();
        }
        QCOMPARE(reports.count(), 1);
        QVERIFY(desk.shown("bannerText").startsWith("Cannot write"));
    }

    void aFullDiskDamagesNothing()
    {
#ifdef Q_OS_UNIX
        Desk desk;
        desk.open(nineObjects);
        desk.trigger("showEdit");
        desk.click("addObject");
        desk.session().storage().flush();
        const QByteArray settings = desk.read("settings/settings.ini");
        desk.write("old.pdf", "old");

        // A limit on the size of files fails writes just as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        desk.trigger("save");
        const QString saving = desk.shown("bannerText");
        desk.trigger("language-fr");
        desk.session().storage().flush();
        const Shell::Result exported = desk.cli("export scenario.heap -o old.pdf");
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(saving.startsWith("Cannot write") && desk.window().isWindowModified());
        QCOMPARE(desk.read("scenario.heap"), nineObjects);
        QCOMPARE(desk.read("settings/settings.ini"), settings);
        QCOMPARE(exported.status, 1);
        QCOMPARE(desk.read("old.pdf"), "old");
        QCOMPARE(desk.files(), (QStringList{"old.pdf", "scenario.heap"}));
#else
        QSKIP("There is no limit on the size of files to stand in for a full disk.");
#endif
    }
};

SUITE(SafetyTest)
#include "safety_test.moc"
