#pragma once

#include <QStringList>

/// Files that appear together or not at all. Each is written under a temporary name beside its place,
/// and what is not committed is removed. QSaveFile would hold all of them open until then.
class StagedFiles
{
public:
    /// Throws at once if one of them plainly cannot be written.
    explicit StagedFiles(QStringList paths);
    ~StagedFiles();
    Q_DISABLE_COPY(StagedFiles)

    /// Threads may write different files at once.
    void append(size_t file, const QByteArray &bytes) const;
    void commit();

private:
    QString temporaryFor(size_t file) const;

    QStringList m_paths;
    QString m_suffix;
};
