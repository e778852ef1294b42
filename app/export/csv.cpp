#include "csv.h"

namespace
{

const QByteArray byteOrderMark = "\xEF\xBB\xBF";

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

QByteArray optional(bool exists, quint32 number)
{
    return exists ? QByteArray::number(number) : QByteArray();
}

} // namespace

QByteArray csvText(QByteArray text)
{
    if (text.isEmpty())
        return text;
    // Among names, 7 survives as a number; 007 and 1e3 do not.
    const bool isMangled = isDigit(text.front()) && !text.contains(',') &&
                           text != QByteArray::number(text.toUInt());
    const bool hasWideSign = text.startsWith("＝") || text.startsWith("＋") || text.startsWith("－") ||
                             text.startsWith("＠");
    if (isMangled || hasWideSign || QByteArray("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    if (std::any_of(text.cbegin(), text.cend(),
                    [](char c) { return c == ',' || c == ';' || c == '"' || c == '\n' || c == '\r'; }))
        text = '"' + text.replace('"', "\"\"") + '"';
    return text;
}

QByteArray plainNumber(double number)
{
    return QByteArray::number(number, 'f', QLocale::FloatingPointShortest);
}

QByteArray csvHeadingOfSteps()
{
    return byteOrderMark + "step,name,generation,address,size,refs,state,count\r\n";
}

QByteArray csvOfStep(const Reader &reader, const Objects &objects)
{
    const MtProgram *program = reader.recording().program();
    const QByteArray step = QByteArray::number(reader.step().index);
    QByteArray csv;
    for (const MtObject object : objects) {
        const MtObjectInfo info = reader.object(object);
        QByteArrayList targets;
        for (quint32 i = 0; i < mt_slot_count(program, object); i++)
            targets += reader.scenario().name(reader.target(mt_first_slot(program, object) + i)).toUtf8();
        csv += QByteArrayList{step,
                              csvText(reader.scenario().name(object).toUtf8()),
                              info.old ? "old" : "young",
                              QByteArray::number(info.address),
                              QByteArray::number(info.size),
                              csvText(targets.join(", ")),
                              mt_state_name(&reader.recording().collector(), info.state).id,
                              optional(info.has_count, info.count)}
                   .join(',') +
               "\r\n";
    }
    return csv;
}

QByteArray csvOfCosts(const std::vector<CostRow> &rows)
{
    QByteArray csv = "collector,outcome";
    for (int cost = 0; cost < MT_COSTS; cost++)
        csv += QByteArray(",") + mt_cost_name(MtCost(cost)).id;
    for (const CostRow &row : rows) {
        csv += QByteArray("\r\n") + row.collector->name.id + ',' + mt_outcome_name(row.outcome).id;
        for (const double cost : row.costs)
            csv += ',' + plainNumber(cost);
    }
    return csv + "\r\n";
}
