// The keyboard, screen readers, contrast and the lecture room.
#include "desk.h"

#include "window/shared/appearance.h"

namespace
{

double luminance(const QColor &colour)
{
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

/// As WCAG defines it, from 1 to 21.
double contrast(const QColor &one, const QColor &other)
{
    const auto [darker, lighter] = std::minmax({luminance(one), luminance(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void tabReachesEveryControlAndEachHasAName()
    {
        Desk desk;
        desk.open(nineObjects);
        for (const auto tab :
             {MainWindow::Watch, MainWindow::Edit, MainWindow::Compare, MainWindow::Practise}) {
            const Tab *page = desk.window().showTab(tab);
            QTRY_VERIFY(!page->graph()->picture().nodes.empty());
            QSet<QWidget *> reached;
            for (int i = 0; i < 60; i++) {
                desk.press(Qt::Key_Tab);
                reached += desk.window().focusWidget();
            }
            for (QWidget *control : page->findChildren<QWidget *>()) {
                if (!control->isVisible() || !control->isEnabled() ||
                    !(control->focusPolicy() & Qt::TabFocus) || control->focusProxy())
                    continue;
                QVERIFY2(reached.contains(control), qPrintable(control->objectName()));
                QVERIFY2(!QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty(),
                         control->metaObject()->className());
            }
        }
    }

    void theGraphWorksByKeyboardAndNamesItsNodes()
    {
        Desk desk;
        desk.press(Qt::Key_Down);
        desk.press(Qt::Key_Down);
        const QAccessibleInterface *graph = QAccessible::queryAccessibleInterface(desk.graph());
        QCOMPARE(graph->childCount(), 9);
        QCOMPARE(graph->child(2)->text(QAccessible::Name), "Object 1, unmarked, pointing at 2");
        QVERIFY(graph->child(2)->state().focused);
        const double top = Desk::node(desk.graph(), "1").node.centre.y;
        desk.press(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(Desk::node(desk.graph(), "1").node.centre.y, top - 20);
    }

    void controlWithADigitNeedsNoShiftOnAzerty()
    {
        Desk desk;
        const auto press = [&](int place, int key, const QString &text) {
            const quint32 scanCode = place + (QSysInfo::productType() == "windows" ? 1 : 9);
            const quint32 onMac[] = {18, 19, 20, 21, 23, 22, 26, 28, 25, 29};
            QKeyEvent event(QEvent::KeyPress, key, Qt::ControlModifier, scanCode, onMac[place - 1], 0, text);
            QApplication::sendEvent(desk.window().focusWidget(), &event);
            desk.settle();
            return desk.find<QTabWidget>("tabs")->currentIndex();
        };
        desk.find<QWidget>("collector")->setFocus();
        QCOMPARE(press(2, Qt::Key_Eacute, "é"), MainWindow::Edit);
        QCOMPARE(press(3, Qt::Key_QuoteDbl, "\""), MainWindow::Compare);
        QCOMPARE(press(4, Qt::Key_Apostrophe, "'"), MainWindow::Practise);
        QCOMPARE(press(1, Qt::Key_Ampersand, "&"), MainWindow::Watch);
        const double fitted = desk.graph()->zoom();
        desk.trigger("zoomOut");
        press(10, Qt::Key_Agrave, "à");
        QCOMPARE(desk.graph()->zoom(), fitted);
    }

    void theNarrationIsWhatAScreenReaderGets()
    {
        Desk desk;
        desk.click("next");
        const QAccessibleInterface *narration = QAccessible::queryAccessibleInterface(desk.find<QLabel>("narr"
                                                                                                        "atio"
                                                                                                        "n"));
        QCOMPARE(narration->text(QAccessible::Name), desk.cursor().narration(Texts::english()));
    }

    void textMeetsWcagAa()
    {
        for (const Theme *theme : {&Theme::light(), &Theme::dark(), &Theme::print()}) {
            QList<std::pair<QColor, QColor>> pairs;
            for (const QColor &ground : {theme->paper, theme->panel})
                for (const QColor &ink :
                     {theme->ink, theme->softInk, theme->accent, theme->error, theme->remembered,
                      theme->garbage, theme->mark[MT_QUEUED], theme->mark[MT_KEPT]})
                    pairs.emplace_back(ink, ground);
            for (const QColor &fill :
                 QList<QColor>(theme->fill.begin(), theme->fill.end()) +
                     QList{theme->garbageFill, theme->selection, theme->white, theme->grey, theme->black})
                pairs.emplace_back(theme->inkOn(fill), fill);
            const QPalette palette = paletteFor(*theme);
            pairs << std::pair(palette.buttonText().color(), palette.button().color())
                  << std::pair(palette.highlightedText().color(), palette.highlight().color())
                  << std::pair(theme->softInk, theme->fill[MT_MARKED]);
            for (const auto &[ink, ground] : std::as_const(pairs))
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void picturesFollowThePalette()
    {
        Desk desk;
        QApplication::setPalette(QPalette(QColor(40, 40, 40)));
        desk.settle();
        QCOMPARE(desk.graph()->grab().toImage().pixelColor(9, 9), Theme::dark().paper);
        desk.trigger("theme-light");
        QCOMPARE(desk.graph()->grab().toImage().pixelColor(9, 9), Theme::light().paper);
    }

    void aComparisonCanBePresented()
    {
        Desk desk;
        Tab *compare = desk.window().showTab(MainWindow::Compare);
        desk.settle();
        desk.press(Qt::Key_F5);
        desk.press(Qt::Key_PageDown);
        QVERIFY(desk.window().isFullScreen() && compare->isVisible());
        QCOMPARE(compare->player()->step(), 1);
        QVERIFY(desk.find<QLabel>("narration")->font().pixelSize() >= 24);
    }

    void aSelectedObjectsArrowsStandOutInACrowd()
    {
        Desk desk;
        desk.open("root x\nrepeat 100\nx = new -> x\nend\n");
        desk.click("end");
        desk.session().select(50);
        desk.graph()->zoomBy(1 / desk.graph()->zoom());
        const std::vector<ArrowView> &arrows = desk.graph()->picture().arrows;
        QCOMPARE(std::count_if(arrows.begin(), arrows.end(),
                               [](const ArrowView &arrow) { return arrow.style == ArrowStyle::Selected; }),
                 2);
    }

    void presentationModeObeysAClicker()
    {
        Desk desk;
        desk.press(Qt::Key_F5);
        QVERIFY(desk.window().isFullScreen() && !desk.find<QWidget>("prepare")->isVisible());
        QVERIFY(desk.find<QLabel>("narration")->font().pixelSize() >= 28);
        for (const int key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp})
            desk.press(key);
        QCOMPARE(desk.step(), 1U);
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.window().isFullScreen() && desk.find<QWidget>("prepare")->isVisible());
    }

    void everyTabFitsALaptopInEachLanguage()
    {
        Desk desk;
        desk.open(nineObjects);
        for (const QString code : Texts::codes) {
            desk.trigger(qPrintable("language-" + code));
            for (const char *tab : {"showWatch", "showEdit", "showCompare", "showPractise"})
                desk.trigger(tab);
            QVERIFY(desk.window().minimumSizeHint().width() <= 1300 &&
                    desk.window().minimumSizeHint().height() <= 690);
        }
    }
};

SUITE(AccessTest)
#include "access_test.moc"
