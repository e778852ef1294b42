#include "scenario_notice.h"

ScenarioNotice::ScenarioNotice(Session &session, Banner &banner, ScenarioFile &file,
                               std::function<void()> goToEditor)
    : m_session(session), m_banner(banner), m_file(file), m_goToEditor(std::move(goToEditor))
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ScenarioNotice::update);
    connect(&session.document(), &Document::stateChanged, this, &ScenarioNotice::updateSoon);
    connect(&session.task(), &Task::runningChanged, this, &ScenarioNotice::updateSoon);
    connect(&session, &Session::problemChanged, this, &ScenarioNotice::updateSoon);
    connect(&session, &Session::exportRefused, this, &ScenarioNotice::refuseExport);
    updateSoon();
}

void ScenarioNotice::enterTab(bool isEditor)
{
    m_isInEditor = isEditor;
    if (m_session.problem())
        m_state.clear();
    updateSoon();
}

ScenarioNotice::Notice ScenarioNotice::leadingToEditor(Phrase message) const
{
    return {message, TR("window", "Open it in the editor"), m_goToEditor};
}

ScenarioNotice::Notice ScenarioNotice::due()
{
    if (!m_isInEditor && m_session.followsText() && !m_session.isRunOfText()) {
        if (m_session.problem())
            return leadingToEditor(m_session.cursor() ? TR("window", "This is not the text in the editor, "
                                                                     "which has an error. {error}")
                                                      : TR("window", "{file} has an error. {error}"));
        if (m_session.cursor() && !m_session.task().isRunning())
            return leadingToEditor(TR("window", "This is not the text in the editor, which has not been run "
                                                "yet."));
    }
    const Document::Disk disk = m_session.document().disk();
    if (disk == Document::Disk::Gone)
        return {TR("window", "{file} has been moved or deleted. Its text is still here, unsaved."),
                TR("window", "Save it again"), [this] { m_file.save(); }};
    if (disk == Document::Disk::Changed)
        return {TR("window", "Another program has changed {file}."), TR("window", "Reload"),
                [this] { m_file.reload(); }};
    return {};
}

/// One action passes through several states, and only the last is worth telling.
void ScenarioNotice::updateSoon()
{
    if (m_delay.isActive())
        return;
    m_messageBefore = m_banner.messageNumber();
    m_delay.start();
}

void ScenarioNotice::update()
{
    m_delay.stop();
    const Notice notice = due();
    const Texts &english = Texts::english();
    const std::optional<Failure> &problem = m_session.problem();
    const QString state = m_session.document().path() + '\n' +
                          (notice.message ? english(notice.message) : QString()) +
                          (problem ? problem->sentence(english) : QString());
    if (std::exchange(m_state, state) == state)
        return;
    if (m_banner.messageNumber() == m_ownMessage)
        m_banner.hide();
    // What the action itself has reported comes first.
    if (notice.message && (m_banner.isHidden() || m_banner.messageNumber() == m_messageBefore))
        say(notice);
}

void ScenarioNotice::say(const Notice &notice)
{
    m_banner.say(
        [this, notice, problem = m_session.problem()](const Texts &texts) {
            return texts(notice.message, {{"file", m_session.openScenario().name(texts)},
                                          {"error", problem ? problem->sentence(texts) : QString()}});
        },
        notice.offer,
        [this, notice] {
            notice.accept();
            m_state.clear(); // if that was cancelled, the notice comes back
            if (m_banner.isHidden())
                updateSoon();
        });
    m_ownMessage = m_banner.messageNumber();
}

void ScenarioNotice::refuseExport()
{
    update();
    say(leadingToEditor(m_session.problem()
                            ? TR("window", "Nothing was exported, because the text has an error. {error}")
                            : TR("window", "Nothing was exported, because the text has not been run yet.")));
}
