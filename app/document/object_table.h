#pragma once

#include "cursor.h"

/// The table of objects, for the window and for figures. Its columns follow the collector.
namespace ObjectTable
{

enum class Column {
    Name,
    Generation,
    Address,
    Size,
    References,
    Count,
    TrialCount,
    Forwarding,
    Colour,
    State
};

std::vector<Column> columns(const Timeline &timeline);
/// Those that a question may show, because they tell nothing of the collector's progress.
std::vector<Column> givenColumns(const Timeline &timeline);
QString heading(Column column, const Texts &texts);
QString cell(const Cursor &cursor, MtObject object, Column column, const Texts &texts);
/// The first `most` fields.
QString references(const Cursor &cursor, MtObject object, quint32 most);
/// Texts about as long as any that the column will hold during the run.
QStringList samples(const Cursor &cursor, Column column, const Texts &texts);
QString stateLabel(const Timeline &timeline, MtState state, const Texts &texts);

} // namespace ObjectTable
