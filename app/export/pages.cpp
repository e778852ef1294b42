#include "pages.h"

namespace
{

constexpr double pageMargin = 40, cellGap = 14, legendScale = 0.75;

/// The number of columns that shows the figures largest.
int bestColumns(QSizeF room, QSizeF figure, int perPage)
{
    const auto scaleWith = [&](int columns) {
        const int rows = (perPage + columns - 1) / columns;
        return std::min(room.width() / columns / figure.width(), room.height() / rows / figure.height());
    };
    int best = 1;
    for (int columns = 2; columns <= perPage; columns++)
        if (scaleWith(columns) > scaleWith(best))
            best = columns;
    return best;
}

} // namespace

QSizeF paperSize(QPageSize::PageSizeId paper)
{
    return QPageSize(paper).size(QPageSize::Point) * 96 / 72;
}

void paintToFit(const Canvas &canvas, const QRectF &area, const QRectF &natural, double largest,
                const std::function<void()> &paint)
{
    const double scale = std::min({largest, area.width() / natural.width(),
                                   area.height() / natural.height()});
    const QTransform before = canvas.painter.transform();
    canvas.painter.translate(area.center().x(), area.top());
    canvas.painter.scale(scale, scale);
    canvas.painter.translate(-natural.center().x(), -natural.top());
    paint();
    canvas.painter.setTransform(before);
}

Pages stepPages(const RecordingPtr &recording, const Stage &stage, Panels panels, StepRange steps,
                const Texts &texts, const Progress &progress)
{
    const auto figure = std::make_shared<const Figure>(recording, stage, panels, steps, texts, progress);
    return {figure->size(), steps.count(), [=]() -> Pages::Painter {
                return [=, reader = std::make_shared<Reader>(recording)](const Canvas &canvas, size_t page) {
                    reader->seek(steps.first + quint32(page));
                    figure->paint(canvas, *reader);
                };
            }};
}

Pages handoutPages(const RecordingPtr &recording, const Stage &stage, Panels panels, StepRange steps,
                   const Texts &texts, QPageSize::PageSizeId paper, int perPage, const Progress &progress)
{
    // The legend is the same for every step, so each page has it once.
    const Legend legend = panels.has(Panels::Legend) ? Legend(*recording, texts) : Legend();
    panels.set(Panels::Legend, false);
    const Pages figures = stepPages(recording, stage, panels, steps, texts, progress);
    const QSizeF size = paperSize(paper);
    QRectF body = QRectF({}, size).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin);
    const QRectF legendArea(0, 0, body.width() / legendScale, legend.height(body.width() / legendScale) + 1);
    body.setHeight(body.height() - legendArea.height() * legendScale);
    const size_t columns = size_t(bestColumns(body.size(), figures.size, perPage));
    const size_t rows = (size_t(perPage) + columns - 1) / columns;
    const QSizeF cell((body.width() + cellGap) / double(columns),
                      (body.height() + cellGap / 2) / double(rows));

    const auto paintPage = [=](const Canvas &canvas, size_t page, const Pages::Painter &paintFigure) {
        for (size_t i = 0, figure = page * size_t(perPage); i < size_t(perPage) && figure < figures.count;
             i++, figure++) {
            const size_t row = i / columns;
            const QRectF area(body.topLeft() +
                                  QPointF(double(i % columns) * cell.width(), double(row) * cell.height()),
                              cell - QSizeF(cellGap, cellGap));
            canvas.box(area, 4, Canvas::stroke(canvas.theme.faded, 0.8));
            paintToFit(canvas, area, {{}, figures.size}, 1, [&] { paintFigure(canvas, figure); });
        }
        paintToFit(canvas, {body.bottomLeft(), body.size()}, legendArea, legendScale,
                   [&] { legend.paint(canvas, legendArea); });
    };
    return {size, (figures.count + size_t(perPage) - 1) / size_t(perPage), [=]() -> Pages::Painter {
                return [=, paintFigure = figures.makePainter()](const Canvas &canvas, size_t page) {
                    paintPage(canvas, page, paintFigure);
                };
            }};
}

Pages plotPages(const std::vector<Course> &courses, const QString &title, const Texts &texts)
{
    constexpr double titleHeight = 40;
    const Plots plots(courses, texts);
    Pages::Painter paint = [=](const Canvas &canvas, size_t) {
        const Font font{18, true};
        canvas.text({10, titleHeight / 2}, Qt::AlignLeft, font.elided(title, Plots::usualSize.width() - 20),
                    font, canvas.theme.ink);
        plots.paint(canvas, {{4, titleHeight}, Plots::usualSize});
    };
    return {Plots::usualSize + QSizeF(8, titleHeight), 1, [paint] { return paint; }};
}
