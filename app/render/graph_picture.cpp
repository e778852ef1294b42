#include "graph_picture.h"

namespace
{

/// In one label.
constexpr size_t mostNamedFields = 3;
/// Among more nodes, arrows cannot be followed by eye, so all but the selected object's fade.
constexpr size_t mostEvenlyDrawnNodes = 96;

class Builder
{
public:
    Builder(const Cursor &cursor, const Viewpoint &viewpoint)
        : m_cursor(cursor), m_viewpoint(viewpoint), m_program(cursor.timeline().program().handle()),
          m_withGarbage(cursor.showsGarbage())
    {
    }

    void addNode(const MtNode &node, MtObject object, MtSlot root, quint32 place)
    {
        NodeView view{node, {}, root, place};
        if (object) {
            view.look = Look::of(m_cursor, object, m_viewpoint, m_withGarbage);
            view.node.round = !view.look.info.old;
            m_indexOf[object] = quint32(m_picture.nodes.size());
        } else {
            view.look.name = m_cursor.program().place(root);
            view.look.selected = root == m_viewpoint.selectedRoot;
        }
        m_picture.nodes.push_back(std::move(view));
    }

    /// The references among the nodes so far.
    std::vector<MtEdge> edges() const
    {
        std::vector<MtEdge> found;
        for (const NodeView &view : m_picture.nodes)
            for (const Bundle &bundle : bundlesOf(view, Stage()))
                if (bundle.end >= 0)
                    found.push_back({view.place, m_picture.nodes[size_t(bundle.end)].place});
        return found;
    }

    GraphPicture outline()
    {
        for (const NodeView &view : m_picture.nodes) {
            const auto [first, count] = slotsOf(view);
            for (MtSlot slot = first; slot < first + count; slot++) {
                const MtObject target = m_cursor.target(slot);
                if (const qint64 end = m_indexOf.value(target, toElsewhere); end >= 0)
                    m_picture.lines[size_t(styleOf(view, slot, target))] +=
                        QLineF(toQt(view.node.centre), toQt(m_picture.nodes[size_t(end)].node.centre));
            }
        }
        return std::move(m_picture);
    }

    GraphPicture finish(const Stage &stage)
    {
        std::vector<quint32> stubOwners;
        m_picture.arrows.reserve(2 * m_picture.nodes.size());
        for (quint32 from = 0; from < m_picture.nodes.size(); from++) {
            const NodeView &view = m_picture.nodes[from];
            for (Bundle &bundle : bundlesOf(view, stage)) {
                if (bundle.end < 0) {
                    m_picture.stubs
                        .push_back({{}, {}, bundle.end == toNull, bundle.style, bundle.label, bundle.slot});
                    stubOwners.push_back(from);
                    continue;
                }
                const NodeView &target = m_picture.nodes[size_t(bundle.end)];
                m_picture.arrows.push_back({stage.route({view.place, target.place}, bundle.lane, view.node,
                                                        target.node),
                                            bundle.style,
                                            bundle.slot,
                                            from,
                                            quint32(bundle.end),
                                            std::move(bundle.label),
                                            {}});
            }
        }
        placeFieldMarks(m_picture, stubOwners, m_viewpoint.withHandles);
        return std::move(m_picture);
    }

private:
    static constexpr qint64 toNull = -1, toElsewhere = -2;

    /// The fields of one node that share a stub, or an arrow once the stage has no lane left.
    struct Bundle {
        qint64 end;
        MtSlot slot;
        ArrowStyle style;
        QString label;
        size_t fields, lane;
    };

    bool favoursSelection() const
    {
        return m_viewpoint.selected && m_picture.nodes.size() > mostEvenlyDrawnNodes;
    }

    ArrowStyle styleOf(const NodeView &view, MtSlot slot, MtObject target) const
    {
        const MtStep &step = m_cursor.step();
        const bool isConcerned = !m_viewpoint.concealing &&
                                 (step.place ? slot == step.place : view.look.active);
        if (view.look.info.state == MT_FREED)
            return isConcerned && step.place ? ArrowStyle::Highlighted : ArrowStyle::Faded;
        if (target && m_cursor.object(target).state == MT_FREED) {
            const bool inUse = m_withGarbage && mt_is_dangling(m_cursor.handle(), target) &&
                               !view.look.garbage;
            return inUse ? ArrowStyle::Dangling : ArrowStyle::Faded;
        }
        if (mt_is_singled_out(m_cursor.handle(), slot))
            return isConcerned ? ArrowStyle::HighlightedRemembered : ArrowStyle::Remembered;
        if (isConcerned)
            return ArrowStyle::Highlighted;
        if (!favoursSelection())
            return ArrowStyle::Plain;
        return view.look.selected || target == m_viewpoint.selected ? ArrowStyle::Selected
                                                                    : ArrowStyle::Faded;
    }

    std::pair<MtSlot, quint32> slotsOf(const NodeView &view) const
    {
        return view.root ? std::pair(view.root, 1U)
                         : std::pair(mt_first_slot(m_program, view.look.object),
                                     mt_slot_count(m_program, view.look.object));
    }

