#include "stage.h"

#include "document/allocator.h"

namespace
{

quint64 keyOf(MtEdge edge)
{
    return quint64(edge.from) << 32 | edge.to;
}

} // namespace

Stage::Stage(const Timeline &timeline)
{
    const MtGraph *graph = mt_map_graph(timeline.map());
    if (!graph)
        return;
    const MtRoute *routes = mt_map_routes(timeline.map());
    m_nodes.assign(graph->nodes, graph->nodes + graph->node_count);
    m_edges.assign(graph->edges, graph->edges + graph->edge_count);
    m_routes.assign(routes, routes + graph->edge_count);
    indexEdges();
    findBounds();
}

Stage::Stage(std::vector<MtNode> nodes, std::vector<MtEdge> edges)
    : m_nodes(std::move(nodes)), m_edges(std::move(edges))
{
    indexEdges();
    findRoutes();
}

void Stage::indexEdges()
{
    for (size_t i = 0; i < m_edges.size(); i++)
        m_edgesBetween[keyOf(m_edges[i])] += quint32(i);
}

void Stage::findRoutes()
{
    const MtGraph graph = {m_nodes.data(), quint32(m_nodes.size()), m_edges.data(), quint32(m_edges.size())};
    m_routes.resize(m_edges.size());
    require(mt_route(&graph, coreAllocator(), m_routes.data()));
    findBounds();
}

void Stage::findBounds()
{
    constexpr double roomForMarks = 14;
    m_bounds = {};
    for (const MtNode &node : m_nodes)
        m_bounds |= outlineOf(node, roomForMarks);
    for (const MtRoute &curve : m_routes)
        if (curve.count > 2)
            m_bounds |= pathOf(curve).boundingRect().adjusted(-10, -10, 10, 10);
}

size_t Stage::lanes(MtEdge edge) const
{
    const auto found = m_edgesBetween.find(keyOf(edge));
    return found == m_edgesBetween.end() ? 1 : size_t(found->size());
}

MtRoute Stage::route(MtEdge edge, size_t lane, const MtNode &from, const MtNode &to) const
{
    const auto found = m_edgesBetween.find(keyOf(edge));
    if (found != m_edgesBetween.end())
        return mt_trim_route(&m_routes[found->at(qsizetype(lane))], &from, &to);

    // The layout of a long run leaves its later references out.
    MtNode ends[] = {from, to};
    MtEdge alone = {0, edge.from != edge.to};
    const MtGraph pair = {ends, 1 + alone.to, &alone, 1};
    MtRoute direct;
    require(mt_route(&pair, coreAllocator(), &direct));
    return mt_trim_route(&direct, &from, &to);
}

void Stage::move(size_t node, QPointF centre)
{
    const QRectF wanted = outlineOf(m_nodes[node], 4).translated(centre - toQt(m_nodes[node].centre));
    for (const MtNode &other : m_nodes)
        if (&other != &m_nodes[node] && outlineOf(other).intersects(wanted))
            return;
    m_nodes[node].centre = {centre.x(), centre.y()};
    findRoutes();
}

QRectF outlineOf(const MtNode &node, double margin)
{
    const QPointF half(node.half_width + margin, node.half_height + margin);
    return {toQt(node.centre) - half, toQt(node.centre) + half};
}

QPainterPath pathOf(const MtRoute &route)
{
    QPainterPath path(toQt(route.points[0]));
    if (route.count == 2)
        path.lineTo(toQt(route.points[1]));
    for (quint32 i = 3; i < route.count; i += 3)
        path.cubicTo(toQt(route.points[i - 2]), toQt(route.points[i - 1]), toQt(route.points[i]));
    return path;
}
