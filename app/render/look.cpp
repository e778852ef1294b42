#include "look.h"

#include <algorithm>

Look Look::of(const Cursor &cursor, MtObject object, const Viewpoint &viewpoint, bool withGarbage)
{
    Look look;
    look.object = object;
    look.name = cursor.program().name(object);
    look.info = cursor.object(object);
    if (viewpoint.hiddenStates >> look.info.state & 1)
        look.info.state = MT_UNMARKED;
    look.showsGeneration = cursor.timeline().showsGenerations();
    look.styles = cursor.timeline().collector().styles;
    const MtTimelineInfo &run = cursor.timeline().info();
    for (quint32 i = 0, value = 0; i < run.attribute_count; i++)
        if (mt_attribute(cursor.handle(), object, i, &value))
            look.badges.push_back({run.attributes[i]->badge, value});
    look.garbage = withGarbage && !viewpoint.concealing && mt_is_garbage(cursor.handle(), object);
    look.dangling = withGarbage && mt_is_dangling(cursor.handle(), object);
    look.active = object == (viewpoint.concealing ? viewpoint.subject : cursor.step().active);
    look.selected = object == viewpoint.selected;
    return look;
}

bool Look::hasBadge(bool onLeft) const
{
    return std::any_of(badges.begin(), badges.end(), [=](Badge badge) { return badge.isOnLeft() == onLeft; });
}

QColor Look::fill(const Theme &theme) const
{
    if (const MtShade shade = styles ? styles[info.state].shade : MT_USUAL_SHADE; shade != MT_USUAL_SHADE)
        return shade == MT_BLACK ? theme.black : shade == MT_GREY ? theme.grey : theme.white;
    return garbage && info.state == MT_UNMARKED ? theme.garbageFill : theme.fill[info.state];
}
