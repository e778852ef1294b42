#include "scenario_file.h"

#include "dialogs.h"
#include "document/files.h"

#include <QFileInfo>
#include <QScopedValueRollback>

ScenarioFile::ScenarioFile(Session &session, Banner &banner, QWidget *window)
    : m_session(session), m_banner(banner), m_window(window), m_drafts(session.storage().folder())
{
    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(500);
    connect(&m_draftDelay, &QTimer::timeout, this, &ScenarioFile::keepDraft);
    connect(&m_disk, &WatchedFile::changed, this, &ScenarioFile::noticeChangeOnDisk);
    connect(&session, &Session::scenarioOpened, this, [this] {
        leave();
        m_disk.track(m_session.opened());
        emit stateChanged();
    });
    m_disk.track(session.opened());
}

TextEditor *ScenarioFile::editor()
{
    if (m_editor)
        return m_editor;
    m_editor = Controls(m_session).named(new TextEditor, "editor", TR("window", "Text of the scenario"));
    m_editor->setParent(m_window);
    connect(m_editor, &QPlainTextEdit::modificationChanged, this, &ScenarioFile::stateChanged);
    connect(m_editor, &QPlainTextEdit::textChanged, this, [this] {
        if (m_loading)
            return;
        m_inEditor = QUuid();
        if (!m_draftDelay.isActive())
            m_draftDelay.start();
        emit edited();
    });
    return m_editor;
}

SourcePtr ScenarioFile::snapshot()
{
    SourcePtr source = share(Source::fromText(editor()->text(), path()));
    m_inEditor = source->id;
    return source;
}

void ScenarioFile::edit(const SourcePtr &source)
{
    const QScopedValueRollback loading(m_loading, true);
    editor()->load(source->editableText(m_session.texts()));
    m_inEditor = source->id;
    m_disk.track(source);
    keepDraft();
    emit stateChanged();
}

void ScenarioFile::resume()
{
    if (const SourcePtr known = m_disk.known(); known && !isInUse())
        edit(known);
}

void ScenarioFile::keepDraft()
{
    m_draftDelay.stop();
    if (!isModified())
        m_drafts.discard();
    else if (const auto failure = attempt([&] {
                 m_drafts.keep({m_editor->text(), path(), m_disk.fingerprint()});
             }))
        m_session.storage().reportFailure(*failure);
}

bool ScenarioFile::mayLeave()
{
    if (!isModified())
        return true;
    const auto choice = ask(m_window,
                            m_session.texts()(TR("window", "The scenario has unsaved changes. Save them?")),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                            QMessageBox::Save);
    return choice == QMessageBox::Discard || (choice == QMessageBox::Save && save());
}

void ScenarioFile::leave()
{
    if (m_editor)
        m_editor->document()->setModified(false);
    m_inEditor = QUuid();
    keepDraft();
}

void ScenarioFile::close()
{
    // The session has followed each edit, and must not bring discarded ones back.
    if (isModified())
        m_session.revertTo(m_disk.known());
    leave();
}

/// The form can override the text, and a file without those choices would not run as it does on screen.
void ScenarioFile::offerToWriteChoices()
{
    const RecordingPtr run = m_session.recording();
    QString text;
    if (run && holds(*run->scenario().source()))
        attempt([&] { text = run->textWithChoices(editor()->text()); });
    if (!text.isNull() && ask(m_window,
                              m_session.texts()(TR("window", "The form chooses another collector or other "
                                                             "options than the text does. Write them into "
                                                             "the scenario?")),
                              QMessageBox::Yes | QMessageBox::No, QMessageBox::Yes) == QMessageBox::Yes)
        editor()->replaceWith(text);
}

bool ScenarioFile::write(const QString &path)
{
    offerToWriteChoices();
    const Texts &texts = m_session.texts();
    const QString text = editor()->text();
    if (path == this->path() && m_disk.hasChanged() &&
        !confirm(m_window, texts(TR("window", "Another program has changed this file. Replace its version "
                                              "with yours?"))))
        return false;
    if (path == this->path() && m_disk.known()->text.contains("\xEF\xBF\xBD") &&
        !confirm(m_window, texts(TR("window", "This file has bytes that are not UTF-8, and saving will lose "
                                              "them. Save anyway?"))))
        return false;
    if (const auto failure = attempt([&] { writeAtomically(path, text.toUtf8()); })) {
        m_banner.report(*failure);
        return false;
    }
    m_disk.track(share(Source::fromText(text, path)));
    m_editor->document()->setModified(false);
    keepDraft();
    emit stateChanged();
    emit saved(path);
    return true;
}

bool ScenarioFile::save()
{
    return path().isEmpty() ? saveAs() : write(path());
}

bool ScenarioFile::saveAs()
{
    const QString name = !path().isEmpty() ? QFileInfo(path()).completeBaseName()
                         : m_disk.known() && !m_disk.known()->lesson.isEmpty() ? m_disk.known()->lesson
                                                                               : "scenario";
    const QString chosen = chooseFileToWrite(m_window, m_session, name,
                                             {{m_session.texts()(TR("window", "Scenarios")), "heap"}}, true);
    return !chosen.isEmpty() && write(chosen);
}

bool ScenarioFile::recover(const Drafts::Orphan &orphan)
{
    const std::optional<Drafts::Draft> draft = m_drafts.adopt(orphan);
    if (!draft)
        return false;
    m_disk.track(share(Source::fromText({}, draft->path)));
    attempt([&] {
        m_disk.track(share(Source::fromFile(draft->path)));
        // A file that has been saved since the draft began must count as changed, so that saving asks first.
        if (m_disk.fingerprint() != draft->base)
            m_disk.track(share(Source::fromText(draft->text, draft->path)));
    });
    {
        const QScopedValueRollback loading(m_loading, true);
        editor()->load(draft->text);
    }
    m_inEditor = QUuid();
    m_editor->document()->setModified(true);
    m_banner.say([](const Texts &texts) {
        return texts(TR("window", "Your unsaved text has been recovered."));
    });
    return true;
}

void ScenarioFile::reload(const QString &file)
{
    m_session.open([file] { return Source::fromFile(file); });
}

void ScenarioFile::noticeChangeOnDisk()
{
    const Reader *shown = m_session.reader();
    if (!isModified() && shown && shown->scenario().source()->path == path())
        return reload(path());
    const Values values = {{"file", QFileInfo(path()).fileName()}};
    m_banner.say(
        [values](const Texts &texts) {
            return texts(TR("window", "Another program has changed {file}."), values);
        },
        TR("window", "Reload"),
        [this, file = path()] {
            if (!isModified() || confirm(m_window, m_session.texts()(TR("window", "Reload the file, and lose "
                                                                                  "your unsaved changes?"))))
                reload(file);
            else if (file == path())
                noticeChangeOnDisk();
        });
}
