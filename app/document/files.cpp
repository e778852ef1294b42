#include "files.h"

#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace
{

/// The system's own words are in no language that we choose, so the usual causes get ours.
Failure fileFailure(Phrase phrase, const QString &path, const QFileDevice *device)
{
    return {
        Failure::System,
        phrase,
        {{"file", QDir::toNativeSeparators(path)}, {"cause", device ? device->errorString() : QString()}}};
}

Failure cannotRead(const QString &path, const QFile &file)
{
    const QFileInfo info(path);
    return fileFailure(!info.exists()       ? TR("document", "Cannot read {file}: there is no such file.")
                       : info.isDir()       ? TR("document", "Cannot read {file}: it is a folder.")
                       : !info.isReadable() ? TR("document", "Cannot read {file}: permission is denied.")
                                            : TR("document", "Cannot read {file}. The system says: {cause}"),
                       path, &file);
}

QByteArray readUpToLimit(QFile &file, const QString &path)
{
    QByteArray bytes;
    while (file.size() <= MT_MAX_FILE_BYTES && bytes.size() <= MT_MAX_FILE_BYTES) {
        const QByteArray more = file.read(1 << 16);
        if (file.error() != QFile::NoError)
            throw cannotRead(path, file);
        if (more.isEmpty())
            return bytes;
        bytes += more;
    }
    throw Failure(Failure::WrongInput, TR("document", "{file} passes the limit of 64 MiB for a file."),
                  {{"file", path}});
}

} // namespace

QByteArray readScenarioBytes(const QString &path)
{
    QFile file(path);
    if (path.isEmpty() || !file.open(QIODevice::ReadOnly))
        throw cannotRead(path, file);
    return readUpToLimit(file, path);
}

QByteArray readStandardInput()
{
    // By its descriptor, because on Windows Qt takes the end of a piped FILE for an error.
    constexpr int standardInput = 0;
#ifdef Q_OS_WIN
    _setmode(standardInput, _O_BINARY);
#endif
    QFile input;
    if (!input.open(standardInput, QIODevice::ReadOnly))
        throw cannotRead("-", input);
    return readUpToLimit(input, "-");
}

Failure cannotWrite(const QString &path, const QFileDevice *device)
{
    const QFileInfo info(path);
    const QFileInfo folder(info.absolutePath());
    const bool full = device && device->error() == QFileDevice::ResourceError;
    const bool forbidden = !folder.isWritable() || (info.exists() && !info.isWritable());
    return fileFailure(!folder.isDir() ? TR("document", "Cannot write {file}: its folder does not exist.")
                       : info.isDir()  ? TR("document", "Cannot write {file}: it is a folder.")
                       : full          ? TR("document", "Cannot write {file}: the disk is full.")
                       : forbidden || !device
                           ? TR("document", "Cannot write {file}: permission is denied, or the disk is full.")
                           : TR("document", "Cannot write {file}. The system says: {cause}"),
                       path, device);
}

void writeAtomically(const QString &path, const QByteArray &bytes)
{
    // Unbuffered, because QSaveFile::commit() can miss a failure of its last flush.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size() ||
        !file.commit())
        throw cannotWrite(path, &file);
}

QString resourceText(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}
