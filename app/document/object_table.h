#pragma once

#include "cursor.h"

/// The table of objects, for the window and for figures. Its columns follow the collector.
namespace ObjectTable
{

struct Column {
    enum Kind { Name, Generation, Address, Size, References, Forwarding, State, Attribute };

    Column(Kind kind, const MtAttribute *attribute = nullptr) : kind(kind), attribute(attribute) {}
    bool operator==(const Column &other) const { return kind == other.kind && attribute == other.attribute; }

    Kind kind;
    const MtAttribute *attribute;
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
