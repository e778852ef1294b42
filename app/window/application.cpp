#include "application.h"

#include "digit_row.h"
#include "window/shared/appearance.h"

#include <QFileOpenEvent>
#include <QIcon>

Application::Application(int &argc, char **argv) : QApplication(argc, argv)
{
    setApplicationName("ramasse-miettes");
    setApplicationVersion(MIETTES_VERSION);
    setDesktopFileName("org.ramasse_miettes.Miettes");
    setWindowIcon(QIcon(":/icons/miettes-128.png"));
    setStyle(makeStyle());
}

bool Application::notify(QObject *receiver, QEvent *event)
{
    // Under X11 a text field would keep Export's key for itself, as a second End key.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent *>(event)->keyCombination() == (Qt::CTRL | Qt::Key_E))
        receiver = QApplication::activeWindow() ? QApplication::activeWindow() : receiver;
    bool handled = false;
    const auto failure = attempt([&] {
        handled = actsOnDigit(receiver, event) || QApplication::notify(receiver, event);
    });
    if (failure && m_window)
        QTimer::singleShot(0, m_window, [window = m_window, failure] { window->report(*failure); });
    return handled;
}

bool Application::actsOnDigit(QObject *receiver, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !receiver->isWidgetType() ||
        static_cast<QWidget *>(receiver)->window() != m_window)
        return false;
    const auto &press = *static_cast<QKeyEvent *>(event);
    const std::optional<Qt::Key> digit = digitOfKey(press);
    if (!digit || press.modifiers() != Qt::ControlModifier)
        return false;
    for (QAction *action : m_window->actions()) {
        if (action->isEnabled() && action->shortcuts().contains(QKeySequence(Qt::CTRL | *digit))) {
            action->trigger();
            return true;
        }
    }
    return false;
}

bool Application::event(QEvent *event)
{
    if (event->type() == QEvent::Quit && m_window && !closesWindow()) {
        event->ignore();
        return true;
    }
    if (event->type() != QEvent::FileOpen || !m_window)
        return QApplication::event(event);
    openWhenFree(static_cast<QFileOpenEvent *>(event)->file());
    return true;
}

bool Application::closesWindow()
{
    if (QWidget *dialog = activeModalWidget())
        dialog->activateWindow();
    else if (m_window->isVisible())
        m_window->quit();
    return !m_window->isVisible();
}

void Application::openWhenFree(const QString &path)
{
    if (activeModalWidget() || activePopupWidget())
        QTimer::singleShot(200, m_window, [this, path] { openWhenFree(path); });
    else
        m_window->openFile(path);
}
