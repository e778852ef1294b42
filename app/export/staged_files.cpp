#include "staged_files.h"

#include "document/files.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include <filesystem>

StagedFiles::StagedFiles(QStringList paths)
    : m_paths(std::move(paths)),
      m_suffix(QString(".%1.tmp").arg(QRandomGenerator::global()->generate(), 0, 36))
{
    for (QString &path : m_paths) {
        const QFileInfo file(path);
        if (file.exists() ? !file.isFile() || !file.isWritable() : !QFileInfo(file.absolutePath()).isDir())
            throw cannotWrite(path);
        if (file.isSymLink())
            path = file.symLinkTarget();
    }
}

StagedFiles::~StagedFiles()
{
    for (size_t file = 0; file < size_t(m_paths.size()); file++)
        QFile::remove(temporaryFor(file));
}

QString StagedFiles::temporaryFor(size_t file) const
{
    return m_paths[qsizetype(file)] + m_suffix;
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
