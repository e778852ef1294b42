#pragma once

#include "render/figure.h"
#include "render/plots.h"

#include <QPageSize>

/// Pages of one size, which any format can write.
struct Pages {
    using Painter = std::function<void(const Canvas &, size_t page)>;

    QSizeF size; // in pixels, at 96 to the inch
    size_t count = 1;
    /// Each thread takes a painter of its own.
    std::function<Painter()> makePainter;
};

Pages stepPages(const TimelinePtr &timeline, const Stage &stage, Panels panels, StepRange steps,
                const Texts &texts, const Progress &progress);
Pages handoutPages(const TimelinePtr &timeline, const Stage &stage, Panels panels, StepRange steps,
                   const Texts &texts, QPageSize::PageSizeId paper, int perPage, const Progress &progress);
Pages plotPages(const std::vector<Course> &courses, const QString &title, const Texts &texts);

struct Exercise {
    TimelinePtr timeline;
    Stage stage;
    int variant = 0; // from 1, when it is one of several
};

/// Each exercise starts a page.
Pages worksheetPages(const std::vector<Exercise> &exercises, bool withAnswers, const Texts &texts,
                     QPageSize::PageSizeId paper);

QSizeF paperSize(QPageSize::PageSizeId paper);
/// Paints something of size `natural` at the top of `area`, centred, and as large as fits up to `largest`.
void paintToFit(const Canvas &canvas, const QRectF &area, const QRectF &natural, double largest,
                const std::function<void()> &paint);
