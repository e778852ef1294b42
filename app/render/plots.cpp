#include "plots.h"

namespace
{

constexpr Font plotTitleFont{14, true}, tickFont{11}, keyFont{14};
constexpr double keyLine = 30, warningLine = 20;
constexpr size_t pauses = 1;
constexpr size_t overTheRun = 3; // the plots of the top row

/// 1, 2 or 5 times a power of ten, giving about `ticks` of them.
double tickFor(double largest, double ticks)
{
    const double rough = std::max(largest / ticks, 1.0);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

QPen penOf(const Theme &theme, size_t course, double width = 2)
{
    return course == 0 ? Canvas::stroke(theme.accent, width)
                       : Canvas::stroke(theme.garbage, width, Qt::DashLine);
}

QPen referencePen(const Theme &theme)
{
    return Canvas::stroke(theme.ink, 1.6, Qt::DotLine);
}

void paintMarker(const Canvas &canvas, QPointF at, size_t course, double scale = 1)
{
    const QColor colour = penOf(canvas.theme, course).color();
    const double half = scale * (course == 0 ? 3 : 4.5);
    canvas.box({at - QPointF(half, half), at + QPointF(half, half)}, course == 0 ? half : 0,
               Canvas::stroke(colour, 0.5 + 0.8 * scale), course == 0 ? QBrush(colour) : QBrush());
}

void paintCross(const Canvas &canvas, QPointF at, size_t course)
{
    const double half = course == 0 ? 6 : 4;
    for (const QPen &pen :
         {Canvas::stroke(canvas.theme.paper, 5), Canvas::stroke(penOf(canvas.theme, course).color(), 2.6)})
        for (const double slope : {-half, half})
            canvas.line(at - QPointF(half, slope), at + QPointF(half, slope), pen);
}

} // namespace

struct Plots::Frame {
    QRectF cell, inner;
    QPointF tick, end;

