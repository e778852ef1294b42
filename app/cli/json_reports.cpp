// Objects are streamed, because a QJsonDocument of a million of them takes a gigabyte. Their names and
// the IDs never need escaping; free text goes through Qt.
#include "reports.h"

#include "export/csv.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace
{

QByteArray quoted(const QString &text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

void name(Output &out, const Cursor &cursor, MtObject object)
{
    char spelling[MT_NAME_BYTES];
    if (object)
        out << "\""
            << QByteArrayView(spelling, qsizetype(mt_object_name(cursor.timeline().program().handle(), object,
                                                                 spelling)))
            << "\"";
    else
        out << "null";
}

template <typename Write> void array(Output &out, size_t count, Write write)
{
    out << "[";
    for (quint32 i = 0; i < count; i++) {
        out << (i ? "," : "");
        write(i);
    }
    out << "]";
}

void names(Output &out, const Cursor &cursor, const Members &members)
{
    array(out, members.total, [&](quint32 i) { name(out, cursor, members.first[i]); });
}

void pointer(Output &out, const Cursor &cursor, MtSlot slot)
{
    const MtAddress address = mt_stored_address(cursor.handle(), slot);
    address == MT_NOWHERE ? out << "null" : out << address;
}

void attributes(Output &out, const Cursor &cursor, MtObject id)
{
    const MtTimelineInfo &run = cursor.timeline().info();
    if (!cursor.attribute(id, "count")) // scripts may rely on this one being there
        out << ",\"count\":null";
    for (quint32 i = 0, value = 0; i < run.attribute_count; i++)
        if (mt_attribute(cursor.handle(), id, i, &value))
            out << ",\"" << run.attributes[i]->name.id << "\":" << value;
}

void object(Output &out, const Cursor &cursor, MtObject id)
{
    const MtProgram *program = cursor.timeline().program().handle();
    const MtObjectInfo info = cursor.object(id);
    name(out << "{\"name\":", cursor, id);
    out << ",\"address\":" << info.address << ",\"size\":" << info.size
        << ",\"generation\":" << (info.old ? "\"old\"" : "\"young\"");
    array(out << ",\"refs\":", mt_slot_count(program, id),
          [&](quint32 i) { name(out, cursor, cursor.target(mt_first_slot(program, id) + i)); });
    if (cursor.timeline().info().moves)
        array(out << ",\"pointers\":", mt_slot_count(program, id),
              [&](quint32 i) { pointer(out, cursor, mt_first_slot(program, id) + i); });
    out << ",\"state\":\"" << mt_state_name(&cursor.timeline().collector(), info.state).id << "\"";
    attributes(out, cursor, id);
    if (info.forwarding)
        out << ",\"forwarding\":[" << info.forward_from << "," << info.forward_to << "]";
    out << "}";
}

void result(Output &out, const CostRow &row)
{
    out << "{\"collector\":\"" << row.collector->name.id << "\",\"outcome\":\"" << row.outcomeName().id
        << "\",\"metrics\":";
    if (row.limit) {
        out << "null";
        return;
    }
    for (size_t cost = 0; cost < MT_COSTS; cost++)
        out << (cost ? ",\"" : "{\"") << mt_cost_name(MtCost(cost)).id
            << "\":" << plainNumber(row.costs[cost]);
    out << "}";
}

void lists(Output &out, const Cursor &cursor)
{
    const MtTimelineInfo &run = cursor.timeline().info();
    QByteArrayList missing = {"worklist", "remembered"};
    for (quint32 i = 0; i < run.list_count; i++) {
        const MtList &list = *run.lists[i];
        const Members members = cursor.members(list);
        missing.removeOne(list.name.id);
        out << ",\"" << list.name.id << "\":";
        if (!list.holds_slots) {
            names(out, cursor, members);
            continue;
        }
        array(out, members.total, [&](quint32 member) {
            const MtSlot slot = members.first[member];
            names(out, cursor, {{mt_slot_holder(run.program, slot), cursor.target(slot)}, 2});
        });
    }
    for (const QByteArray &key : std::as_const(missing))
        out << ",\"" << key << "\":[]";
}

void memory(Output &out, const Cursor &cursor, const Texts &texts)
{
    const MtTimelineInfo &run = cursor.timeline().info();
    if (run.space_count > 1) {
        array(out << ",\"spaces\":", run.space_count, [&](quint32 i) {
            const char *label = mt_space_label(cursor.handle(), i);
            out << "{\"address\":" << run.spaces[i].start << ",\"size\":" << run.spaces[i].size
                << ",\"text\":" << (label ? quoted(texts.core(label)) : QByteArray("null")) << "}";
        });
    }
    const std::vector<MtReading> readings = cursor.readings();
    for (size_t i = 0; i < readings.size(); i++)
        out << (i ? ",\"" : ",\"gauges\":{\"") << readings[i].gauge->name.id << "\":" << readings[i].value
            << (i + 1 == readings.size() ? "}" : "");
    for (quint32 i = 0; i < run.grid_count; i++) {
        const Members flags = cursor.flags(*run.grids[i].grid);
        array(out << ",\"" << run.grids[i].grid->flag.id << "\":", flags.total,
              [&](quint32 flag) { out << flags.first[flag]; });
    }
}

QJsonObject entry(const QString &id, const QString &text)
{
    return {{"id", id}, {"text", text}};
}

} // namespace

void Json::objectsAndRoots(Output &out, const Cursor &cursor, const Objects &objects)
{
    array(out << ",\"objects\":", objects.size(), [&](quint32 i) { object(out, cursor, objects[i]); });
    array(out << ",\"roots\":", cursor.program().info().roots, [&](quint32 i) {
        name(out << "{\"name\":\"" << cursor.program().place(i + 1) << "\",\"ref\":", cursor,
             cursor.target(i + 1));
        if (cursor.timeline().info().moves)
            pointer(out << ",\"pointer\":", cursor, i + 1);
        out << "}";
    });
}

void Json::summary(Output &out, Cursor &cursor)
{
    result(out, {&cursor.timeline().collector(), cursor.timeline().info().outcome, cursor.costs()});
    if (const MtFault fault = cursor.timeline().info().fault; fault.kind)
        out << ",\"fault\":{\"kind\":\"" << fault.kind << "\",\"step\":" << cursor.step().index
            << ",\"cause\":" << fault.cause << "}";
    for (const auto &[key, set] : {std::pair("live", MT_LIVE),
                                   {"freed", MT_FREED_SET},
                                   {"garbage", MT_GARBAGE},
                                   {"leaked", MT_LEAKED},
                                   {"dangling", MT_DANGLING},
                                   {"visited", MT_VISITED}})
        names(out << ",\"" << key << "\":", cursor, cursor.members(set));
    objectsAndRoots(out, cursor, listedObjects(cursor, Listing::All));
    out << "}\n";
}

void Json::step(Output &out, const Cursor &cursor, const Objects &objects, const Texts &texts)
{
    const MtStep &step = cursor.step();
    out << "{\"step\":" << step.index << ",\"kind\":\"" << step.kind
        << "\",\"text\":" << quoted(cursor.narration(texts));
    name(out << ",\"active\":", cursor, step.active);
    const quint32 line = step.statement < 0 ? 0
                                            : mt_program_statement(cursor.timeline().program().handle(),
                                                                   quint32(step.statement))
                                                  .line;
    line ? out << ",\"line\":" << line : out << ",\"line\":null";
    lists(out, cursor);
    memory(out, cursor, texts);
    objectsAndRoots(out, cursor, objects);
    out << "}\n";
}

void Json::comparison(Output &out, const std::vector<CostRow> &rows, const Texts &texts)
{
    array(out, rows.size(), [&](quint32 i) {
        result(out, rows[i]);
        if (rows[i].limit)
            out << ",\"text\":" << quoted(rows[i].limit->cause(texts));
        out << "}";
    });
    out << "\n";
}

void Json::catalogue(Output &out, const Texts &texts)
{
    QJsonArray collectors, options, lessons, workloads;
    for (const MtCollector *collector : allCollectors()) {
        QJsonArray taken;
        for (const MtOption *option : allOptions())
            if (mt_takes_option(collector, option))
                taken += option->name.id;
        QJsonObject described = entry(collector->name.id, texts.core(collector->name.label));
        described["options"] = taken;
        collectors += described;
    }
    for (const MtOption *option : allOptions()) {
        QJsonArray values;
        for (quint32 i = 0; i < option->choice_count; i++)
            values += option->choices[i].id;
        QJsonObject described = entry(option->name.id, texts.core(option->name.label));
        described["values"] = option->choices ? QJsonValue(values) : QJsonValue();
        options += described;
    }
    for (const QString &id : lessonIds())
        lessons += entry(id, lessonTitle(id, texts));
    for (const QString &id : workloadIds())
        workloads += entry(id, lessonTitle(id, texts));
    out << QJsonDocument({{"collectors", collectors},
                          {"options", options},
                          {"lessons", lessons},
                          {"workloads", workloads}})
               .toJson(QJsonDocument::Compact)
        << "\n";
}
