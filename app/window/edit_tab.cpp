#include "edit_tab.h"

#include "qt_versions.h"

#include <QSplitter>

EditTab::EditTab(Session &session, ScenarioFile &file)
    : LazyTab(session), m_session(session), m_file(file), m_heap(new HeapEditor(session)),
      m_view(new StepView(session, m_heap)), m_message(errorLabel("problem"))
{
    const Controls controls(session);
    QLabel *hint = plainLabel();
    m_message->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_message->setAlignment(Qt::AlignTop);
    m_message->show();
    m_view->legend()->hide();
    m_view->lists()->hide();
    controls.follow(this, [=](const Texts &texts) {
        hint->setText(texts(TR("window", "Double-click to add an object. Drag its + onto another to add a "
                                         "reference, and drag an arrowhead to change one. Right-click for "
                                         "the name, the size and the rest.")));
        m_file.editor()->setPlaceholderText(texts(TR("window", "Type a scenario here, or build one with the "
                                                               "mouse. F1 explains the language. For "
                                                               "example:")) +
                                            "\n\nobject A -> B\nobject B\nroot x -> A\n\nx = null\ncollect");
        m_message->setText(m_problem ? m_problem->sentence(texts) : QString());
    });

    auto *halves = new QSplitter;
    QBoxLayout *text = column({file.editor(), m_message});
    text->setStretch(0, 1);
    file.editor()->show();
    halves->addWidget(holding(text));
    QBoxLayout *heap = column({row({controls.heading(TR("window", "Starting heap")), nullptr,
                                    controls.button("addObject", TR("window", "Add an object"), this,
                                                    [this] { m_heap->add(MT_ADD_OBJECT); }),
                                    controls.button("addRoot", TR("window", "Add a root"), this,
                                                    [this] { m_heap->add(MT_ADD_ROOT); })}),
                               m_view, hint});
    heap->setStretch(1, 1);
    halves->addWidget(holding(heap));
    halves->setChildrenCollapsible(false);
    halves->setSizes({2000, 3000});
    setLayout(column({halves}, 6));

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { submit(15); });
    connect(&file, &ScenarioFile::edited, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&file, &ScenarioFile::saved, this, [this] { submit(Task::imperceptibleMs); });
    connect(m_heap, &HeapEditor::gestured, this, &EditTab::apply);
    connect(m_heap, &GraphView::picked, this, [this](MtObject object, MtSlot root) {
        m_selectedName = object ? m_reader->scenario().name(object)
                         : root ? m_reader->scenario().place(root)
                                : QString();
        showSelection();
    });
}

void EditTab::showProblem(std::optional<Failure> problem, bool inText)
{
    m_problem = std::move(problem);
    if (m_problem) {
        m_problem->file.clear();
        m_problem->line *= inText; // a refused gesture's position is in a text that nobody sees
    }
    m_isTextWrong = m_problem && inText;
    m_file.editor()->underline(m_isTextWrong ? &*m_problem : nullptr);
    m_message->setText(m_problem ? m_problem->sentence(m_session.texts()) : QString());
    announce(m_message, m_message->text());
}

void EditTab::submit(int patienceMs)
{
    m_typingPause.stop();
    m_session.update(
        m_file.snapshot(), [this](const Failure &failure) { showProblem(failure, true); }, patienceMs);
}

void EditTab::check()
{
    submit(500);
    m_file.editor()->goToUnderline();
}

void EditTab::apply(const std::vector<MtGesture> &gestures)
{
    if (m_typingPause.isActive() || m_session.task().isRunning())
        submit(500);
    if (m_isTextWrong || !m_reader || !m_file.holds(*m_reader->scenario().source()))
        return m_file.editor()->goToUnderline();
    QString changed;
    // A lesson is run in English and edited in the reader's language, so it is the editor's text that counts.
    const auto failure = attempt([&] {
        changed = Scenario(share(Source::fromText(m_file.editor()->text()))).edited(gestures);
    });
    if (failure)
        return showProblem(failure, false);
    m_file.editor()->replaceWith(changed);
    submit(500);
}

void EditTab::showSelection()
{
    Viewpoint viewpoint;
    viewpoint.withHandles = true;
    for (const NodeView &view : m_heap->picture().nodes) {
        if (view.look.name == m_selectedName) {
            viewpoint.selected = view.look.object;
            viewpoint.selectedRoot = view.root;
        }
    }
    m_view->present(viewpoint);
}

void EditTab::forget()
{
    m_view->setRun(nullptr);
    m_reader = nullptr;
}

void EditTab::catchUp()
{
    const RecordingPtr recording = m_session.recording();
    auto reader = recording ? std::make_unique<Reader>(recording) : nullptr;
    if (reader)
        reader->seek(0);
    m_view->setRun(reader.get());
    m_reader = std::move(reader);
    showSelection();
    if (!recording)
        return m_file.resume();
    const SourcePtr &source = recording->scenario().source();
    if (!m_file.holds(*source) && !m_file.isModified() && !errorInText() && !m_typingPause.isActive())
        m_file.edit(source);
    if (m_file.holds(*source))
        showProblem({}, false);
}

void EditTab::showEvent(QShowEvent *event)
{
    LazyTab::showEvent(event);
    // Unsaved text wins over whatever has been prepared meanwhile.
    if (!m_reader || !m_file.holds(*m_reader->scenario().source()))
        submit(Task::imperceptibleMs);
}

void EditTab::hideEvent(QHideEvent *)
{
    if (m_typingPause.isActive())
        submit(Task::imperceptibleMs);
}
