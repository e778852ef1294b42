#pragma once

#include "document/step_range.h"
#include "legend.h"
#include "text_panels.h"

struct Panels {
    enum Panel { Heading, Graph, Memory, Lists, Table, Pseudocode, Narration, Legend, Count };

    /// What a figure needs to stand alone.
    static Panels usualFor(const Timeline &timeline);
    static MtName name(Panel panel); // its label is in the context "picture"

    bool has(Panel panel) const { return bits >> panel & 1; }
    void set(Panel panel, bool shown) { bits = (bits & ~(1U << panel)) | quint32(shown) << panel; }

    quint32 bits = 0;
};

/// A step on its own page. All the steps of a range get the same size and arrangement, cropped to what
/// they draw, so that flipping through them animates. Several threads may paint with one figure.
class Figure
{
public:
    Figure(const TimelinePtr &timeline, Stage stage, Panels panels, StepRange steps, const Texts &texts,
           const Progress &progress = {});

    QSizeF size() const { return m_size; }
    void paint(const Canvas &canvas, const Cursor &cursor) const;

private:
    void paintHeading(const Canvas &canvas, const Cursor &cursor) const;
    double roomForTitle(double width) const;

    TimelinePtr m_timeline;
    Stage m_stage;
    Panels m_panels;
    const Texts &m_texts;
    TablePanel m_table;
    Legend m_legend;
    QRectF m_graphBounds;
    QRectF m_areas[Panels::Count];
    QSizeF m_size;
};

/// All that a picture draws, and no more.
QRectF drawnBounds(const GraphPicture &picture);
