#pragma once

#include "document/comparison.h"
#include "listing.h"

/// Spreadsheets that write decimals with a comma split on semicolons, so that form has a decimal comma.
enum class Separator { Comma, Semicolon };

/// What the spreadsheets of this language expect.
Separator usualSeparator(const Texts &texts);

/// Headings and values are the JSON's, so that a script reads them in any language. This one starts with a
/// byte-order mark, without which a spreadsheet garbles accented names.
QByteArray csvHeadingOfSteps(Separator separator);
/// A row for each object.
QByteArray csvOfStep(const Cursor &cursor, const Objects &objects, Separator separator);
QByteArray csvOfCosts(const std::vector<CostRow> &rows, Separator separator);

/// Keeps a user's text from being run as a formula, or turned into a number, a date or a truth value.
QByteArray csvText(QByteArray text);
/// In plain digits, with a full stop if it has a fraction.
QByteArray plainNumber(double number);
