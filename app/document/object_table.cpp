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

QString references(const Reader &reader, MtObject object, quint32 most)
{
    const MtProgram *program = reader.recording().program();
    const quint32 count = mt_slot_count(program, object);
    QStringList targets;
    for (quint32 i = 0; i < std::min(count, most); i++) {
        const MtSlot slot = mt_first_slot(program, object) + i;
        const QString label = toQString(mt_slot_label(program, slot));
        targets += (label.isEmpty() ? label : label + ": ") + reader.scenario().name(reader.target(slot));
    }
    if (count > most)
        targets += "…";
    return count == 0 ? QString("–") : targets.join(", ");
}

std::vector<Column> columns(const Recording &recording)
{
    const std::pair<Column, bool> candidates[] = {
        {Column::Name, true},
        {Column::Generation, recording.showsGenerations()},
        {Column::Address, recording.needsMemoryView()},
        {Column::Size, recording.needsMemoryView()},
        {Column::References, true},
        {Column::Count, recording.has(MT_COUNTS)},
        {Column::TrialCount, recording.has(MT_TRIAL_COUNTS)},
        {Column::Forwarding, recording.has(MT_MOVES)},
        {Column::Colour, recording.has(MT_COLOURS)},
        {Column::State, true},
    };
    std::vector<Column> shown;
    for (const auto &[column, wanted] : candidates)
        if (wanted)
            shown.push_back(column);
    return shown;
}

std::vector<Column> givenColumns(const Recording &recording)
{
    std::vector<Column> given = {Column::Name, Column::Address, Column::Size, Column::References};
    if (recording.has(MT_GENERATIONS))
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

QString stateLabel(const Recording &recording, MtState state, const Texts &texts)
{
    return texts.core(mt_state_name(&recording.collector(), state).label);
}

QString cell(const Reader &reader, MtObject object, Column column, const Texts &texts)
{
    const MtObjectInfo info = reader.object(object);
    switch (column) {
    case Column::Name: return reader.scenario().name(object);
    case Column::Generation: return texts(info.old ? TR("table", "old") : TR("table", "young"));
    case Column::Address: return QString::number(info.address);
    case Column::Size: return QString::number(info.size);
    case Column::References: return references(reader, object, 8);
    case Column::Count: return numberIf(info.has_count, info.count);
    case Column::TrialCount: return numberIf(info.has_trial_count, info.trial_count);
    case Column::Forwarding:
        return info.has_forwarding ? move(reader.recording().has(MT_TWO_SPACES), info, texts) : QString();
    case Column::Colour: return numberIf(info.has_colour, info.colour);
    case Column::State: break;
    }
    return stateLabel(reader.recording(), info.state, texts);
}

QStringList samples(const Reader &reader, Column column, const Texts &texts)
{
    const Recording &recording = reader.recording();
    const MtRange top = recording.info().spaces[recording.info().space_count - 1];
    const QString address = QString::number(quint64(top.start) + top.size);
    QStringList found;
    if (column == Column::Address || column == Column::Forwarding)
        return {column == Column::Address ? address
                                          : texts(TR("table", "from {address}"), {{"address", address}})};
    if (column == Column::Generation)
        return {texts(TR("table", "old")), texts(TR("table", "young"))};
    for (int state = 0; column == Column::State && state < MT_STATES; state++)
        if (recording.collector().states >> state & 1)
            found += stateLabel(recording, MtState(state), texts);
    const MtObject objects = recording.scenario().info().objects;
    for (MtObject object = objects; object > 0; object -= std::min(object, 1 + objects / 64))
        found += cell(reader, object, column, texts) +
                 (column == Column::References && recording.scenario().info().mutates ? "00" : "");
    return found;
}

} // namespace ObjectTable
