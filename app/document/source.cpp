#include "source.h"

#include "files.h"
#include "text_file.h"

#include <QFileInfo>

namespace
{

QStringList idsIn(const QString &folder)
{
    return resourceText(":/" + folder + "/order.txt").split('\n', Qt::SkipEmptyParts);
}

QString translateLesson(const QString &english, const Texts &texts)
{
    return texts({"lessons", english.toUtf8().constData()});
}

} // namespace

Source Source::fromText(const QString &text, const QString &path)
{
    Source source;
    source.text = text.normalized(QString::NormalizationForm_C).toUtf8();
    source.path = path;
    return source;
}

Source Source::fromBytes(QByteArray bytes, const QString &path)
{
    return fromText(decodeText(std::move(bytes)), path);
}

Source Source::fromFile(const QString &path)
{
    return fromBytes(readScenarioBytes(path), path);
}

Source Source::fromPreset(const MtPreset &preset)
{
    char text[MT_GENERATED_BYTES];
    mt_write_preset(&preset, text);
    Source source = fromText(text);
    source.preset = preset;
    return source;
}

Source Source::fromExercise(quint32 seed)
{
    char text[MT_GENERATED_BYTES];
    mt_write_exercise(seed, text);
    Source source = fromText(text);
    source.exercise = seed;
    return source;
}

Source Source::fromLesson(const QString &id)
{
    for (const QString folder : {"lessons", "workloads"}) {
        if (idsIn(folder).contains(id)) {
            Source source = fromText(resourceText(":/" + folder + "/" + id + ".heap"));
            source.lesson = id;
            return source;
        }
    }
    throw Failure(Failure::WrongInput,
                  TR("document", "There is no lesson called “{name}”. “miettes-cli list” shows them all."),
                  {{"name", id}});
}

QString Source::remark(MtString written, const Texts &texts) const
{
    return lesson.isEmpty() || written.length == 0 ? toQString(written)
                                                   : translateLesson(toQString(written), texts);
}

QString Source::fallbackTitle(const Texts &texts) const
{
    if (!lesson.isEmpty())
        return lessonTitle(lesson, texts);
    if (preset && preset->random)
        return texts(TR("document", "Random heap of {count} objects, seed {seed}"),
                     {{"count", preset->count}, {"seed", QString::number(preset->seed)}});
    if (preset)
        return texts(TR("document", "Two cycles"));
    if (exercise)
        return texts(TR("document", "Exercise {seed}"), {{"seed", QString::number(*exercise)}});
    return path.isEmpty() || path == "-" ? texts(TR("document", "Untitled")) : QFileInfo(path).fileName();
}

QString Source::editableText(const Texts &texts) const
{
    if (lesson.isEmpty())
        return QString::fromUtf8(text);
    QStringList lines = QString::fromUtf8(text).split('\n');
    for (QString &line : lines) {
        if (line.startsWith("title ") || line.startsWith("note "))
            line = line.section(' ', 0, 0) + ' ' + translateLesson(line.section(' ', 1), texts);
        else if (line.startsWith("# "))
            line = "# " + translateLesson(line.mid(2), texts);
    }
    return lines.join('\n');
}

QStringList lessonIds()
{
    return idsIn("lessons");
}

QStringList workloadIds()
{
    return idsIn("workloads");
}

QString lessonTitle(const QString &id, const Texts &texts)
{
    return translateLesson(QString::fromUtf8(Source::fromLesson(id).text).section('\n', 0, 0).section(' ', 1),
                           texts);
}
