#pragma once

#include "failure.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

/// Unsaved text, kept where a crash cannot take it. Each window has a draft file of its own, locked
/// while it lives, so a draft with no live lock is one to recover.
class Drafts
{
public:
    struct Draft {
        QString text;
        QString path;    // the file that it is a change to, if any
        QString base;    // the fingerprint of what that file held then
        QByteArray form; // an empty line as that file would hold it, if that is known
    };

    struct Orphan {
        QString file;
        QDateTime written;
    };

    explicit Drafts(const QString &settingsFolder);

    /// Throws if it cannot be written.
    void keep(const Draft &draft);
    void discard();
    /// Leaves this window's draft as an orphan.
    void abandon() { m_lock = nullptr; }
    /// The newest first.
    std::vector<Orphan> orphans() const;
    bool hasOrphanOf(const QString &path, const QString &base) const;
    /// Makes an orphan this window's draft, in place of the one that it had.
    std::optional<Draft> adopt(const Orphan &orphan);

private:
    QString freshName() const;

    QString m_folder, m_file;
    std::unique_ptr<QLockFile> m_lock;
};
