#include "look.h"

Look Look::of(const Cursor &cursor, MtObject object, const Viewpoint &viewpoint, bool withGarbage)
{
    Look look;
    look.object = object;
    look.name = cursor.program().name(object);
    look.info = cursor.object(object);
    if (viewpoint.hiddenStates >> look.info.state & 1)
        look.info.state = MT_UNMARKED;
    look.showsGeneration = cursor.timeline().showsGenerations();
    look.tricolour = cursor.timeline().has(MT_TRICOLOUR);
    look.garbage = withGarbage && !viewpoint.concealing && mt_is_garbage(cursor.handle(), object);
    look.dangling = withGarbage && mt_is_dangling(cursor.handle(), object);
    look.active = object == (viewpoint.concealing ? viewpoint.subject : cursor.step().active);
    look.selected = object == viewpoint.selected;
    return look;
}

QColor Look::fill(const Theme &theme) const
{
    if (tricolour && info.state <= MT_MARKED)
        return info.state == MT_MARKED ? theme.black : info.state == MT_QUEUED ? theme.grey : theme.white;
    return garbage && info.state == MT_UNMARKED ? theme.garbageFill : theme.fill[info.state];
}
