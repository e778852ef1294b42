#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <memory>

/// Tells when another program may have changed, removed or brought back the file at a path.
class WatchedFile : public QObject
{
    Q_OBJECT

public:
    WatchedFile();

    /// An empty path stops the watch.
    void watch(const QString &path);

signals:
    void touched();

private:
    using Stamp = std::pair<qint64, QDateTime>;

    Stamp stamp() const;
    void report();

    QString m_path;
    Stamp m_stamp;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_settling, m_poll;
};
