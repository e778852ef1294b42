#include "transport.h"

#include "controls.h"
#include "icons.h"

#include <QKeyEvent>
#include <QSpinBox>
#include <QToolButton>

Transport::Transport(Session &session, Player &player)
    : m_session(session), m_player(player), m_last(plainLabel(false))
{
    const Controls controls(session);
    const auto button = [&](const char *id, Symbol symbol, Phrase name, const std::function<void()> &act) {
        auto *made = controls.named(new QToolButton, id, name);
        made->setIcon(iconOf(symbol));
        made->setIconSize({20, 20});
        made->setMinimumWidth(38);
        made->setFocusPolicy(Qt::TabFocus); // a click leaves the keys where they were
        controls.follow(made, [=](const Texts &texts) { made->setToolTip(texts(name)); });
        connect(made, &QToolButton::clicked, this, act);
        takeKeysFrom(made);
        return made;
    };
    QToolButton *start = button("start", Symbol::Start, TR("window", "Start"), [&player] { player.seek(0); });
    QToolButton *previous = button("previous", Symbol::Previous, TR("window", "Previous"),
                                   [&player] { player.seek(player.step() - qint64(1)); });
    m_play = button("play", Symbol::Play, TR("window", "Play"), [&player] { player.toggle(); });
    QToolButton *next = button("next", Symbol::Next, TR("window", "Next"),
                               [&player] { player.seek(player.step() + qint64(1)); });
    QToolButton *end = button("end", Symbol::End, TR("window", "End"),
                              [&player] { player.seek(player.last()); });

    m_slider = controls.named(new PhaseSlider(session), "slider", TR("window", "Timeline"));
    takeKeysFrom(m_slider);
    m_step = controls.named(new QSpinBox, "step", TR("window", "Step"));
    m_step->setKeyboardTracking(false);
    m_step->setAlignment(Qt::AlignRight);
    m_step->setMinimumWidth(60);
    m_step->setGroupSeparatorShown(true);
    m_speed = controls.named(new QComboBox, "speed", TR("window", "Speed"));
    m_speed->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const int speed : Player::speeds)
        m_speed->addItem({}, speed);
    setLayout(row({start, previous, m_play, next, end, m_slider, controls.label(TR("window", "Step"), m_step),
                   m_step, m_last, m_speed}));

    connect(m_slider, &QSlider::valueChanged, &player, &Player::seek);
    connect(m_slider, &QSlider::sliderPressed, &player, &Player::pause);
    connect(m_step, &QSpinBox::valueChanged, &player, &Player::seek);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_player.setSpeed(m_speed->currentData().toInt()); });
    connect(&player, &Player::stateChanged, this, &Transport::showState);
    connect(&player, &Player::stepChanged, this, [this](quint32 step) {
        const QSignalBlocker slider(m_slider), field(m_step);
        m_slider->setValue(int(step));
        m_step->setValue(int(step));
    });
    controls.follow(this, [this](const Texts &texts) {
        m_step->setLocale(texts.locale());
        for (int i = 0; i < m_speed->count(); i++)
            m_speed->setItemText(i, texts(TRN("window", "%n step(s)/s"), {}, m_speed->itemData(i).toInt()));
        showState();
    });
}

void Transport::showState()
{
    const Texts &texts = m_session.texts();
    const QSignalBlocker slider(m_slider), field(m_step), speed(m_speed);
    setEnabled(m_player.last() > 0);
    m_slider->setMaximum(int(m_player.last()));
    m_step->setMaximum(int(m_player.last()));
    m_last->setText(texts(TR("window", "of {last}"), {{"last", m_player.last()}}));
    selectData(m_speed, m_player.speed());
    const QString name = texts(m_player.isPlaying() ? TR("window", "Pause") : TR("window", "Play"));
    m_play->setIcon(iconOf(m_player.isPlaying() ? Symbol::Pause : Symbol::Play));
    m_play->setAccessibleName(name);
    m_play->setToolTip(name);
    m_slider->update();
}

bool Transport::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->modifiers() & ~Qt::KeypadModifier)
        return false;
    switch (key->key()) {
    case Qt::Key_Home: m_player.seek(0); return true;
    case Qt::Key_End: m_player.seek(m_player.last()); return true;
    case Qt::Key_Left: m_player.seek(m_player.step() - qint64(1)); return true;
    case Qt::Key_Right: m_player.seek(m_player.step() + qint64(1)); return true;
    case Qt::Key_Space:
        if (qobject_cast<QToolButton *>(watched))
            return false; // it presses the button
        m_player.toggle();
        return true;
    default: return false;
    }
}
