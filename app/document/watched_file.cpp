#include "watched_file.h"

#include "failure.h"

#include <QCryptographicHash>
#include <QFileInfo>

WatchedFile::WatchedFile()
{
    // Editors save in several moves, often by replacing the file.
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_settling, &QTimer::timeout, this, &WatchedFile::look);
}

void WatchedFile::track(const SourcePtr &source)
{
    m_known = source;
    m_fingerprint.clear();
    m_watcher = nullptr;
    if (!path().isEmpty())
        m_settling.start();
}

const QString &WatchedFile::fingerprint()
{
    if (m_known && m_fingerprint.isEmpty())
        m_fingerprint = QCryptographicHash::hash(m_known->text, QCryptographicHash::Sha1).toHex();
    return m_fingerprint;
}

bool WatchedFile::hasChanged() const
{
    bool differs = false;
    attempt([&] { differs = !path().isEmpty() && Source::fromFile(path()).text != m_known->text; });
    return differs;
}

void WatchedFile::look()
{
    if (!QFileInfo::exists(path()))
        return;
    m_watcher = std::make_unique<QFileSystemWatcher>(QStringList{path()});
    connect(m_watcher.get(), &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    if (hasChanged())
        emit changed();
}
