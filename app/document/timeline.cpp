#include "timeline.h"

#include "allocator.h"

Timeline::Timeline(ProgramPtr program, const MtSettings &overrides, const Progress &progress)
    : m_program(std::move(program)), m_overrides(overrides)
{
    const MtProgress report = progress.forCore();
    MtTimeline *timeline = nullptr;
    MtProblem problem;
    require(mt_run(m_program->handle(), &overrides, coreAllocator(), &report, &timeline, &problem), problem,
            m_program->source()->path);
    m_handle.reset(timeline, mt_timeline_free);
}

TimelinePtr Timeline::make(ProgramPtr program, const MtSettings &overrides, const Progress &progress)
{
    return std::make_shared<Timeline>(std::move(program), overrides, progress);
}

std::vector<TimelinePtr> Timeline::makeMapped(const ProgramPtr &program,
                                              const std::vector<MtSettings> &overrides,
                                              const Progress &progress)
{
    const double share = 0.7 / double(overrides.size());
    std::vector<std::shared_ptr<Timeline>> runs;
    std::vector<const MtTimeline *> timelines;
    for (const MtSettings &settings : overrides) {
        const double done = share * double(runs.size());
        runs.push_back(std::make_shared<Timeline>(program, settings, progress.part(done, done + share)));
        timelines.push_back(runs.back()->handle());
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

bool Timeline::needsMemoryView() const
{
    return has(MT_SHOWS_MEMORY) || m_program->info().has_layout || info().settings.chosen[MT_OPTION_HEAP] ||
           m_program->info().objects > MT_MAX_MAPPED_NODES;
}

QString Timeline::collectorTitle(const Texts &texts) const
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

QString Timeline::textWithChoices(const QString &text) const
{
    const MtSettings &own = m_program->info().settings;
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
    return choices.empty() ? QString() : Program(share(Source::fromText(text))).edited(choices);
}

std::vector<MtRule> Timeline::rules() const
{
    std::vector<MtRule> found(mt_rules(handle(), nullptr, 0));
    mt_rules(handle(), found.data(), found.size());
    return found;
}

QString Timeline::tracingRule(const Texts &texts) const
{
    QStringList sentences;
    for (const MtRule &rule : rules())
        if (rule.orders_visits)
            sentences += texts.core(rule.text);
    return sentences.join(' ');
}

QString Timeline::stepLabel(quint32 step, const Texts &texts) const
{
    return texts(TR("document", "Step {step} of {last}"), {{"step", step}, {"last", info().last_step}});
}

std::vector<MtCodeLine> Timeline::pseudocode() const
{
    std::vector<MtCodeLine> lines(mt_pseudocode(handle(), nullptr, 0));
    mt_pseudocode(handle(), lines.data(), lines.size());
    return lines;
}

std::vector<const MtCollector *> allCollectors()
{
    std::vector<const MtCollector *> collectors(mt_collector_count());
    for (size_t i = 0; i < collectors.size(); i++)
        collectors[i] = mt_collector(i);
    return collectors;
}
