#include "appearance.h"

#include "qt_versions.h"
#include "render/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QScopedValueRollback>
#include <QStyleOption>
#include <QToolTip>

namespace
{

void traceRound(QPainter &painter, const QRect &rect, const QPen &pen)
{
    painter.save();
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect.adjusted(0, 0, -1, -1));
    painter.restore();
}

/// Fusion, the one style that follows a palette everywhere. In the dark it loses its check boxes, the
/// edges of its menus and its current tab, so those are traced over. Its marks of focus are too faint in any
/// theme.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const Theme &theme = Theme::of(QApplication::palette());
        const bool hasFocus = option->state & State_HasFocus;
        if ((element == PE_IndicatorCheckBox && !hasFocus) || element == PE_PanelMenu)
            traceRound(*painter, option->rect, {theme.softInk, 1});
        else if (element == PE_Frame && hasFocus)
            traceRound(*painter, option->rect, {theme.accent, 1});
        else if (element == PE_PanelButtonCommand && hasFocus && option->state & State_KeyboardFocusChange)
            traceRound(*painter, option->rect.adjusted(3, 3, -3, -3), {theme.ink, 1, Qt::DotLine});
        else if (element == PE_FrameFocusRect && option->state & State_KeyboardFocusChange)
            traceRound(*painter, option->rect, {theme.ink, 1, Qt::DotLine});
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        QProxyStyle::drawControl(element, option, painter, widget);
        if (element == CE_TabBarTabShape && option->state & State_Selected)
            painter->fillRect(option->rect.adjusted(1, 0, -1, 3 - option->rect.height()),
                              Theme::of(option->palette).accent);
    }
};

} // namespace

QStyle *makeStyle()
{
    return new Style;
}

QPalette paletteFor(const Theme &theme)
{
    const bool dark = &theme == &Theme::dark();
    QPalette palette(dark ? QColor(0x363C47) : QColor(0xF6F7F9), theme.panel);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, dark ? QColor(0x7C8592) : QColor(0x8A929E));
    }
    palette.setColor(QPalette::Base, theme.paper);
    palette.setColor(QPalette::ToolTipBase, theme.paper);
    palette.setColor(QPalette::AlternateBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.softInk);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.paper);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

void applyTheme(const QString &id)
{
    // Windows answers the request with a ThemeChange before it returns, which leads back here.
    static bool isApplying = false;
    if (isApplying)
        return;
    const QScopedValueRollback applying(isApplying, true);
    const bool chosen = id == Theme::light().id || id == Theme::dark().id;
    requestColourScheme(chosen ? std::optional(id == Theme::dark().id) : std::nullopt);
    QApplication::setPalette(QPalette()); // sets no role, so it uncovers the system's
    // The system's own highlight and placeholder colours often lack contrast.
    QPalette palette = paletteFor(chosen ? *Theme::find(id) : Theme::of(QApplication::palette()));
    if (!chosen) {
        const QPalette ours = std::exchange(palette, QPalette());
        for (const QPalette::ColorRole role :
             {QPalette::Highlight, QPalette::HighlightedText, QPalette::PlaceholderText, QPalette::Link})
            palette.setColor(role, ours.color(role));
    }
    QApplication::setPalette(palette);
    QToolTip::setPalette(QApplication::palette());
}
