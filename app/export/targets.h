// What an export would do to the files that are already there.
#pragma once

#include <QStringList>

/// Throws if one of the files is the scenario at `input`, by whatever link or spelling.
void protectInput(const QString &input, const QStringList &files);
