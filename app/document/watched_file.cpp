#include "watched_file.h"

#include <QFileInfo>

WatchedFile::WatchedFile()
{
    // Editors save in several moves, often by replacing the file.
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_settling, &QTimer::timeout, this, &WatchedFile::report);

    // The system says nothing of a file that comes back, whose folder moves, or that another host writes.
    m_poll.setInterval(500);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (stamp() != m_stamp)
            m_settling.start();
    });
}

void WatchedFile::watch(const QString &path)
{
    m_path = path;
    m_watcher = nullptr;
    for (QTimer *timer : {&m_settling, &m_poll})
        path.isEmpty() ? timer->stop() : timer->start();
}

WatchedFile::Stamp WatchedFile::stamp() const
{
    const QFileInfo file(m_path);
    return {file.size(), file.lastModified()};
}

void WatchedFile::report()
{
    m_stamp = stamp();
    m_watcher = std::make_unique<QFileSystemWatcher>();
    m_watcher->addPath(m_path);
    connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    emit touched();
}
