#pragma once

#include "window/shared/notices.h"

/// The questions that come before the open scenario's text or a file is replaced.
class ScenarioFile
{
public:
    ScenarioFile(Session &session, Banner &banner, QWidget *window);

    /// Offers to save an unsaved text. False if the person would rather not go on.
    bool mayLeave();
    bool save();
    bool saveAs();
    void reload();

private:
    bool agrees(Phrase question) const;
    QString textWithChoices() const;
    bool offerToWriteChoices();
    bool mayReplaceOwnFile();
    bool write(const QString &path);

    Session &m_session;
    Document &m_document;
    Banner &m_banner;
    QWidget *m_window;
};
