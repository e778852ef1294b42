#include "object_table.h"

namespace ObjectTable
{

namespace
{

QString move(const MtObjectInfo &info, const Texts &texts)
{
    const bool hasMoved = info.forwarding == MT_COPIES;
    return texts(hasMoved ? TR("table", "from {address}") : TR("table", "to {address}"),
                 {{"address", QString::number(hasMoved ? info.forward_from : info.forward_to)}});
}

QString numberIfAny(std::optional<quint32> number)
{
    return number ? QString::number(*number) : QString();
}

} // namespace

QString references(const Cursor &cursor, MtObject object, quint32 most)
{
    const MtProgram *program = cursor.timeline().program().handle();
    const quint32 count = mt_slot_count(program, object);
    QStringList targets;
    for (quint32 i = 0; i < std::min(count, most); i++) {
        const MtSlot slot = mt_first_slot(program, object) + i;
        const QString label = toQString(mt_slot_label(program, slot));
        targets += (label.isEmpty() ? label : label + ": ") + cursor.program().name(cursor.target(slot));
    }
    if (count > most)
        targets += "…";
    return count == 0 ? QString("–") : targets.join(", ");
}

std::vector<Column> columns(const Timeline &timeline)
{
    std::vector<Column> shown = {Column::Name};
    if (timeline.showsGenerations())
        shown.emplace_back(Column::Generation);
    if (timeline.needsMemoryView())
        shown.insert(shown.end(), {Column::Address, Column::Size});
    shown.emplace_back(Column::References);
    for (quint32 i = 0; i < timeline.info().attribute_count; i++)
        shown.emplace_back(Column::Attribute, timeline.info().attributes[i]);
    if (timeline.info().moves)
        shown.emplace_back(Column::Forwarding);
    shown.emplace_back(Column::State);
    return shown;
}

std::vector<Column> givenColumns(const Timeline &timeline)
{
    std::vector<Column> given = {Column::Name, Column::Address, Column::Size, Column::References};
    if (timeline.info().keeps_generations)
        given.insert(given.begin() + 1, Column::Generation);
    return given;
}

QString heading(Column column, const Texts &texts)
{
    static const Phrase headings[] = {TR("table", "ID"),   TR("table", "Gen."), TR("table", "Addr."),
                                      TR("table", "Size"), TR("table", "Refs"), TR("table", "Move"),
                                      TR("table", "State")};
    return column.attribute ? texts.core(column.attribute->heading) : texts(headings[column.kind]);
}

QString stateLabel(const Timeline &timeline, MtState state, const Texts &texts)
{
    return texts.core(mt_state_name(&timeline.collector(), state).label);
}

QString cell(const Cursor &cursor, MtObject object, Column column, const Texts &texts)
{
    const MtObjectInfo info = cursor.object(object);
    switch (column.kind) {
    case Column::Name: return cursor.program().name(object);
    case Column::Generation: return texts(info.old ? TR("table", "old") : TR("table", "young"));
    case Column::Address: return QString::number(info.address);
    case Column::Size: return QString::number(info.size);
    case Column::References: return references(cursor, object, 8);
    case Column::Attribute: return numberIfAny(cursor.attribute(object, column.attribute->name.id));
    case Column::Forwarding: return info.forwarding ? move(info, texts) : QString();
    case Column::State: break;
    }
    return stateLabel(cursor.timeline(), info.state, texts);
}

QStringList samples(const Cursor &cursor, Column column, const Texts &texts)
{
    const Timeline &timeline = cursor.timeline();
    const MtRange top = timeline.info().spaces[timeline.info().space_count - 1];
    const QString address = QString::number(quint64(top.start) + top.size);
    QStringList found;
    if (column == Column::Address || column == Column::Forwarding)
        return {column == Column::Address ? address
                                          : texts(TR("table", "from {address}"), {{"address", address}})};
    if (column == Column::Generation)
        return {texts(TR("table", "old")), texts(TR("table", "young"))};
    for (int state = 0; column == Column::State && state < MT_STATES; state++)
        if (timeline.collector().states >> state & 1)
            found += stateLabel(timeline, MtState(state), texts);
    const MtObject objects = timeline.program().info().objects;
    for (MtObject object = objects; object > 0; object -= std::min(object, 1 + objects / 64))
        found += cell(cursor, object, column, texts) +
                 (column == Column::References && timeline.program().info().mutates ? "00" : "");
    return found;
}

} // namespace ObjectTable
