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
    enum class Stroke { Line, Reference, Spikes, Band, Dots };

    struct Series {
        size_t course;
        Stroke stroke;
        std::vector<QPointF> points;
        std::vector<QPointF> floor = {}; // of a band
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
    void paintKey(const Canvas &canvas, QPointF left) const;

    const Texts *m_texts = nullptr;
    std::vector<const MtCollector *> m_collectors;
    std::vector<Plot> m_plots;
};
