#pragma once

#include "source.h"

#include <QFileSystemWatcher>
#include <QTimer>

/// The file behind the open scenario, which another program may change.
class WatchedFile : public QObject
{
    Q_OBJECT

public:
    WatchedFile();

    /// Takes the source for what its file holds. One with no file stops the watch.
    void track(const SourcePtr &source);
    const SourcePtr &known() const { return m_known; }
    QString path() const { return m_known ? m_known->path : QString(); }
    /// A hash of the known text, worked out when first asked for.
    const QString &fingerprint();
    /// A file that has gone does not count: saving harms nothing then.
    bool hasChanged() const;

signals:
    void changed();

private:
    void look();

    SourcePtr m_known;
    QString m_fingerprint;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_settling;
};
