#include "desk.h"

#include "window/application.h"

namespace
{

/// What the offscreen platform, macOS's fonts and Wine lack.
bool isAboutThePlatform(const QString &message)
{
    static const QRegularExpression start("^(This plugin does not support|Populating font family aliases|"
                                          "EnableNonClientDpiScaling|(query|set)DarkBorder|QPixmap::"
                                          "fromWinHICON)");
    return message.contains(start);
}

void failOnWarning(QtMsgType type, const QMessageLogContext &, const QString &message)
{
    if (type != QtDebugMsg && type != QtInfoMsg && !isAboutThePlatform(message))
        QTest::qFail(qPrintable("Qt warns: " + message), __FILE__, __LINE__);
    if (type == QtFatalMsg)
        std::fputs(qPrintable(message + '\n'), stderr);
}

} // namespace

Desk::Desk(const QString &settings)
    : m_settings(settings.isEmpty() ? path("settings") : settings),
      m_formerHandler(qInstallMessageHandler(failOnWarning))
{
    QObject::connect(&m_replier, &QTimer::timeout, [this] {
        QWidget *asking = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                            : QApplication::activeModalWidget();
        if (!asking || m_replies.isEmpty())
            return;
        // From a timer of its own, because the reply may lead to another question.
        QTimer::singleShot(0, asking, [this, asking, reply = m_replies.takeFirst()] {
            m_repliesOwed--;
            reply(asking);
        });
    });
    m_replier.start(10);
    launch();
}

Desk::~Desk()
{
    drop();
    qInstallMessageHandler(m_formerHandler);
}

void Desk::drop()
{
    if (m_repliesOwed > 0 && !QTest::currentTestFailed())
        verifyAllReplied();
    m_replies.clear();
    m_repliesOwed = 0;
    m_window = nullptr;
    m_session = nullptr;
}

void Desk::verifyAllReplied()
{
    QVERIFY2(m_repliesOwed == 0, "A dialog that the test expects never opened");
}

void Desk::launch(const QString &file)
{
    m_session = std::make_unique<Session>(m_settings);
    m_window = std::make_unique<MainWindow>(*m_session);
    static_cast<Application *>(qApp)->setWindow(m_window.get());
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1366, 740);
    m_window->start(file);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("The window never became active");
    settle();
}

void Desk::relaunch(const QString &file)
{
    drop();
    launch(file);
}

void Desk::settle()
{
    if (!QTest::qWaitFor(
            [this] { return !m_session->task().isRunning() && !m_window->exporter().task().isRunning(); },
            120000))
        qFatal("The work never ended");
    QCoreApplication::processEvents();
}

QString Desk::shown(const char *id) const
{
    const auto *label = find<QLabel>(id);
    return label->isVisible() ? label->text() : QString();
}

NodeView Desk::node(const GraphView *view, const QString &name)
{
    for (const NodeView &node : view->picture().nodes)
        if (node.look.name == name)
            return node;
    qFatal("No node is called %s", qPrintable(name));
}

QPoint Desk::pointOf(const GraphView *view, const QString &name)
{
    return view->toView().map(toQt(node(view, name).node.centre)).toPoint();
}

QString Desk::column(const QString &heading) const
{
    const QAbstractItemModel *model = find<QTableView>("objects")->model();
    QStringList cells;
    for (int column = 0; column < model->columnCount(); column++)
        for (int row = 0; model->headerData(column, Qt::Horizontal) == heading && row < model->rowCount();
             row++)
            cells += model->index(row, column).data().toString();
    return cells.join(' ');
}

void Desk::click(const char *id)
{
    auto *button = find<QAbstractButton>(id);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2}); // where a check box has its box
    settle();
}

void Desk::trigger(const char *id)
{
    find<QAction>(id)->trigger();
    settle();
}

void Desk::choose(const char *id, const QVariant &data)
{
    auto *box = find<QComboBox>(id);
    QVERIFY(box->findData(data) >= 0);
    box->setCurrentIndex(box->findData(data));
    emit box->activated(box->currentIndex());
    settle();
}

void Desk::type(const char *id, const QString &text)
{
    auto *field = find<QLineEdit>(id);
    field->clear();
    field->insert(text);
}

void Desk::press(int key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(m_window->focusWidget(), Qt::Key(key), modifiers);
    settle();
}

void Desk::drag(QWidget *widget, QPoint from, QPoint to)
{
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &move);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
}

void Desk::open(const QByteArray &program, const QString &name)
{
    m_window->openFile(write(name, program));
    settle();
}

void Desk::whenAsked(const std::function<void(QWidget *)> &reply)
{
    m_replies += reply;
    m_repliesOwed++;
}

void Desk::reply(QMessageBox::StandardButton button)
{
    whenAsked([button](QWidget *dialog) {
        const auto *box = qobject_cast<QMessageBox *>(dialog);
        if (box && box->button(button))
            return box->button(button)->click();
        dialog->close();
        QFAIL("The dialog that opened is not the one that the test expects");
    });
}

void Desk::replyWithFile(const QString &file)
{
    whenAsked([this, file](QWidget *dialog) {
        if (!qobject_cast<QFileDialog *>(dialog))
            return replyWithFile(file); // the dialog before it is still open
        chooseFile(static_cast<QFileDialog *>(dialog), file);
    });
}

void Desk::chooseFile(QFileDialog *dialog, const QString &file)
{
    dialog->findChild<QListView *>("listView")->clearSelection(); // it would win over the name
    dialog->findChild<QLineEdit *>("fileNameEdit")->setText(file);
    static_cast<QDialog *>(dialog)->accept();
}
