#include "legend.h"

#include "document/object_table.h"

namespace
{

constexpr Font entryFont{13};
constexpr double sampleWidth = 38, entryHeight = 32, spacing = 12;

} // namespace

Legend::Legend(const Timeline &timeline, const Texts &texts, bool isRunning) : m_isOnPaper(!isRunning)
{
    const MtProgramInfo &program = timeline.program().info();
    const MtTimelineInfo &run = timeline.info();
    Look plain;
    plain.info.state = MT_UNMARKED;
    plain.styles = timeline.collector().styles;
    const auto add = [&](bool wanted, Phrase label, const std::function<void(Look &)> &mark) {
        Look look = plain;
        mark(look);
        if (wanted)
            addNode(texts(label), look);
    };

    Look root;
    root.name = "R";
    addNode(texts(TR("picture", "root")), root, true);
    add(timeline.showsGenerations(), TR("picture", "young"), [](Look &look) { look.name = "Y"; });
    add(timeline.showsGenerations(), TR("picture", "old"), [](Look &look) {
        look.name = "O";
        look.info.old = true;
    });
    add(isRunning, TR("picture", "active"), [](Look &look) { look.active = true; });
    for (int state = plain.styles[MT_UNMARKED].shade == MT_USUAL_SHADE ? MT_QUEUED : MT_UNMARKED;
         state < MT_STATES; state++) {
        Look look = plain;
        look.info.state = MtState(state);
        look.info.old = state == MT_RETAINED;
        if ((isRunning || state == MT_CANDIDATE) && timeline.collector().states >> state & 1)
            addNode(ObjectTable::stateLabel(timeline, MtState(state), texts), look);
    }
    for (quint32 i = 0; i < run.attribute_count; i++)
        if (isRunning || run.attributes[i]->badge != MT_BADGE_PROVISIONAL)
            addAttribute(*run.attributes[i], plain, texts);
    const bool leavesGarbage = program.mutates || !run.worklist || run.skips_garbage;
    add(isRunning && leavesGarbage, TR("picture", "garbage"), [](Look &look) { look.garbage = true; });
    add(isRunning && timeline.info().may_dangle, TR("picture", "freed too early"), [](Look &look) {
        look.info.state = MT_FREED;
        look.dangling = true;
    });
    for (quint32 i = 0; i < run.list_count; i++)
        if (run.lists[i]->arrow)
            addArrow(texts.core(run.lists[i]->arrow), ArrowStyle::Remembered);
    if (isRunning && timeline.info().may_dangle)
        addArrow(texts(TR("picture", "dangling")), ArrowStyle::Dangling);
    if (program.has_null) {
        const StubView stub{{-12, 0}, {1, 0}, true, ArrowStyle::Plain, {}, 0};
        m_entries.push_back({"null", [stub](const Canvas &canvas) {
                                 canvas.painter.scale(2, 2);
                                 paintStub(canvas, stub);
                             }});
    }
}

void Legend::addNode(const QString &label, const Look &look, bool root)
{
    // Smaller than an object, so that its badges stay legible when the sample is scaled down.
    const NodeView view{{{0, 0}, 17, root ? 15.0 : 17.0, !look.info.old && !root, root, false}, look, root};
    m_entries.push_back({label, [view](const Canvas &canvas) {
                             paintRings(canvas, view);
                             paintNodes(canvas, {&view});
                         }});
}

void Legend::addAttribute(const MtAttribute &attribute, Look look, const Texts &texts)
{
    const QString label = texts.core(attribute.name.label);
    if (attribute.badge != MT_BADGE_FLAG) {
        look.badges = {{attribute.badge, attribute.badge == MT_BADGE_NUMBER}};
        return addNode(label, look);
    }
    for (const quint32 value : {0U, 1U}) {
        look.badges = {{attribute.badge, value}};
        addNode(label + ' ' + QString::number(value), look);
    }
}

void Legend::addArrow(const QString &label, ArrowStyle style)
{
    m_entries.push_back({label, [style, scale = m_isOnPaper ? 1.15 : 1.6](const Canvas &canvas) {
                             canvas.painter.scale(scale, scale);
                             canvas.arrow({-16, 0}, {15, 0}, arrowPen(canvas.theme, style), 10);
                         }});
}

/// The top left corner of each entry, then the bottom right of the last.
std::vector<QPointF> Legend::flow(double width) const
{
    std::vector<QPointF> corners;
    QPointF at;
    for (const Entry &entry : m_entries) {
        const double needed = sampleWidth + entryFont.width(entry.label);
        if (at.x() > 0 && at.x() + needed > width)
            at = {0, at.y() + entryHeight};
        corners.push_back(at);
        at.rx() += needed + spacing;
    }
    corners.push_back(at + QPointF(0, m_entries.empty() ? 0 : entryHeight));
    return corners;
}

/// A little smaller, if that saves a line.
double Legend::scaleFor(double width) const
{
    const double toFit = width / flow(qInf()).back().x();
    return !m_isOnPaper && toFit >= 0.84 && toFit < 1 ? toFit : 1;
}

double Legend::height(double width) const
{
    return flow(width / scaleFor(width)).back().y() * scaleFor(width);
}

void Legend::paint(const Canvas &canvas, const QRectF &area) const
{
    const double scale = scaleFor(area.width());
    const std::vector<QPointF> corners = flow(area.width() / scale);
    const double sampleScale = m_isOnPaper ? 0.83 : 0.6;
    const QTransform outside = canvas.painter.transform();
    canvas.painter.translate(area.topLeft());
    canvas.painter.scale(scale, scale);
    for (size_t i = 0; i < m_entries.size(); i++) {
        const QPointF left = corners[i] + QPointF(0, entryHeight / 2);
        const QTransform before = canvas.painter.transform();
        canvas.painter.translate(left + QPointF(sampleWidth / 2 - 2, 0));
        canvas.painter.scale(sampleScale, sampleScale);
        m_entries[i].paintSample(canvas);
        canvas.painter.setTransform(before);
        canvas.text(left + QPointF(sampleWidth, 0), Qt::AlignLeft, m_entries[i].label, entryFont,
                    canvas.theme.softInk);
    }
    canvas.painter.setTransform(outside);
}

QStringList Legend::labels() const
{
    QStringList all;
    for (const Entry &entry : m_entries)
        all += entry.label;
    return all;
}
