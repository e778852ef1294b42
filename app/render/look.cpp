#include "look.h"

Look Look::of(const Reader &reader, MtObject object, const Viewpoint &viewpoint, bool withGarbage)
{
    Look look;
    look.object = object;
    look.name = reader.scenario().name(object);
    look.info = reader.object(object);
    if (viewpoint.hiddenStates >> look.info.state & 1)
        look.info.state = MT_UNMARKED;
    look.showsGeneration = reader.recording().showsGenerations();
    look.tricolour = reader.recording().has(MT_TRICOLOUR);
    look.garbage = withGarbage && !viewpoint.concealing && mt_is_garbage(reader.cursor(), object);
    look.dangling = withGarbage && mt_is_dangling(reader.cursor(), object);
    look.active = object == (viewpoint.concealing ? viewpoint.subject : reader.step().active);
    look.selected = object == viewpoint.selected;
    return look;
}

QColor Look::fill(const Theme &theme) const
{
    if (tricolour && info.state <= MT_MARKED)
        return info.state == MT_MARKED ? theme.black : info.state == MT_QUEUED ? theme.grey : theme.white;
    return garbage && info.state == MT_UNMARKED ? theme.garbageFill : theme.fill[info.state];
}
