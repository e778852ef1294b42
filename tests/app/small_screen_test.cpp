// Every control is in sight and whole on a netbook, and on a 1920×1080 screen at 200%.
#include "desk.h"

namespace
{

const QSize frameAndTaskBar(16, 80);

bool isInScrollArea(const QWidget *widget)
{
    for (const QWidget *outer = widget->parentWidget(); outer; outer = outer->parentWidget())
        if (qobject_cast<const QAbstractScrollArea *>(outer))
            return true;
    return false;
}

bool isWhole(const QWidget *widget)
{
    for (const QWidget *outer = widget->parentWidget(); outer; outer = outer->parentWidget())
        if (!outer->rect().contains(QRect(widget->mapTo(outer, QPoint()), widget->size())))
            return false;
    if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->wordWrap())
        return label->text().isEmpty() || label->height() >= label->heightForWidth(label->width());
    if (qobject_cast<const QPushButton *>(widget) || qobject_cast<const QComboBox *>(widget) ||
        qobject_cast<const QTabBar *>(widget))
        return widget->width() >= widget->minimumSizeHint().width() &&
               widget->height() >= widget->minimumSizeHint().height();
    return true;
}

/// What is wrong with the window when it has that much room.
QStringList misfits(Desk &desk, QSize room)
{
    desk.window().setWindowState(Qt::WindowNoState); // the real screen has another size
    desk.window().resize(room);
    for (int pass = 0; pass < 8; pass++) // each level of layouts tells the next by an event
        desk.settle();
    if (desk.window().size() != room)
        return {QString("it takes %1×%2").arg(desk.window().width()).arg(desk.window().height())};
    QStringList found;
    for (const QWidget *widget : desk.window().centralWidget()->findChildren<QWidget *>()) {
        const QString name = widget->metaObject()->className() + (' ' + widget->objectName());
        if (!widget->isVisible() || widget->size().isEmpty() || isInScrollArea(widget))
            continue;
        if (!isWhole(widget))
            found += name + " is cut";
        if (qobject_cast<const GraphView *>(widget) &&
            3 * widget->height() < widget->parentWidget()->height())
            found += name + " is crowded out";
    }
    return found;
}

QStringList misfitsOfEveryTab(Desk &desk, QSize screen, bool presenting)
{
    QStringList found;
    const auto look = [&](const QString &place) {
        for (const QString &misfit : misfits(desk, presenting ? screen : screen - frameAndTaskBar))
            found += place + ": " + misfit;
    };
    for (const QString tab : {"showWatch", "showEdit", "showCompare", "showPractise"}) {
        desk.trigger(qPrintable(tab));
        if (presenting)
            desk.trigger("present");
        if (tab == "showCompare") {
            auto *pages = desk.find<QTabBar>("comparePageBar");
            for (int page = pages->count() - 1; page >= 0; page--) {
                pages->setCurrentIndex(page);
                look(pages->tabText(page));
            }
            if (!QTest::qWaitFor([&] { return !desk.graph()->picture().nodes.empty(); }, 120000))
                found += "The comparison never ended";
        }
        desk.trigger("toNext");
        look(tab);
    }
    return found;
}

} // namespace

class SmallScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<QString>("language");
        for (const QSize screen : {QSize(1024, 600), QSize(960, 540)})
            for (const char *code : Texts::codes)
                QTest::addRow("%d %s", screen.width(), code) << screen << QString("language-") + code;
    }

    void everyTabFits_data()
    {
        QTest::addColumn<QByteArray>("program");
        QTest::newRow("two spaces") << QByteArray(nineObjects);
        QTest::newRow("every panel") << QByteArray("collector young-only\nobject A old -> next: null\nobject "
                                                   "B\nroot x -> A\n"
                                                   "A.next = new C\ncollect\n");
        QTest::newRow("long words") << "title " + QByteArray("A long title. ").repeated(12) +
                                           "\ncollector mark-compact\nobject A\nroot x -> A\nnote " +
                                           QByteArray("A long note. ").repeated(40) + "\ncollect\n";
    }

    void everyTabFits()
    {
        QFETCH_GLOBAL(QSize, screen);
        QFETCH_GLOBAL(QString, language);
        QFETCH(QByteArray, program);
        Desk desk;
        desk.trigger(qPrintable(language));
        desk.open(program);
        desk.trigger("panel-memory");
        if (!desk.find<QAction>("panel-memory")->isChecked())
            desk.trigger("panel-memory");
        for (const bool presenting : {false, true}) {
            const QStringList found = misfitsOfEveryTab(desk, screen, presenting);
            QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
        }
    }

    void noticesPushNothingOut()
    {
        QFETCH_GLOBAL(QSize, screen);
        QFETCH_GLOBAL(QString, language);
        Desk desk;
        desk.trigger(qPrintable(language));
        desk.open(nineObjects);
        desk.open("object A -> B\n", "wrong.heap");
        QVERIFY(!desk.shown("bannerText").isEmpty());
        const QStringList found = misfitsOfEveryTab(desk, screen, false);
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));

        desk.type("exerciseSeed", "no number");
        desk.click("openExercise");
        QVERIFY(!desk.shown("answerError").isEmpty());
        QCOMPARE(misfits(desk, screen - frameAndTaskBar).join('\n'), "");

        desk.trigger("showCompare");
        for (const char *id : {"cancelPrepare", "cancelExport", "cancelCompare"})
            desk.find<QWidget>(id)->parentWidget()->show();
        QCOMPARE(misfits(desk, screen - frameAndTaskBar).join('\n'), "");
    }
};

SUITE(SmallScreenTest)
#include "small_screen_test.moc"
