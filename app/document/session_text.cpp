// How the run follows the document's text.
#include "session.h"

namespace
{

/// Equal for two texts that choose the same collector and options.
QString choicesOf(const Program &program)
{
    const MtSettings &own = program.info().settings;
    QStringList choices = {own.collector->name.id};
    for (const MtOption *option : allOptions())
        if (mt_is_chosen(&own, option))
            choices << option->name.id << chosenValue(own, option);
    return choices.join(' ');
}

/// The form's choices, but for those that the text has changed since its choices were `before`.
MtSettings stillChosen(MtSettings chosen, const QString &before, const Program &now)
{
    const QStringList was = before.split(' '), is = choicesOf(now).split(' ');
    const auto valueIn = [](const QStringList &words, const char *id) {
        return words.contains(id) ? words.value(words.indexOf(id) + 1) : QString();
    };
    if (was.front() != is.front())
        return {now.info().settings.collector, {}, {}};
    for (const MtOption *option : allOptions())
        if (valueIn(was, option->name.id) != valueIn(is, option->name.id))
            mt_unset_option(&chosen, option);
    return chosen;
}

} // namespace

void Session::followDocument()
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(&m_typingPause, &QTimer::timeout, this, [this] { runText(15); });
    connect(&document(), &Document::edited, this, [this] {
        m_task.cancel(); // it would show an older text, or open another over this one
        m_typingPause.start();
    });
    connect(&document(), &Document::reloaded, this, [this] {
        if (m_followsText && !m_isOpening)
            rerunText();
    });
    connect(&document(), &Document::saved, this, [this] {
        if (!m_followsText || m_isOpening || isRunOfText())
            return;
        pointFormAtText(); // a preset has become a file
        rerunText();
    });
    connect(&document(), &Document::stateChanged, this, [this] {
        if (m_isOpening && document().disk() == Document::Disk::Gone)
            m_task.cancel(); // the text has just become the only copy
    });
}

SourcePtr Session::opened() const
{
    const SourcePtr source = m_open.source();
    return source && !source->preset ? source : nullptr;
}

bool Session::isRunOfText() const
{
    if (!m_cursor || !m_followsText)
        return false;
    const SourcePtr run = m_cursor->program().source(), text = m_open.source();
    return run == text || (text && run->path == text->path && run->text == text->text);
}

void Session::pointFormAtText()
{
    const SourcePtr source = m_open.source();
    Inputs inputs = m_inputs;
    if (!source->preset || inputs.heap == Inputs::opened)
        inputs.heap = Inputs::askingFor(*source, {}).heap;
    setInputs(inputs);
}

/// Null is a text that has never been run. They are stored, because a file can change between launches.
void Session::noteOwnChoices(const Program *program)
{
    m_openedSettings = program ? program->info().settings : MtSettings{};
    m_storage.setValue("opened/choices", program ? choicesOf(*program) : "unknown");
}

void Session::recordText(const MtSettings &chosen, quint32 step, int patienceMs)
{
    const QString before = m_storage.value("opened/choices").toString();
    const auto keepsChoices = [before](const Program &now) {
        return before.isEmpty() || before == choicesOf(now);
    };
    const auto adopt = [=](const Timeline &timeline) {
        if (timeline.program().source()->preset)
            pointFormAtText();
        if (!keepsChoices(timeline.program()))
            takeChoices(timeline);
    };
    m_followsText = true;
    record([source = m_open.source()] { return source; },
           [=](const Program &now) { return keepsChoices(now) ? chosen : stillChosen(chosen, before, now); },
           adopt, step, [=](const Failure &failure) { refuseText(failure, chosen); }, patienceMs);
}

void Session::refuseText(Failure failure, const MtSettings &chosen)
{
    // After Save As, the last good run would bear the name of a file that is no longer open.
    const QString shown = m_cursor ? m_cursor->program().source()->path : QString();
    if (!shown.isEmpty() && shown != document().path())
        show(nullptr, 0);
    if (!m_cursor)
        storePrepared(Inputs::askingFor(*m_open.source(), chosen));
    failure.file.clear();
    m_followsText = true;
    m_problem = std::move(failure);
    emit problemChanged();
}

void Session::runText(int patienceMs)
{
    if (!m_open.source())
        m_open.open({share({}), {}});
    if (!m_followsText && m_cursor)
        clear();
    pointFormAtText();
    recordText(request().settings, 0, patienceMs);
}

/// With the collector, the options and the step that it has.
void Session::rerunText(int patienceMs)
{
    if (m_storage.value("cleared").toBool())
        runText(patienceMs);
    else
        recordText(storedRequest().settings, m_storage.value("step").toUInt(), patienceMs);
}

void Session::finishTyping(int patienceMs)
{
    if (m_typingPause.isActive())
        runText(patienceMs);
}

void Session::catchUp(int patienceMs)
{
    finishTyping(patienceMs);
    if (m_followsText && !m_task.isRunning() && !isRunOfText())
        rerunText(patienceMs);
}

void Session::takeUpPreset()
{
    document().lookAtDisk();
    if (!m_cursor || m_followsText || document().isUnsaved())
        return;
    m_open.open(OpenScenario::Version::of(m_cursor->program().source(), *m_texts));
    m_followsText = true;
    noteOwnChoices(&m_cursor->program());
    pointFormAtText();
}

void Session::joinTextAndRun()
{
    if (m_isOpening)
        return;
    takeUpPreset();
    m_followsText ? catchUp() : runText();
}

void Session::openToMend(const QString &path)
{
    const auto version = OpenScenario::Version::ofFile(path);
    clear();
    m_open.open(version);
    noteOwnChoices(nullptr);
    emit scenarioOpened();
    runText();
}

bool Session::recover(const Drafts::Orphan &orphan)
{
    const QString before = document().path();
    if (!document().recover(orphan))
        return false;
    if (!m_followsText || before.isEmpty() || before != document().path())
        clear();
    rerunText();
    return true;
}

bool Session::mayExport()
{
    document().lookAtDisk();
    catchUp(500);
    if (!m_followsText || isRunOfText())
        return true;
    emit exportRefused();
    return false;
}
