#pragma once

#include <QIcon>

enum class Symbol { Start, Previous, Play, Pause, Next, End, ZoomIn, ZoomOut, Fit, Close };

/// Drawn when it is needed, so it is sharp at any scale and in the palette's colour.
QIcon iconOf(Symbol symbol);
