#include "shell.h"

const char *const nineObjects = "collector copying\noption to-base 10000\n"
                                "object A size 100 -> B, C\nobject B size 100 -> D, E\nobject C size 100 -> "
                                "F\n"
                                "object D size 100 -> G\nobject E size 100 -> C\nobject F size 100 -> H\n"
                                "object G size 100 -> E, H\nobject H size 100 -> I\nobject I size 100 -> G\n"
                                "root X -> A\nA[0] = null\ncollect\n";

QString Shell::cliPath()
{
    return QCoreApplication::applicationDirPath() + "/miettes-cli";
}

QString Shell::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(name));
    return file.fileName();
}

QByteArray Shell::read(const QString &name) const
{
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList Shell::hiddenFolders() const
{
    return QDir(m_folder.path()).entryList({".*"}, QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
}

bool Shell::isStaging() const
{
    const QStringList folders = hiddenFolders();
    return !folders.isEmpty() && !QDir(path(folders.front())).isEmpty();
}

Shell::Result Shell::run(const QString &program, const QStringList &arguments, const QByteArray &input) const
{
    QProcess process;
    process.setWorkingDirectory(m_folder.path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(300000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Shell::Result Shell::cli(const QString &words, const QByteArray &input) const
{
    return run(cliPath(), QProcess::splitCommand(words), input);
}
