#include "timeline.h"

#include "allocator.h"

Recording::Recording(ScenarioPtr scenario, const MtSettings &overrides, const Progress &progress)
    : m_scenario(std::move(scenario)), m_overrides(overrides)
{
    const MtProgress report = progress.forCore();
    MtTimeline *timeline = nullptr;
    MtProblem problem;
    require(mt_run(program(), &overrides, coreAllocator(), &report, &timeline, &problem), problem,
            m_scenario->source()->path);
    m_timeline.reset(timeline, mt_timeline_free);
}

RecordingPtr Recording::make(ScenarioPtr scenario, const MtSettings &overrides, const Progress &progress)
{
    return std::make_shared<Recording>(std::move(scenario), overrides, progress);
}

std::vector<RecordingPtr> Recording::makeMapped(const ScenarioPtr &scenario,
                                                const std::vector<MtSettings> &overrides,
                                                const Progress &progress)
{
    const double share = 0.7 / double(overrides.size());
    std::vector<std::shared_ptr<Recording>> runs;
    std::vector<const MtTimeline *> timelines;
    for (const MtSettings &settings : overrides) {
        const double done = share * double(runs.size());
        runs.push_back(std::make_shared<Recording>(scenario, settings, progress.part(done, done + share)));
        timelines.push_back(runs.back()->timeline());
    }
    const Progress mapping = progress.part(0.7, 1);
    const MtProgress report = mapping.forCore();
    MtMap *map = nullptr;
    require(mt_map_new(timelines.data(), timelines.size(), coreAllocator(), &report, &map));
    const std::shared_ptr<MtMap> shared(map, mt_map_free);
    for (const auto &run : runs)
        run->m_map = shared;
    return {runs.begin(), runs.end()};
}

bool Recording::needsMemoryView() const
{
    return has(MT_SHOWS_MEMORY) || m_scenario->info().has_layout || info().settings.chosen[MT_OPTION_HEAP] ||
           m_scenario->info().objects > MT_MAX_MAPPED_NODES;
}

QString Recording::collectorTitle(const Texts &texts) const
{
    QStringList parts = {texts.core(collector().name.label)};
    for (int key = 0; key < MT_OPTIONS; key++) {
        const MtOption &option = *mt_option(MtOptionKey(key));
        if (option.choices && info().settings.chosen[key])
            parts += texts.core(option.choices[info().settings.value[key]].label);
    }
    return parts.join(" · ");
}

QString optionValue(MtOptionKey key, quint32 value)
{
    return mt_option(key)->choices ? mt_option(key)->choices[value].id : QString::number(value);
}

QString Recording::textWithChoices(const QString &text) const
{
    const MtSettings &own = m_scenario->info().settings;
    std::vector<MtGesture> choices;
    QByteArray values[MT_OPTIONS];
    if (own.collector != &collector())
        choices.push_back({MT_CHOOSE, "collector", collector().name.id, 0, {}});
    for (int key = 0; key < MT_OPTIONS; key++) {
        values[key] = optionValue(MtOptionKey(key), m_overrides.value[key]).toUtf8();
        if (m_overrides.chosen[key] && info().settings.chosen[key] &&
            m_overrides.value[key] != own.value[key])
            choices
                .push_back({MT_CHOOSE, mt_option(MtOptionKey(key))->name.id, values[key].constData(), 0, {}});
    }
    return choices.empty() ? QString() : Scenario(share(Source::fromText(text))).edited(choices);
}

std::vector<MtRule> Recording::rules() const
{
    std::vector<MtRule> found(mt_rules(timeline(), nullptr, 0));
    mt_rules(timeline(), found.data(), found.size());
    return found;
}

QString Recording::tracingRule(const Texts &texts) const
{
    QStringList sentences;
    for (const MtRule &rule : rules())
        if (rule.orders_visits)
            sentences += texts.core(rule.text);
    return sentences.join(' ');
}

QString Recording::stepLabel(quint32 step, const Texts &texts) const
{
    return texts(TR("document", "Step {step} of {last}"), {{"step", step}, {"last", info().last_step}});
}

std::vector<MtCodeLine> Recording::pseudocode() const
{
    std::vector<MtCodeLine> lines(mt_pseudocode(timeline(), nullptr, 0));
    mt_pseudocode(timeline(), lines.data(), lines.size());
    return lines;
}

std::vector<const MtCollector *> allCollectors()
{
    std::vector<const MtCollector *> collectors(mt_collector_count());
    for (size_t i = 0; i < collectors.size(); i++)
        collectors[i] = mt_collector(i);
    return collectors;
}
