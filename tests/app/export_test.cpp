// Exporting from the window.
#include "desk.h"

namespace
{

Export allSteps(Desk &desk, Export::Format format)
{
    Export job(desk.session().timeline(), Stage(*desk.session().timeline()), 0, Texts::english());
    job.steps.last = job.timeline->info().last_step;
    job.format = format;
    return job;
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void thisStepIsOnALightGroundWhateverTheTheme()
    {
        Desk desk;
        desk.trigger("theme-dark");
        desk.replyWithFile(desk.path("é.png"));
        desk.trigger("exportStep");
        desk.trigger("copyStep");
        desk.trigger("theme-system");
        const QImage image(desk.path("é.png"));
        QCOMPARE(image.pixelColor(0, 0), Qt::white);
        QCOMPARE(QGuiApplication::clipboard()->image().convertToFormat(image.format()), image);
    }

    void thisStepIsTheOneInSight()
    {
        Desk desk;
        desk.trigger("showCompare");
        desk.settle();
        desk.choose("right", "copying");
        desk.settle();
        desk.trigger("toNext");
        desk.trigger("toNext");
        desk.window().showTab(MainWindow::Compare)->findChildren<GraphView *>().back()->setFocus();
        desk.replyWithFile(desk.path("side.csv"));
        desk.trigger("exportStep");
        desk.settle();
        desk.cli("export --preset two-cycles --collector copying --step 2 -o expected.csv");
        QVERIFY(!desk.read("side.csv").isEmpty());
        QCOMPARE(desk.read("side.csv"), desk.read("expected.csv"));
    }

    void anExerciseExportsItsStartEvenFromTheAnswerField()
    {
        Desk desk;
        desk.trigger("showPractise");
        desk.replyWithFile(desk.path("asked.csv"));
        desk.press(Qt::Key_E, Qt::ControlModifier);
        desk.settle();
        desk.cli("export --preset two-cycles --step 0 -o start.csv");
        QVERIFY(!desk.read("asked.csv").isEmpty());
        QCOMPARE(desk.read("asked.csv"), desk.read("start.csv"));
    }

    void quittingAsksBeforeDroppingAnExport()
    {
        Desk desk;
        desk.open("random 1500 seed 1\nroot r -> 0\n");
        desk.window().exporter().write(allSteps(desk, Export::Format::Pdf), desk.path("long.pdf"));
        desk.reply(QMessageBox::No);
        QVERIFY(!desk.window().close() && desk.window().exporter().task().isRunning());
        desk.reply(QMessageBox::Yes);
        QVERIFY(desk.window().close());
    }

    void thisStepStandsAloneInTheWindowsLanguage()
    {
#ifdef MIETTES_SVG
        Desk desk;
        desk.trigger("language-vi");
        desk.click("next");
        desk.replyWithFile(desk.path("step"));
        desk.trigger("exportStep");
        for (const char *text :
             {"Bước 1 trên 13", "Danh sách chờ duyệt", "Việc dò tìm bắt đầu", "đã giải phóng", ">R<"})
            QVERIFY2(desk.read("step.svg").contains(text), text);
#else
        QSKIP("This build has no SVG writer.");
#endif
    }

    void anUnwritablePathIsExplainedAndNothingIsLost()
    {
        Desk desk;
        desk.window().exporter().write(allSteps(desk, Export::Format::Pdf), desk.path("missing/a.pdf"));
        desk.settle();
        QVERIFY(desk.shown("bannerText").endsWith("its folder does not exist."));
        QVERIFY(desk.session().cursor());
    }

    void overwritingIsAskedAbout()
    {
        Desk desk;
        desk.write("a-07.png", "mine");
        desk.reply(QMessageBox::No);
        desk.window().exporter().write(allSteps(desk, Export::Format::Png), desk.path("a.png"));
        desk.settle();
        QCOMPARE(desk.files(), QStringList{"a-07.png"});
        desk.reply(QMessageBox::Yes);
        desk.window().exporter().write(allSteps(desk, Export::Format::Png), desk.path("a.png"));
        desk.settle();
        QCOMPARE(desk.files().size(), 14);
        for (const QString &file : desk.files())
            QCOMPARE(QImageReader(desk.path(file)).size(), QImageReader(desk.path("a-00.png")).size());
    }

    void aCancelLeavesNoFileAndDamagesNone()
    {
        Desk desk;
        desk.open("option heap 9\nroot x\nrepeat 1000\nx = new\nend\n");
        desk.write("a-0000.png", "mine");
        desk.reply(QMessageBox::Yes);
        desk.window().exporter().write(allSteps(desk, Export::Format::Png), desk.path("a.png"));
        QTRY_VERIFY_WITH_TIMEOUT(desk.isStaging() && desk.find<QPushButton>("cancelExport")->isVisible(),
                                 60000);
        desk.click("cancelExport");
        QTRY_VERIFY(desk.shown("bannerText").contains("cancelled"));
        QCOMPARE(desk.hiddenFolders(), QStringList());
        QCOMPARE(desk.files(), (QStringList{"a-0000.png", "scenario.heap"}));
        QCOMPARE(desk.read("a-0000.png"), "mine");
    }

    void theDialogPreviewsRefusesAndRemembers()
    {
        Desk desk;
        desk.open("root x\nrepeat 6000\nx = null\nx = x\nend\n");
        desk.whenAsked([&](QWidget *dialog) {
            const auto close = qScopeGuard([&] { static_cast<QDialog *>(dialog)->accept(); });
            desk.choose("format", "png");
            desk.choose("theme", "dark");
            desk.choose("steps", "all");
            QVERIFY(desk.shown("exportProblem").contains("12,002 steps passes the limit of 10,000"));
            QVERIFY(!desk.find<QPushButton>("export")->isEnabled());
            desk.choose("steps", "range");
            desk.type("range", "3-4");
            desk.click("panel-legend");
            QTRY_COMPARE(desk.find<QLabel>("preview")->pixmap().toImage().pixelColor(0, 0),
                         Theme::dark().paper);
        });
        desk.replyWithFile(desk.path("out"));
        desk.trigger("exportAll");
        QCOMPARE(desk.files(), (QStringList{"out-00003.png", "out-00004.png", "scenario.heap"}));

        desk.relaunch();
        desk.whenAsked([&](QWidget *dialog) {
            const auto close = qScopeGuard([&] { dialog->close(); });
            QCOMPARE(desk.find<QComboBox>("theme")->currentData(), "dark");
            QVERIFY(!desk.find<QCheckBox>("panel-legend")->isChecked());
        });
        desk.trigger("exportAll");
    }

    void everyStateHasItsOwnShapeInBlackAndWhite()
    {
        QList<QImage> drawn;
        for (int mark = MT_UNMARKED; mark < MT_STATES + 4; mark++) {
            NodeView view{{{40, 40}, 24, 24, mark != MT_STATES, false, false}, {}};
            view.look.info.state = mark < MT_STATES        ? MtState(mark)
                                   : mark == MT_STATES + 1 ? MT_FREED
                                                           : MT_UNMARKED;
            if (mark == MT_ON_TRIAL)
                view.look.badges = {{MT_BADGE_PROVISIONAL, 0}};
            view.look.dangling = mark == MT_STATES + 1;
            view.look.garbage = mark == MT_STATES + 2;
            view.look.active = mark == MT_STATES + 3;
            QImage image(80, 80, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintRings(Canvas(painter, Theme::print()), view);
            paintNodes(Canvas(painter, Theme::print()), {&view});
            painter.end();
            QVERIFY(image.allGray());
            image.convertTo(QImage::Format_Mono, Qt::ThresholdDither);
            QVERIFY2(!drawn.contains(image), qPrintable(QString::number(mark)));
            drawn += image;
        }
    }

    void theOpenFileIsNeverReplaced()
    {
        Desk desk;
        const Export ofAnotherHeap = allSteps(desk, Export::Format::Csv);
        desk.open(nineObjects, "in.csv");
        for (const Export &job : {ofAnotherHeap, allSteps(desk, Export::Format::Csv)}) {
            desk.find<QWidget>("banner")->hide();
            desk.window().exporter().write(job, desk.path("./in.csv"));
            QVERIFY(desk.shown("bannerText").contains("scenario's own file"));
        }
        desk.replyWithFile(desk.path("in"));
        desk.reply(QMessageBox::Yes);
        desk.window().exporter().exportCosts({{mt_collector(0), MT_COMPLETED, {}}});
        QCOMPARE(desk.read("in.csv"), nineObjects);
    }

    void mixingTwoRunsIsAskedAbout()
    {
        Desk desk;
        desk.write("a-22.png", "older");
        QString question;
        desk.whenAsked([&](QWidget *box) {
            question = qobject_cast<QMessageBox *>(box)->text();
            box->close();
        });
        desk.window().exporter().write(allSteps(desk, Export::Format::Png), desk.path("a.png"));
        desk.settle();
        QVERIFY(question.contains("a-22.png"));
        QCOMPARE(desk.files(), QStringList{"a-22.png"});
    }

    void escapeCancelsAnExportAndSaysSo()
    {
        Desk desk;
        desk.open("random 1500 seed 1\nroot r -> 0\n");
        desk.window().exporter().write(allSteps(desk, Export::Format::Pdf), desk.path("long.pdf"));
        QTest::keyClick(desk.window().focusWidget(), Qt::Key_Escape);
        QVERIFY(!desk.window().exporter().task().isRunning());
        QTRY_COMPARE_WITH_TIMEOUT(desk.shown("bannerText"), "The export was cancelled. No file was changed.",
                                  60000);
        QCOMPARE(desk.files(), QStringList{"scenario.heap"});
    }

    void theDialogFitsASmallScreen()
    {
        const QSize room(960 - 16, 540 - 80); // less a frame and a task bar
        Desk desk;
        for (const char *code : Texts::codes) {
            desk.session().setLanguage(*Texts::find(code));
            desk.whenAsked([&](QWidget *dialog) {
                const auto close = qScopeGuard([&] { dialog->close(); });
                QVERIFY(dialog->height() <= dialog->screen()->availableSize().height());
                dialog->resize(room);
                desk.choose("format", "png");
                for (const char *layout : Export::layoutIds) {
                    desk.choose("layout", layout);
                    desk.choose("steps", "range");
                    desk.type("range", "wrong"); // its message takes room too
                    desk.settle();
                    QCOMPARE(dialog->size(), room);
                    for (const QPushButton *button : dialog->findChildren<QPushButton *>())
                        QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
                    QCOMPARE(dialog->findChild<QScrollArea *>()->horizontalScrollBar()->maximum(), 0);
                }
            });
            desk.trigger("exportAll");
            QVERIFY(!desk.isWaitingToReply());
        }
    }

    void aTableSuitsTheSpreadsheetsOfTheWindowsLanguage()
    {
        Desk desk;
        desk.trigger("language-fr");
        for (const auto &[separator, heading] : {std::pair("", "step;name"), {"comma", "step,name"}}) {
            desk.whenAsked([&, separator = separator](QWidget *dialog) {
                desk.choose("format", "csv");
                desk.choose("separator", separator);
                static_cast<QDialog *>(dialog)->accept();
            });
            desk.replyWithFile(desk.path(QString("a") + separator));
            desk.trigger("exportAll");
            QVERIFY(desk.read(QString("a%1.csv").arg(separator)).contains(heading));
        }
        desk.replyWithFile(desk.path("costs"));
        desk.window().exporter().exportCosts({{mt_collector(0), MT_COMPLETED, {}}});
        QVERIFY(desk.read("costs.csv").startsWith("collector;outcome"));
    }
};

SUITE(ExportTest)
#include "export_test.moc"
