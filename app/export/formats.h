#pragma once

#include "pages.h"

#include <QImage>

/// What every format needs to know besides the pages.
struct Finish {
    const Theme *theme = &Theme::light();
    bool transparent = false;
    double scale = 1; // of an image made of pixels
};

void paintPage(QPainter &painter, const Pages &pages, const Pages::Painter &paint, size_t page,
               const Finish &finish);

QByteArray svgOf(const Pages &pages, const Pages::Painter &paint, size_t page, const Finish &finish);
/// Throws if it would be too large to make.
QSize pixelSize(const Pages &pages, const Finish &finish);
QImage imageOf(const Pages &pages, const Pages::Painter &paint, size_t page, const Finish &finish);
QByteArray pngOf(const QImage &image);
QByteArray pdfOf(const Pages &pages, const Finish &finish, const Progress &progress);
/// `pages` are the steps of the range.
QByteArray htmlOf(const Pages &pages, const Finish &finish, const TimelinePtr &timeline, StepRange steps,
                  const Texts &texts, const Progress &progress);
