#include "worksheet_heap.h"

namespace
{

constexpr Font cellFont{13}, headingFont{13, true}, codeFont{13, false, true};
constexpr double rowHeight = 19, padding = 7, widestName = 170, columnGap = 30, indentStep = 14;

/// One line of print, in pieces at their distances from its start.
struct Row {
    std::vector<std::pair<double, QString>> pieces;
    Font font = cellFont;
    double underlined = 0; // for this length

    void paint(const Canvas &canvas, double left) const
    {
        for (const auto &[offset, text] : pieces)
            canvas.text({left + offset, rowHeight / 2}, Qt::AlignLeft, text, font, canvas.theme.ink);
        if (underlined > 0)
            canvas.line({left, rowHeight}, {left + underlined, rowHeight},
                        Canvas::stroke(canvas.theme.ink, 1));
    }
};

std::vector<Row> tableOf(const Cursor &cursor, const Texts &texts, double room)
{
    const std::vector<ObjectTable::Column> columns = ObjectTable::givenColumns(cursor.timeline());
    std::vector<QStringList> cells(1 + cursor.step().objects);
    std::vector<double> edges = {0};
    for (const ObjectTable::Column column : columns) {
        double width = 0;
        for (MtObject object = 0; object < cells.size(); object++) {
            cells[object] += !object ? ObjectTable::heading(column, texts)
                             : column == ObjectTable::Column::References
                                 ? ObjectTable::references(cursor, object, UINT32_MAX)
                                 : ObjectTable::cell(cursor, object, column, texts);
            width = std::max(width, headingFont.width(cells[object].back()) + 2 * padding + 1);
        }
        edges.push_back(std::min(room, edges.back() +
                                           (column == columns.back() ? width : std::min(width, widestName))));
    }

    std::vector<Row> rows;
    for (const QStringList &ofObject : cells) {
        const size_t first = rows.size();
        const Font font = first == 0 ? headingFont : cellFont;
        for (size_t column = 0; column < columns.size(); column++) {
            const QStringList lines = font.wrapped(ofObject[qsizetype(column)],
                                                   edges[column + 1] - edges[column] - 2 * padding);
            rows.resize(std::max(rows.size(), first + size_t(lines.size())), {{}, font});
            for (qsizetype line = 0; line < lines.size(); line++)
                rows[first + size_t(line)].pieces.emplace_back(edges[column] + padding, lines[line]);
        }
        rows.back().underlined = first == 0 || &ofObject == &cells.back() ? edges.back() : 0;
    }
    return rows;
}

/// An author's notes explain the run, so they are left out.
std::vector<Row> programOf(const Program &program, const Texts &texts, double room)
{
    std::vector<Row> rows = {{{{0, texts(TR("export", "Program"))}}, headingFont}};
    for (quint32 i = 0; i < program.info().statements; i++) {
        const MtStatementInfo statement = mt_program_statement(program.handle(), i);
        double indent = statement.depth * indentStep;
        const double continued = indent + 3 * indentStep;
        for (const QString &line : statement.note.bytes
                                       ? QStringList()
                                       : codeFont.wrapped(toQString(statement.source), room - continued))
            rows.push_back({{{std::exchange(indent, continued), line}}, codeFont});
    }
    return rows;
}

void addRows(Flow &flow, std::vector<Row> left, std::vector<Row> right, double offset)
{
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    for (size_t i = 0; i < left.size(); i++)
        flow.add({rowHeight,
                  [offset, one = left[i], other = right[i]](const Canvas &canvas) {
                      one.paint(canvas, 0);
                      other.paint(canvas, offset);
                  },
                  i + 1 < left.size() && (i < 3 || left.size() < 16)});
    flow.skip(14);
}

/// The least scale at which all its text is legible.
double legibleScale(const GraphPicture &picture, bool withSmallMarks)
{
    int smallest = withSmallMarks ? fieldLabelFont.size : INT_MAX;
    for (const NodeView &view : picture.nodes)
        smallest = std::min(smallest, nameFontOf(view).size);
    return Flow::smallestText / smallest;
}

/// The table gives all of these, or what they follow from.
void removeSmallMarks(GraphPicture &picture)
{
    for (ArrowView &arrow : picture.arrows)
        arrow.label.clear();
    for (StubView &stub : picture.stubs)
        stub.label.clear();
    for (NodeView &view : picture.nodes) {
        view.look.showsGeneration = false;
        std::vector<Look::Badge> &badges = view.look.badges;
        badges.erase(std::remove_if(badges.begin(), badges.end(),
                                    [](Look::Badge badge) { return badge.kind != MT_BADGE_FLAG; }),
                     badges.end());
        view.look.info.state = MT_UNMARKED;
    }
}

} // namespace

void addStartingHeap(Flow &flow, const Cursor &cursor, const Texts &texts)
{
    const Program &program = cursor.program();
    QStringList roots;
    for (MtSlot root = 1; root <= program.info().roots; root++)
        roots += program.place(root) + "\u00A0=\u00A0" + program.name(cursor.target(root));
    flow.paragraph(roots.isEmpty()
                       ? texts(TR("export", "There is no root."))
                       : texts(TR("export", "Roots, in their order: {roots}"), {{"roots", roots.join(", ")}}),
                   cellFont, true);
    flow.add({4, nullptr, true});

    const double width = flow.body().width();
    const std::vector<Row> table = cursor.step().objects > 0 ? tableOf(cursor, texts, width)
                                                             : std::vector<Row>();
    const double offset = table.empty() ? 0 : table.back().underlined + columnGap;
    const std::vector<Row> code = programOf(program, texts, width);
    if (offset < 0.7 * width && programOf(program, texts, width - offset).size() == code.size())
        return addRows(flow, table, code, offset);
    addRows(flow, table, {}, 0);
    addRows(flow, code, {}, 0);
}

std::optional<Flow::Block> pictureOfHeap(const Cursor &cursor, const Stage &stage, const Texts &texts,
                                         QSizeF page, double room)
{
    constexpr double usualScale = 0.9;
    const Legend legend(cursor.timeline(), texts, false);
    const double legendHeight = legend.height(page.width()) + 12;
    page.rheight() -= legendHeight;
    for (const bool isSideways : {false, true}) {
        GraphPicture picture = GraphPicture::take(cursor, stage, {MT_NULL, true, 0, MT_NULL});
        if (picture.nodes.empty())
            return {};
        const QRectF bounds = drawnBounds(picture);
        const QSizeF size = isSideways ? bounds.size().transposed() : bounds.size();
        const double largest = std::min(page.width() / size.width(), page.height() / size.height());
        const bool withSmallMarks = legibleScale(picture, true) <= largest;
        if (!withSmallMarks)
            removeSmallMarks(picture);
        const double least = legibleScale(picture, withSmallMarks);
        if (least > largest)
            continue;
        const double scale = std::clamp(std::min(usualScale, (room - legendHeight) / size.height()), least,
                                        largest);
        return Flow::Block{size.height() * scale + legendHeight, [=](const Canvas &canvas) {
                               legend.paint(canvas, {0, size.height() * scale + 4, page.width(), 0});
                               canvas.painter.translate(page.width() / 2, size.height() * scale / 2);
                               canvas.painter.rotate(isSideways ? -90 : 0);
                               canvas.painter.scale(scale, scale);
                               canvas.painter.translate(-bounds.center());
                               paintGraph(canvas, picture, bounds);
                           }};
    }
    return {};
}
