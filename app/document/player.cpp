#include "player.h"

Player::Player()
{
    m_realTime.start();
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Player::tick);
}

void Player::reset(quint32 last, quint32 step)
{
    pause();
    m_last = last;
    m_step = std::min(step, last);
    emit stateChanged();
    emit stepChanged(m_step);
}

void Player::moveTo(quint32 step)
{
    if (std::exchange(m_step, step) != step)
        emit stepChanged(step);
}

void Player::seek(qint64 step)
{
    pause();
    moveTo(quint32(std::clamp<qint64>(step, 0, m_last)));
}

void Player::setSpeed(int stepsPerSecond)
{
    pause();
    m_speed = stepsPerSecond;
    emit stateChanged();
}

void Player::play()
{
    if (m_playing || m_last == 0)
        return;
    if (m_step == m_last)
        moveTo(0);
    m_playing = true;
    countFromNow();
    emit stateChanged();
}

void Player::pause()
{
    m_timer.stop();
    if (std::exchange(m_playing, false))
        emit stateChanged();
}

void Player::setFrozen(bool frozen)
{
    if (std::exchange(m_frozen, frozen) != frozen)
        countFromNow();
}

void Player::countFromNow()
{
    m_originTime = m_clock();
    m_originStep = m_step;
    if (m_playing && !m_frozen)
        m_timer.start();
    else
        m_timer.stop();
}

void Player::tick()
{
    moveTo(quint32(std::min<qint64>(m_originStep + (m_clock() - m_originTime) * m_speed / 1000, m_last)));
    if (m_step == m_last)
        pause();
}
