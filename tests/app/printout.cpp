#include "printout.h"

#include <QPaintEngine>

namespace
{

class Paper : public QPaintDevice, private QPaintEngine
{
public:
    Paper() : QPaintEngine(AllFeatures) {}

    QPaintEngine *paintEngine() const override { return const_cast<Paper *>(this); }

    std::vector<Printed> texts;
    size_t page = 0;

private:
    int metric(PaintDeviceMetric metric) const override
    {
        return metric == PdmDevicePixelRatio         ? 1
               : metric == PdmDevicePixelRatioScaled ? int(devicePixelRatioFScale())
               : metric <= PdmPhysicalDpiY           ? 96
                                                     : 0;
    }

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}
    void drawPath(const QPainterPath &) override {}
    void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}

    void drawTextItem(const QPointF &at, const QTextItem &item) override
    {
        const QTransform toPage = painter()->transform();
        const QFont font = painter()->font();
        texts.push_back({item.text(), page, toPage.map(at),
                         font.pixelSize() * std::sqrt(toPage.determinant()), font.bold(),
                         font.families() == Font{13, false, true}.get().families(), toPage.isScaling()});
    }
};

} // namespace

std::vector<Printed> printout(const Pages &pages)
{
    Paper paper;
    QPainter painter(&paper);
    const Pages::Painter paint = pages.makePainter();
    for (; paper.page < pages.count; paper.page++)
        paint(Canvas(painter, Theme::print()), paper.page);
    painter.end();
    return paper.texts;
}
