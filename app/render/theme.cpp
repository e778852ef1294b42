#include "theme.h"

#include <QPalette>

#include <cmath>

namespace
{

void colourState(Theme &theme, MtState state, QRgb fill, QRgb mark)
{
    theme.fill[state] = QColor(fill);
    theme.mark[state] = QColor(mark);
}

Theme makeLight()
{
    Theme theme;
    theme.id = "light";
    theme.paper = theme.white = QColor(0xFFFFFF);
    theme.panel = QColor(0xF1F3F6);
    theme.ink = QColor(0x1B2330);
    theme.softInk = QColor(0x56606E);
    theme.arrow = QColor(0x46505E);
    theme.faded = QColor(0xC3C9D1);
    theme.accent = QColor(0x0063A6);
    theme.error = QColor(0xB3261E);
    theme.remembered = QColor(0x9B3D84);
    theme.selection = QColor(0xFFE75E);
    theme.garbage = QColor(0xA84300);
    theme.garbageFill = QColor(0xFCE3D3);
    theme.grey = QColor(0xB4B9C0);
    theme.black = QColor(0x20262E);
    theme.fill.fill(theme.paper);
    theme.mark.fill(theme.softInk);
    colourState(theme, MT_QUEUED, 0xFFEBBD, 0x965A00);
    colourState(theme, MT_MARKED, 0xCDE6F8, 0x0063A6);
    colourState(theme, MT_KEPT, 0xCFEFE1, 0x00704F);
    colourState(theme, MT_RETAINED, 0xE4E6EC, 0x56606E);
    colourState(theme, MT_CANDIDATE, 0xF2DCEE, 0x9B3D84);
    colourState(theme, MT_ON_TRIAL, 0xD3D7DD, 0x46505E);
    colourState(theme, MT_CONDEMNED, 0xFFFFFF, 0xB3261E);
    return theme;
}

Theme makeDark()
{
    Theme theme;
    theme.id = "dark";
    theme.paper = QColor(0x1A1E24);
    theme.panel = QColor(0x272C35);
    theme.ink = theme.white = QColor(0xECEFF3);
    theme.softInk = QColor(0xA9B2BE);
    theme.arrow = QColor(0xB4BCC8);
    theme.faded = QColor(0x4A525E);
    theme.accent = QColor(0x6CC0F5);
    theme.error = QColor(0xFF8F85);
    theme.remembered = QColor(0xE9A1D5);
    theme.selection = QColor(0x6E5E10);
    theme.garbage = QColor(0xFFA566);
    theme.garbageFill = QColor(0x4B2C18);
    theme.grey = QColor(0x5F6773);
    theme.black = Qt::black;
    theme.fill.fill(theme.paper);
    theme.mark.fill(theme.softInk);
    colourState(theme, MT_UNMARKED, 0x272C35, 0xA9B2BE);
    colourState(theme, MT_QUEUED, 0x574213, 0xF3BB4B);
    colourState(theme, MT_MARKED, 0x1B4565, 0x6CC0F5);
    colourState(theme, MT_KEPT, 0x17493A, 0x5AD3A8);
    colourState(theme, MT_RETAINED, 0x3C434F, 0xA9B2BE);
    colourState(theme, MT_CANDIDATE, 0x512E4A, 0xE9A1D5);
    colourState(theme, MT_ON_TRIAL, 0x565E6A, 0xB4BCC8);
    colourState(theme, MT_CONDEMNED, 0xECEFF3, 0xFF8F85);
    return theme;
}

Theme makePrint()
{
    Theme theme = makeLight();
    theme.id = "print";
    theme.ink = theme.arrow = theme.accent = theme.error = theme.remembered = theme.garbage = theme.black =
        Qt::black;
    theme.softInk = QColor(0x555555);
    theme.panel = QColor(0xF0F0F0);
    theme.faded = theme.grey = theme.selection = QColor(0xB8B8B8);
    theme.garbageFill = theme.paper;
    theme.fill.fill(theme.paper);
    theme.mark.fill(theme.ink);
    theme.fill[MT_MARKED] = theme.fill[MT_ON_TRIAL] = QColor(0xD4D4D4);
    return theme;
}

} // namespace

const Theme &Theme::light()
{
    static const Theme theme = makeLight();
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme = makeDark();
    return theme;
}

const Theme &Theme::print()
{
    static const Theme theme = makePrint();
    return theme;
}

const Theme &Theme::of(const QPalette &palette)
{
    return palette.window().color().lightness() < 128 ? dark() : light();
}

const Theme *Theme::find(const QString &id)
{
    for (const Theme *theme : {&light(), &dark(), &print()})
        if (id == theme->id)
            return theme;
    return nullptr;
}

QColor Theme::inkOn(const QColor &background) const
{
    return (background.lightness() < 128) == (paper.lightness() < 128) ? ink : paper;
}
