// Random actions on the real window. Any crash, hang or warning from Qt fails it.
#include "desk.h"

namespace
{

/// As `choose_seed` in the scripts has it, for when the suite is run without them. 0 if it is no number.
quint32 chooseSeed()
{
    if (!qEnvironmentVariableIsEmpty("MIETTES_SEED"))
        return qgetenv("MIETTES_SEED").toUInt();
    if (!QFileInfo::exists(SOURCE_FOLDER "/.git"))
        return 1;
    return Shell().run("git", {"-C", SOURCE_FOLDER, "rev-parse", "HEAD"}).out.left(7).toUInt(nullptr, 16) + 1;
}

class Monkey
{
public:
    Monkey(Desk &desk, quint32 seed) : m_desk(desk), m_random(seed)
    {
        QObject::connect(&m_dismisser, &QTimer::timeout, [this] { dismissQuestion(); });
        m_dismisser.start(1);
    }

    void act()
    {
        const std::pair<int, std::function<void()>> actions[] = {
            {300,
             [&] {
                 key(pick({Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Home, Qt::Key_End,
                           Qt::Key_Space, Qt::Key_Down, Qt::Key_Up, Qt::Key_Escape}));
             }},
            {150,
             [&] {
                 trigger({"toNext", "toPrevious", "nextPhase", "previousPhase", "nextStatement",
                          "previousStatement", "playOrPause", "zoomIn", "zoomOut", "fit"});
             }},
            {150,
             [&] {
                 m_desk.find<QSlider>("slider")->setValue(below(m_desk.find<QSlider>("slider")->maximum() +
                                                                1));
             }},
            {120, [&] { useMouse(); }},
            {60, [&] { useControl(); }},
            {50, [&] { edit(); }},
            {30,
             [&] {
                 trigger({"showWatch", "showWatch", "showEdit", "showCompare", "showPractise"});
             }},
            {20,
             [&] {
                 trigger({"panel-memory", "panel-objects", "panel-algorithm", "resetPanels", "transitions",
                          "undo", "redo", "findObject"});
             }},
            {10, [&] { m_desk.session().prepare(); }},
            {10,
             [&] {
                 below(2) ? m_desk.session().task().cancel() : m_desk.window().exporter().task().cancel();
             }},
            {6,
             [&] {
                 emit m_desk.window()
                     .findChild<WatchTab *>()
                     ->lessonChosen(lessonIds().at(below(int(lessonIds().size()))));
             }},
            {3,
             [&] {
                 trigger({"language-en", "language-fr", "language-vi"});
             }},
            {3, [&] { m_desk.session().clear(); }},
            {3, [&] { m_desk.window().hide(), m_desk.window().show(); }},
            {2, [&] { exportStep(); }},
            {1,
             [&] {
                 trigger({"theme-dark", "theme-system", "present", "new", "copyStep", "exportAll"});
             }},
            {1,
             [&] {
                 m_desk.window().openFile(m_desk.write("big.heap", "random 30000 seed 1\nroot r -> 0\nrepeat "
                                                                   "3\nr = new -> r\ncollect\nend\n"));
             }},
        };
        int draw = below(std::accumulate(std::begin(actions), std::end(actions), 0,
                                         [](int sum, const auto &action) { return sum + action.first; }));
        for (const auto &[weight, action] : actions)
            if ((draw -= weight) < 0)
                return action();
    }

private:
    int below(int bound) { return int(m_random.bounded(quint32(std::max(bound, 1)))); }
    template <typename Item> Item pick(std::initializer_list<Item> items)
    {
        return items.begin()[below(int(items.size()))];
    }

    void trigger(std::initializer_list<const char *> ids)
    {
        if (auto *action = m_desk.find<QAction>(pick(ids)); action->isEnabled())
            action->trigger();
    }

    void key(Qt::Key key)
    {
        QTest::keyClick(m_desk.window().focusWidget() ? m_desk.window().focusWidget() : &m_desk.window(),
                        key);
    }

    template <typename Widget> Widget *anyVisible()
    {
        QList<Widget *> widgets = m_desk.window().findChildren<Widget *>();
        widgets.removeIf([](const Widget *widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty();
        });
        return widgets.value(below(int(widgets.size())));
    }

    void useMouse()
    {
        QWidget *view = below(4) ? static_cast<QWidget *>(anyVisible<GraphView>()) : anyVisible<MemoryView>();
        if (!view)
            return;
        const auto anyPoint = [&] { return QPoint(below(view->width()), below(view->height())); };
        const QPoint from = anyPoint();
        Desk::drag(view, from, below(2) ? from : anyPoint());
    }

    void useControl()
    {
        const int kind = below(3);
        if (auto *box = anyVisible<QComboBox>(); box && kind == 0) {
            box->setCurrentIndex(below(box->count()));
            emit box->activated(box->currentIndex());
        } else if (auto *field = anyVisible<QLineEdit>(); field && kind == 1) {
            field->setText(pick({"", "9", "12", "200", "A", "-1"}));
        } else if (auto *bar = anyVisible<QTabBar>(); bar && below(4) == 0) {
            bar->setCurrentIndex(below(bar->count()));
        } else if (auto *button = anyVisible<QAbstractButton>()) {
            button->click();
        }
    }

    void edit()
    {
        auto *editor = anyVisible<QPlainTextEdit>();
        if (!editor)
            return;
        editor->moveCursor(pick({QTextCursor::Start, QTextCursor::End, QTextCursor::Down,
                                 QTextCursor::EndOfBlock}));
        editor->insertPlainText(pick({"\n", "\ncollect\n", "\nobject Q\n", "# é\n", "?", "\nnote <b>\n"}));
    }

    void exportStep()
    {
        if (!m_desk.session().timeline())
            return;
        Export job(m_desk.session().timeline(), Stage(*m_desk.session().timeline()), m_desk.step(),
                   m_desk.session().texts());
        job.format = pick({Export::Format::Pdf, Export::Format::Csv});
        m_desk.window().exporter().write(job, m_desk.path("monkey.out"));
    }

    void dismissQuestion()
    {
        QWidget *asking = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                            : QApplication::activeModalWidget();
        if (const auto *box = qobject_cast<QMessageBox *>(asking))
            for (const auto answer : {QMessageBox::Discard, QMessageBox::Yes})
                if (QAbstractButton *button = box->button(answer))
                    return button->click();
        if (asking)
            asking->close();
    }

    Desk &m_desk;
    QRandomGenerator m_random;
    QTimer m_dismisser;
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void randomActionsBreakNothing()
    {
        const quint32 seed = chooseSeed();
        QVERIFY2(seed > 0, "MIETTES_SEED must be a number from 1.");
        qInfo("MIETTES_SEED=%u", seed);
        Desk desk;
        Monkey monkey(desk, seed);
        const int actions = std::max(3000, qEnvironmentVariableIntValue("MONKEY_ACTIONS"));
        for (int i = 0; i < actions && !QTest::currentTestFailed(); i++) {
            monkey.act();
            if (i % 8 == 0)
                QCoreApplication::processEvents();
            if (const Cursor *cursor = desk.session().cursor())
                QCOMPARE(cursor->step().index, desk.step());
        }
        desk.settle();
    }
};

SUITE(MonkeyTest)
#include "monkey_test.moc"
