#include "practise_tab.h"

#include "document/inputs.h"
#include "window/shared/controls.h"
#include "window/shared/narration.h"

#include <QLineEdit>
#include <QRandomGenerator>
#include <QSplitter>

namespace
{

constexpr int questionSize = 19, reasonSize = 16;

} // namespace

PractiseTab::PractiseTab(Session &session)
    : LazyTab(session), m_session(session), m_view(new StepView(session)),
      m_objects(new ObjectsView(session)), m_program(new CodeView), m_title(titleLabel()),
      m_score(plainLabel(false)), m_question(new Narration(questionSize)),
      m_reason(new Narration(reasonSize)), m_error(errorLabel("answerError"))
{
    const Controls controls(session);
    controls.named(m_program, "program", TR("window", "Program"));
    m_score->setObjectName("score");
    m_question->setObjectName("question");
    m_question->setMinimumHeight(0);
    m_reason->setObjectName("reason");
    m_reason->setAlignment(Qt::AlignTop);
    QBoxLayout *givens = column({controls.heading(TR("window", "Objects")), m_objects,
                                 controls.heading(TR("window", "Program")), m_program});
    givens->setStretch(1, 2);
    givens->setStretch(3, 1);
    auto *halves = new QSplitter;
    halves->addWidget(m_view);
    halves->addWidget(holding(givens));
    halves->setChildrenCollapsible(false);
    halves->setSizes({3000, 1000});
    QBoxLayout *all = column({makeTopBar(), halves, m_question, makeAnswers(), m_reason}, 6);
    all->setStretch(1, 1);
    setLayout(all);

    const auto select = [this](MtObject object) {
        m_selected = object;
        showQuiz();
    };
    connect(m_view, &StepView::picked, this, select);
    connect(m_objects, &ObjectsView::picked, this, select);
    const auto choose = [this](MtObject object) {
        if (object && m_quiz && m_quiz->question().kind == MT_ANSWER_OBJECT)
            answer(object);
    };
    connect(graph(), &GraphView::chosen, this, choose);
    connect(m_view->memory(), &MemoryView::picked, this, choose);
    connect(m_objects, &QTableView::clicked, this,
            [choose](const QModelIndex &index) { choose(MtObject(index.row()) + 1); });
    controls.follow(this, [this](const Texts &) { showQuiz(); });
}

QLayout *PractiseTab::makeTopBar()
{
    const Controls controls(m_session);
    m_collector = controls.collectorChoice("practiceCollector", TR("window", "Collector"));
    connect(m_collector, &QComboBox::activated, this,
            [this] { m_session.changeCollector(*chosenCollector(m_collector)); });
    m_seed = controls.named(new QLineEdit, "exerciseSeed", TR("window", "Seed"));
    m_seed->setFixedWidth(120);
    const auto openSeed = [this] {
        m_problem = attempt([&] { emit exerciseChosen(readSeed(m_seed->text(), m_session.texts())); });
        showQuiz();
    };
    connect(m_seed, &QLineEdit::returnPressed, this, openSeed);
    // Five digits are easy to read out to a class.
    const auto openFresh = [this] {
        emit exerciseChosen(QRandomGenerator::global()->bounded(10000U, 100000U));
    };
    QBoxLayout *bar = row({m_collector, m_title, controls.label(TR("window", "Seed"), m_seed), m_seed,
                           controls.button("openExercise", TR("window", "Open this exercise"), this,
                                           openSeed),
                           controls.button("newExercise", TR("window", "New exercise"), this, openFresh)});
    bar->setStretch(1, 1);
    return bar;
}

QLayout *PractiseTab::makeAnswers()
{
    const Controls controls(m_session);
    m_typed = controls.named(new QLineEdit, "answer", TR("window", "Your answer"));
    m_typed->setFixedWidth(300);
    connect(m_typed, &QLineEdit::returnPressed, this, &PractiseTab::answerAsTyped);
    m_check = controls.button("check", TR("window", "Check"), this, [this] { answerAsTyped(); });
    m_kept = controls.button("kept", TR("window", "Kept"), this, [this] { answer(MT_KEPT); });
    m_freed = controls.button("freed", TR("window", "Freed"), this, [this] { answer(MT_FREED); });
    m_next = controls.button("continue", TR("window", "Continue"), this, [this] { goOn(); });
    m_again = controls.button("again", TR("window", "Start again"), this, [this] { catchUp(); });
    m_stop = controls.button("stop", TR("window", "Stop here"), this, [this] {
        m_quiz->finish();
        showQuiz();
        m_again->setFocus();
    });
    for (QPushButton *button : {m_kept, m_freed, m_next, m_again})
        button->setAutoDefault(true); // Enter presses it
    QBoxLayout *answers = row({m_typed, m_check, m_kept, m_freed, m_next, m_again, m_error, nullptr, m_score,
                               m_stop});
    answers->setStretchFactor(m_error, 100); // all the spare width, before it wraps
    return answers;
}

