#pragma once

#include "texts.h"

#include <miettes_layout.h>

#include <QUuid>

#include <memory>

/// The text of a scenario, and where it came from.
struct Source {
    static Source fromText(const QString &text, const QString &path = {});
    static Source fromBytes(QByteArray bytes, const QString &path);
    static Source fromFile(const QString &path);
    static Source fromPreset(const MtPreset &preset);
    static Source fromExercise(quint32 seed);
    /// A lesson or a workload. Throws if there is none such.
    static Source fromLesson(const QString &id);

    /// A title or a note as it is shown: translated in a lesson, otherwise as written.
    QString remark(MtString written, const Texts &texts) const;
    /// What to call a scenario that has no title.
    QString fallbackTitle(const Texts &texts) const;
    /// The text to edit, with a lesson's title and notes in this language.
    QString editableText(const Texts &texts) const;

    QByteArray text; // UTF-8, in normalisation form C
    QString path;
    QString lesson;
    std::optional<MtPreset> preset;
    std::optional<quint32> exercise;
    QUuid id = QUuid::createUuid();
};

using SourcePtr = std::shared_ptr<const Source>;

inline SourcePtr share(Source source)
{
    return std::make_shared<const Source>(std::move(source));
}

inline QString toQString(MtString string)
{
    return QString::fromUtf8(string.bytes, qsizetype(string.length));
}

QStringList lessonIds();
QStringList workloadIds();
QString lessonTitle(const QString &id, const Texts &texts);