    std::vector<Bundle> bundlesOf(const NodeView &view, const Stage &stage) const
    {
        const MtObject holder = view.look.object;
        const auto [first, count] = slotsOf(view);
        const bool labelled = holder && count > 0 && (view.look.selected || !favoursSelection()) &&
                              (count > 1 || mt_slot_label(m_program, first).length > 0);
        std::vector<Bundle> bundles;
        for (quint32 i = 0; i < count; i++) {
            const MtObject target = m_cursor.target(first + i);
            const qint64 end = target ? m_indexOf.value(target, toElsewhere) : toNull;
            const auto latest = std::find_if(bundles.rbegin(), bundles.rend(),
                                             [&](const Bundle &known) { return known.end == end; });
            const size_t lane = latest == bundles.rend() ? 0 : latest->lane + 1;
            const bool isNew = lane == 0 ||
                               (end >= 0 &&
                                lane < stage.lanes({view.place, m_picture.nodes[size_t(end)].place}));
            Bundle &bundle = isNew ? bundles.emplace_back(Bundle{
                                         end, first + i, ArrowStyle::Faded, {}, 0, lane})
                                   : *latest;
            bundle.style = std::max(bundle.style, styleOf(view, first + i, target));
            const size_t mostNamed = end == toElsewhere ? 1 : mostNamedFields;
            if ((labelled || end == toElsewhere) && bundle.fields++ <= mostNamed) {
                const QString name = end == toElsewhere ? m_cursor.program().name(target)
                                                        : m_cursor.program().fieldName(holder, i);
                bundle.label += (bundle.fields > 1 ? ", " : "") +
                                (bundle.fields > mostNamed ? QString("…") : name);
            }
        }
        return bundles;
    }

    const Cursor &m_cursor;
    const Viewpoint &m_viewpoint;
    const MtProgram *m_program;
    bool m_withGarbage;
    GraphPicture m_picture;
    QHash<MtObject, qint64> m_indexOf;
};

MtObject centreOfInterest(const Cursor &cursor, const Viewpoint &viewpoint)
{
    const MtStep &step = cursor.step();
    const MtObject concerned = viewpoint.concealing ? viewpoint.subject
                               : step.active        ? step.active
                                                    : step.other;
    if (viewpoint.selected || concerned)
        return std::min(viewpoint.selected ? viewpoint.selected : concerned, step.objects);
    for (MtSlot root = 1; root <= cursor.program().info().roots; root++)
        if (cursor.target(root))
            return cursor.target(root);
    return step.objects;
}

MtPoint towards(MtPoint from, MtPoint to, double fraction)
{
    return {from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

} // namespace

GraphPicture GraphPicture::take(const Cursor &cursor, const Stage &stage, const Viewpoint &viewpoint,
                                bool asOutline)
{
    const MtMap *map = cursor.timeline().map();
    Builder builder(cursor, viewpoint);
    if (mt_map_graph(map)) {
        for (quint32 place = 0; place < stage.nodes().size(); place++) {
            if (place < cursor.program().info().roots)
                builder.addNode(stage.nodes()[place], MT_NULL, place + 1, place);
            else if (const MtObject object = mt_map_occupant(map, cursor.handle(), place))
                builder.addNode(stage.nodes()[place], object, 0, place);
        }
        return asOutline ? builder.outline() : builder.finish(stage);
    }

    MtNeighbour near[MT_NEIGHBOURHOOD];
    std::vector<MtNode> nodes(mt_neighbourhood(map, cursor.handle(), centreOfInterest(cursor, viewpoint),
                                               near));
    for (quint32 i = 0; i < nodes.size(); i++) {
        nodes[i] = near[i].node;
        builder.addNode(near[i].node, near[i].object, near[i].root, i);
    }
    return builder.finish(Stage(nodes, builder.edges()));
}

QRectF GraphPicture::boundsOf(const Timeline &timeline, const Stage &stage)
{
    if (!mt_map_graph(timeline.map()))
        return {-520, -260, 1040, 500};
    // Stubs come and go, so if there can be any there is room for them all round.
    const MtProgramInfo &program = timeline.program().info();
    const double room = program.has_null ? 22 : 0;
    return stage.nodes().empty() ? QRectF(0, 0, 200, 60) : stage.bounds().adjusted(0, -room, 2 * room, room);
}

GraphPicture GraphPicture::after(const GraphPicture &before, double fraction) const
{
    GraphPicture moving = *this;
    for (NodeView &view : moving.nodes) {
        const auto same = [&](const NodeView &old) { return old.look.object == view.look.object; };
        if (view.look.object && std::none_of(before.nodes.begin(), before.nodes.end(), same)) {
            view.node.half_width *= 0.5 + fraction / 2;
            view.node.half_height *= 0.5 + fraction / 2;
        }
    }
    for (ArrowView &arrow : moving.arrows) {
        const auto old = std::find_if(before.arrows.begin(), before.arrows.end(),
                                      [&](const ArrowView &was) { return was.slot == arrow.slot; });
        if (old != before.arrows.end() && before.nodes[old->to].look.object == nodes[arrow.to].look.object)
            continue;
        const MtRoute &was = old != before.arrows.end() ? old->route : MtRoute{1, {arrow.route.points[0]}};
        const MtPoint tip = towards(was.points[was.count - 1], arrow.route.points[arrow.route.count - 1],
                                    fraction);
        arrow.route = {2, {towards(was.points[0], arrow.route.points[0], fraction), tip}};
        arrow.label.clear();
    }
    return moving;
}
