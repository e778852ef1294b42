#include "bench.h"

#include "window/application.h"
#include "window/shared/appearance.h"

#include <QtWidgets>

using namespace Bench;

namespace
{

constexpr QSize laptop(1366, 740);

class ExitAtPaint : public QObject
{
protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) // once the whole window has been painted
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

/// How long some work takes and, if it is much less, the longest that the window went without answering.
QString timeAndStall(const std::function<void()> &work)
{
    QElapsedTimer sinceBeat;
    double longest = 0;
    const auto beat = [&] {
        longest = std::max(longest, double(sinceBeat.nsecsElapsed()) / 1e6);
        sinceBeat.start();
    };
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, beat);
    pulse.start(2);
    sinceBeat.start();
    const double whole = time(work);
    beat();
    return longest > 0.8 * whole ? ms(whole) : ms(whole) + " (" + ms(longest) + ')';
}

void waitUntil(const std::function<bool()> &isDone)
{
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

/// The real window on a scenario.
struct Opened {
    explicit Opened(const QByteArray &program) : session(path(QString::number(freshSeed()))), window(session)
    {
        window.setWindowState(Qt::WindowNoState);
        window.resize(laptop);
        window.show();
        const QString file = write("window.heap", program);
        opening = timeAndStall([&] {
            window.openFile(file);
            settle();
        });
    }

    void settle()
    {
        waitUntil([this] { return !session.task().isRunning(); });
    }

    /// Over 300 steps from all along the run.
    double stepAndRepaint() { return stepAndRepaint(session.player()); }

    double stepAndRepaint(Player &player)
    {
        session.storage().setValue("transitions", false);
        std::vector<double> times;
        for (quint32 stretch = 0; stretch < 10; stretch++) {
            player.seek(player.last() / 10 * stretch);
            QCoreApplication::processEvents();
            for (int i = 0; i < 30; i++) {
                times.push_back(time([&] {
                    player.seek(player.step() + 1);
                    window.update();
                    QCoreApplication::processEvents();
                }));
            }
        }
        return median(times);
    }

    Session session;
    MainWindow window;
    QString opening;
};

/// An item for each node and each edge, at the same positions as ours.
double repaintScene(const Timeline &timeline)
{
    const MtGraph &graph = *mt_map_graph(timeline.map());
    QGraphicsScene scene;
    std::vector<QGraphicsEllipseItem *> nodes;
    for (quint32 i = 0; i < graph.edge_count; i++)
        scene.addLine(QLineF(toQt(graph.nodes[graph.edges[i].from].centre),
                             toQt(graph.nodes[graph.edges[i].to].centre)));
    for (quint32 i = 0; i < graph.node_count; i++) {
        nodes.push_back(scene.addEllipse(outlineOf(graph.nodes[i]), QPen(), Qt::white));
        (new QGraphicsSimpleTextItem(QString::number(i), nodes.back()))->setPos(toQt(graph.nodes[i].centre));
    }
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    view.resize(laptop);
    view.show();
    view.fitInView(scene.itemsBoundingRect(), Qt::KeepAspectRatio);
    std::vector<double> times;
    for (size_t i = 0; i < 50; i++) {
        times.push_back(time([&] {
            nodes[i]->setBrush(Qt::cyan);
            view.viewport()->update();
            QCoreApplication::processEvents();
        }));
    }
    return median(times);
}

/// Opening the editor, a key in it, and the time from the last key to the picture.
QStringList timeEditing(Opened &opened)
{
    QPlainTextEdit *editor = nullptr;
    const QString showing = timeAndStall([&] {
        editor = opened.window.showTab(MainWindow::Edit)->findChild<QPlainTextEdit *>();
        waitUntil([&] { return !editor->isReadOnly(); });
        opened.settle();
    });
    const TimelinePtr before = opened.session.timeline();
    std::vector<double> times;
    for (const QChar letter : QString("# typed here\n")) {
        times.push_back(time([&] {
            editor->insertPlainText(letter);
            QCoreApplication::processEvents();
        }));
    }
    return {showing, ms(median(times)),
            timeAndStall([&] { waitUntil([&] { return opened.session.timeline() != before; }); })};
}

/// Both sides ready, and a step of both.
QStringList timeComparing(Opened &opened)
{
    Tab *tab = nullptr;
    const QString showing = timeAndStall([&] {
        tab = opened.window.showTab(MainWindow::Compare);
        waitUntil([&] { return tab->player()->last() > 0; });
    });
    return {showing, ms(opened.stepAndRepaint(*tab->player()))};
}

} // namespace

int launch(bool ours, int argc, char **argv)
{
    ExitAtPaint exit;
    if (!ours) {
        const QApplication application(argc, argv);
        QMainWindow window;
        window.setCentralWidget(new QTableWidget(8, 4));
        window.installEventFilter(&exit);
        window.show();
        return QApplication::exec();
    }
    const Application application(argc, argv);
    Session session(argv[2]);
    applyTheme({});
    MainWindow window(session);
    window.start();
    window.findChild<GraphView *>()->installEventFilter(&exit);
    window.show();
    return QApplication::exec();
}

void benchWindow()
{
    Opened thousand(randomHeap(1000));
    const double ours = thousand.stepAndRepaint();
    compare("Step and repaint 1,000 objects, against a `QGraphicsScene`", ours,
            repaintScene(*thousand.session.timeline()), "4× faster");
    compare("The same with a million, against ours at 1,000", Opened(randomHeap(1000000)).stepAndRepaint(),
            ours, "at most 2× slower");
}

void benchWindowFeatures()
{
    heading({"Window", "Open", "Step", "Language", "Compare", "Step both", "Editor", "Key",
             "Key to picture"});
    for (const auto &[name, program] : {std::pair("32 objects", randomHeap(32)),
                                        {"95 objects, 3 fields each", declaredHeap(95, 3)},
                                        {"1,000 objects", randomHeap(1000)},
                                        {"5,000 lines", declaredHeap(5000, 1)},
                                        {"A million objects", randomHeap(1000000)},
                                        {"A million allocations", Source::fromLesson("temporaries").text},
                                        {"A million lines", declaredHeap(1000000, 1)}}) {
        Opened opened(program);
        QStringList cells = {name, opened.opening, ms(opened.stepAndRepaint())};
        cells += timeAndStall([&] {
            opened.session.setLanguage(*Texts::find("vi"));
            opened.settle();
        });
        cells += timeComparing(opened);
        row(cells + timeEditing(opened));
    }
}
