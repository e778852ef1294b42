#include "cursor.h"

#include "allocator.h"

#include <algorithm>
#include <cstring>

namespace
{

template <typename Read> Members collect(size_t most, Read read)
{
    Members members;
    members.first.resize(most == Cursor::all ? read(nullptr, 0) : most);
    members.total = read(members.first.data(), members.first.size());
    members.first.resize(std::min(members.total, members.first.size()));
    return members;
}

} // namespace

Cursor::Cursor(TimelinePtr timeline) : m_timeline(std::move(timeline))
{
    MtCursor *made = nullptr;
    require(mt_cursor_new(m_timeline->handle(), coreAllocator(), &made));
    m_handle.reset(made);
    m_step = mt_step(made);
}

void Cursor::seek(quint32 step)
{
    mt_seek(handle(), step);
    m_step = mt_step(handle());
}

Members Cursor::members(MtSet set, size_t most) const
{
    return collect(most, [&](quint32 *items, size_t capacity) {
        return mt_set_items(handle(), set, items, capacity);
    });
}

Members Cursor::members(const MtList &list, size_t most) const
{
    return collect(most, [&](quint32 *items, size_t capacity) {
        return mt_list_items(handle(), &list, items, capacity);
    });
}

std::optional<quint32> Cursor::attribute(MtObject object, const char *id) const
{
    const MtTimelineInfo &run = m_timeline->info();
    for (quint32 i = 0, value = 0; i < run.attribute_count; i++)
        if (qstrcmp(run.attributes[i]->name.id, id) == 0 && mt_attribute(handle(), object, i, &value))
            return value;
    return std::nullopt;
}

Members Cursor::flags(const MtGrid &grid) const
{
    return collect(all, [&](quint32 *items, size_t capacity) {
        return mt_grid_items(handle(), &grid, items, capacity);
    });
}

std::vector<MtReading> Cursor::readings() const
{
    std::vector<MtReading> found(mt_readings(handle(), nullptr, 0));
    mt_readings(handle(), found.data(), found.size());
    return found;
}

Costs Cursor::costs()
{
    Costs costs{};
    seek(m_timeline->info().last_step);
    require(mt_costs(handle(), costs.data()));
    return costs;
}

QString Cursor::names(MtSet set, const Texts &texts, size_t most,
                      const std::function<quint32(MtObject)> &value) const
{
    const Members found = members(set, most);
    QStringList shown;
    for (const MtObject member : found.first)
        shown += program().name(member) + (value ? '=' + QString::number(value(member)) : QString());
    return texts.list(shown, qsizetype(found.total));
}

QString Cursor::sentence(const char *text, int plural, const Texts &texts) const
{
    // Addresses and sizes are written as in the scenario. Only totals are grouped.
    const auto written = [&](quint32 number, MtArgument kind) {
        return kind == MT_A_TOTAL ? texts.locale().toString(number) : QString::number(number);
    };
    Values values = {{"object", program().name(m_step.active)},
                     {"other", program().name(m_step.other)},
                     {"a", written(m_step.a, m_step.a_is)},
                     {"b", written(m_step.b, m_step.b_is)}};
    if (m_step.place)
        values.emplace_back("place", program().place(m_step.place));
    for (const auto &[placeholder, set] : {std::pair("list", MT_MENTIONED),
                                           {"garbage", MT_GARBAGE},
                                           {"leaked", MT_LEAKED},
                                           {"awaiting", MT_AWAITING}})
        if (QByteArray::fromRawData(text, qsizetype(std::strlen(text)))
                .contains('{' + QByteArray(placeholder) + '}'))
            values.emplace_back(placeholder, names(set, texts));
    if (std::strstr(text, "{tallied}")) {
        const Members found = members(MT_MENTIONED, mostNamed);
        QStringList tallies;
        for (const MtObject member : found.first)
            tallies += texts(TR("document", "{object} by {number}"),
                             {{"object", program().name(member)},
                              {"number", mt_times_mentioned(handle(), member)}});
        values.emplace_back("tallied", texts.list(tallies, qsizetype(found.total)));
    }
    if (std::strstr(text, "{forwarded}"))
        values.emplace_back("forwarded", names(MT_MENTIONED, texts, mostNamed, [this](MtObject member) {
                                return object(member).forward_to;
                            }));
    if (std::strstr(text, "{note}")) {
        const MtString note = mt_program_statement(m_timeline->program().handle(), quint32(m_step.statement))
                                  .note;
        values.emplace_back("note", program().source()->remark(note, texts));
    }
    return texts(corePhrase(text), values, plural);
}

QString Cursor::memberName(const MtList &list, quint32 member) const
{
    if (!list.holds_slots)
        return program().name(member);
    return program().name(mt_slot_holder(m_timeline->program().handle(), member)) + "→" +
           program().name(target(member));
}

QString Cursor::explanation(MtObject subject, const Texts &texts) const
{
    Values values = {{"object", program().name(subject)}};
    if (mt_is_dangling(handle(), subject))
        return texts(TR("document", "Object {object} is freed, but a reference to it is still in use: it "
                                    "dangles."),
                     values);
    if (object(subject).state == MT_FREED)
        return texts(TR("document", "Object {object} is freed."), values);
    if (mt_is_garbage(handle(), subject))
        return texts(TR("document", "Object {object} is garbage: no root reaches it."), values);

    const Members path = collect(8, [&](quint32 *items, size_t capacity) {
        return mt_path_to(handle(), subject, items, capacity);
    });
    if (path.total == 0)
        return texts(TR("document", "Object {object} is new, and is about to be stored."), values);
    QStringList hops;
    for (const MtSlot slot : path.first)
        hops.prepend(program().name(target(slot)));
    hops.prepend(path.total > path.first.size() ? QString("…") : program().place(path.first.back()));
    values.emplace_back("path", hops.join(" → "));
    return texts(TR("document", "Object {object} is alive: {path}"), values);
}

bool Cursor::showsGarbage() const
{
    // Where the only question is what one trace finds, marking the garbage would answer it in advance.
    const bool mutates = program().info().mutates;
    const bool cheap = !mutates || !m_timeline->map() || mt_map_graph(m_timeline->map());
    return m_step.index == m_timeline->info().last_step ||
           (cheap && m_step.index > 0 && (mutates || !m_timeline->info().worklist));
}
