#pragma once

// All that differs between the versions of Qt that we support.

#include <QWidget>

#include <optional>

/// Has a screen reader say this now, if `source` is in sight.
void announce(QWidget *source, const QString &text);
/// Asks the platform for dark or light window frames, or, given nothing, to follow the system.
void requestColourScheme(std::optional<bool> dark);
