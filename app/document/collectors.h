#pragma once

#include <QString>

#include <miettes.h>

#include <vector>

/// The core's collectors, and then those that have been added.
const std::vector<const MtCollector *> &allCollectors();
/// Call it before any window or task exists. `collector` is the `about` of a descriptor that lasts.
void addCollector(const MtCollector &collector);
/// Whether a scenario can name it.
bool isBuiltIn(const MtCollector &collector);
/// Null if there is none.
const MtCollector *findCollector(const QString &id);

/// Those of all the collectors, each once.
std::vector<const MtOption *> allOptions();
/// As a scenario would write it; empty if it is not chosen.
QString chosenValue(const MtSettings &settings, const MtOption *option);
