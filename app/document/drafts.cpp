#include "drafts.h"

#include "files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace
{

std::unique_ptr<QLockFile> tryToLock(const QString &draft)
{
    auto lock = std::make_unique<QLockFile>(draft + ".lock");
    lock->setStaleLockTime(0); // it is stale when its process has died, and never by age
    // Qt cannot tell that of a lock that is empty or names another host. Removing it asks the system, which
    // refuses while a process holds it.
    const bool isOurs = lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock());
    return isOurs ? std::move(lock) : nullptr;
}

std::optional<Drafts::Draft> readDraft(const QString &path)
{
    QFile file(path);
    const QJsonObject stored = file.open(QIODevice::ReadOnly)
                                   ? QJsonDocument::fromJson(file.readAll()).object()
                                   : QJsonObject();
    if (!stored["text"].isString())
        return {};
    return Drafts::Draft{stored["text"].toString(), stored["path"].toString(), stored["base"].toString(),
                         QByteArray::fromHex(stored["form"].toString().toLatin1())};
}

} // namespace

Drafts::Drafts(const QString &settingsFolder) : m_folder(settingsFolder + "/drafts") {}

QString Drafts::freshName() const
{
    return m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json";
}

void Drafts::keep(const Draft &draft)
{
    if (!m_lock) {
        QDir().mkpath(m_folder);
        m_file = freshName();
        m_lock = tryToLock(m_file);
    }
    if (!m_lock)
        throw cannotWrite(m_file);
    writeAtomically(m_file, QJsonDocument({{"format", 1},
                                           {"path", draft.path},
                                           {"base", draft.base},
                                           {"form", QString(draft.form.toHex())},
                                           {"text", draft.text}})
                                .toJson());
}

void Drafts::discard()
{
    if (m_lock)
        QFile::remove(m_file);
    m_lock = nullptr;
}

std::vector<Drafts::Orphan> Drafts::orphans() const
{
    std::vector<Orphan> found;
    for (const QFileInfo &file : QDir(m_folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        if (tryToLock(file.filePath()))
            found.push_back({file.filePath(), file.lastModified()});
    return found;
}

bool Drafts::hasOrphanOf(const QString &path, const QString &base) const
{
    const std::vector<Orphan> all = orphans();
    return std::any_of(all.begin(), all.end(), [&](const Orphan &orphan) {
        const std::optional<Draft> draft = readDraft(orphan.file);
        return draft && draft->path == path && draft->base == base;
    });
}

std::optional<Drafts::Draft> Drafts::adopt(const Orphan &orphan)
{
    // Under a new name, for where hosts do not share locks its window may be alive, and write it again.
    const QString renamed = freshName();
    const auto formerLock = tryToLock(orphan.file);
    auto lock = tryToLock(renamed);
    std::optional<Draft> draft = formerLock && lock ? readDraft(orphan.file) : std::nullopt;
    if (!draft || !QFile::rename(orphan.file, renamed))
        return {};
    discard();
    m_file = renamed;
    m_lock = std::move(lock);
    return draft;
}
