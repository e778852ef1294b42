#pragma once

#include "phase_slider.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;
class QToolButton;

/// The controls that move a player.
class Transport : public QWidget
{
public:
    Transport(Session &session, Player &player);

    PhaseSlider *slider() const { return m_slider; }
    /// Home, Left, Right, End and Space then move the player while that widget has the focus.
    void takeKeysFrom(QWidget *widget) { widget->installEventFilter(this); }

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void showState();

    Session &m_session;
    Player &m_player;
    QToolButton *m_play;
    PhaseSlider *m_slider;
    QSpinBox *m_step;
    QLabel *m_last;
    QComboBox *m_speed;
};
