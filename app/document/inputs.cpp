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

void readOption(MtOptionKey key, QString typed, MtSettings &settings, const Texts &texts)
{
    const MtOption &option = *mt_option(key);
    if (typed.trimmed().isEmpty() || (settings.collector && !(settings.collector->options >> key & 1)))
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
    for (int key = 0; key < MT_OPTIONS; key++)
        map[QString("option-") + mt_option(MtOptionKey(key))->name.id] = options[key];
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
    take("collector", inputs.collector, [](const QString &id) {
        MtSettings settings{};
        MtProblem problem;
        return mt_choose_collector(&settings, id.toUtf8().constData(), &problem) == MT_OK;
    });
    take("heap", inputs.heap, [](const QString &heap) { return heap == random || heap == opened; });
    take("root", inputs.root,
         [](const QString &root) { return root == noRoot || root == QString::number(root.toUInt()); });
    take("count", inputs.count, nullptr);
    take("seed", inputs.seed, nullptr);
    for (int key = 0; key < MT_OPTIONS; key++) {
        const MtOption &option = *mt_option(MtOptionKey(key));
        take(QString("option-") + option.name.id, inputs.options[key],
             [&](const QString &value) { return !option.choices || isChoice(option, value); });
    }
    return inputs;
}

Inputs Inputs::askingFor(const Source &source, const MtSettings &settings)
{
    Inputs inputs;
    inputs.collector = settings.collector ? settings.collector->name.id : "";
    for (int key = 0; key < MT_OPTIONS; key++)
        if (settings.chosen[key])
            inputs.options[key] = optionValue(MtOptionKey(key), settings.value[key]);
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
    MtProblem problem;
    if (!inputs.collector.isEmpty())
        mt_choose_collector(&settings, inputs.collector.toUtf8().constData(), &problem);
    for (int key = 0; key < MT_OPTIONS; key++)
        check(key, [&] { readOption(MtOptionKey(key), inputs.options[key], settings, texts); });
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
    for (int key = 0; key < MT_OPTIONS; key++) {
        const bool differs = settings.chosen[key] != used.chosen[key] ||
                             (used.chosen[key] && settings.value[key] != used.value[key]);
        if (differs && used.collector->options >> key & 1)
            return false;
    }
    return true;
}
