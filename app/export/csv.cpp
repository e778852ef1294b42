#include "csv.h"

#include <QRegularExpression>

namespace
{

const QByteArray byteOrderMark = "\xEF\xBB\xBF";

/// Whether a spreadsheet in one of our languages reads it as a date or a truth value: MARCH1, or TRUE.
bool isDateOrTruth(const QString &text)
{
    static const QRegularExpression form("^(true|false|vrai|faux|(?<day>\\d+, "
                                         ")?(jan(v|vier|uary)?|feb(ruary)?|f[eé]v(r|rier)?|mar(ch|s)?|a[pv]r("
                                         "il)?|ma[iy]|"
                                         "june?|juin|july?|juil(let)?|aug(ust)?|ao[uû]t?|sep(t|tember|tembre)"
                                         "?|oct(ober|obre)?|nov(ember|embre)?|"
                                         "d[eé]c(ember|embre)?|thg|tháng)(?(day)(, \\d+)?|(, )?\\d+(, "
                                         "\\d+)?))$",
                                         QRegularExpression::CaseInsensitiveOption);
    return text.size() >= 4 && form.match(text).hasMatch();
}

bool needsGuard(const QString &text)
{
    const QChar first = text.front();
    if (QStringView(u"=+-@\t\r＝＋－＠").contains(first) || first.category() == QChar::Symbol_Currency)
        return true;
    // Among names, 7 survives as a number; 007 and 1e3 do not.
    if (first.isDigit() && !text.contains(','))
        return text != QString::number(text.toUInt());
    return isDateOrTruth(text);
}

QByteArray line(const QByteArrayList &cells, Separator separator)
{
    return cells.join(separator == Separator::Comma ? ',' : ';') + "\r\n";
}

} // namespace

QByteArray csvText(QByteArray text)
{
    if (text.isEmpty())
        return text;
    if (needsGuard(QString::fromUtf8(text)))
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

QByteArray csvHeadingOfSteps(Separator separator)
{
    return byteOrderMark +
           line({"step", "name", "generation", "address", "size", "refs", "state", "count"}, separator);
}

QByteArray csvOfStep(const Cursor &cursor, const Objects &objects, Separator separator)
{
    const MtProgram *program = cursor.timeline().program().handle();
    const QByteArray step = QByteArray::number(cursor.step().index);
    QByteArray csv;
    for (const MtObject object : objects) {
        const MtObjectInfo info = cursor.object(object);
        const std::optional<quint32> count = cursor.attribute(object, "count");
        QByteArrayList targets;
        for (quint32 i = 0; i < mt_slot_count(program, object); i++)
            targets += cursor.program().name(cursor.target(mt_first_slot(program, object) + i)).toUtf8();
        csv += line({step, csvText(cursor.program().name(object).toUtf8()), info.old ? "old" : "young",
                     QByteArray::number(info.address), QByteArray::number(info.size),
                     csvText(targets.join(", ")),
                     mt_state_name(&cursor.timeline().collector(), info.state).id,
                     count ? QByteArray::number(*count) : QByteArray()},
                    separator);
    }
    return csv;
}

QByteArray csvOfCosts(const std::vector<CostRow> &rows, Separator separator)
{
    QByteArrayList headings = {"collector", "outcome"};
    for (int cost = 0; cost < MT_COSTS; cost++)
        headings += mt_cost_name(MtCost(cost)).id;
    QByteArray csv = line(headings, separator);
    for (const CostRow &row : rows) {
        QByteArrayList cells = {row.collector->name.id, row.outcomeName().id};
        for (const double cost : row.costs)
            cells += row.limit ? QByteArray()
                               : plainNumber(cost).replace('.', separator == Separator::Comma ? '.' : ',');
        csv += line(cells, separator);
    }
    return csv;
}

Separator usualSeparator(const Texts &texts)
{
    return texts.locale().decimalPoint() == "," ? Separator::Semicolon : Separator::Comma;
}
