#include "side_by_side.h"

#include "window/shared/controls.h"

namespace
{

constexpr int sideNarrationSize = 15, presentedSideNarrationSize = 24;

} // namespace

SideBySide::SideBySide(Session &session) : m_session(session), m_statement(titleLabel())
{
    auto *transport = new Transport(session, m_player);
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    grid->setHorizontalSpacing(8);
    for (int i = 0; i < 2; i++) {
        Side &side = m_sides[i];
        side.title = titleLabel();
        side.view = new StepView(session);
        side.view->legend()->setMagnification(0.8);
        side.narration = new Narration(sideNarrationSize);
        side.narration->setContentsMargins(0, 0, 20, 0); // so that the two do not read as one
        grid->addWidget(side.title, 0, i);
        grid->addWidget(side.view, 1, i);
        grid->addWidget(side.narration, 2, i);
        grid->setColumnStretch(i, 1);
        transport->takeKeysFrom(side.view->graph());
        connect(side.view->graph(), &GraphView::stageChanged, this, &SideBySide::showStep);
        connect(side.view, &StepView::picked, this, [this](MtObject object) {
            m_selected = object;
            showStep();
        });
    }
    grid->setRowStretch(1, 1);
    m_sides[0].view->pairWith(m_sides[1].view);
    m_statement->setObjectName("statement");
    QBoxLayout *all = column({grid, m_statement, transport}, 4);
    all->setSpacing(0);
    all->setStretch(0, 1);
    setLayout(all);
    connect(&m_player, &Player::stepChanged, this, &SideBySide::showStep);
    Controls(session).follow(this, [this](const Texts &) {
        m_player.pause();
        showStep();
    });
}

void SideBySide::setRuns(const std::vector<TimelinePtr> &pair)
{
    const auto stage = pair.empty() ? nullptr : std::make_shared<Stage>(*pair.front());
    const bool withMemory = std::any_of(pair.begin(), pair.end(),
                                        [](const TimelinePtr &run) { return run->needsMemoryView(); });
    m_selected = MT_NULL;
    for (size_t i = 0; i < 2; i++) {
        auto cursor = pair.empty() ? nullptr : std::make_unique<Cursor>(pair[i]);
        m_sides[i].view->setRun(cursor.get(), stage);
        m_sides[i].view->memory()->setVisible(withMemory);
        m_sides[i].cursor = std::move(cursor);
        m_timelines[i] = pair.empty() ? nullptr : pair[i]->handle();
    }
    m_player.reset(pair.empty() ? 0 : mt_aligned_start(m_timelines, UINT32_MAX) - 1);
}

void SideBySide::setPresenting(bool presenting)
{
    for (const Side &side : m_sides)
        side.narration->setPixelSize(presenting ? presentedSideNarrationSize : sideNarrationSize);
}

quint32 SideBySide::turnAt(quint32 position) const
{
    quint32 steps[2];
    mt_aligned_steps(m_timelines, position, steps);
    return std::max(mt_turn_at(m_timelines[0], steps[0]), mt_turn_at(m_timelines[1], steps[1]));
}

void SideBySide::showEndOf(quint32 turn)
{
    if (m_timelines[0])
        m_player.seek(qint64(mt_aligned_start(m_timelines, turn + 1)) - 1);
}

void SideBySide::showStartOf(quint32 turn)
{
    if (m_timelines[0])
        m_player.seek(mt_aligned_start(m_timelines, turn));
}

void SideBySide::jumpByStatement(bool forwards)
{
    if (m_timelines[0])
        m_player.seek(mt_aligned_start(m_timelines, forwards ? turnAt(m_player.step()) + 1
                                                             : turnAt(std::max(m_player.step(), 1U) - 1)));
}

void SideBySide::showStep()
{
    const Texts &texts = m_session.texts();
    quint32 steps[2] = {};
    if (m_timelines[0])
        mt_aligned_steps(m_timelines, m_player.step(), steps);
    QString statement;
    quint32 furthest = 0;
    for (int i = 0; i < 2; i++) {
        const Side &side = m_sides[i];
        if (!side.cursor) {
            side.title->clear();
            side.narration->say({});
            continue;
        }
        side.cursor->seek(steps[i]);
        side.view->present({m_selected <= side.cursor->step().objects ? m_selected : MtObject(MT_NULL)});
        side.narration->say(side.cursor->narration(texts));
        const Timeline &run = side.cursor->timeline();
        side.title->setText(run.collectorTitle(texts) + " — " + run.stepLabel(steps[i], texts));
        if (const quint32 turn = mt_turn_at(m_timelines[i], steps[i]); turn > furthest) {
            furthest = turn;
            statement = texts(TR("window", "Statement {turn} of {turns}: {statement}"),
                              {{"turn", turn},
                               {"turns", run.program().info().turns},
                               {"statement", run.program()
                                                 .statement(quint32(side.cursor->step().statement), texts)
                                                 .left(160)}});
        }
    }
    m_statement->setText(statement);
}
