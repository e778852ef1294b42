#pragma once

#include "drafts.h"
#include "text_file.h"
#include "watched_file.h"

/// The one owner of a text being worked on: its path, its text, and how its file stands. It knows nothing
/// of what the text means, and asks nothing: whoever calls what drops a text or a file has asked first.
///
/// Its state is whether the text is edited, and a Disk. The text is unsaved unless it is unedited and the
/// disk is Same, and an unsaved text has a draft.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Disk {
        Same,    // the file is as it was last read or written, or there is no path
        Changed, // it holds something else, or cannot be read
        Gone,
    };

    explicit Document(const QString &settingsFolder);

    /// Empty until it has a file.
    const QString &path() const { return m_path; }
    const QString &text() const;
    /// What the edits started from. A recovered draft knows only its fingerprint, until that is found.
    const std::optional<TextFile> &base() const { return m_base; }
    Disk disk() const { return m_disk; }
    bool isEdited() const { return m_isEdited; }
    bool isUnsaved() const { return m_isEdited || m_disk != Disk::Same; }

    /// Drops the text for this one.
    void open(const QString &path, const TextFile &file);
    /// Drops the text for the file's. Throws if that cannot be read.
    void reload();
    /// Drops what is unsaved.
    void discard();
    /// Replaces that file, which is the document's from then on. Throws if it cannot be written.
    void save(const QString &path);

    void edit(const QString &text);
    /// For an editor: a long text is too slow to copy at each key, so it is read when it is needed.
    void edit(qsizetype length, std::function<QString()> read);
    /// Happens by itself soon after a change. Call it before a decision that rests on disk().
    /// An unedited text follows its file.
    void lookAtDisk();

    /// Happens by itself within half a second of a change.
    void keepDraft();
    /// Leaves an unsaved text among the orphans, so that dropping it loses nothing.
    void setAside();
    std::vector<Drafts::Orphan> orphans() const { return m_drafts.orphans(); }
    /// Drops the text for the orphan's, if that can be read.
    bool recover(const Drafts::Orphan &orphan);

signals:
    /// The text is another one, and not an edit of the last.
    void replaced();
    /// Follows replaced(), when the text has gone back to its file or its base.
    void reloaded();
    void edited();
    void saved();
    /// The path, the base, the disk, or whether it is edited.
    void stateChanged();
    void draftFailed(const Failure &failure);

private:
    void rebase(const QString &path, const TextFile &file);
    void setText(const QString &text);
    void enter(bool isEdited, Disk disk);
    void moveTo(bool isEdited, Disk disk);
    bool differsFromBase() const { return !m_base || text() != m_base->text; }
    void keepDraftSoon();
    void describeBase();
    TextFile modelToSave() const;
    std::optional<TextFile> readFile() const;

    QString m_path;
    mutable QString m_text;
    mutable std::function<QString()> m_readText; // while the editor has a later text than m_text
    std::optional<TextFile> m_base = TextFile();
    // What a draft notes of the base, worked out when first asked for.
    QString m_fingerprint;
    QByteArray m_form;
    bool m_isEdited = false;
    Disk m_disk = Disk::Same;
    WatchedFile m_watched;
    Drafts m_drafts;
    QTimer m_draftDelay;
};
