#include "edit_tab.h"

#include "window/shared/dialogs.h"
#include "window/shared/qt_versions.h"

#include <QSplitter>

EditTab::EditTab(Session &session)
    : LazyTab(session), m_session(session), m_editor(new DocumentEditor(session.document())),
      m_heap(new HeapEditor(session)), m_view(new StepView(session, m_heap)), m_message(errorLabel("problem"))
{
    const Controls controls(session);
    controls.named(m_editor, "editor", TR("window", "Text of the scenario"));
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
        m_editor->setPlaceholderText(texts(TR("window", "Type a scenario here, or build one with the "
                                                        "mouse. F1 explains the language. For "
                                                        "example:")) +
                                     "\n\nobject A -> B\nobject B\nroot x -> A\n\nx = null\ncollect");
        m_message->setText(m_said ? m_said->sentence(texts) : QString());
    });

    auto *halves = new QSplitter;
    QBoxLayout *text = column({m_editor, m_message});
    text->setStretch(0, 1);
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

    connect(&session, &Session::problemChanged, this, &EditTab::showProblem);
    connect(&session.document(), &Document::edited, this, [this] { m_isGoingToProblem = false; });
    // Work that was begun in another tab may end here, with a heap that is not the text's.
    connect(
        &session.task(), &Task::runningChanged, this,
        [this] {
            if (isVisible() && !m_session.followsText() && !m_session.task().isRunning())
                m_session.joinTextAndRun();
        },
        Qt::QueuedConnection);
    connect(&session, &Session::scenarioOpened, this, [this] { m_selectedName.clear(); });
    connect(m_heap, &HeapEditor::gestured, this, &EditTab::apply);
    connect(m_heap, &GraphView::picked, this, [this](MtObject object, MtSlot root) {
        m_selectedName = object ? m_cursor->program().name(object)
                         : root ? m_cursor->program().place(root)
                                : QString();
        showSelection();
    });
}

void EditTab::say(const std::optional<Failure> &message)
{
    m_said = message;
    m_message->setText(m_said ? m_said->sentence(m_session.texts()) : QString());
    announce(m_message, m_message->text());
}

void EditTab::showProblem()
{
    if (!isVisible())
        return;
    const std::optional<Failure> &problem = m_session.problem();
    m_editor->underline(problem ? &*problem : nullptr);
    say(problem);
    if (!m_session.task().isRunning() && std::exchange(m_isGoingToProblem, false))
        m_editor->goToUnderline();
}

void EditTab::goToProblem()
{
    m_isGoingToProblem = true;
    showProblem();
}

/// Returns false if the user would rather keep the statements that use what goes.
bool EditTab::settleUses(const Program &program, MtGesture &gesture)
{
    constexpr size_t mostQuoted = 10;
    const bool deletes = gesture.kind == MT_DELETE;
    const std::vector<quint32> uses = deletes || gesture.kind == MT_REMOVE_FIELD ? program.dependents(gesture)
                                                                                 : std::vector<quint32>();
    if (uses.empty())
        return true;
    const Texts &texts = m_session.texts();
    QStringList lines;
    for (size_t i = 0; i < std::min(uses.size(), mostQuoted); i++) {
        const MtStatementInfo statement = mt_program_statement(program.handle(), uses[i]);
        lines += texts(TR("window", "Line {line}: {statement}"),
                       {{"line", statement.line}, {"statement", toQString(statement.source).left(80)}});
    }
    if (uses.size() > mostQuoted)
        lines += "…";
    const QString question = texts(deletes ? TRN("window", "%n line(s) of the program depend(s) on {name}. "
                                                           "Remove it/them too?")
                                           : TRN("window", "%n line(s) of the program depend(s) on this "
                                                           "field of {name}. Remove it/them too?"),
                                   {{"name", QString::fromUtf8(gesture.name)}}, int(uses.size()));
    gesture.kind = deletes ? MT_DELETE_WITH_USES : MT_REMOVE_FIELD_WITH_USES;
    return ask(this, question + "\n\n" + lines.join('\n'), QMessageBox::Yes | QMessageBox::Cancel,
               QMessageBox::Cancel) == QMessageBox::Yes;
}

void EditTab::apply(std::vector<MtGesture> gestures)
{
    if (!m_session.isRunOfText())
        m_session.runText(500);
    if (!m_session.isRunOfText())
        return m_editor->goToUnderline();
    Document &document = m_session.document();
    std::optional<QString> changed;
    // A lesson is run in English and edited in the reader's language, so it is the document's text that
    // counts.
    std::optional<Failure> refusal = attempt([&] {
        const QString before = document.text();
        const Program program(share(Source::fromText(before)));
        // The file may have changed while the question was open.
        if ((gestures.empty() || settleUses(program, gestures.back())) && document.text() == before)
            changed = program.edited(gestures);
    });
    if (refusal) {
        refusal->line = 0; // its position is in a text that nobody sees
        return say(refusal);
    }
    if (!changed)
        return;
    document.edit(*changed);
    m_session.runText(500);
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
    m_cursor = nullptr;
}

void EditTab::catchUp()
{
    const TimelinePtr timeline = m_session.timeline();
    auto cursor = timeline ? std::make_unique<Cursor>(timeline) : nullptr;
    if (cursor)
        cursor->seek(0);
    m_view->setRun(cursor.get());
    m_cursor = std::move(cursor);
    showSelection();
}

void EditTab::showEvent(QShowEvent *event)
{
    m_session.joinTextAndRun();
    LazyTab::showEvent(event);
    showProblem();
}

void EditTab::hideEvent(QHideEvent *)
{
    m_session.finishTyping();
}
