#include "staged_files.h"

#include "document/files.h"

#include <QDir>
#include <QRandomGenerator>

#include <filesystem>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace
{

/// Not a QTemporaryDir: on Windows the files would carry its private permissions out with them.
bool makeHiddenFolder(const QString &path)
{
    const bool isMade = QDir().mkdir(path);
#ifdef Q_OS_WIN
    if (isMade)
        SetFileAttributesW(QDir::toNativeSeparators(path).toStdWString().c_str(), FILE_ATTRIBUTE_HIDDEN);
#endif
    return isMade;
}

} // namespace

StagedFiles::StagedFiles(QStringList paths)
    : m_paths(std::move(paths)),
      m_folderName(QString(".miettes-%1").arg(QRandomGenerator::global()->generate64(), 0, 36))
{
    for (QString &path : m_paths) {
        const QFileInfo file(path);
        if (file.exists() ? !file.isFile() || !file.isWritable() : !QFileInfo(file.absolutePath()).isDir())
            throw cannotWrite(path);
        if (file.isSymLink())
            path = file.symLinkTarget();
    }
    // A link may lead to another disk, where a rename cannot follow, so each place has a folder.
    for (const QString &path : std::as_const(m_paths)) {
        const QString folder = folderFor(path);
        if (QFileInfo::exists(folder))
            continue;
        if (!makeHiddenFolder(folder))
            throw cannotWrite(path);
        m_folders.emplace_back(folder);
    }
}

StagedFiles::Folder::~Folder()
{
    QDir(path).removeRecursively();
}

QString StagedFiles::folderFor(const QString &path) const
{
    return QFileInfo(path).dir().filePath(m_folderName);
}

QString StagedFiles::temporaryFor(size_t file) const
{
    return folderFor(m_paths[qsizetype(file)]) + '/' + QString::number(file);
}

void StagedFiles::append(size_t file, const QByteArray &bytes) const
{
    QFile temporary(temporaryFor(file));
    if (!temporary.open(QIODevice::Append | QIODevice::Unbuffered) || temporary.write(bytes) != bytes.size())
        throw cannotWrite(m_paths[qsizetype(file)], &temporary);
}

void StagedFiles::commit()
{
    // Windows lets no file be replaced while a viewer holds it. A new key must not land beside an old exam.
    for (const QString &path : std::as_const(m_paths))
        if (QFile old(path); old.exists() && !old.open(QIODevice::Append))
            throw cannotWrite(path, &old);
    while (!m_paths.isEmpty()) {
        const QString temporary = temporaryFor(size_t(m_paths.size()) - 1);
        if (const QFile::Permissions kept = QFile::permissions(m_paths.back()))
            QFile::setPermissions(temporary, kept);
        // Unlike QFile::rename, this replaces the old file in one act.
        std::error_code error;
        std::filesystem::rename(temporary.toStdU16String(), m_paths.back().toStdU16String(), error);
        if (error)
            throw cannotWrite(m_paths.back());
        m_paths.removeLast();
    }
}
