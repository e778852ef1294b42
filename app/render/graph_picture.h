#pragma once

#include "look.h"
#include "stage.h"

enum Corner { TopLeft, TopRight, BottomLeft, BottomRight };

struct NodeView {
    MtNode node{};
    Look look;         // of an object; a root has only a name
    MtSlot root = 0;   // when it is not an object
    quint32 place = 0; // its node on the stage
    /// How far each corner's badge is turned round the outline, in degrees, to keep off the arrows.
    std::array<qint8, 4> badgeTurns = {};

    QPointF badgeAt(Corner corner) const;
};

enum class ArrowStyle { Faded, Plain, Selected, Remembered, Highlighted, HighlightedRemembered, Dangling };

constexpr int arrowStyles = int(ArrowStyle::Dangling) + 1;

struct ArrowView {
    MtRoute route;
    ArrowStyle style;
    MtSlot slot;      // the first, when several fields share the arrow
    quint32 from, to; // indices in the picture's nodes
    QString label;
    QPointF labelAt;
};

/// A short line for the fields that have no arrow: null ones, or those whose target is not shown.
struct StubView {
    QPointF from, direction;
    bool isNull;
    ArrowStyle style;
    QString label;
    MtSlot slot;

    QPointF tip() const;
    QRectF labelBox() const;
};

/// The graph at one step, as a plain value.
struct GraphPicture {
    /// An outline is for when nodes are a few pixels wide: it has plain lines in place of arrows.
    static GraphPicture take(const Cursor &cursor, const Stage &stage, const Viewpoint &viewpoint = {},
                             bool asOutline = false);
    /// What holds every step's picture.
    static QRectF boundsOf(const Timeline &timeline, const Stage &stage);
    /// Part of the way from `before` to this: new objects grow, and changed references swing.
    GraphPicture after(const GraphPicture &before, double fraction) const;

    std::vector<NodeView> nodes;
    std::vector<ArrowView> arrows;
    std::vector<StubView> stubs;
    std::array<QList<QLineF>, arrowStyles> lines; // by style
};

constexpr Font fieldLabelFont{13};
Font nameFontOf(const NodeView &view);
QRectF fieldLabelBox(const QString &label, QPointF centre);
/// Finds room for the badges, the labels and the stubs.
void placeFieldMarks(GraphPicture &picture, const std::vector<quint32> &stubOwners, bool withHandles);

void paintGraph(const Canvas &canvas, const GraphPicture &picture, const QRectF &visible);
/// Fills an RGB32 image.
void paintGraphOutline(QImage &image, const QTransform &toPixels, const Theme &theme,
                       const GraphPicture &picture);
/// These go under the arrows, so that the arrowheads stay whole.
void paintRings(const Canvas &canvas, const NodeView &view);
void paintNodes(const Canvas &canvas, const std::vector<const NodeView *> &nodes);
void paintStub(const Canvas &canvas, const StubView &stub);
QPen arrowPen(const Theme &theme, ArrowStyle style);
