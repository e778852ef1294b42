#pragma once

#include "document/quiz.h"
#include "window/shared/code_view.h"
#include "window/shared/objects_view.h"
#include "window/shared/step_view.h"
#include "window/shared/tab.h"

class Narration;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

/// The student predicts each step of the prepared run before it is shown.
class PractiseTab : public LazyTab
{
    Q_OBJECT

public:
    explicit PractiseTab(Session &session);

    const StepView &view() const override { return *m_view; }
    void setPresenting(bool presenting) override;
    void takeFocus() override;
    const Quiz *quiz() const { return m_quiz.get(); }

signals:
    void exerciseChosen(quint32 seed);

protected:
    void forget() override;
    void catchUp() override;

private:
    QLayout *makeTopBar();
    QLayout *makeAnswers();
    void answer(quint32 given);
    void answerAsTyped();
    void goOn();
    void showQuiz();
    void showWords(const Texts &texts);

    Session &m_session;
    std::unique_ptr<Quiz> m_quiz;
    StepView *m_view;
    ObjectsView *m_objects;
    CodeView *m_program;
    QComboBox *m_collector = nullptr;
    QLineEdit *m_seed = nullptr, *m_typed = nullptr;
    QLabel *m_title, *m_score;
    Narration *m_question, *m_reason;
    QLabel *m_error;
    QPushButton *m_check = nullptr, *m_kept = nullptr, *m_freed = nullptr, *m_next = nullptr,
                *m_stop = nullptr, *m_again = nullptr;
    std::optional<Failure> m_problem;
    MtObject m_selected = MT_NULL;
};
