#pragma once

#include "cursor.h"
#include "inputs.h"
#include "open_scenario.h"
#include "player.h"
#include "task.h"

/// What one window is about: the language, the form, the open scenario and the prepared run.
/// The run is of a preset from the form, or else it follows the document: it is of its last good text.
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
    Request request() const { return {m_inputs, opened(), *m_texts}; }
    /// Whether the form asks for something other than what is prepared.
    bool isStale() const;

    /// These leave everything as it was when they fail or are cancelled.
    void prepare();
    /// `load` runs off the GUI thread. The scenario brings its own collector and options to the form.
    void open(std::function<Source()> load, Task::Fail fail = nullptr, bool keepingCollector = false);
    void openFile(const QString &path, Task::Fail fail);
    /// Prepares the same scenario under another collector.
    void changeCollector(const MtCollector &collector);
    void clear();

    /// Null when nothing is prepared. It is at the player's step.
    const Cursor *cursor() const { return m_cursor.get(); }
    TimelinePtr timeline() const { return m_cursor ? m_cursor->sharedTimeline() : nullptr; }

    MtObject selected() const { return m_selected; }
    void select(MtObject object);

    // session_text.cpp
    Document &document() { return m_open.document(); }
    const OpenScenario &openScenario() const { return m_open; }
    /// The document's text, for the form. Null if that is nothing, or one of the form's own presets.
    SourcePtr opened() const;
    /// What its own text chooses, once it has been run.
    const MtSettings &openedSettings() const { return m_openedSettings; }
    bool followsText() const { return m_followsText; }
    /// Whether the run is of the document, exactly as it stands.
    bool isRunOfText() const;
    /// Why the text was refused when it was last run.
    const std::optional<Failure> &problem() const { return m_problem; }

    /// Opens a file whether or not it can be run. Throws if it cannot be read.
    void openToMend(const QString &path);
    bool recover(const Drafts::Orphan &orphan);
    /// A prepared preset becomes the document, unless that is unsaved.
    void takeUpPreset();
    /// For the editor: makes the document and the run one scenario.
    void joinTextAndRun();
    /// Runs the text from step 0, as the form asks, unless the text has changed its own choices.
    void runText(int patienceMs = Task::imperceptibleMs);
    /// Does not wait for a pause in the typing.
    void finishTyping(int patienceMs = Task::imperceptibleMs);
    /// Runs the text now, if the run follows it and is behind.
    void catchUp(int patienceMs = Task::imperceptibleMs);
    /// False, after exportRefused(), if the run would pass for a text that it is not.
    bool mayExport();

signals:
    void languageChanged();
    void inputsChanged();
    /// Another scenario has been opened, as opposed to edited.
    void scenarioOpened();
    void timelineChanged();
    /// Also follows each timelineChanged.
    void stepChanged();
    void selectionChanged();
    void problemChanged();
    /// The document could not be prepared as the form asks.
    void textRefused(const Failure &failure);
    void exportRefused();
    void failed(const Failure &failure);

private:
    using Adopt = std::function<void(const Timeline &)>;
    void record(std::function<SourcePtr()> load, const std::function<MtSettings(const Program &)> &choose,
                const Adopt &adopt, quint32 step, Task::Fail fail, int patienceMs = Task::imperceptibleMs);
    void prepareSource(const SourcePtr &source, const MtSettings &settings, quint32 step);
    void openVersion(std::function<OpenScenario::Version()> load, Task::Fail fail, bool keepingCollector);
    void show(std::shared_ptr<Cursor> cursor, quint32 step);
    void storePrepared(const std::optional<Inputs> &prepared);
    Request storedRequest() const;
    void takeChoices(const Timeline &timeline);
    static MtSettings ownChoices(const Program &program);

    // session_text.cpp
    void followDocument();
    void pointFormAtText();
    void noteOwnChoices(const Program *program);
    void recordText(const MtSettings &chosen, quint32 step, int patienceMs);
    void rerunText(int patienceMs = Task::imperceptibleMs);
    void refuseText(Failure failure, const MtSettings &chosen);

    Storage m_storage;
    const Texts *m_texts;
    OpenScenario m_open;
    Inputs m_inputs;
    MtSettings m_openedSettings{};
    std::optional<Failure> m_problem;
    bool m_followsText = false;
    bool m_isOpening = false; // the task that is running will replace the document
    QTimer m_typingPause;
    std::shared_ptr<Cursor> m_cursor;
    MtObject m_selected = MT_NULL;
    Player m_player;
    Task m_task;
};
