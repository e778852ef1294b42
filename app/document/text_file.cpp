#include "text_file.h"

#include <QCryptographicHash>
#include <QStringEncoder>
#include <QTextStream>

namespace
{

QByteArray encodeLike(const QByteArray &model, const QString &text)
{
    const auto marked = QStringConverter::encodingForData(model);
    return marked ? QStringEncoder(*marked, QStringConverter::Flag::WriteBom)(text) : text.toUtf8();
}

QString usualLineEnding(const QString &text)
{
    const qsizetype pairs = text.count("\r\n");
    const qsizetype feeds = text.count('\n') - pairs, returns = text.count('\r') - pairs;
    return feeds >= std::max(pairs, returns) ? "\n" : pairs >= returns ? "\r\n" : "\r";
}

} // namespace

QString decodeText(QByteArray bytes)
{
    // The decoder would wait for the rest of a bad last character, and so drop it in silence.
    if (!bytes.isEmpty() && uchar(bytes.back()) >= 0xC0)
        bytes += '\n';
    return QTextStream(bytes).readAll();
}

TextFile TextFile::fromBytes(const QByteArray &bytes)
{
    QString text = decodeText(bytes).normalized(QString::NormalizationForm_C).replace("\r\n", "\n");
    for (const char16_t ending : {u'\r', u'\u2028', u'\u2029'})
        text.replace(ending, '\n');
    return {bytes, text};
}

TextFile TextFile::withText(const QString &changed) const
{
    if (changed == text)
        return *this;
    const QString ending = bytes.contains('\r') ? usualLineEnding(decodeText(bytes)) : "\n";
    return {encodeLike(bytes, QString(changed).replace('\n', ending)), changed};
}

bool TextFile::hasStrayBytes() const
{
    return text.contains(QChar::ReplacementCharacter) && encodeLike(bytes, decodeText(bytes)) != bytes;
}

QString TextFile::fingerprint() const
{
    return QCryptographicHash::hash(decodeText(bytes).normalized(QString::NormalizationForm_C).toUtf8(),
                                    QCryptographicHash::Sha1)
        .toHex();
}
