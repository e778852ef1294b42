#pragma once

#include "document_editor.h"
#include "heap_editor.h"
#include "window/shared/controls.h"
#include "window/shared/step_view.h"
#include "window/shared/tab.h"

/// The scenario's text beside its starting heap. The text is the truth: the heap follows it, and shows
/// the last good version while it is wrong.
class EditTab : public LazyTab
{
public:
    explicit EditTab(Session &session);

    const StepView &view() const override { return *m_view; }
    void takeFocus() override { m_editor->setFocus(); }
    TextEditor &editor() { return *m_editor; }
    /// Selects the text's error, if it has one, as soon as that is known.
    void goToProblem();

protected:
    void forget() override;
    void catchUp() override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *) override;

private:
    bool settleUses(const Program &program, MtGesture &gesture);
    void apply(std::vector<MtGesture> gestures);
    void showProblem();
    void say(const std::optional<Failure> &message);
    void showSelection();

    Session &m_session;
    DocumentEditor *m_editor;
    HeapEditor *m_heap;
    StepView *m_view;
    QLabel *m_message;
    std::unique_ptr<Cursor> m_cursor;
    std::optional<Failure> m_said; // the text's problem, or why a gesture was refused
    bool m_isGoingToProblem = false;
    QString m_selectedName; // a name outlasts an edit, and a number does not
};
