#pragma once

#include "canvas.h"
#include "document/timeline.h"

/// Where the nodes of a graph stand, and how its arrows go round them. It starts as the core's layout,
/// and a person can drag nodes.
class Stage
{
public:
    Stage() = default;
    /// Empty for a heap too large to show whole.
    explicit Stage(const Timeline &timeline);
    Stage(std::vector<MtNode> nodes, std::vector<MtEdge> edges);

    const std::vector<MtNode> &nodes() const { return m_nodes; }
    /// Holds everything that any step draws.
    const QRectF &bounds() const { return m_bounds; }
    /// How many arrows can be drawn apart between two nodes.
    size_t lanes(MtEdge edge) const;
    /// From outline to outline.
    MtRoute route(MtEdge edge, size_t lane, const MtNode &from, const MtNode &to) const;
    /// Unless it would cover another node there.
    void move(size_t node, QPointF centre);

private:
    void indexEdges();
    void findRoutes();
    void findBounds();

    std::vector<MtNode> m_nodes;
    std::vector<MtEdge> m_edges;
    std::vector<MtRoute> m_routes;
    QHash<quint64, QVarLengthArray<quint32, 3>> m_edgesBetween;
    QRectF m_bounds;
};

QRectF outlineOf(const MtNode &node, double margin = 0);
QPainterPath pathOf(const MtRoute &route);
