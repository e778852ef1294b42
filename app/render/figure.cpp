#include "figure.h"

#include "lists_picture.h"
#include "memory_picture.h"

namespace
{

constexpr double margin = 10, gap = 12, narrowest = 660, widestCode = 380;
constexpr Font titleFont{18, true}, subtitleFont{14}, narrationFont{17};

double wrappedHeight(const QString &text, Font font, double width)
{
    return font.lineHeight() * double(font.wrapped(text, width).size());
}

} // namespace

Panels Panels::usualFor(const Timeline &timeline)
{
    Panels panels;
    for (const Panel panel : {Heading, Graph, Lists, Narration, Legend})
        panels.set(panel, true);
    panels.set(Memory, timeline.needsMemoryView());
    return panels;
}

MtName Panels::name(Panel panel)
{
    static const MtName names[Count] = {
        {"heading", TR("picture", "Heading").source},     {"graph", TR("picture", "Graph").source},
        {"memory", TR("picture", "Memory").source},       {"lists", TR("picture", "Lists").source},
        {"table", TR("picture", "Table").source},         {"pseudocode", TR("picture", "Pseudocode").source},
        {"narration", TR("picture", "Narration").source}, {"legend", TR("picture", "Legend").source},
    };
    return names[panel];
}

QRectF drawnBounds(const GraphPicture &picture)
{
    QRectF bounds;
    for (const NodeView &view : picture.nodes)
        bounds |= outlineOf(view.node, view.root ? 1 : 11);
    for (const ArrowView &arrow : picture.arrows) {
        if (arrow.route.count > 2)
            bounds |= pathOf(arrow.route).boundingRect().adjusted(-3, -3, 3, 3);
        if (!arrow.label.isEmpty())
            bounds |= fieldLabelBox(arrow.label, arrow.labelAt);
    }
    for (const StubView &stub : picture.stubs)
        bounds |= stub.labelBox() | QRectF(stub.tip() - QPointF(8, 8), QSizeF(16, 16));
    return bounds;
}

Figure::Figure(const TimelinePtr &timeline, Stage stage, Panels panels, StepRange steps, const Texts &texts,
               const Progress &progress)
    : m_timeline(timeline), m_stage(std::move(stage)), m_panels(panels), m_texts(texts),
      m_table(*timeline, texts), m_legend(*timeline, texts)
{
    Cursor cursor(timeline);
    QStringList narrations;
    const bool graphChanges = timeline->program().info().mutates || !mt_map_graph(timeline->map());
    for (quint32 step = steps.first; step <= steps.last; step++) {
        progress.report(double(step - steps.first) / double(steps.count()));
        cursor.seek(step);
        if (panels.has(Panels::Graph) && (graphChanges || step == steps.first || step == steps.last))
            m_graphBounds |= drawnBounds(GraphPicture::take(cursor, m_stage));
        if (panels.has(Panels::Table))
            m_table.makeRoomFor(cursor);
        if (panels.has(Panels::Narration))
            narrations += cursor.narration(texts);
    }

    // The graph, with the table and the pseudocode in a column beside it; then the rest, full width.
    const CodePanel code = CodePanel::pseudocode(cursor, texts);
    const QSizeF table = panels.has(Panels::Table) ? m_table.size() : QSizeF(0, 0);
    const double side = std::max(table.width(), panels.has(Panels::Pseudocode)
                                                    ? std::min(code.naturalWidth(), widestCode)
                                                    : 0);
    const double codeTop = table.height() + (table.height() > 0 && panels.has(Panels::Pseudocode) ? gap : 0);
    const double sideHeight = codeTop + (panels.has(Panels::Pseudocode) ? code.height(side) : 0);
    const double besideGraph = side + (side > 0 && !m_graphBounds.isEmpty() ? 2 * gap : 0);
    const bool needsWidth = panels.bits &
                            ~(1U << Panels::Graph | 1U << Panels::Table | 1U << Panels::Pseudocode);
    const double width = std::max({m_graphBounds.width() + besideGraph, needsWidth ? narrowest : 0, 1.0});

    double top = margin;
    const auto stack = [&](Panels::Panel panel, double height) {
        m_areas[panel] = {margin, top, width, height};
        if (height > 0)
            top += height + gap;
    };
    if (panels.has(Panels::Heading))
        stack(Panels::Heading,
              wrappedHeight(timeline->program().title(texts), titleFont, roomForTitle(width)) +
                  subtitleFont.lineHeight());
    m_areas[Panels::Table] = {QPointF(margin + width - side, top), table};
    m_areas[Panels::Pseudocode] = {margin + width - side, top + codeTop, side, sideHeight - codeTop};
    stack(Panels::Graph, std::max(m_graphBounds.height(), sideHeight));
    m_areas[Panels::Graph].setWidth(width - besideGraph);
    stack(Panels::Memory, panels.has(Panels::Memory) ? MemoryPicture::heightFor(*timeline) : 0);
    stack(Panels::Lists, panels.has(Panels::Lists) ? ListsPicture(cursor, texts).height() : 0);
    double narration = 0;
    for (const QString &text : std::as_const(narrations))
        narration = std::max(narration, wrappedHeight(text, narrationFont, width));
    stack(Panels::Narration, narration);
    stack(Panels::Legend, panels.has(Panels::Legend) ? m_legend.height(width) : 0);
    m_size = {std::ceil(width + 2 * margin), std::ceil(std::max(top - gap, margin) + margin)};
}

