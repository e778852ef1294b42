#pragma once

#include "document/drafts.h"
#include "document/watched_file.h"
#include "notices.h"
#include "text_editor.h"

/// The life of the text being edited: where it came from, saving it, and never losing it.
class ScenarioFile : public QObject
{
    Q_OBJECT

public:
    ScenarioFile(Session &session, Banner &banner, QWidget *window);

    /// Made when first asked for.
    TextEditor *editor();
    bool isModified() const { return m_editor && m_editor->document()->isModified(); }
    QString path() const { return m_disk.path(); }
    /// The editor's text, as a source that belongs to this file.
    SourcePtr snapshot();
    /// Whether the editor's text is still what a person is working on.
    bool isInUse() const { return isModified() || !m_inEditor.isNull(); }
    /// Whether the editor holds this source's text.
    bool holds(const Source &source) const { return m_inEditor == source.id; }

    /// Puts a source in the editor, as unmodified.
    void edit(const SourcePtr &source);
    /// Puts this file's own text in the editor, unless that is in use.
    void resume();
    /// Offers to save any changes. False if the person would rather not go on.
    bool mayLeave();
    /// Drops any changes.
    void close();
    bool save();
    bool saveAs();

    std::vector<Drafts::Orphan> orphans() const { return m_drafts.orphans(); }
    bool recover(const Drafts::Orphan &orphan);

signals:
    /// By a person: not by edit().
    void edited();
    /// Its name, or whether it is modified.
    void stateChanged();
    void saved(const QString &path);

private:
    void leave();
    void offerToWriteChoices();
    bool write(const QString &path);
    void keepDraft();
    void noticeChangeOnDisk();
    void reload(const QString &file);

    Session &m_session;
    Banner &m_banner;
    QWidget *m_window;
    TextEditor *m_editor = nullptr;
    WatchedFile m_disk;
    Drafts m_drafts;
    QTimer m_draftDelay;
    QUuid m_inEditor;
    bool m_loading = false;
};
