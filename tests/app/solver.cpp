#include "solver.h"

namespace
{

QRegularExpressionMatch match(const char *pattern, const QString &text)
{
    static QHash<const char *, QRegularExpression> compiled;
    if (!compiled.contains(pattern))
        compiled[pattern] = QRegularExpression(pattern);
    return compiled[pattern].match(text);
}

} // namespace

Solver::Solver(const Given &given) : m_rules(given.rules), m_objects(1)
{
    m_cells = match("has (\\d+) cells", m_rules).captured(1).toInt();
    m_otherBase = match("second starts at address (\\d+)", m_rules).captured(1).toInt();
    const auto cell = [&](size_t row, const char *heading) {
        return given.table[row].value(given.table[0].indexOf(heading));
    };
    for (size_t row = 1; row < given.table.size(); row++) {
        m_objects.push_back({cell(row, "ID"),
                             cell(row, "Addr.").toInt(),
                             cell(row, "Size").toInt(),
                             cell(row, "Gen.") == "old",
                             {},
                             {}});
        m_top = std::max(m_top, m_objects.back().address + m_objects.back().size);
    }
    for (size_t row = 1; row < given.table.size(); row++)
        readFields(cell(row, "Refs"), m_objects[row]);
    readFields(QString(given.roots).replace(" = ", ": "), m_objects[0]);

    for (size_t holder = says("Roots are not counted"); holder < m_objects.size(); holder++)
        for (const int target : m_objects[holder].fields)
            m_objects[target].count++;
    try {
        if (m_top > m_cells)
            throw Stop{"Out of memory"};
        for (const int object : inMemory())
            if (says("Objects that start with a count of 0 are freed in that way before the program runs, in "
                     "order of address") &&
                !m_objects[object].freed && m_objects[object].count == 0)
                cascade(object);
        run(given.program);
    } catch (const Stop &stop) {
        m_stoppedBy = stop.why;
    }
}

void Solver::need(const char *words) const
{
    if (!says(words))
        throw QString("The sheet does not say: ") + words;
}

int Solver::named(const QString &name) const
{
    for (size_t object = 1; object < m_objects.size(); object++)
        if (m_objects[object].name == name)
            return int(object);
    if (name != "null")
        throw "The sheet has nothing called " + name;
    return 0;
}

void Solver::readFields(const QString &text, Object &object)
{
    for (const QString &field : text == "–" ? QStringList() : text.split(", ", Qt::SkipEmptyParts)) {
        const int target = evaluate(field.section(": ", -1)).second;
        object.labels += field.contains(": ") ? field.section(": ", 0, 0) : QString();
        object.fields.push_back(target);
    }
}

std::vector<int> Solver::inMemory() const
{
    std::vector<int> objects;
    for (size_t object = 1; object < m_objects.size(); object++)
        if (!m_objects[object].freed)
            objects.push_back(int(object));
    std::sort(objects.begin(), objects.end(),
              [&](int a, int b) { return m_objects[a].address < m_objects[b].address; });
    return objects;
}

std::vector<bool> Solver::reached() const
{
    std::vector<bool> found(m_objects.size());
    const std::function<void(int)> reach = [&](int object) {
        found[object] = true;
        if (m_objects[object].freed)
            return need("Nothing is reachable through a freed object");
        for (const int target : m_objects[object].fields)
            if (!found[target])
                reach(target);
    };
    reach(0);
    return found;
}

bool Solver::isHeld(int object) const
{
    return std::count(m_objects[0].fields.begin(), m_objects[0].fields.end(), object) > 0;
}

// ---- The program

void Solver::run(const QStringList &lines)
{
    for (qsizetype i = 0; i < lines.size(); i++) {
        if (!lines[i].startsWith("repeat ")) {
            execute(lines[i]);
            continue;
        }
        const qsizetype end = lines.indexOf("end", i);
        for (int turn = lines[i].mid(7).toInt(); turn > 0; turn--)
            run(lines.mid(i + 1, end - i - 1));
        i = end;
    }
}

void Solver::execute(const QString &line)
{
    const QString value = line.section(" = ", 1);
    if (!value.isEmpty()) {
        const Place place = evaluate(line.section(" = ", 0, 0)).first;
        store(place, value.startsWith("new") ? allocate(value) : evaluate(value).second);
    } else if (line.startsWith("free ") && !says("“free” does nothing.")) {
        need("“free” frees one object, and does nothing with null. Freeing an object twice");
        const int object = evaluate(line.mid(5)).second;
        if (m_objects[object].freed)
            throw Stop{"Double free"};
        if (object)
            release(object);
    } else if (line.startsWith("free ") || says("“collect” does nothing.")) {
        return;
    } else if (line != "collect start" && !line.startsWith("collect step")) {
        if (line != "collect")
            need("Any other “collect”");
        collect(line == "collect full");
    } else if (!says("“collect start” and “collect step” do nothing")) {
        need("“collect start” starts a cycle, unless one is running");
        if (!std::exchange(m_inCycle, true))
            startTrace(false);
        visitWaiting(line == "collect start" ? 0 : line == "collect step" ? 1 : line.mid(13).toInt());
    }
}

