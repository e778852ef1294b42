#pragma once

#include "inputs.h"
#include "player.h"
#include "reader.h"
#include "storage.h"
#include "task.h"

/// What one window is about: the language, the form, the open scenario and the prepared run.
class Session : public QObject
{
    Q_OBJECT

public:
    explicit Session(const QString &folder);
    /// Prepares again what was prepared last time, or the two cycles at a first launch.
    void restore();

    Storage &storage() { return m_storage; }
    Player &player() { return m_player; }
    Task &task() { return m_task; }

    const Texts &texts() const { return *m_texts; }
    void setLanguage(const Texts &texts);

    const Inputs &inputs() const { return m_inputs; }
    void setInputs(const Inputs &inputs);
    Request request() const { return {m_inputs, m_opened, *m_texts}; }
    /// Whether the form asks for something other than what is prepared.
    bool isStale() const;

    /// These leave everything as it was when they fail or are cancelled.
    void prepare();
    /// `load` runs off the GUI thread. The scenario brings its own collector and options to the form.
    void open(std::function<Source()> load, Task::Fail fail = nullptr, bool keepingCollector = false);
    /// For a scenario being edited: the form keeps its choices, unless the text changes its own.
    void update(const SourcePtr &source, Task::Fail fail, int patienceMs);
    /// For a window that is closing: the next launch starts from this in place of discarded edits.
    void revertTo(const SourcePtr &source);
    /// Prepares the same scenario under another collector.
    void changeCollector(const MtCollector &collector);
    void clear();

    const SourcePtr &opened() const { return m_opened; }
    /// What its own text chooses, once it has been run.
    const MtSettings &openedSettings() const { return m_openedSettings; }
    /// Null when nothing is prepared. It is at the player's step.
    const Reader *reader() const { return m_reader.get(); }
    RecordingPtr recording() const { return m_reader ? m_reader->sharedRecording() : nullptr; }

    MtObject selected() const { return m_selected; }
    void select(MtObject object);

signals:
    void languageChanged();
    void inputsChanged();
    /// Another scenario has been opened, as opposed to edited.
    void scenarioOpened();
    void recordingChanged();
    /// Also follows each recordingChanged.
    void stepChanged();
    void selectionChanged();
    void failed(const Failure &failure);

private:
    using Adopt = std::function<void(const Recording &)>;
    void record(std::function<SourcePtr()> load, const std::function<MtSettings(const Scenario &)> &choose,
                const Adopt &adopt, quint32 step, Task::Fail fail, int patienceMs = Task::imperceptibleMs);
    void show(std::shared_ptr<Reader> reader, quint32 step);
    void adoptScenario(const Recording &recording, bool withItsChoices);

    Storage m_storage;
    const Texts *m_texts;
    Inputs m_inputs;
    SourcePtr m_opened;
    MtSettings m_openedSettings{};
    std::shared_ptr<Reader> m_reader;
    MtObject m_selected = MT_NULL;
    Player m_player;
    Task m_task;
};
