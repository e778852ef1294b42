#pragma once

#include "scenario_file.h"

/// Says in the banner when the file, the text and the run are not one, for as long as that lasts.
class ScenarioNotice : public QObject
{
public:
    ScenarioNotice(Session &session, Banner &banner, ScenarioFile &file, std::function<void()> goToEditor);

    /// The editor shows an error itself. Any other tab is told of it afresh.
    void enterTab(bool isEditor);

private:
    struct Notice {
        Phrase message, offer;
        std::function<void()> accept;
    };

    Notice due();
    Notice leadingToEditor(Phrase message) const;
    void updateSoon();
    void update();
    void say(const Notice &notice);
    void refuseExport();

    Session &m_session;
    Banner &m_banner;
    ScenarioFile &m_file;
    std::function<void()> m_goToEditor;
    bool m_isInEditor = false;
    QString m_state; // what was last told, so that a closed notice stays closed
    int m_ownMessage = 0, m_messageBefore = 0;
    QTimer m_delay;
};
