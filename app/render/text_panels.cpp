#include "text_panels.h"

namespace
{

constexpr Font cellFont{13}, headingFont{13, true};
constexpr double rowHeight = 21, cellPadding = 7;
constexpr double gutter = 16, indentStep = 14;

std::vector<MtObject> objectsToList(const Cursor &cursor)
{
    if (cursor.program().info().objects > TablePanel::mostRows)
        return cursor.members(MT_LIVE, TablePanel::mostRows + 1).first;
    std::vector<MtObject> all(cursor.step().objects);
    std::iota(all.begin(), all.end(), 1);
    return all;
}

} // namespace

TablePanel::TablePanel(const Timeline &timeline, const Texts &texts)
    : m_texts(texts), m_columns(ObjectTable::columns(timeline))
{
    m_widths.resize(m_columns.size());
}

std::vector<QStringList> TablePanel::rowsOf(const Cursor &cursor) const
{
    std::vector<QStringList> rows(1);
    for (const ObjectTable::Column column : m_columns)
        rows.back() += ObjectTable::heading(column, m_texts);
    for (const MtObject object : objectsToList(cursor)) {
        rows.emplace_back();
        for (const ObjectTable::Column column : m_columns)
            rows.back() += rows.size() > mostRows + 1 ? QString("…")
                                                      : ObjectTable::cell(cursor, object, column, m_texts);
    }
    return rows;
}

void TablePanel::makeRoomFor(const Cursor &cursor)
{
    const std::vector<QStringList> rows = rowsOf(cursor);
    m_rows = std::max(m_rows, rows.size());
    for (const QStringList &row : rows)
        for (size_t i = 0; i < m_widths.size(); i++)
            m_widths[i] = std::max(m_widths[i], headingFont.width(row[qsizetype(i)]) + 2 * cellPadding);
}

QSizeF TablePanel::size() const
{
    return {std::accumulate(m_widths.begin(), m_widths.end(), 0.0), double(m_rows) * rowHeight + 2};
}

void TablePanel::paint(const Canvas &canvas, QPointF topLeft, const Cursor &cursor) const
{
    const std::vector<QStringList> rows = rowsOf(cursor);
    const QString active = cursor.step().active ? cursor.program().name(cursor.step().active) : QString();
    for (size_t r = 0; r < rows.size(); r++) {
        const QRectF row(topLeft + QPointF(0, double(r) * rowHeight), QSizeF(size().width(), rowHeight));
        const bool isActive = r > 0 && rows[r].front() == active;
        if (isActive)
            canvas.box(row, 0, Qt::NoPen, canvas.theme.fill[MT_MARKED]);
        double x = row.left() + cellPadding;
        for (size_t i = 0; i < m_widths.size(); x += m_widths[i++])
            canvas.text({x, row.center().y()}, Qt::AlignLeft, rows[r][qsizetype(i)],
                        r == 0 || isActive ? headingFont : cellFont, canvas.theme.ink);
        if (r == 0 || r + 1 == rows.size())
            canvas.line(row.bottomLeft(), row.bottomRight(), Canvas::stroke(canvas.theme.ink, 1));
    }
}

CodePanel CodePanel::pseudocode(const Cursor &cursor, const Texts &texts)
{
    CodePanel panel;
    for (const MtCodeLine &line : cursor.timeline().pseudocode())
        panel.lines.push_back({texts.core(line.text), line.depth,
                               line.cue && qstrcmp(line.cue, cursor.step().cue) == 0});
    return panel;
}

CodePanel CodePanel::program(const Program &program, int current, const Texts &texts, bool withNotes)
{
    constexpr quint32 most = 100;
    constexpr qsizetype longest = 200;
    CodePanel panel;
    panel.font = {13, false, true};
    const quint32 first = quint32(std::max(current, 0)) / most * most;
    for (quint32 i = first; i < std::min(program.info().statements, first + most); i++) {
        const MtStatementInfo statement = mt_program_statement(program.handle(), i);
        if (statement.note.bytes && !withNotes)
            continue;
        const QString text = program.statement(i, texts);
        panel.lines.push_back({text.size() > longest ? text.left(longest) + "…" : text, statement.depth,
                               int(i) == current, statement.note.bytes != nullptr});
    }
    return panel;
}

double CodePanel::naturalWidth() const
{
    double widest = 0;
    for (const Line &line : lines)
        widest = std::max(widest,
                          gutter + line.depth * indentStep + (line.isNote ? 0 : font.width(line.text)) + 6);
    return widest;
}

QStringList CodePanel::rowsOf(const Line &line, double width) const
{
    const double room = width - gutter - line.depth * indentStep;
    return line.isNote ? QStringList{font.elided(line.text, room - 6)} : font.wrapped(line.text, room);
}

double CodePanel::topOf(size_t line, double width) const
{
    double top = 0;
    for (size_t i = 0; i < line; i++)
        top += font.lineHeight() * double(rowsOf(lines[i], width).size()) + 2;
    return top;
}

void CodePanel::paint(const Canvas &canvas, const QRectF &area) const
{
    double top = area.top();
    for (const Line &line : lines) {
        const double indent = gutter + line.depth * indentStep;
        const QStringList rows = rowsOf(line, area.width());
        const double height = font.lineHeight() * double(rows.size()) + 2;
        if (line.current) {
            canvas.box({area.left(), top, area.width(), height}, 3, Qt::NoPen, canvas.theme.fill[MT_MARKED]);
            QPainterPath pointer;
            Canvas::addArrowhead(pointer, {area.left() + 12, top + 1 + font.lineHeight() / 2}, {1, 0}, 10);
            canvas.shape(pointer, Qt::NoPen, canvas.theme.accent);
        }
        for (qsizetype row = 0; row < rows.size(); row++)
            canvas.text({area.left() + indent, top + 1 + (double(row) + 0.5) * font.lineHeight()},
                        Qt::AlignLeft, rows[row], font, canvas.theme.ink);
        top += height;
    }
}
