#include "collectors.h"

#include <algorithm>

namespace
{

std::vector<const MtCollector *> &known()
{
    static std::vector<const MtCollector *> collectors = [] {
        std::vector<const MtCollector *> builtIn(mt_collector_count());
        for (size_t i = 0; i < builtIn.size(); i++)
            builtIn[i] = mt_collector(i);
        return builtIn;
    }();
    return collectors;
}

} // namespace

const std::vector<const MtCollector *> &allCollectors()
{
    return known();
}

void addCollector(const MtCollector &collector)
{
    known().push_back(&collector);
}

bool isBuiltIn(const MtCollector &collector)
{
    return std::count(known().begin(), known().begin() + std::ptrdiff_t(mt_collector_count()), &collector) >
           0;
}

const MtCollector *findCollector(const QString &id)
{
    const auto found = std::find_if(known().begin(), known().end(),
                                    [&](const MtCollector *collector) { return id == collector->name.id; });
    return found == known().end() ? nullptr : *found;
}

std::vector<const MtOption *> allOptions()
{
    std::vector<const MtOption *> options = {&mt_heap_option};
    for (const MtCollector *collector : known())
        for (const MtOption *const *option = collector->options; option && *option; option++)
            if (std::none_of(options.begin(), options.end(), [&](const MtOption *listed) {
                    return qstrcmp(listed->name.id, (*option)->name.id) == 0;
                }))
                options.push_back(*option);
    return options;
}

QString chosenValue(const MtSettings &settings, const MtOption *option)
{
    if (!mt_is_chosen(&settings, option))
        return {};
    const quint32 value = mt_option_value(&settings, option);
    return option->choices ? option->choices[value].id : QString::number(value);
}
