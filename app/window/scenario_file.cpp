#include "scenario_file.h"

#include "window/shared/dialogs.h"

#include <QFileInfo>

ScenarioFile::ScenarioFile(Session &session, Banner &banner, QWidget *window)
    : m_session(session), m_document(session.document()), m_banner(banner), m_window(window)
{
}

bool ScenarioFile::agrees(Phrase question) const
{
    return confirm(m_window, m_session.texts()(question));
}

bool ScenarioFile::mayLeave()
{
    m_document.lookAtDisk();
    if (!m_document.isUnsaved())
        return true;
    const Phrase question = m_document.disk() == Document::Disk::Gone
                                ? TR("window",
                                     "The scenario's file has been moved or deleted. Save its text?")
                                : TR("window", "The scenario has unsaved changes. Save them?");
    const auto choice = ask(m_window, m_session.texts()(question),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                            QMessageBox::Save);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

QString ScenarioFile::textWithChoices() const
{
    QString text;
    if (m_session.isRunOfText())
        attempt([&] { text = m_session.timeline()->textWithChoices(m_document.text()); });
    return text;
}

/// The form can override the text, and a file without those choices would not run as it does on screen.
/// Returns false to call the saving off.
bool ScenarioFile::offerToWriteChoices()
{
    m_session.catchUp();
    if (textWithChoices().isNull())
        return true;
    const QMessageBox::StandardButton answer = ask(m_window,
                                                   m_session.texts()(TR("window", "The form chooses another "
                                                                                  "collector or other "
                                                                                  "options than the "
                                                                                  "text does. Write them "
                                                                                  "into the scenario?")),
                                                   QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel,
                                                   QMessageBox::Yes);
    // Anew, because the text follows its file even while a question is open.
    if (const QString text = textWithChoices(); !text.isNull() && answer == QMessageBox::Yes)
        m_document.edit(text);
    return answer != QMessageBox::Cancel;
}

bool ScenarioFile::mayReplaceOwnFile()
{
    const std::optional<TextFile> &base = m_document.base();
    if (m_document.isEdited() && base && base->hasStrayBytes() &&
        !agrees(TR("window", "This file has bytes that are not UTF-8, and saving will lose them. Save "
                             "anyway?")))
        return false;
    m_document.lookAtDisk();
    return m_document.disk() != Document::Disk::Changed ||
           agrees(TR("window", "Another program has changed this file. Replace its version with yours?"));
}

bool ScenarioFile::write(const QString &path)
{
    if (!offerToWriteChoices() || (path == m_document.path() && !mayReplaceOwnFile()))
        return false;
    const auto failure = attempt([&] { m_document.save(path); });
    if (failure)
        m_banner.report(*failure);
    return !failure;
}

bool ScenarioFile::save()
{
    return m_document.path().isEmpty() ? saveAs() : write(m_document.path());
}

bool ScenarioFile::saveAs()
{
    const SourcePtr &origin = m_session.openScenario().origin();
    const QString name = !m_document.path().isEmpty() ? QFileInfo(m_document.path()).completeBaseName()
                         : origin && !origin->lesson.isEmpty() ? origin->lesson
                                                               : "scenario";
    const QString chosen = chooseFileToWrite(m_window, m_session, name,
                                             {{m_session.texts()(TR("window", "Scenarios")), "heap"}}, true);
    return !chosen.isEmpty() && write(chosen);
}

void ScenarioFile::reload()
{
    if (m_document.isEdited() && !agrees(TR("window", "Reload the file, and lose your unsaved changes?")))
        return;
    if (const auto failure = attempt([&] { m_document.reload(); }))
        m_banner.report(*failure);
}
