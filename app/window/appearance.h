#pragma once

#include <QIcon>
#include <QPalette>

class QStyle;
struct Theme;

QStyle *makeStyle();
/// "light" or "dark"; anything else follows the system. Pictures take their theme from the palette.
void applyTheme(const QString &id);
QPalette paletteFor(const Theme &theme);

enum class Symbol { Start, Previous, Play, Pause, Next, End, ZoomIn, ZoomOut, Fit, Close };

/// Drawn when it is needed, so it is sharp at any scale and in the palette's colour.
QIcon iconOf(Symbol symbol);
