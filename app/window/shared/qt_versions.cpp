#include "qt_versions.h"

#include <QAccessibleWidget>
#include <QGuiApplication>
#include <QStyleHints>

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

namespace
{

void sendAnnouncement(QWidget *source, const QString &text)
{
    QAccessibleAnnouncementEvent event(source, text);
    QAccessible::updateAccessibility(&event);
}

} // namespace

void requestColourScheme(std::optional<bool> dark)
{
    // A platform can answer each request with a ThemeChange, even if nothing changed, and that leads here.
    static std::optional<bool> requested;
    if (std::exchange(requested, dark) != dark)
        QGuiApplication::styleHints()->setColorScheme(!dark   ? Qt::ColorScheme::Unknown
                                                      : *dark ? Qt::ColorScheme::Dark
                                                              : Qt::ColorScheme::Light);
}

#else

namespace
{

/// Orca speaks a notification when it is shown, wherever the focus is. This one has no size.
void showNotification(QWidget *source, const QString &text)
{
    auto *notification = source->findChild<QWidget *>("notification", Qt::FindDirectChildrenOnly);
    if (!notification) {
        notification = new QWidget(source);
        notification->setObjectName("notification");
        notification->resize(0, 0);
        QAccessible::registerAccessibleInterface(new QAccessibleWidget(notification,
                                                                       QAccessible::Notification));
    }
    notification->setAccessibleName(text);
    notification->show();
    notification->hide(); // or it would be spoken again whenever `source` is shown
}

/// There is no event for this yet, and no bridge passes an Alert on.
void sendAnnouncement(QWidget *source, const QString &text)
{
    if (QGuiApplication::platformName() != "windows")
        return showNotification(source, text);
    QAccessibleValueChangeEvent event(source, text); // Qt 6.4 makes a UI Automation notification of it
    QAccessible::updateAccessibility(&event);
}

} // namespace

void requestColourScheme(std::optional<bool>) {}

#endif

void announce(QWidget *source, const QString &text)
{
    if (QAccessible::isActive() && source->isVisible() && !text.isEmpty())
        sendAnnouncement(source, text);
}
