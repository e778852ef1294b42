#pragma once

#include "document/cursor.h"
#include "theme.h"

/// How a step is to be shown.
struct Viewpoint {
    MtObject selected = MT_NULL;
    /// For a question: nothing that points at the answer, and `subject` in place of the active object.
    bool concealing = false;
    quint32 hiddenStates = 0;
    MtObject subject = MT_NULL;
    // For the editor, where each node has a handle at its top left corner.
    MtSlot selectedRoot = 0;
    bool withHandles = false;
};

/// All that decides how one object is drawn, in the graph, in memory or in the legend.
struct Look {
    struct Badge {
        MtBadge kind;
        quint32 value;

        bool isOnLeft() const { return kind == MT_BADGE_PROVISIONAL; }
    };

    static Look of(const Cursor &cursor, MtObject object, const Viewpoint &viewpoint, bool withGarbage);

    QColor fill(const Theme &theme) const;
    bool hasBadge(bool onLeft) const;
    bool isWaiting() const { return info.state == MT_QUEUED || info.state == MT_ON_TRIAL; }

    MtObject object = MT_NULL;
    QString name;
    MtObjectInfo info{};
    std::vector<Badge> badges;            // its attributes
    const MtStateStyle *styles = nullptr; // by state
    bool showsGeneration = false;
    bool garbage = false, dangling = false;
    bool active = false, selected = false;
};
