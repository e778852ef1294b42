#pragma once

#include <miettes_layout.h>

#include <QColor>

#include <array>

class QPalette;

/// The colours of a picture. Hues follow Okabe and Ito's colour-blind-safe palette, and only ever help:
/// a shape or a word carries each state.
struct Theme {
    static const Theme &light();
    static const Theme &dark();
    static const Theme &print();
    static const Theme &of(const QPalette &palette);
    /// "light", "dark" or "print"; otherwise null.
    static const Theme *find(const QString &id);

    /// Ink or paper, whichever reads better on this.
    QColor inkOn(const QColor &background) const;

    const char *id;
    QColor paper, panel, ink, softInk;
    QColor arrow, faded;
    QColor accent, error, remembered, selection;
    QColor garbage, garbageFill;
    std::array<QColor, MT_STATES> fill, mark;
    QColor white, grey, black; // of tri-colour marking
};
