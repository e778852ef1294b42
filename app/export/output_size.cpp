#include "output_size.h"

namespace
{

/// The middle of one of `parts` equal stretches of `count` items.
size_t middleOf(size_t part, size_t parts, size_t count)
{
    return size_t((2 * quint64(part) + 1) * count / (2 * parts));
}

Objects thinned(const Objects &objects)
{
    constexpr size_t most = 4096;
    Objects sample(std::min(objects.size(), most));
    for (size_t i = 0; i < sample.size(); i++)
        sample[i] = objects[middleOf(i, sample.size(), objects.size())];
    return sample;
}

} // namespace

// The rows are counted exactly. The sample only tells the size of a row, and of the rest of a step.
double estimateBytes(Cursor &cursor, StepRange steps, Listing listing,
                     const std::function<qint64(const Objects &)> &measure)
{
    constexpr size_t mostSamples = 64;
    const size_t samples = std::clamp<size_t>(steps.count() / 16, 1, mostSamples);
    double otherBytes = 0, rowBytes = 0, rows = 0;
    for (size_t i = 0; i < samples; i++) {
        cursor.seek(steps.first + quint32(middleOf(i, samples, steps.count())));
        const Objects objects = thinned(listedObjects(cursor, listing));
        const qint64 bare = measure({});
        otherBytes += double(bare);
        rowBytes += objects.empty() ? 0 : double(measure(objects) - bare);
        rows += double(objects.size());
    }
    return otherBytes / double(samples) * double(steps.count()) +
           rowBytes / std::max(rows, 1.0) * double(countRows(cursor.timeline(), steps, listing));
}

double estimateBytes(const Pages &pages, const std::function<qint64(const Pages &)> &measure)
{
    constexpr size_t mostSamples = 16;
    Pages sample = pages;
    sample.count = std::min(pages.count / 32, mostSamples);
    if (sample.count == 0)
        return 0;
    sample.makePainter = [&]() -> Pages::Painter {
        return [&, paint = pages.makePainter()](const Canvas &canvas, size_t page) {
            paint(canvas, middleOf(page, sample.count, pages.count));
        };
    };
    return double(measure(sample)) / double(sample.count) * double(pages.count);
}
