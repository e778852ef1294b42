#pragma once

#include <QKeyEvent>

#include <optional>

/// The digit of a key in the row above the letters, whatever the layout types with it.
std::optional<Qt::Key> digitOfKey(const QKeyEvent &event);
