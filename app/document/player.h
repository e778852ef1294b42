#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>
#include <functional>

/// A position on a timeline, and playback along it.
class Player : public QObject
{
    Q_OBJECT

public:
    using Clock = std::function<qint64()>;                   // in milliseconds
    static constexpr std::array<int, 3> speeds = {1, 3, 10}; // steps a second

    Player();

    void setClock(Clock clock) { m_clock = std::move(clock); }
    /// Moves to a new timeline, paused.
    void reset(quint32 last, quint32 step = 0);

    quint32 step() const { return m_step; }
    quint32 last() const { return m_last; }
    int speed() const { return m_speed; }
    bool isPlaying() const { return m_playing; }

    /// A move by hand, which pauses. It stops at either end.
    void seek(qint64 step);
    void setSpeed(int stepsPerSecond);
    void play();
    void pause();
    void toggle() { m_playing ? pause() : play(); }
    /// While nobody can see it, time stands still.
    void setFrozen(bool frozen);

signals:
    void stepChanged(quint32 step);
    /// The length, the speed, or whether it is playing.
    void stateChanged();

private:
    void moveTo(quint32 step);
    void countFromNow();
    void tick();

    QElapsedTimer m_realTime;
    Clock m_clock = [this] { return m_realTime.elapsed(); };
    QTimer m_timer;
    quint32 m_step = 0, m_last = 0;
    int m_speed = speeds[1];
    bool m_playing = false, m_frozen = false;
    // The step is worked out from these and the clock, so late ticks do not add up to a drift.
    qint64 m_originTime = 0;
    quint32 m_originStep = 0;
};