void Solver::touch(int object) const
{
    if (!m_objects[object].freed)
        return;
    need("touching a field of");
    throw Stop{"Use after free"};
}

std::pair<Solver::Place, int> Solver::evaluate(const QString &path)
{
    const QStringList parts = QString(path).replace('[', ".[").split('.');
    Place place{0, int(m_objects[0].labels.indexOf(parts[0]))};
    int object = place.field >= 0 ? m_objects[0].fields[place.field] : named(parts[0]);
    for (const QString &field : parts.mid(1)) {
        touch(object);
        if (field.startsWith('['))
            need("Fields count from 0");
        place = {object, field.startsWith('[') ? field.mid(1).chopped(1).toInt()
                                               : int(m_objects[object].labels.indexOf(field))};
        object = m_objects[object].fields.at(place.field);
    }
    return {place, object};
}

void Solver::store(Place place, int target)
{
    touch(place.holder);
    const int old = std::exchange(m_objects[place.holder].fields[place.field], target);
    if (isCounting() && (place.holder || !says("Roots are not counted"))) {
        count(target, +1, false);
        count(old, -1, !says("a store frees nothing"));
    }
    if (m_inCycle && says("a store turns its new target grey"))
        see(target);
    else if (m_inCycle && says("a store in a field turns the old target grey"))
        see(place.holder ? old : 0);
    else if (m_inCycle)
        need("a store changes no colour");
}

int Solver::allocate(const QString &text)
{
    need("A “new” works out its place and its fields, allocates, and then stores");
    const QRegularExpressionMatch parts = match("^new(?: (?!size|->)(\\w+))?(?: size (\\d+))?(?: -> (.*))?$",
                                                text);
    Object object{parts.captured(1), 0, parts.captured(2).toInt(), false, {}, {}};
    readFields(parts.captured(3), object);
    if (object.name.isEmpty()) {
        need("called @1, @2");
        object.name = '@' + QString::number(++m_unnamed);
    }
    if (object.size == 0) {
        need("With no size it takes one cell, plus one for each field");
        object.size = 1 + int(object.fields.size());
    }

    std::optional<int> address = findRoom(object.size);
    if (!address && !says("When a new object does not fit, the run ends")) {
        need("When a new object does not fit, a collection runs");
        const bool hasSecondTry = says("a full one follows") || (m_inCycle && says("a whole cycle follows"));
        collect(false);
        address = findRoom(object.size);
        if (!address && hasSecondTry) {
            collect(true);
            address = findRoom(object.size);
        }
    }
    if (!address)
        throw Stop{"Out of memory"};
    object.address = *address;
    object.seen = m_inCycle && says("An object made during a cycle is black");
    m_objects.push_back(object);
    for (const int target : object.fields) {
        count(target, +1, false);
        if (m_inCycle && says("and in the fields of a new object"))
            see(target);
    }
    return int(m_objects.size()) - 1;
}

std::optional<int> Solver::findRoom(int size)
{
    if (says("the lowest free block that is large enough")) {
        int start = 0;
        for (const int object : inMemory())
            if (m_objects[object].address - start < size)
                start = m_objects[object].address + m_objects[object].size;
            else
                break;
        return start + size <= m_cells ? std::optional(start) : std::nullopt;
    }
    std::sort(m_reusable.begin(), m_reusable.end(),
              [&](int a, int b) { return m_objects[a].address < m_objects[b].address; });
    const auto same = std::find_if(m_reusable.begin(), m_reusable.end(),
                                   [&](int block) { return m_objects[block].size == size; });
    if (says("the lowest freed block of exactly its size") && same != m_reusable.end()) {
        const int address = m_objects[*same].address;
        m_reusable.erase(same);
        return address;
    }
    need("at the free pointer");
    return m_top + size <= m_base + m_cells ? std::optional(std::exchange(m_top, m_top + size))
                                            : std::nullopt;
}

void Solver::release(int object)
{
    m_objects[object].freed = true;
    m_freed.push_back(object);
    m_reusable.push_back(object);
}

// ---- Collections

