#pragma once

#include "canvas.h"
#include "document/object_table.h"

/// A ruled table whose columns keep their widths from one step to the next.
class TablePanel
{
public:
    static constexpr size_t mostRows = MT_MAX_LASTING_OBJECTS;

    TablePanel(const Timeline &timeline, const Texts &texts);

    /// Widens the columns to hold this step.
    void makeRoomFor(const Cursor &cursor);
    QSizeF size() const;
    void paint(const Canvas &canvas, QPointF topLeft, const Cursor &cursor) const;

private:
    std::vector<QStringList> rowsOf(const Cursor &cursor) const;

    const Texts &m_texts;
    std::vector<ObjectTable::Column> m_columns;
    std::vector<double> m_widths;
    size_t m_rows = 0;
};

/// Indented lines, of which some are the current ones.
struct CodePanel {
    struct Line {
        QString text;
        quint32 depth;
        bool current;
        bool isNote = false; // it gets one row, because it is read in the narration
    };

    static CodePanel pseudocode(const Cursor &cursor, const Texts &texts);
    /// The statements around the current one. An author's notes explain the run, so questions omit them.
    static CodePanel program(const Program &program, int current, const Texts &texts, bool withNotes = true);

    double naturalWidth() const;
    double height(double width) const { return topOf(lines.size(), width); }
    QStringList rowsOf(const Line &line, double width) const;
    double topOf(size_t line, double width) const;
    void paint(const Canvas &canvas, const QRectF &area) const;

    std::vector<Line> lines;
    Font font{13};
};
