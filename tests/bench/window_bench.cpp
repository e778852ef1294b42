#include "bench.h"

#include "window/appearance.h"
#include "window/application.h"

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

/// The real window on a scenario.
struct Opened {
    explicit Opened(const QByteArray &scenario) : session(path(QString::number(freshSeed()))), window(session)
    {
        window.setWindowState(Qt::WindowNoState);
        window.resize(laptop);
        window.show();
        const QString file = write("window.heap", scenario);
        opening = time([&] {
            window.openFile(file);
            settle();
        });
    }

    void settle()
    {
        while (session.task().isRunning())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }

    /// Over 300 steps from all along the run.
    double stepAndRepaint()
    {
        session.storage().setValue("transitions", false);
        std::vector<double> times;
        for (quint32 stretch = 0; stretch < 10; stretch++) {
            session.player().seek(session.player().last() / 10 * stretch);
            QCoreApplication::processEvents();
            for (int i = 0; i < 30; i++) {
                times.push_back(time([&] {
                    session.player().seek(session.player().step() + 1);
                    window.update();
                    QCoreApplication::processEvents();
                }));
            }
        }
        return median(times);
    }

    Session session;
    MainWindow window;
    double opening = 0;
};

/// An item for each node and each edge, at the same positions as ours.
double repaintScene(const Recording &recording)
{
    const MtGraph &graph = *mt_map_graph(recording.map());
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

/// How long each key holds the window up, and how long the last takes to reach the picture.
std::pair<double, double> typeInto(Opened &opened)
{
    opened.window.showTab(MainWindow::Edit);
    opened.settle();
    auto *editor = opened.window.findChild<QPlainTextEdit *>();
    std::vector<double> times;
    for (const QChar letter : QString("object typed_here\n")) {
        times.push_back(time([&] {
            editor->insertPlainText(letter);
            QCoreApplication::processEvents();
        }));
    }
    const RecordingPtr before = opened.session.recording();
    return {median(times), time([&] {
                while (opened.session.recording() == before)
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            })};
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
            repaintScene(*thousand.session.recording()), "4× faster");
    compare("The same with a million, against ours at 1,000", Opened(randomHeap(1000000)).stepAndRepaint(),
            ours, "at most 2× slower");
}

void benchWindowFeatures()
{
    QByteArray lines;
    for (int i = 0; i < 5000; i++)
        lines += "object o" + QByteArray::number(i) + " -> o" + QByteArray::number(freshSeed() % 5000) + '\n';
    heading({"Window", "Open", "Step", "Change language", "A key in the editor", "Key to picture"});
    for (const auto &[name, scenario] : {std::pair("32 objects", randomHeap(32)),
                                         {"1,000 objects", randomHeap(1000)},
                                         {"5,000 lines", lines},
                                         {"A million objects", randomHeap(1000000)},
                                         {"A million allocations", Source::fromLesson("temporaries").text}}) {
        Opened opened(scenario);
        const double step = opened.stepAndRepaint();
        const double language = time([&] {
            opened.session.setLanguage(*Texts::find("vi"));
            opened.settle();
        });
        const auto [key, picture] = typeInto(opened);
        row({name, ms(opened.opening), ms(step), ms(language), ms(key), ms(picture)});
    }
}
