#include "storage.h"

#include "files.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace
{

/// By way of a scratch file, because on a full disk QSettings cuts its own file short and reports success.
QByteArray asIni(const QVariantMap &values, const QString &path)
{
    const QString scratch = path + '.' + QString::number(QCoreApplication::applicationPid());
    const auto removeScratch = qScopeGuard([&] { QFile::remove(scratch); });
    QSettings settings(scratch, QSettings::IniFormat);
    settings.clear();
    for (auto entry = values.begin(); entry != values.end(); ++entry)
        settings.setValue(entry.key(), entry.value());
    settings.setValue("written/whole", true); // its last line
    settings.sync();
    QFile written(scratch);
    QByteArray bytes = written.open(QIODevice::ReadOnly) ? written.readAll() : QByteArray();
    if (!bytes.trimmed().endsWith("whole=true"))
        throw cannotWrite(path);
    return bytes;
}

} // namespace

Storage::Storage(QString folder) : m_folder(std::move(folder))
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &Storage::write);

    const QSettings settings(settingsPath(), QSettings::IniFormat);
    const QStringList keys = settings.allKeys();
    if (settings.status() == QSettings::NoError && settings.value("format").toInt() == formatVersion)
        for (const QString &key : keys)
            m_values[key] = settings.value(key);
}

QString Storage::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation);
}

void Storage::setValue(const QString &key, const QVariant &value)
{
    if (m_values.value(key) == value)
        return;
    if (value.isValid())
        m_values[key] = value;
    else
        m_values.remove(key);
    if (!m_delay.isActive())
        m_delay.start();
}

QVariantMap Storage::group(const QString &name) const
{
    QVariantMap values;
    for (auto entry = m_values.begin(); entry != m_values.end(); ++entry)
        if (entry.key().section('/', 0, 0) == name)
            values[entry.key().section('/', 1)] = entry.value();
    return values;
}

void Storage::setGroup(const QString &name, const QVariantMap &values)
{
    for (const QString &key : group(name).keys() + values.keys())
        setValue(name + '/' + key, values.value(key));
}

QString Storage::copyPath(const QString &key) const
{
    return m_folder + "/scenarios/" + QUuid(value(key).toString()).toString(QUuid::Id128) + ".heap";
}

std::optional<QByteArray> Storage::bytes(const QString &key)
{
    if (!m_copies.contains(key) && attempt([&] { m_copies.insert(key, readScenarioBytes(copyPath(key))); }))
        return {};
    return m_copies[key];
}

void Storage::setBytes(const QString &key, const std::optional<QByteArray> &bytes)
{
    if (!bytes) {
        m_copies.remove(key);
        setValue(key, {});
    } else if (!m_copies.contains(key) || m_copies[key] != *bytes) {
        m_copies[key] = *bytes;
        setValue(key, QUuid::createUuid().toString());
    }
}

void Storage::flush()
{
    if (m_delay.isActive())
        write();
}

void Storage::reportFailure(const Failure &failure)
{
    if (!std::exchange(m_hasFailed, true))
        emit failed(failure);
}

void Storage::write()
{
    m_delay.stop();
    const auto failure = attempt([&] {
        // The texts are files of their own, because QSettings rewrites all that it holds at each change.
        const QDir copies(m_folder + "/scenarios");
        copies.mkpath(".");
        QSet<QString> inUse;
        for (auto entry = m_copies.cbegin(); entry != m_copies.cend(); ++entry) {
            const QFileInfo copy(copyPath(entry.key()));
            if (!copy.exists())
                writeAtomically(copy.filePath(), entry.value());
            inUse += copy.fileName();
        }

        // Everything is written each time, so that of two windows the last one wins, and never a mixture.
        m_values["format"] = formatVersion;
        writeAtomically(settingsPath(), asIni(m_values, settingsPath()));

        for (const QString &name : copies.entryList({"*.heap"}, QDir::Files))
            if (!inUse.contains(name))
                QFile::remove(copies.filePath(name));
    });
    if (failure)
        reportFailure(*failure);
}
