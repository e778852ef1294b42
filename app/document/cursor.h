#pragma once

#include "timeline.h"

using Costs = std::array<double, MT_COSTS>;

/// The first members of a list, and how many it has in all.
struct Members {
    std::vector<quint32> first;
    size_t total = 0;
};

/// A cursor on a recording, and the words for what it shows. It starts at the last step.
class Cursor
{
public:
    static constexpr size_t all = SIZE_MAX, mostNamed = 10;

    explicit Cursor(TimelinePtr timeline);

    const Timeline &timeline() const { return *m_timeline; }
    const TimelinePtr &sharedTimeline() const { return m_timeline; }
    const Program &program() const { return m_timeline->program(); }
    MtCursor *handle() const { return m_handle.get(); }

    void seek(quint32 step);
    const MtStep &step() const { return m_step; }
    MtObjectInfo object(MtObject object) const { return mt_object(handle(), object); }
    /// Nothing if the object does not show it now, or if the run has no such attribute.
    std::optional<quint32> attribute(MtObject object, const char *id) const;
    MtObject target(MtSlot slot) const { return mt_target(handle(), slot); }
    Members members(MtSet set, size_t most = all) const;
    Members members(const MtList &list, size_t most = all) const;
    Members flags(const MtGrid &grid) const;
    std::vector<MtReading> readings() const;
    /// Moves to the last step.
    Costs costs();

    QString narration(const Texts &texts) const { return sentence(m_step.text, m_step.plural, texts); }
    /// One of the core's texts, with this step's arguments.
    QString sentence(const char *text, int plural, const Texts &texts) const;
    /// The names in a set, shortened when there are many. With a value, each is as in "A=4".
    QString names(MtSet set, const Texts &texts, size_t most = mostNamed,
                  const std::function<quint32(MtObject)> &value = nullptr) const;
    /// An object's name, or a reference as "A→B".
    QString memberName(const MtList &list, quint32 member) const;
    /// Why an object is alive, or that it is not.
    QString explanation(MtObject subject, const Texts &texts) const;
    /// Whether to tell garbage from live objects in the picture, which costs a trace of the heap.
    bool showsGarbage() const;

private:
    TimelinePtr m_timeline;
    std::unique_ptr<MtCursor, void (*)(MtCursor *)> m_handle{nullptr, mt_cursor_free};
    MtStep m_step{};
};
