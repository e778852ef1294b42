#pragma once

#include "collectors.h"
#include "program.h"

#include <array>

class Timeline;
using TimelinePtr = std::shared_ptr<const Timeline>;

/// One run of a scenario.
class Timeline
{
public:
    /// With no map: enough for results, not for pictures.
    static TimelinePtr make(ProgramPtr program, const MtSettings &overrides, const Progress &progress = {});
    /// One run for each of the settings, all on the same map.
    static std::vector<TimelinePtr> makeMapped(const ProgramPtr &program,
                                               const std::vector<MtSettings> &overrides,
                                               const Progress &progress = {});

    Timeline(ProgramPtr program, const MtSettings &overrides, const Progress &progress);

    const Program &program() const { return *m_program; }
    const ProgramPtr &sharedProgram() const { return m_program; }
    const MtTimeline *handle() const { return m_handle.get(); }
    const MtTimelineInfo &info() const { return *mt_timeline_info(handle()); }
    const MtCollector &collector() const { return *info().settings.collector; }
    const MtSettings &overrides() const { return m_overrides; }
    const MtMap *map() const { return m_map.get(); }

    bool showsGenerations() const { return info().keeps_generations || m_program->info().has_old_objects; }
    bool hasChosenHeap() const { return mt_is_chosen(&info().settings, &mt_heap_option); }
    /// Whether the collector declares anything that only the memory view shows.
    bool arrangesMemory() const;
    /// Whether it only traces, in the usual words and with nothing of its own on the objects or in memory.
    bool isPlainTrace() const;
    bool needsMemoryView() const;
    /// The scenario's text, changed to choose this run's collector and options; null if it already does.
    QString textWithChoices(const QString &text) const;
    std::vector<MtRule> rules() const;
    std::vector<const MtFinalQuestion *> finalQuestions() const;
    /// The order in which it traces, for someone who must predict that.
    QString tracingRule(const Texts &texts) const;
    /// The collector, with any option that has been chosen.
    QString collectorTitle(const Texts &texts) const;
    QString stepLabel(quint32 step, const Texts &texts) const;
    std::vector<MtCodeLine> pseudocode() const;

private:
    ProgramPtr m_program;
    MtSettings m_overrides;
    std::shared_ptr<MtTimeline> m_handle;
    std::shared_ptr<MtMap> m_map;
};
