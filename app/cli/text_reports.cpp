#include "reports.h"

namespace
{

using Rows = std::vector<QStringList>;

/// The first columns are set left, and the rest right.
void table(Output &out, const Rows &rows, qsizetype leftColumns = 2)
{
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); i++)
            widths[i] = std::max(widths[i], row[i].size());
    }
    for (const QStringList &row : rows) {
        QStringList cells;
        for (qsizetype i = 0; i < row.size(); i++)
            cells += i >= leftColumns ? row[i].rightJustified(widths[i])
                                      : row[i].leftJustified(i + 1 < row.size() ? widths[i] : 0);
        out << cells.join("  ") << "\n";
    }
}

/// A scenario's own words must not steer the terminal.
QString printable(QString text)
{
    std::replace_if(
        text.begin(), text.end(), [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(' '));
    return text;
}

} // namespace

void Text::summary(Output &out, Cursor &cursor, const Texts &texts)
{
    constexpr size_t mostNames = 32;
    const Timeline &timeline = cursor.timeline();
    Rows rows = {{texts(TR("cli", "Collector")), timeline.collectorTitle(texts)},
                 {texts(TR("cli", "Outcome")), texts.core(mt_outcome_name(timeline.info().outcome).label)},
                 {texts(TR("cli", "Last step")), texts.locale().toString(timeline.info().last_step)}};
    const auto add = [&](Phrase label, const QString &value) {
        rows.push_back({texts(label), value.isEmpty() ? QString("–") : value});
    };
    add(TR("cli", "Not freed"), cursor.names(MT_LIVE, texts, mostNames));
    add(TR("cli", "Freed"), cursor.names(MT_FREED_SET, texts, mostNames));
    add(TR("cli", "Garbage"), cursor.names(MT_GARBAGE, texts, mostNames));
    for (const auto &[label, set] :
         {std::pair(TR("cli", "Awaits a collection"), MT_AWAITING), {TR("cli", "Leaks for good"), MT_LEAKED}})
        if (const QString names = cursor.names(set, texts, mostNames); !names.isEmpty())
            add(label, names);
    if (timeline.info().may_dangle)
        add(TR("cli", "Dangling"), cursor.names(MT_DANGLING, texts, mostNames));
    if (timeline.info().worklist)
        add(TR("cli", "Visited"), cursor.names(MT_VISITED, texts, mostNames));
    for (quint32 i = 0; i < timeline.info().attribute_count; i++) {
        const MtAttribute &attribute = *timeline.info().attributes[i];
        if (attribute.summary)
            add(corePhrase(attribute.summary), cursor.names(MT_LIVE, texts, mostNames, [&](MtObject object) {
                return cursor.attribute(object, attribute.name.id).value_or(0);
            }));
    }
    if (timeline.needsMemoryView())
        add(TR("cli", "Addresses"), cursor.names(MT_LIVE, texts, mostNames, [&](MtObject object) {
            return cursor.object(object).address;
        }));
    rows.emplace_back();
    const Costs costs = cursor.costs();
    for (size_t cost = 0; cost < MT_COSTS; cost++)
        add(corePhrase(mt_cost_name(MtCost(cost)).label), costText(costs[cost], texts));
    out << printable(cursor.program().title(texts)) << "\n\n";
    table(out, rows);
}

void Text::step(Output &out, const Cursor &cursor, const Texts &texts)
{
    const qsizetype digits = QString::number(cursor.timeline().info().last_step).size();
    out << QString::number(cursor.step().index).rightJustified(digits) << "  "
        << printable(cursor.narration(texts)) << "\n";
}

void Text::comparison(Output &out, const std::vector<CostRow> &results, const Texts &texts)
{
    Rows rows = {{texts(TR("cli", "Collector")), texts(TR("cli", "Outcome"))}};
    for (size_t cost = 0; cost < MT_COSTS; cost++)
        rows.back() += texts.core(mt_cost_name(MtCost(cost)).label);
    QStringList limits;
    for (const CostRow &result : results) {
        rows.push_back({result.collector->name.id, texts.core(result.outcomeName().label)});
        for (const double cost : result.costs)
            rows.back() += result.limit ? QString("–") : costText(cost, texts);
        if (result.limit && !limits.contains(result.limit->cause(texts)))
            limits += result.limit->cause(texts);
    }
    table(out, rows);
    for (const QString &limit : std::as_const(limits))
        out << "\n" << limit << "\n";
}

void Text::catalogue(Output &out, const Texts &texts)
{
    Rows rows = {{texts(TR("cli", "Collectors"))}};
    for (const MtCollector *collector : allCollectors())
        rows.push_back({QString("  ") + collector->name.id, texts.core(collector->name.label)});
    rows.insert(rows.end(), {QStringList(), {texts(TR("cli", "Options"))}});
    for (const MtOption *option : allOptions()) {
        QStringList values;
        for (quint32 i = 0; i < option->choice_count; i++)
            values += option->choices[i].id;
        rows.push_back({QString("  ") + option->name.id + '=' + (option->choices ? values.join('|') : "N"),
                        texts.core(option->name.label)});
    }
    for (const auto &[heading, ids] :
         {std::pair(TR("cli", "Lessons"), lessonIds()), {TR("cli", "Workloads"), workloadIds()}}) {
        rows.insert(rows.end(), {QStringList(), {texts(heading)}});
        for (const QString &id : ids)
            rows.push_back({"  " + id, lessonTitle(id, texts)});
    }
    table(out, rows);
}
