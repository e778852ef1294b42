#include "memory_picture.h"

namespace
{

constexpr size_t mostBlocks = 300;
constexpr quint32 mostBands = 400;

/// The cells that the declared objects need, where that is more than the space has.
MtRange extentOf(const Timeline &timeline, size_t space)
{
    MtRange extent = timeline.info().spaces[space];
    const quint32 declared = timeline.program().info().declared_cells;
    extent.size = std::max({extent.size, declared > timeline.info().spaces[0].size ? declared : 0, 1U});
    return extent;
}

void fillBar(MemoryPicture::Bar &bar, const Cursor &cursor, const Viewpoint &viewpoint)
{
    MtBlock blocks[mostBlocks];
    size_t count = 0;
    require(mt_blocks(cursor.handle(), bar.shown, blocks, mostBlocks, &count));
    if (count > mostBlocks) {
        bar.bandWidth = (bar.shown.size + mostBands - 1) / mostBands;
        const quint32 bands = (bar.shown.size + bar.bandWidth - 1) / bar.bandWidth;
        const MtBand *tallies = mt_bands(cursor.handle(), {bar.shown.start, bar.bandWidth}, bands);
        bar.bands.assign(tallies, tallies + bands);
        return;
    }
    const bool withGarbage = cursor.showsGarbage();
    for (size_t i = 0; i < count; i++)
        bar.blocks.push_back({blocks[i].kind, blocks[i].cells,
                              blocks[i].object ? Look::of(cursor, blocks[i].object, viewpoint, withGarbage)
                                               : Look()});
}

QString summaryOf(const MemoryPicture::Bar &bar, const Texts &texts)
{
    qint64 free = 0, largest = 0;
    for (const MemoryPicture::Block &block : bar.blocks) {
        if (block.kind == MT_BLOCK_FREE) {
            free += block.cells.size;
            largest = std::max<qint64>(largest, block.cells.size);
        }
    }
    if (bar.bands.empty() && bar.shown.size >= bar.space.size)
        return texts(TR("picture", "free cells: {free} of {all} · largest free block: {largest}"),
                     {{"free", free}, {"all", bar.space.size}, {"largest", largest}});
    return texts(bar.bands.empty() ? TR("picture", "cells: {all}")
                                   : TR("picture", "cells: {all} · height: share in use · colour: state"),
                 {{"all", bar.space.size}});
}

} // namespace

MemoryPicture MemoryPicture::take(const Cursor &cursor, const Texts &texts, const Viewpoint &viewpoint,
                                  std::pair<double, double> zoom)
{
    const Timeline &timeline = cursor.timeline();
    MemoryPicture picture;
    picture.title = texts(TR("picture", "Memory"));
    picture.freeLabel = texts(TR("picture", "free"));
    picture.concealing = viewpoint.concealing;
    const std::vector<double> tops = topsFor(timeline);
    for (quint32 space = 0; space < timeline.info().space_count; space++) {
        const MtRange extent = extentOf(timeline, space);
        const quint32 first = std::min(quint32(zoom.first * extent.size), extent.size - 1);
        const quint32 end = std::max(first + 1, quint32(std::ceil(std::min(zoom.second, 1.0) * extent.size)));
        const char *label = mt_space_label(cursor.handle(), space);
        Bar bar{label ? texts.core(label) : QString(),
                timeline.info().spaces[space],
                {extent.start + first, end - first},
                {},
                {}};
        bar.top = tops[space];
        fillBar(bar, cursor, viewpoint);
        picture.bars.push_back(std::move(bar));
    }
    for (quint32 i = 0; i < timeline.info().grid_count; i++) {
        const MtGridInfo &grid = timeline.info().grids[i];
        picture.bars[grid.space].strips.push_back({texts.core(grid.grid->label), grid.width,
                                                   viewpoint.concealing ? std::vector<quint32>()
                                                                        : cursor.flags(*grid.grid).first});
    }
    if (viewpoint.concealing)
        return picture;

    if (picture.bars.size() == 1)
        picture.summary = summaryOf(picture.bars.front(), texts);
    if (cursor.step().phase == MT_PHASE_UPDATE)
        picture.updated = cursor.members(MT_MENTIONED, mostBlocks).first;
    for (const MtReading &reading : cursor.readings())
        if (reading.gauge->is_pointer && reading.space < picture.bars.size())
            picture.pointers.push_back({texts.core(reading.gauge->name.label), reading.value, reading.space});
    std::stable_sort(picture.pointers.begin(), picture.pointers.end(),
                     [](const Pointer &a, const Pointer &b) {
                         return std::pair(a.bar, a.address) < std::pair(b.bar, b.address);
                     });
    for (const MtObject object : {cursor.step().active, viewpoint.selected})
        if (object)
            picture.highlights.push_back(Look::of(cursor, object, viewpoint, false));
    return picture;
}
