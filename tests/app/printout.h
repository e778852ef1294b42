#pragma once

#include "export/pages.h"

/// A piece of text, as it lands on paper.
struct Printed {
    QString text;
    size_t page;
    QPointF at;
    double pixels; // its size
    bool isBold, isCode, isScaled;
};

/// All the text of some pages, in the order painted.
std::vector<Printed> printout(const Pages &pages);