    QPointF map(QPointF value) const
    {
        return {inner.left() + inner.width() * value.x() / end.x(),
                inner.bottom() - inner.height() * value.y() / end.y()};
    }
};

Plots::Plots(const std::vector<Course> &courses, const Texts &texts) : m_texts(&texts)
{
    const QString statements = texts(TR("picture", "statements executed")),
                  heap = texts(TR("picture", "heap size, in cells"));
    m_plots = {{texts(TR("picture", "Cells in use")), statements, false, {}},
               {texts(TR("picture", "Pauses (work in one statement)")), statements, false, {}},
               {texts(TR("picture", "Fragmentation (%)")), statements, false, {}},
               {texts(TR("picture", "Collections, by heap size")), heap, true, {}},
               {texts(TR("picture", "Work per collection, by heap size")), heap, true, {}}};
    Series live{0, Stroke::Reference, {}};
    for (size_t i = 0; i < courses.size(); i++) {
        m_collectors.push_back(courses[i].collector);
        const bool isSampled = courses[i].samples.back().turn >= courses[i].samples.size();
        const Stroke strokes[] = {isSampled ? Stroke::Band : Stroke::Line,
                                  isSampled ? Stroke::Dots : Stroke::Spikes,
                                  isSampled ? Stroke::Dots : Stroke::Line, Stroke::Line, Stroke::Line};
        for (size_t plot = 0; plot < m_plots.size(); plot++)
            m_plots[plot].series.push_back({i, strokes[plot], {}});
        const auto add = [&](size_t plot, double x, double y) {
            m_plots[plot].series.back().points.emplace_back(x, y);
        };
        const bool goesFurthest = courses[i].samples.size() > live.points.size();
        if (goesFurthest)
            live = {i, Stroke::Reference, {}};
        for (const MtSample &sample : courses[i].samples) {
            add(0, sample.turn, sample.most_used);
            m_plots[0].series.back().floor.emplace_back(sample.turn, sample.least_used);
            if (sample.pause > 0)
                add(pauses, sample.pause_turn, sample.pause);
            add(2, sample.turn, 100 * sample.fragmentation);
            if (goesFurthest)
                live.points.emplace_back(sample.turn, sample.reachable_cells);
        }
        for (const auto &[cells, result] : courses[i].heapSizes) {
            if (!result.isWhole())
                continue;
            const double collections = result.costs[MT_COST_COLLECTIONS];
            add(3, cells, collections);
            if (collections > 0)
                add(4, cells, result.costs[MT_COST_WORK] / collections);
        }
    }
    m_plots[0].series.push_back(live);
    for (size_t i = 0; i < courses.size(); i++)
        addEnds(i, courses[i]);
}

/// A run that stops early has less to show, and would pass for the cheaper.
void Plots::addEnds(size_t index, const Course &course)
{
    const Texts &texts = *m_texts;
    Series overTurns{index, Stroke::Ends, {}}, overHeaps = overTurns;
    const QString collector = texts.core(course.collector->name.label);
    if (course.outcome != MT_COMPLETED) {
        overTurns.points.emplace_back(course.samples.back().turn, 0);
        overTurns.outcomes.push_back(mt_outcome_name(course.outcome).label);
        m_warnings.emplace_back(index,
                                texts(TR("picture", "{collector} ended early, at statement {turn}: "
                                                    "{outcome}."),
                                      {{"collector", collector},
                                       {"turn", course.samples.back().turn},
                                       {"outcome", texts.core(mt_outcome_name(course.outcome).label)}}));
    }
    for (const auto &[cells, result] : course.heapSizes) {
        if (!result.isWhole()) {
            overHeaps.points.emplace_back(cells, 0);
            overHeaps.outcomes.push_back(result.outcomeName().label);
        }
    }
    if (!overHeaps.points.empty() && course.outcome == MT_COMPLETED)
        m_warnings.emplace_back(index, texts(TR("picture", "{collector} ended early at the heap sizes with a "
                                                           "cross."),
                                             {{"collector", collector}}));
    for (Plot &plot : m_plots)
        plot.series.push_back(plot.byHeap ? overHeaps : overTurns);
}

double Plots::keyHeight() const
{
    return keyLine + warningLine * double(m_warnings.size());
}

Plots::Frame Plots::frameOf(const QRectF &area, size_t plot) const
{
    const bool onTop = plot < overTheRun;
    const QSizeF size(area.width() / double(onTop ? overTheRun : m_plots.size() - overTheRun),
                      (area.height() - keyHeight()) / 2);
    Frame frame;
    frame.cell = {area.topLeft() + QPointF(size.width() * double(onTop ? plot : plot - overTheRun),
                                           keyHeight() + (onTop ? 0 : size.height())),
                  size};
    QPointF largest(1, 1);
    for (const Series &series : m_plots[onTop ? 0 : overTheRun].series) // a row shares its x axis
        for (const QPointF &point : series.points)
            largest.rx() = std::max(largest.x(), point.x());
    for (const Series &series : m_plots[plot].series)
        for (const QPointF &point : series.points)
            largest.ry() = std::max(largest.y(), point.y());
    frame.tick = {tickFor(largest.x(), size.width() / 110), tickFor(largest.y(), 4)};
    frame.end = {largest.x(), std::ceil(largest.y() / frame.tick.y()) * frame.tick.y()};
    frame.inner = frame.cell.adjusted(tickFont.width(costText(frame.end.y(), *m_texts)) + 14, 34, -30, -42);
    return frame;
}

void Plots::paintAxes(const Canvas &canvas, const Plot &plot, const Frame &frame) const
{
    const Theme &theme = canvas.theme;
    canvas.text(frame.cell.topLeft() + QPointF(6, 14), Qt::AlignLeft, plot.title,
                plotTitleFont.shrunkToFit(plot.title, frame.cell.width() - 12, 9), theme.ink);
    for (int i = 0; i * frame.tick.y() <= frame.end.y(); i++) {
        const double y = i * frame.tick.y();
        canvas.line(frame.map({0, y}), frame.map({frame.end.x(), y}),
                    Canvas::stroke(i == 0 ? theme.softInk : theme.faded, i == 0 ? 1 : 0.6));
        canvas.text(frame.map({0, y}) - QPointF(7, 0), Qt::AlignRight, costText(y, *m_texts), tickFont,
                    theme.softInk);
    }
    for (int i = 0; i * frame.tick.x() <= frame.end.x(); i++) {
        const QPointF at = frame.map({i * frame.tick.x(), 0});
        canvas.line(at, at + QPointF(0, 4), Canvas::stroke(theme.softInk, 1));
        canvas.text(at + QPointF(0, 13), Qt::AlignHCenter, costText(i * frame.tick.x(), *m_texts), tickFont,
                    theme.softInk);
    }
    canvas.text({frame.inner.center().x(), frame.inner.bottom() + 29}, Qt::AlignHCenter, plot.xLabel, {12},
                theme.softInk);
}

void Plots::paintSeries(const Canvas &canvas, const Series &series, const Frame &frame) const
{
    const bool isDense = series.points.size() > 40;
    QPainterPath path;
    for (const QPointF &point : series.points) {
        if (series.stroke == Stroke::Spikes || &point == &series.points.front())
            path.moveTo(frame.map(series.stroke == Stroke::Spikes ? QPointF(point.x(), 0) : point));
        path.lineTo(frame.map(point));
    }
    const QPen pen = penOf(canvas.theme, series.course, isDense ? 1.2 : 2);
    if (series.stroke == Stroke::Reference)
        return canvas.shape(path, referencePen(canvas.theme));
    if (series.stroke == Stroke::Band) {
        for (auto point = series.floor.rbegin(); point != series.floor.rend(); ++point)
            path.lineTo(frame.map(*point));
        QColor wash = pen.color();
        wash.setAlphaF(0.2F);
        return canvas.shape(path, pen, wash);
    }
    if (series.stroke != Stroke::Dots)
        canvas.shape(path, pen);
    if (!isDense || series.stroke != Stroke::Line)
        for (const QPointF &point : series.points)
            paintMarker(canvas, frame.map(point), series.course, isDense ? 0.45 : 1);
}

void Plots::paintEnds(const Canvas &canvas, const Series &series, const Frame &frame, bool byHeap) const
{
    for (const QPointF &point : series.points) {
        const QPointF at = frame.map(point);
        if (!byHeap)
            canvas.line(at, {at.x(), frame.inner.top()},
                        Canvas::stroke(penOf(canvas.theme, series.course).color(), 1.2, Qt::DotLine));
        paintCross(canvas, at, series.course);
    }
}

void Plots::paintKey(const Canvas &canvas, QPointF left) const
{
    QPointF line = left + QPointF(18, (keyLine + warningLine) / 2 - 2);
    for (const auto &[course, warning] : m_warnings) {
        paintCross(canvas, line, course);
        canvas.text(line + QPointF(26, 0), Qt::AlignLeft, warning, {keyFont.size, true}, canvas.theme.error);
        line.ry() += warningLine;
    }
    for (size_t i = 0; i <= m_collectors.size(); i++) {
        const bool isLive = i == m_collectors.size();
        const QString label = isLive ? (*m_texts)(TR("picture", "live cells"))
                                     : m_texts->core(m_collectors[i]->name.label);
        canvas.line(left, left + QPointF(36, 0),
                    isLive ? referencePen(canvas.theme) : penOf(canvas.theme, i));
        if (!isLive)
            paintMarker(canvas, left + QPointF(18, 0), i);
        canvas.text(left + QPointF(44, 0), Qt::AlignLeft, label, keyFont, canvas.theme.ink);
        left.rx() += 44 + keyFont.width(label) + 28;
    }
}

void Plots::paint(const Canvas &canvas, const QRectF &area) const
{
    if (!m_plots.empty())
        paintKey(canvas, area.topLeft() + QPointF(8, keyLine / 2));
    for (size_t i = 0; i < m_plots.size(); i++) {
        const Frame frame = frameOf(area, i);
        paintAxes(canvas, m_plots[i], frame);
        const auto isEmpty = [](const Series &series) { return series.points.empty(); };
        if (m_plots[i].byHeap && std::all_of(m_plots[i].series.begin(), m_plots[i].series.end(), isEmpty))
            canvas.text(frame.inner.center(), Qt::AlignHCenter,
                        (*m_texts)(TR("picture", "No collection runs at these sizes.")), keyFont,
                        canvas.theme.softInk);
        for (const Series &series : m_plots[i].series)
            series.stroke == Stroke::Ends ? paintEnds(canvas, series, frame, m_plots[i].byHeap)
                                          : paintSeries(canvas, series, frame);
    }
}

std::optional<Plots::Point> Plots::pointAt(const QRectF &area, QPointF position) const
{
    std::optional<Point> nearest;
    double least = 30;
    for (size_t plot = 0; plot < m_plots.size(); plot++) {
        const Frame frame = frameOf(area, plot);
        for (size_t series = 0; series < m_plots[plot].series.size(); series++) {
            const std::vector<QPointF> &points = m_plots[plot].series[series].points;
            for (size_t i = 0; i < points.size(); i++) {
                const double distance = QLineF(frame.map(points[i]), position).length();
                if (distance < least) {
                    least = distance;
                    nearest = Point{plot, series, i};
                }
            }
        }
    }
    return nearest;
}

std::optional<Plots::Point> Plots::neighbour(std::optional<Point> from, int along, int across) const
{
    std::vector<Point> ends; // of each series that has points
    qsizetype at = 0;
    for (size_t plot = 0; plot < m_plots.size(); plot++) {
        for (size_t series = 0; series < m_plots[plot].series.size(); series++) {
            if (from && from->plot == plot && from->series == series)
                at = qsizetype(ends.size()) + across;
            if (const size_t count = m_plots[plot].series[series].points.size())
                ends.push_back({plot, series, count - 1});
        }
    }
    if (ends.empty())
        return {};
    Point next = ends[size_t(std::clamp<qsizetype>(at, 0, qsizetype(ends.size()) - 1))];
    next.index = size_t(std::clamp<qsizetype>(from ? qsizetype(from->index) + along : 0, 0,
                                              qsizetype(next.index)));
    return next;
}

Plots::Moment Plots::momentOf(Point point, const QRectF &area) const
{
    const Plot &plot = m_plots[point.plot];
    const Series &series = plot.series[point.series];
    const QPointF value = series.points[point.index];
    const Texts &texts = *m_texts;
    const auto labelled = [&](const QString &label, double number) {
        return texts(TR("picture", "{label}: {value}"),
                     {{"label", label}, {"value", costText(number, texts)}});
    };
    Moment moment{m_collectors[series.course],
                  {},
                  {},
                  point.plot == pauses && series.stroke != Stroke::Ends,
                  {},
                  frameOf(area, point.plot).map(value)};
    (plot.byHeap ? moment.heap : moment.turn) = quint32(value.x());
    moment.description = (series.stroke == Stroke::Reference ? texts(TR("picture", "live cells"))
                                                             : texts.core(moment.collector->name.label)) +
                         '\n' +
                         (series.stroke == Stroke::Ends ? texts.core(series.outcomes[point.index])
                                                        : labelled(plot.title, value.y())) +
                         '\n' + labelled(plot.xLabel, value.x());
    return moment;
}
