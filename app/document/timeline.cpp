#include "timeline.h"

#include "allocator.h"

#include <algorithm>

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

bool Timeline::arrangesMemory() const
{
    const MtTimelineInfo &run = info();
    return run.moves || run.space_count > 1 || run.grid_count > 0 ||
           std::any_of(run.gauges, run.gauges + run.gauge_count,
                       [](const MtGauge *gauge) { return gauge->is_pointer; });
}

bool Timeline::isPlainTrace() const
{
    const auto &styles = collector().styles;
    return info().worklist && info().attribute_count == 0 && !arrangesMemory() &&
           std::none_of(std::begin(styles), std::end(styles), [](MtStateStyle style) { return style.label; });
}

bool Timeline::needsMemoryView() const
{
    return arrangesMemory() || m_program->info().has_layout || hasChosenHeap() ||
           m_program->info().objects > MT_MAX_MAPPED_NODES;
}

QString Timeline::collectorTitle(const Texts &texts) const
{
    QStringList parts = {texts.core(collector().name.label)};
    for (const MtOption *const *option = collector().options; option && *option; option++)
        if ((*option)->choices && mt_is_chosen(&info().settings, *option))
            parts += texts.core((*option)->choices[mt_option_value(&info().settings, *option)].label);
    return parts.join(" · ");
}

QString Timeline::textWithChoices(const QString &text) const
{
    if (!isBuiltIn(collector()))
        return {};
    const MtSettings &own = m_program->info().settings;
    std::vector<MtGesture> choices;
    QByteArrayList values;
    if (own.collector != &collector())
        choices.push_back({MT_CHOOSE, "collector", collector().name.id, 0, {}});
    for (const MtOption *option : allOptions()) {
        values += chosenValue(m_overrides, option).toUtf8();
        if (!values.back().isEmpty() && mt_takes_option(&collector(), option) &&
            mt_option_value(&m_overrides, option) != mt_option_value(&own, option))
            choices.push_back({MT_CHOOSE, option->name.id, values.back().constData(), 0, {}});
    }
    return choices.empty() ? QString() : Program(share(Source::fromText(text))).edited(choices);
}

std::vector<MtRule> Timeline::rules() const
{
    std::vector<MtRule> found(mt_rules(handle(), nullptr, 0));
    mt_rules(handle(), found.data(), found.size());
    return found;
}

std::vector<const MtFinalQuestion *> Timeline::finalQuestions() const
{
    std::vector<const MtFinalQuestion *> found(mt_final_questions(handle(), nullptr, 0));
    mt_final_questions(handle(), found.data(), found.size());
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
