#pragma once

#include <QStringList>

#include <list>

/// Files that appear together or not at all. They are written in a hidden folder beside their place,
/// which is all that a kill can leave. QSaveFile would hold all of them open until the end.
class StagedFiles
{
public:
    /// Throws at once if one of them plainly cannot be written.
    explicit StagedFiles(QStringList paths);

    /// Threads may write different files at once.
    void append(size_t file, const QByteArray &bytes) const;
    void commit();

private:
    /// Goes with all that it holds.
    struct Folder {
        explicit Folder(QString path) : path(std::move(path)) {}
        ~Folder();
        Q_DISABLE_COPY(Folder)

        QString path;
    };

    QString folderFor(const QString &path) const;
    QString temporaryFor(size_t file) const;

    QStringList m_paths;
    QString m_folderName;
    std::list<Folder> m_folders;
};
