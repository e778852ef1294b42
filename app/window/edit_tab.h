#pragma once

#include "heap_editor.h"
#include "scenario_file.h"
#include "step_view.h"
#include "tab.h"

/// The scenario's text beside its starting heap. The text is the truth: the heap follows it, and shows
/// the last good version while it is wrong.
class EditTab : public LazyTab
{
public:
    EditTab(Session &session, ScenarioFile &file);

    const StepView &view() const override { return *m_view; }
    void takeFocus() override { m_file.editor()->setFocus(); }
    /// Runs the text now, and goes to its error if it has one.
    void check();
    /// What keeps the text from being the prepared scenario.
    std::optional<Failure> errorInText() const
    {
        return m_isTextWrong && m_file.isInUse() ? m_problem : std::nullopt;
    }

protected:
    void forget() override;
    void catchUp() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *) override;

private:
    void submit(int patienceMs);
    void apply(const std::vector<MtGesture> &gestures);
    void showProblem(std::optional<Failure> problem, bool inText);
    void showSelection();

    Session &m_session;
    ScenarioFile &m_file;
    HeapEditor *m_heap;
    StepView *m_view;
    QLabel *m_message;
    std::unique_ptr<Reader> m_reader;
    std::optional<Failure> m_problem;
    bool m_isTextWrong = false;
    QString m_selectedName; // a name outlasts an edit, and a number does not
    QTimer m_typingPause;
};
