#include "qt_versions.h"

#include <QAccessible>
#include <QGuiApplication>
#include <QStyleHints>

void announce(QWidget *source, [[maybe_unused]] const QString &text)
{
    if (!source->isVisible())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, text);
#else
    QAccessibleEvent event(source, QAccessible::Alert);
#endif
    QAccessible::updateAccessibility(&event);
}

void requestColourScheme([[maybe_unused]] std::optional<bool> dark)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // A platform can answer each request with a ThemeChange, even if nothing changed, and that leads here.
    static std::optional<bool> requested;
    if (std::exchange(requested, dark) != dark)
        QGuiApplication::styleHints()->setColorScheme(!dark   ? Qt::ColorScheme::Unknown
                                                      : *dark ? Qt::ColorScheme::Dark
                                                              : Qt::ColorScheme::Light);
#endif
}