void Solver::count(int object, int change, bool freeing)
{
    m_objects[object].count += change;
    if (freeing && object && m_objects[object].count == 0 && !isHeld(object))
        cascade(object);
}

void Solver::cascade(int object)
{
    need("loses 1, in field order");
    need("dealt with whole before the next field");
    release(object);
    for (const int target : m_objects[object].fields)
        count(target, -1, true);
}

void Solver::see(int object)
{
    Object &found = m_objects[object];
    if (object && !found.freed && !found.seen && !(m_youngOnly && found.old)) {
        found.seen = says("Tracing is breadth first");
        m_waiting += object;
    }
}

void Solver::visit(int object)
{
    m_objects[object].seen = true;
    m_visited.push_back(object);
    const QList<int> others = std::exchange(m_waiting, {});
    for (const int target : m_objects[object].fields)
        see(target);
    m_waiting = says("Tracing is depth first") ? m_waiting + others : others + m_waiting;
}

void Solver::visitWaiting(int most)
{
    while (most-- > 0 && !m_waiting.isEmpty())
        if (const int object = m_waiting.takeFirst(); !std::count(m_visited.begin(), m_visited.end(), object))
            visit(object);
}

void Solver::startTrace(bool youngOnly)
{
    need("the roots in order");
    m_youngOnly = youngOnly;
    m_visited.clear();
    for (Object &object : m_objects)
        object.seen = false;
    for (const int target : m_objects[0].fields)
        see(target);
    for (const int holder : youngOnly ? inMemory() : std::vector<int>()) {
        need("by the address of their object");
        for (const int target : m_objects[holder].fields)
            see(m_objects[holder].old ? target : 0);
    }
}

void Solver::move()
{
    const bool copies = says("copies the survivors to the start of the other, with no gaps and in the order "
                             "visited");
    if (!copies && !says("slide down to address 0, with no gaps and in their old order"))
        return;
    if (copies)
        std::swap(m_base, m_otherBase);
    m_top = m_base;
    for (const int object : copies ? m_visited : inMemory())
        m_objects[object].address = std::exchange(m_top, m_top + m_objects[object].size);
}

void Solver::collect(bool full)
{
    std::vector<int> taken = inMemory();
    const auto leaveOut = [&](const auto &spared) {
        taken.erase(std::remove_if(taken.begin(), taken.end(), spared), taken.end());
    };
    if (says("takes the objects whose count is 0 when it starts, in order of address")) {
        leaveOut([&](int object) { return m_objects[object].count > 0 || isHeld(object); });
        for (const int object : taken)
            cascade(object);
    } else if (isCounting()) {
        need("frees all the garbage that counting has left, in order of address");
        leaveOut([alive = reached()](int object) { return alive[object]; });
        for (const int object : taken) {
            release(object);
            for (const int target : m_objects[object].fields)
                count(target, -1, false);
        }
    } else {
        need("that it has not visited, in order of address");
        if (!std::exchange(m_inCycle, false))
            startTrace(!full && says("“collect” is a young collection"));
        visitWaiting(INT_MAX);
        leaveOut([&](int object) {
            return m_objects[object].seen || (m_youngOnly && m_objects[object].old);
        });
        for (const int object : taken)
            release(object);
        for (const int object : m_visited)
            m_objects[object].old |= m_youngOnly && says("makes the rest old");
        move();
    }
}

// ---- Answers

QString Solver::names(const std::vector<int> &objects) const
{
    QStringList all;
    for (const int object : objects)
        all += m_objects[object].name;
    return all.isEmpty() ? "none" : all.join(", ");
}

QString Solver::answer(const QString &question, const QStringList &blanks) const
{
    if (question.contains("run to its end"))
        return m_stoppedBy.isEmpty() ? "Yes, it does." : m_stoppedBy;
    if (question.contains("visited?"))
        return names(m_visited);
    if (question.contains("Which objects are freed"))
        return names(m_freed);
    if (question.contains("Give each object")) {
        QStringList values;
        for (const QString &name : blanks) {
            const auto found = std::find_if(m_objects.begin(), m_objects.end(),
                                            [&](const Object &object) { return object.name == name; });
            values += found == m_objects.end() || found->freed
                          ? "–"
                          : QString::number(question.contains("count") ? found->count : found->address);
        }
        return values.join(' ');
    }
    const bool wantsFreed = question.contains("Which freed objects");
    const std::vector<bool> alive = reached();
    std::vector<int> found;
    for (size_t object = 1; object < m_objects.size(); object++)
        if (m_objects[object].freed == wantsFreed && alive[object] == wantsFreed)
            found.push_back(int(object));
    return names(found);
}
