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
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Drafts::Drafts(const QString &settingsFolder) : m_folder(settingsFolder + "/drafts") {}

void Drafts::keep(const Draft &draft)
{
    if (!m_lock) {
        QDir().mkpath(m_folder);
        m_file = m_folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".json";
        m_lock = tryToLock(m_file);
    }
    if (!m_lock)
        throw cannotWrite(m_file);
    writeAtomically(m_file, QJsonDocument({{"format", 1},
                                           {"path", draft.path},
                                           {"base", draft.base},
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

std::optional<Drafts::Draft> Drafts::adopt(const Orphan &orphan)
{
    auto lock = tryToLock(orphan.file);
    QFile file(orphan.file);
    if (!lock || !file.open(QIODevice::ReadOnly))
        return {};
    const QJsonObject stored = QJsonDocument::fromJson(file.readAll()).object();
    if (!stored["text"].isString())
        return {};
    discard();
    m_file = orphan.file;
    m_lock = std::move(lock);
    return Draft{stored["text"].toString(), stored["path"].toString(), stored["base"].toString()};
}
