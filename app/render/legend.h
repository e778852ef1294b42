#pragma once

#include "graph_picture.h"

/// The marks that a run's pictures can show, each drawn by the graph's own painter.
class Legend
{
public:
    Legend() = default;
    /// Unless it is running, only the marks of the starting heap, for a worksheet.
    Legend(const Timeline &timeline, const Texts &texts, bool isRunning = true);

    double height(double width) const;
    void paint(const Canvas &canvas, const QRectF &area) const;
    QStringList labels() const;

private:
    struct Entry {
        QString label;
        std::function<void(const Canvas &)> paintSample; // around the origin, at the graph's scale
    };

    void addNode(const QString &label, const Look &look, bool root = false);
    void addAttribute(const MtAttribute &attribute, Look look, const Texts &texts);
    void addArrow(const QString &label, ArrowStyle style);
    double scaleFor(double width) const;
    std::vector<QPointF> flow(double width) const;

    std::vector<Entry> m_entries;
    bool m_isOnPaper = false; // its smallest text must be legible in print
};
