#pragma once

#include <QtCore>

/// A scratch folder, and programs run in it.
class Shell
{
public:
    struct Result {
        int status;
        QByteArray out, err;

        QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    static QString cliPath();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// Returns its path.
    QString write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const;
    QStringList files() const { return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden); }
    QStringList hiddenFolders() const;
    /// Whether a file is being written in one of them.
    bool isStaging() const;

    Result run(const QString &program, const QStringList &arguments, const QByteArray &input = {}) const;
    /// The words are split as a shell would.
    Result cli(const QString &words, const QByteArray &input = {}) const;

private:
    QTemporaryDir m_folder;
};

/// The heap of exercise 7.6.4 in Aho, Lam, Sethi and Ullman's Compilers, with its program.
extern const char *const nineObjects;
