#pragma once

#include "window/shared/code_view.h"
#include "window/shared/narration.h"
#include "window/shared/objects_view.h"
#include "window/shared/step_view.h"
#include "window/shared/tab.h"
#include "window/shared/transport.h"

#include <QLineEdit>
#include <QSplitter>

/// The prepared run, step by step.
class WatchTab : public Tab
{
    Q_OBJECT

public:
    enum Panel { Setup, Objects, Algorithm, Program, Memory, Legend, Panels };

    explicit WatchTab(Session &session);

    const StepView &view() const override { return *m_view; }
    Player *player() override { return &m_session.player(); }
    void jumpByPhase(bool forwards) override;
    void jumpByStatement(bool forwards) override;

    static const char *idOf(Panel panel);
    /// Until a person chooses, a panel shows when the scenario or its collector needs it.
    bool wants(Panel panel) const;
    void choose(Panel panel, bool shown);
    void resetPanels();
    /// Only the picture and the narration, large.
    void setPresenting(bool presenting) override;
    void findObject();

signals:
    void lessonChosen(const QString &id);
    void panelsChanged();

protected:
    bool eventFilter(QObject *form, QEvent *event) override;
    void showEvent(QShowEvent *) override { shareRoom(); }
    void resizeEvent(QResizeEvent *) override { shareRoom(); }

private:
    QWidget *makeSetup();
    QWidget *makeDetails();
    void showRecording();
    void showStep();
    void showPanels();
    void shareRoom();

    Session &m_session;
    QWidget *m_panels[Panels] = {};
    QSplitter *m_columns, *m_details = nullptr;
    StepView *m_view;
    ObjectsView *m_objects = nullptr;
    QLineEdit *m_find = nullptr;
    CodeView *m_algorithm = nullptr, *m_program = nullptr;
    QLabel *m_title;
    Narration *m_narration;
    Transport *m_transport;
    bool m_presenting = false;
};
