#pragma once

#include "document/comparison.h"
#include "listing.h"

/// Headings and values are the JSON's, so that a script reads them in any language. This one starts with a
/// byte-order mark, without which a spreadsheet garbles accented names.
QByteArray csvHeadingOfSteps();
/// A row for each object.
QByteArray csvOfStep(const Reader &reader, const Objects &objects);
QByteArray csvOfCosts(const std::vector<CostRow> &rows);

/// Keeps a user's text from being run as a formula, or turned into a number or a date.
QByteArray csvText(QByteArray text);
/// In plain digits, with a full stop if it has a fraction.
QByteArray plainNumber(double number);
