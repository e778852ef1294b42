#include "appearance.h"

#include "qt_versions.h"
#include "render/canvas.h"

#include <QApplication>
#include <QIconEngine>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace
{

/// Lines and filled triangles, on a square from -8 to 8.
void paintSymbol(QPainter &painter, Symbol symbol)
{
    if (symbol == Symbol::Start || symbol == Symbol::Previous)
        painter.scale(-1, 1);
    switch (symbol) {
    case Symbol::Start:
    case Symbol::End:
        painter.drawLine(QLineF(5, -5, 5, 5));
        return painter.drawPolyline(polyline({{-4, -5}, {1, 0}, {-4, 5}}));
    case Symbol::Previous:
    case Symbol::Next: return painter.drawPolyline(polyline({{-2, -5}, {3, 0}, {-2, 5}}));
    case Symbol::Play: return painter.drawPolygon(polyline({{-4, -5}, {5, 0}, {-4, 5}}));
    case Symbol::Pause: return painter.drawRects(QList<QRectF>{{-4, -5, 1.5, 10}, {2.5, -5, 1.5, 10}});
    case Symbol::ZoomIn: painter.drawLine(QLineF(0, -5, 0, 5)); [[fallthrough]];
    case Symbol::ZoomOut: return painter.drawLine(QLineF(-5, 0, 5, 0));
    case Symbol::Close: return painter.drawLines(QList<QLineF>{{-4, -4, 4, 4}, {-4, 4, 4, -4}});
    case Symbol::Fit:
        for (int corner = 0; corner < 4; corner++, painter.rotate(90))
            painter.drawPolyline(polyline({{2.5, -5.5}, {5.5, -5.5}, {5.5, -2.5}}));
    }
}

class SymbolEngine : public QIconEngine
{
public:
    explicit SymbolEngine(Symbol symbol) : m_symbol(symbol) {}

    QIconEngine *clone() const override { return new SymbolEngine(m_symbol); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled
                                                                                    : QPalette::Active,
                                                            QPalette::ButtonText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->setPen(Canvas::stroke(colour, 1.8));
        painter->setBrush(colour);
        paintSymbol(*painter, m_symbol);
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Symbol m_symbol;
};

/// Fusion, the one style that follows a palette everywhere. In the dark it loses its check boxes and its
/// current tab, so those are traced over.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || option->state & State_HasFocus)
            return;
        painter->save();
        painter->setPen(Theme::of(option->palette).softInk);
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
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

QIcon iconOf(Symbol symbol)
{
    return QIcon(new SymbolEngine(symbol));
}
