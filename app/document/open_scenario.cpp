#include "open_scenario.h"

#include "files.h"

namespace
{

OpenScenario::Version versionOfBytes(const QByteArray &bytes, const QString &path)
{
    const TextFile file = TextFile::fromBytes(bytes);
    return {share(Source::fromText(file.text, path)), file};
}

} // namespace

OpenScenario::Version OpenScenario::Version::of(const SourcePtr &source, const Texts &texts)
{
    return {source, TextFile::fromBytes(source->editableText(texts).toUtf8())};
}

OpenScenario::Version OpenScenario::Version::ofFile(const QString &path)
{
    return versionOfBytes(readScenarioBytes(path), path);
}

OpenScenario::OpenScenario(Storage &storage, const Texts &texts)
    : m_storage(storage), m_document(storage.folder())
{
    connect(&m_document, &Document::stateChanged, this, [this] {
        m_hasBegun = true;
        store();
    });
    connect(&m_document, &Document::draftFailed, &storage, &Storage::reportFailure);
    attempt([&] { restore(texts); }); // what cannot be found again leaves nothing open
}

bool OpenScenario::isOf(const Version &version, const QString &text) const
{
    return version.source && version.source->path == m_document.path() &&
           (version.file.text.isSharedWith(text) || version.file.text == text);
}

SourcePtr OpenScenario::source() const
{
    if (!m_hasBegun)
        return nullptr;
    const QString &text = m_document.text();
    if (isOf(m_origin, text))
        return m_origin.source;
    if (!isOf(m_latest, text))
        m_latest = {share(Source::fromText(text, m_document.path())), {{}, text}};
    return m_latest.source;
}

QString OpenScenario::name(const Texts &texts) const
{
    if (m_document.isEdited() || !m_document.path().isEmpty())
        return Source::fromText({}, m_document.path()).fallbackTitle(texts);
    return source() ? source()->fallbackTitle(texts) : QString();
}

void OpenScenario::open(const Version &version)
{
    m_origin = version;
    m_latest = {};
    m_document.open(version.source->path, version.file);
}

void OpenScenario::translate(const Texts &texts)
{
    if (!m_document.isEdited() && source() && !source()->lesson.isEmpty())
        open(Version::of(source(), texts));
}

/// A file is read again. Its copy serves only if it has gone.
void OpenScenario::restore(const Texts &texts)
{
    const QVariantMap stored = m_storage.group("opened");
    const QString path = stored["path"].toString();
    if (stored.contains("lesson"))
        open(Version::of(share(Source::fromLesson(stored["lesson"].toString())), texts));
    else if (stored.contains("exercise"))
        open(Version::of(share(Source::fromExercise(stored["exercise"].toUInt())), texts));
    else if (const std::optional<QByteArray> copy = m_storage.bytes("opened/copy"))
        open(versionOfBytes(*copy, path));
    else if (!path.isEmpty())
        open(Version::ofFile(path));
    m_document.lookAtDisk();
}

/// What the edits started from, and never the edits: they are the draft's, and go when it does.
void OpenScenario::store()
{
    const std::optional<TextFile> &base = m_document.base();
    const Source *origin = base && isOf(m_origin, base->text) ? m_origin.source.get() : nullptr;
    const bool isLesson = origin && !origin->lesson.isEmpty();
    const bool isBuiltIn = isLesson || (origin && (origin->exercise || origin->preset));
    m_storage.setValue("opened/lesson", isLesson ? origin->lesson : QVariant());
    m_storage.setValue("opened/exercise", origin && origin->exercise ? *origin->exercise : QVariant());
    m_storage.setValue("opened/path", m_document.path());
    m_storage.setBytes("opened/copy", base && !isBuiltIn ? std::optional(base->bytes) : std::nullopt);
}
