#include "pages.h"

namespace
{

constexpr double pageMargin = 40, cellGap = 14, legendScale = 0.75;

constexpr Font pageNumberFont{11};

/// How figures share a sheet.
struct Grid {
    QSizeF sheet;
    QRectF body, legend; // the legend's is its natural size
    int columns = 1, rows = 1;
    double scale = 0;

    QRectF cell(int index) const
    {
        const QSizeF pitch((body.width() + cellGap) / columns, (body.height() + cellGap / 2) / rows);
        const std::div_t place = std::div(index, columns);
        return {body.topLeft() + QPointF(place.rem * pitch.width(), place.quot * pitch.height()),
                pitch - QSizeF(cellGap, cellGap)};
    }
};

/// The columns that show the figures largest.
Grid bestGrid(QSizeF sheet, const Legend &legend, QSizeF figure, int perPage)
{
    Grid grid{sheet, QRectF({}, sheet).adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin), {}};
    const double legendWidth = grid.body.width() / legendScale;
    grid.legend = {0, 0, legendWidth, legend.height(legendWidth) + 1};
    grid.body.setHeight(grid.body.height() - grid.legend.height() * legendScale);
    Grid best = grid;
    for (; grid.columns <= perPage; grid.columns++) {
        grid.rows = (perPage + grid.columns - 1) / grid.columns;
        grid.scale = std::min({1.0, grid.cell(0).width() / figure.width(),
                               grid.cell(0).height() / figure.height()});
        if (grid.scale > best.scale)
            best = grid;
    }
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

Pages stepPages(const TimelinePtr &timeline, const Stage &stage, Panels panels, StepRange steps,
                const Texts &texts, const Progress &progress)
{
    const auto figure = std::make_shared<const Figure>(timeline, stage, panels, steps, texts, progress);
    return {figure->size(), steps.count(), [=]() -> Pages::Painter {
                return [=, cursor = std::make_shared<Cursor>(timeline)](const Canvas &canvas, size_t page) {
                    cursor->seek(steps.first + quint32(page));
                    figure->paint(canvas, *cursor);
                };
            }};
}

Pages handoutPages(const TimelinePtr &timeline, const Stage &stage, Panels panels, StepRange steps,
                   const Texts &texts, QPageSize::PageSizeId paper, int perPage, const Progress &progress)
{
    // The legend is the same for every step, so each page has it once.
    const Legend legend = panels.has(Panels::Legend) ? Legend(*timeline, texts) : Legend();
    panels.set(Panels::Legend, false);
    const Pages figures = stepPages(timeline, stage, panels, steps, texts, progress);
    // The sheet is turned only where that is plainly easier to read.
    const Grid upright = bestGrid(paperSize(paper), legend, figures.size, perPage);
    const Grid turned = bestGrid(paperSize(paper).transposed(), legend, figures.size, perPage);
    const Grid grid = turned.scale > 1.1 * upright.scale ? turned : upright;
    const size_t count = (figures.count + size_t(perPage) - 1) / size_t(perPage);

    const auto paintPage = [=](const Canvas &canvas, size_t page, const Pages::Painter &paintFigure) {
        for (size_t i = 0, figure = page * size_t(perPage); i < size_t(perPage) && figure < figures.count;
             i++, figure++) {
            const QRectF area = grid.cell(int(i));
            canvas.box(area, 4, Canvas::stroke(canvas.theme.faded, 0.8));
            paintToFit(canvas, area, {{}, figures.size}, 1, [&] { paintFigure(canvas, figure); });
        }
        paintToFit(canvas, {grid.body.bottomLeft(), grid.body.size()}, grid.legend, legendScale,
                   [&] { legend.paint(canvas, grid.legend); });
        canvas.text({grid.body.right(), grid.sheet.height() - 0.8 * pageMargin}, Qt::AlignRight,
                    QString("%1 / %2").arg(page + 1).arg(count), pageNumberFont, canvas.theme.softInk);
    };
    return {grid.sheet, count, [=]() -> Pages::Painter {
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
