// Changing the theme, on a stand-in for the platforms that answer a request with a ThemeChange event.
#include "desk.h"

#include "render/theme.h"

#include <private/qguiapplication_p.h>
#include <qpa/qplatformtheme.h>
#include <qpa/qwindowsysteminterface.h>

namespace
{

/// It answers even when nothing changed, as Windows does.
class EchoingTheme : public QPlatformTheme
{
public:
    explicit EchoingTheme(bool atOnce) : m_atOnce(atOnce) {}

    Qt::ColorScheme colorScheme() const override
    {
        return requests.isEmpty() || requests.back() == Qt::ColorScheme::Unknown ? system : requests.back();
    }

    const QPalette *palette(Palette) const override
    {
        return colorScheme() == Qt::ColorScheme::Dark ? &m_dark : &m_light;
    }

    void requestColorScheme(Qt::ColorScheme scheme) override
    {
        constexpr int runaway = 20; // to fail the test, and not overflow its stack
        requests += scheme;
        if (requests.size() < runaway)
            tellOfChange();
    }

    void tellOfChange() const
    {
        if (m_atOnce)
            QWindowSystemInterface::handleThemeChange<QWindowSystemInterface::SynchronousDelivery>();
        else
            QWindowSystemInterface::handleThemeChange<QWindowSystemInterface::AsynchronousDelivery>();
    }

    Qt::ColorScheme system = Qt::ColorScheme::Light;
    QList<Qt::ColorScheme> requests;

private:
    bool m_atOnce;
    QPalette m_light{QColor(240, 240, 240)}, m_dark{QColor(40, 40, 40)};
};

} // namespace

class ThemeTest : public QObject
{
    Q_OBJECT

private slots:
    void thePlatformIsAskedOnceForEachChoice_data()
    {
        QTest::addColumn<bool>("atOnce");
        QTest::newRow("answering at once") << true;
        QTest::newRow("answering later") << false;
    }

    void thePlatformIsAskedOnceForEachChoice()
    {
        QFETCH(bool, atOnce);
        EchoingTheme platform(atOnce);
        const QScopedValueRollback<QPlatformTheme *> installed(QGuiApplicationPrivate::platform_theme,
                                                               &platform);
        Desk desk;
        const auto shown = [] { return Theme::of(QApplication::palette()).paper; };
        desk.trigger("theme-dark");
        QCOMPARE(platform.requests, {Qt::ColorScheme::Dark});
        QCOMPARE(shown(), Theme::dark().paper);
        desk.trigger("theme-system");
        QCOMPARE(shown(), Theme::light().paper);

        platform.system = Qt::ColorScheme::Dark;
        platform.tellOfChange();
        desk.settle();
        QCOMPARE(shown(), Theme::dark().paper);
        QCOMPARE(QApplication::palette().highlight().color(), Theme::dark().accent);
        QCOMPARE(platform.requests, QList({Qt::ColorScheme::Dark, Qt::ColorScheme::Unknown}));
    }
};

SUITE(ThemeTest)
#include "theme_test.moc"
