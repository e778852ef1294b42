#include "icons.h"

#include "render/canvas.h"

#include <QApplication>
#include <QIconEngine>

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

} // namespace

QIcon iconOf(Symbol symbol)
{
    return QIcon(new SymbolEngine(symbol));
}
