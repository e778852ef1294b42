#include "object_table.h"

namespace ObjectTable
{

namespace
{

QString move(bool hasMoved, const MtObjectInfo &info, const Texts &texts)
{
    return texts(hasMoved ? TR("table", "from {address}") : TR("table", "to {address}"),
                 {{"address", QString::number(hasMoved ? info.forward_from : info.forward_to)}});
}

QString numberIf(bool exists, quint32 number)
{
    return exists ? QString::number(number) : QString();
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
    const std::pair<Column, bool> candidates[] = {
        {Column::Name, true},
        {Column::Generation, timeline.showsGenerations()},
        {Column::Address, timeline.needsMemoryView()},
        {Column::Size, timeline.needsMemoryView()},
        {Column::References, true},
        {Column::Count, timeline.has(MT_COUNTS)},
        {Column::TrialCount, timeline.has(MT_TRIAL_COUNTS)},
        {Column::Forwarding, timeline.has(MT_MOVES)},
        {Column::Colour, timeline.has(MT_COLOURS)},
        {Column::State, true},
    };
    std::vector<Column> shown;
    for (const auto &[column, wanted] : candidates)
        if (wanted)
            shown.push_back(column);
    return shown;
}

std::vector<Column> givenColumns(const Timeline &timeline)
{
    std::vector<Column> given = {Column::Name, Column::Address, Column::Size, Column::References};
    if (timeline.has(MT_GENERATIONS))
        given.insert(given.begin() + 1, Column::Generation);
    return given;
}

QString heading(Column column, const Texts &texts)
{
    static const Phrase headings[] = {
        TR("table", "ID"),     TR("table", "Gen."),  TR("table", "Addr."), TR("table", "Size"),
        TR("table", "Refs"),   TR("table", "Count"), TR("table", "Trial"), TR("table", "Move"),
        TR("table", "Colour"), TR("table", "State"),
    };
    return texts(headings[int(column)]);
}

QString stateLabel(const Timeline &timeline, MtState state, const Texts &texts)
{
    return texts.core(mt_state_name(&timeline.collector(), state).label);
}

QString cell(const Cursor &cursor, MtObject object, Column column, const Texts &texts)
{
    const MtObjectInfo info = cursor.object(object);
    switch (column) {
    case Column::Name: return cursor.program().name(object);
    case Column::Generation: return texts(info.old ? TR("table", "old") : TR("table", "young"));
    case Column::Address: return QString::number(info.address);
    case Column::Size: return QString::number(info.size);
    case Column::References: return references(cursor, object, 8);
    case Column::Count: return numberIf(info.has_count, info.count);
    case Column::TrialCount: return numberIf(info.has_trial_count, info.trial_count);
    case Column::Forwarding:
        return info.has_forwarding ? move(cursor.timeline().has(MT_TWO_SPACES), info, texts) : QString();
    case Column::Colour: return numberIf(info.has_colour, info.colour);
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
