#pragma once

#include <QPalette>

class QStyle;
struct Theme;

QStyle *makeStyle();
/// "light" or "dark"; anything else follows the system. Pictures take their theme from the palette.
void applyTheme(const QString &id);
QPalette paletteFor(const Theme &theme);
