#pragma once

#include "canvas.h"
#include "look.h"

/// Memory at one step: a bar for each space, to scale.
struct MemoryPicture {
    struct Block {
        MtBlockKind kind;
        MtRange cells;
        Look look;
    };

    struct Strip {
        QString label;
        quint32 width; // the cells under each flag
        std::vector<quint32> set;
    };

    struct Bar {
        QString label;
        MtRange space;
        MtRange shown;
        std::vector<Block> blocks;
        // In place of the blocks, when they are too many to tell apart.
        std::vector<MtBand> bands;
        quint32 bandWidth = 0;
        std::vector<Strip> strips = {}; // its grids
        double top = 0;
    };

    struct Pointer {
        QString label;
        quint32 address;
        size_t bar;
    };

    /// `zoom` is the part of each space to show, as fractions of it.
    static MemoryPicture take(const Cursor &cursor, const Texts &texts, const Viewpoint &viewpoint = {},
                              std::pair<double, double> zoom = {0, 1});
    /// The same at every step of a run.
    static double heightFor(const Timeline &timeline) { return topsFor(timeline).back(); }
    /// The top of each bar, and then the bottom of the picture.
    static std::vector<double> topsFor(const Timeline &timeline);

    /// With `before`, objects and pointers are that fraction of the way from where they were.
    void paint(const Canvas &canvas, const QRectF &area, const MemoryPicture *before = nullptr,
               double fraction = 1) const;
    QRectF barRect(const QRectF &area, size_t bar) const;

    std::vector<Bar> bars;
    std::vector<Pointer> pointers; // in order of bar, and then of address
    std::vector<Look> highlights;  // the active and the selected object, for bars made of bands
    std::vector<MtObject> updated; // those whose forwarding addresses this step hands out
    QString title, summary, freeLabel;
    bool concealing = false;
};
