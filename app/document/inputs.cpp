#include "inputs.h"

#include "timeline.h"

namespace
{

quint32 readInRange(const QString &typed, quint32 low, quint32 high, Phrase otherwise, const Texts &texts)
{
    if (const auto number = texts.readNumber(typed, low, high))
        return *number;
    throw Failure(Failure::WrongInput, otherwise, {{"low", low}, {"high", high}});
}

bool isChoice(const MtOption &option, const QString &id)
{
    return std::any_of(option.choices, option.choices + option.choice_count,
                       [&](MtName choice) { return id == choice.id; });
}

void readOption(const MtOption &option, QString typed, MtSettings &settings, const Texts &texts)
{
    if (typed.trimmed().isEmpty() || (settings.collector && !mt_takes_option(settings.collector, &option)))
        return;
    if (!option.choices)
        typed = QString::number(readInRange(typed, 0, INT32_MAX,
                                            TR("document", "Enter a whole number from {low} to {high}, or "
                                                           "nothing."),
                                            texts));
    MtProblem problem;
    require(mt_choose_option(&settings, option.name.id, typed.toUtf8().constData(), &problem), problem);
}

} // namespace

quint32 readSeed(const QString &typed, const Texts &texts)
{
    return readInRange(typed, 0, UINT32_MAX,
                       TR("document", "The seed must be a whole number from {low} to {high}."), texts);
}

QVariantMap Inputs::toMap() const
{
    QVariantMap map = {
        {"collector", collector}, {"heap", heap}, {"root", root}, {"count", count}, {"seed", seed}};
    for (const MtOption *option : allOptions())
        map[QString("option-") + option->name.id] = options.value(option->name.id);
    return map;
}

Inputs Inputs::fromMap(const QVariantMap &map)
{
    Inputs inputs;
    const auto take = [&](const QString &key, QString &field,
                          const std::function<bool(const QString &)> &makesSense) {
        if (map.contains(key) && (!makesSense || makesSense(map[key].toString())))
            field = map[key].toString();
    };
    take("collector", inputs.collector, [](const QString &id) { return findCollector(id) != nullptr; });
    take("heap", inputs.heap, [](const QString &heap) { return heap == random || heap == opened; });
    take("root", inputs.root,
         [](const QString &root) { return root == noRoot || root == QString::number(root.toUInt()); });
    take("count", inputs.count, nullptr);
    take("seed", inputs.seed, nullptr);
    for (const MtOption *option : allOptions())
        take(QString("option-") + option->name.id, inputs.options[option->name.id],
             [&](const QString &value) { return !option->choices || isChoice(*option, value); });
    return inputs;
}

Inputs Inputs::askingFor(const Source &source, const MtSettings &settings)
{
    Inputs inputs;
    inputs.collector = settings.collector ? settings.collector->name.id : "";
    for (const MtOption *option : allOptions())
        inputs.options[option->name.id] = chosenValue(settings, option);
    const std::optional<MtPreset> &preset = source.preset;
    inputs.heap = !preset ? opened : preset->random ? random : twoCycles;
    if (preset) {
        inputs.root = preset->has_root ? QString::number(preset->root) : noRoot;
        inputs.count = QString::number(preset->count);
        inputs.seed = QString::number(preset->seed);
    }
    return inputs;
}

Request::Request(const Inputs &inputs, const SourcePtr &opened, const Texts &texts)
{
    const auto check = [&](int field, const std::function<void()> &read) {
        const auto failure = attempt(read);
        if (failure)
            errors.emplace(field, *failure);
        return !failure;
    };
    settings.collector = findCollector(inputs.collector);
    int field = 0;
    for (const MtOption *option : allOptions())
        check(field++, [&] { readOption(*option, inputs.options.value(option->name.id), settings, texts); });
    if (inputs.heap == Inputs::opened) {
        source = opened;
        return;
    }

    MtPreset preset{};
    preset.random = inputs.heap == Inputs::random;
    preset.has_root = inputs.root.compare(Inputs::noRoot, Qt::CaseInsensitive) != 0;
    if (preset.random) {
        check(Seed, [&] { preset.seed = readSeed(inputs.seed, texts); });
        check(Count, [&] {
            preset.count = readInRange(inputs.count, MT_PRESET_MIN_OBJECTS, MT_PRESET_MAX_OBJECTS,
                                       TR("document", "The number of objects must be a whole number from "
                                                      "{low} to {high}."),
                                       texts);
        });
    }
    presetObjects = mt_preset_objects(&preset);
    if (preset.has_root && presetObjects > 0) {
        check(Root, [&] {
            preset.root = readInRange(inputs.root, 0, presetObjects - 1,
                                      TR("document", "This heap has no such root. Choose an object from "
                                                     "{low} to {high}, or none."),
                                      texts);
        });
    }
    if (errors.empty())
        source = share(Source::fromPreset(preset));
}

bool Request::isMetBy(const Source &prepared, const MtSettings &used) const
{
    if (!isValid() || (source->id != prepared.id && source->text != prepared.text) ||
        settings.collector != used.collector)
        return false;
    const std::vector<const MtOption *> options = allOptions();
    return std::all_of(options.begin(), options.end(), [&](const MtOption *option) {
        return chosenValue(settings, option) == chosenValue(used, option) ||
               !mt_takes_option(used.collector, option);
    });
}
