#include "lists_picture.h"

namespace
{

constexpr Font labelFont{14, true}, memberFont{14}, noteFont{13};
constexpr double lineHeight = 28, chipHeight = 22, arrowWidth = 18;
constexpr size_t mostMembers = 48;

double chipWidth(const QString &member)
{
    const qsizetype arrow = member.indexOf(u'→');
    const double text = arrow < 0 ? memberFont.width(member)
                                  : memberFont.width(member.left(arrow)) + arrowWidth +
                                        memberFont.width(member.mid(arrow + 1));
    return std::max(chipHeight + 2, text + 12);
}

void paintChip(const Canvas &canvas, const QRectF &chip, const QString &member, bool waiting)
{
    const Theme &theme = canvas.theme;
    canvas.box(chip, 5, Canvas::stroke(waiting ? theme.mark[MT_QUEUED] : theme.softInk, 1),
               waiting ? theme.fill[MT_QUEUED] : theme.panel);
    const qsizetype arrow = member.indexOf(u'→');
    if (arrow < 0) {
        canvas.text(chip.center(), Qt::AlignHCenter, member, memberFont, theme.ink);
        return;
    }
    const QPointF start(chip.left() + 6, chip.center().y());
    const QPointF tail = start + QPointF(memberFont.width(member.left(arrow)), 0);
    canvas.text(start, Qt::AlignLeft, member.left(arrow), memberFont, theme.ink);
    canvas.arrow(tail + QPointF(3, 0), tail + QPointF(arrowWidth - 2, 0),
                 Canvas::stroke(theme.remembered, 1.4), 7);
    canvas.text(tail + QPointF(arrowWidth, 0), Qt::AlignLeft, member.mid(arrow + 1), memberFont, theme.ink);
}

void paintLinks(const Canvas &canvas, QPointF from, double length)
{
    const QPen pen = Canvas::stroke(canvas.theme.arrow, 1.1);
    canvas.arrow(from + QPointF(1, -4), from + QPointF(length, -4), pen, 6);
    canvas.arrow(from + QPointF(length - 1, 4), from + QPointF(0, 4), pen, 6);
}

} // namespace

ListsPicture::ListsPicture(const Cursor &cursor, const Texts &texts, bool concealed)
    : m_texts(&texts),
      m_nothing(concealed ? TR("picture", "hidden while you practise") : TR("picture", "empty"))
{
    const MtTimelineInfo &run = cursor.timeline().info();
    for (quint32 i = 0; i < run.list_count; i++) {
        const MtList &list = *run.lists[i];
        const Members members = concealed ? Members() : cursor.members(list, mostMembers);
        const bool canBeLong = list.holds_slots && cursor.program().info().objects > 20;
        Row row{&list, texts.core(list.name.label), {}, members.total, canBeLong ? 2 : 1};
        for (const quint32 member : members.first)
            row.members += cursor.memberName(list, member);
        m_rows.push_back(std::move(row));
    }
    // A gauge that is no pointer is a row with one chip.
    static const MtList figure{};
    for (quint32 i = 0; i < run.gauge_count; i++) {
        if (run.gauges[i]->is_pointer)
            continue;
        Row row{&figure, texts.core(run.gauges[i]->name.label), {}, 0, 1};
        for (const MtReading &reading : cursor.readings())
            if (reading.gauge == run.gauges[i] && !concealed)
                row.members += texts.locale().toString(reading.value);
        row.total = size_t(row.members.size());
        m_rows.push_back(std::move(row));
    }
}

double ListsPicture::height() const
{
    double total = 0;
    for (const Row &row : m_rows)
        total += row.lines * lineHeight;
    return total;
}

void ListsPicture::paintRow(const Canvas &canvas, const Row &row, const QRectF &area) const
{
    const double gap = row.list->linked ? 16 : 5;
    const auto note = [&](size_t shown) {
        return row.total == 0 ? (*m_texts)(m_nothing)
                              : "+" + m_texts->locale().toString(qulonglong(row.total - shown));
    };
    QPointF at(area.left(), area.top() + lineHeight / 2);
    size_t shown = 0;
    for (const QString &member : row.members) {
        const double width = chipWidth(member);
        const bool onLastLine = at.y() + lineHeight > area.bottom();
        const double roomForNote = onLastLine && shown + 1 < row.total ? gap + noteFont.width(note(shown + 1))
                                                                       : 0;
        if (at.x() + width + roomForNote > area.right()) {
            if (onLastLine || width + 80 > area.width())
                break;
            at = {area.left(), at.y() + lineHeight};
        }
        if (row.list->linked && shown > 0)
            paintLinks(canvas, at - QPointF(gap, 0), gap);
        paintChip(canvas, {at.x(), at.y() - chipHeight / 2, width, chipHeight}, member,
                  row.list->is_worklist);
        at.rx() += width + gap;
        shown++;
    }
    if (shown < row.total || row.total == 0)
        canvas.text(at, Qt::AlignLeft, note(shown), noteFont, canvas.theme.softInk);
}

void ListsPicture::paint(const Canvas &canvas, const QRectF &area) const
{
    double indent = 0;
    for (const Row &row : m_rows)
        indent = std::max(indent, labelFont.width(row.label) + 14);
    double top = area.top();
    for (const Row &row : m_rows) {
        canvas.text({area.left(), top + lineHeight / 2}, Qt::AlignLeft, row.label, labelFont,
                    canvas.theme.ink);
        paintRow(canvas, row, {area.left() + indent, top, area.width() - indent, row.lines * lineHeight});
        top += row.lines * lineHeight;
    }
}

QString ListsPicture::text() const
{
    QStringList lines;
    for (const Row &row : m_rows) {
        const QString members = row.total == 0 ? (*m_texts)(m_nothing)
                                               : m_texts->list(row.members, qsizetype(row.total));
        lines += (*m_texts)(TR("picture", "{label}: {value}"), {{"label", row.label}, {"value", members}});
    }
    return lines.join('\n');
}
