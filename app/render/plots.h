#pragma once

#include "canvas.h"
#include "document/comparison.h"

/// The plots that compare collectors on one scenario.
class Plots
{
public:
    /// A point that can be opened: a turn of the program, or a run at another heap size.
    struct Moment {
        const MtCollector *collector;
        std::optional<quint32> turn, heap;
        bool isPause; // it opens at its start, and any other turn at its end
        QString description;
        QPointF position;
    };

    struct Point {
        size_t plot, series, index;
    };

    static constexpr QSizeF usualSize{1100, 620};

    Plots() = default;
    Plots(const std::vector<Course> &courses, const Texts &texts);

    void paint(const Canvas &canvas, const QRectF &area) const;
    /// The point nearest to a position, if one is near.
    std::optional<Point> pointAt(const QRectF &area, QPointF position) const;
    /// For the keyboard: along a series, or across to another. From nowhere, the first point.
    std::optional<Point> neighbour(std::optional<Point> from, int along, int across) const;
    Moment momentOf(Point point, const QRectF &area) const;

private:
    /// Samples of a long run are not joined up, which would draw a curve that never happened.
    enum class Stroke { Line, Reference, Spikes, Band, Dots, Ends };

    struct Series {
        size_t course;
        Stroke stroke;
        std::vector<QPointF> points;
        std::vector<QPointF> floor = {};         // of a band
        std::vector<const char *> outcomes = {}; // of the runs that ended early, one for each point
    };

    struct Plot {
        QString title, xLabel;
        bool byHeap = false;
        std::vector<Series> series;
    };

    struct Frame;
    Frame frameOf(const QRectF &area, size_t plot) const;
    void paintAxes(const Canvas &canvas, const Plot &plot, const Frame &frame) const;
    void paintSeries(const Canvas &canvas, const Series &series, const Frame &frame) const;
    void paintEnds(const Canvas &canvas, const Series &series, const Frame &frame, bool byHeap) const;
    void addEnds(size_t index, const Course &course);
    double keyHeight() const;
    void paintKey(const Canvas &canvas, QPointF left) const;

    const Texts *m_texts = nullptr;
    std::vector<const MtCollector *> m_collectors;
    std::vector<Plot> m_plots;
    std::vector<std::pair<size_t, QString>> m_warnings; // by course, a line for each kind of early end
};