void PractiseTab::forget()
{
    m_view->setRun(nullptr);
    m_objects->setRun(nullptr);
    m_quiz = nullptr;
    m_problem.reset();
    m_selected = MT_NULL;
}

void PractiseTab::catchUp()
{
    forget();
    if (const TimelinePtr timeline = m_session.timeline()) {
        m_quiz = std::make_unique<Quiz>(timeline);
        m_view->setRun(&m_quiz->cursor());
        m_view->memory()->setVisible(timeline->needsMemoryView() || timeline->program().info().mutates);
        m_objects->setRun(&m_quiz->cursor(), true);
        selectData(m_collector, timeline->collector().name.id);
        const std::optional<quint32> seed = timeline->program().source()->exercise;
        m_seed->setText(seed ? QString::number(*seed) : QString());
    }
    m_typed->clear();
    showQuiz();
    takeFocus();
}

void PractiseTab::setPresenting(bool presenting)
{
    m_view->setPresenting(presenting);
    m_question->setPixelSize(presenting ? 30 : questionSize);
    m_question->setMinimumHeight(0);
    m_reason->setPixelSize(presenting ? 22 : reasonSize);
}

void PractiseTab::takeFocus()
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_typed, m_kept, m_next, m_again, m_seed})
        if (!control->isHidden())
            return control->setFocus();
}

void PractiseTab::answer(quint32 given)
{
    m_quiz->answer(given);
    m_problem.reset();
    m_selected = MT_NULL;
    m_typed->clear();
    showQuiz();
    takeFocus();
}

void PractiseTab::answerAsTyped()
{
    if (const std::optional<quint32> given = m_quiz->read(m_typed->text(), m_session.texts()))
        return answer(*given);
    m_problem = Failure(Failure::WrongInput, m_quiz->question().kind == MT_ANSWER_OBJECT
                                                 ? TR("window", "No object has that name.")
                                                 : TR("window", "Type a whole number."));
    showQuiz();
}

void PractiseTab::goOn()
{
    m_quiz->next();
    m_selected = MT_NULL;
    showQuiz();
    takeFocus();
}

void PractiseTab::showWords(const Texts &texts)
{
    showIfAny(m_error, m_problem ? m_problem->cause(texts) : QString());
    m_title->clear();
    m_score->clear();
    if (!m_quiz) {
        m_question->say(texts(TR("window", "Ask for a new exercise, or prepare a heap in the first tab.")));
        return m_reason->say({});
    }
    const Timeline &run = m_quiz->cursor().timeline();
    const Values score = {{"right", m_quiz->right()}, {"asked", m_quiz->asked()}};
    m_title->setText(run.program().title(texts).left(80) + " — " + run.collectorTitle(texts));
    m_score->setText(texts(TR("window", "Score: {right} out of {asked}"), score));
    m_typed->setPlaceholderText(texts(m_quiz->question().kind == MT_ANSWER_OBJECT
                                          ? TR("window", "Click the object, or type its name")
                                          : TR("window", "Type a number")));
    switch (m_quiz->stage()) {
    case Quiz::Stage::Asking:
        m_question->say(m_quiz->questionText(texts));
        return m_reason->say(m_quiz->question().kind == MT_ANSWER_OBJECT ? run.tracingRule(texts)
                                                                         : QString());
    case Quiz::Stage::Answered:
        m_question->say(m_quiz->verdict(texts));
        return m_reason->say(m_quiz->reason(texts));
    case Quiz::Stage::Finished:
        m_question->say(texts(TR("window", "Finished. Your score is {right} out of {asked}."), score));
        m_reason->say(m_quiz->cursor().narration(texts));
    }
}

void PractiseTab::showQuiz()
{
    const Texts &texts = m_session.texts();
    const auto isAt = [this](Quiz::Stage stage) { return m_quiz && m_quiz->stage() == stage; };
    const bool asksFate = m_quiz && m_quiz->question().kind == MT_ANSWER_FATE;
    for (QWidget *control : std::initializer_list<QWidget *>{m_typed, m_check, m_kept, m_freed})
        control->setVisible(isAt(Quiz::Stage::Asking) &&
                            asksFate == (control == m_kept || control == m_freed));
    m_next->setVisible(isAt(Quiz::Stage::Answered));
    m_again->setVisible(isAt(Quiz::Stage::Finished));
    m_stop->setVisible(m_quiz && !isAt(Quiz::Stage::Finished));
    showWords(texts);
    m_program->present(m_quiz
                           ? CodePanel::program(m_quiz->cursor().program(), m_quiz->statement(), texts, false)
                           : CodePanel());
    if (!m_quiz)
        return;
    // The reason shows this step alone: the lists and the garbage would answer the questions to come.
    const MtQuestion &question = m_quiz->question();
    const bool concealing = !isAt(Quiz::Stage::Finished), revealed = m_quiz->isRevealed();
    m_view->present({m_selected, concealing,
                     concealing ? question.telling_states & ~(quint32(revealed) << MT_KEPT) : 0,
                     revealed ? m_quiz->cursor().step().active : question.subject});
    m_objects->present(m_selected);
}