double Figure::roomForTitle(double width) const
{
    return width - titleFont.width(m_timeline->stepLabel(m_timeline->info().last_step, m_texts)) - 2 * gap;
}

void Figure::paintHeading(const Canvas &canvas, const Cursor &cursor) const
{
    const QRectF area = m_areas[Panels::Heading];
    const double used = canvas.paragraph(area.topLeft(), roomForTitle(area.width()),
                                         m_timeline->program().title(m_texts), titleFont, canvas.theme.ink);
    canvas.paragraph(area.topLeft() + QPointF(0, used), area.width(), m_timeline->collectorTitle(m_texts),
                     subtitleFont, canvas.theme.softInk);
    canvas.text({area.right(), area.top() + titleFont.lineHeight() / 2}, Qt::AlignRight,
                m_timeline->stepLabel(cursor.step().index, m_texts), titleFont, canvas.theme.ink);
}

void Figure::paint(const Canvas &canvas, const Cursor &cursor) const
{
    if (m_panels.has(Panels::Heading))
        paintHeading(canvas, cursor);
    if (m_panels.has(Panels::Graph)) {
        const QTransform before = canvas.painter.transform();
        canvas.painter.translate(m_areas[Panels::Graph].center() - m_graphBounds.center());
        paintGraph(canvas, GraphPicture::take(cursor, m_stage), m_graphBounds);
        canvas.painter.setTransform(before);
    }
    if (m_panels.has(Panels::Table))
        m_table.paint(canvas, m_areas[Panels::Table].topLeft(), cursor);
    if (m_panels.has(Panels::Pseudocode))
        CodePanel::pseudocode(cursor, m_texts).paint(canvas, m_areas[Panels::Pseudocode]);
    if (m_panels.has(Panels::Memory))
        MemoryPicture::take(cursor, m_texts).paint(canvas, m_areas[Panels::Memory]);
    if (m_panels.has(Panels::Lists))
        ListsPicture(cursor, m_texts).paint(canvas, m_areas[Panels::Lists]);
    if (const QRectF area = m_areas[Panels::Narration]; m_panels.has(Panels::Narration))
        canvas.paragraph(area.topLeft(), area.width(), cursor.narration(m_texts), narrationFont,
                         canvas.theme.ink);
    if (const QRectF area = m_areas[Panels::Legend]; m_panels.has(Panels::Legend)) {
        canvas.line(area.topLeft() - QPointF(0, gap / 3), area.topRight() - QPointF(0, gap / 3),
                    Canvas::stroke(canvas.theme.faded, 1));
        m_legend.paint(canvas, area);
    }
}
