#pragma once

#include "failure.h"

#include <QObject>
#include <QTimer>
#include <QVariantMap>

/// What is kept from one launch to the next. Changes reach the disk within half a second.
class Storage : public QObject
{
    Q_OBJECT

public:
    static constexpr int formatVersion = 1;

    /// Damaged settings, and those of a later format, read as none.
    explicit Storage(QString folder);
    ~Storage() override { flush(); }

    static QString usualFolder();
    const QString &folder() const { return m_folder; }

    QVariant value(const QString &key, const QVariant &otherwise = {}) const
    {
        return m_values.value(key, otherwise);
    }
    void setValue(const QString &key, const QVariant &value);
    QVariantMap group(const QString &name) const;
    void setGroup(const QString &name, const QVariantMap &values);
    /// For what may be long, which is kept in a file of its own.
    std::optional<QByteArray> bytes(const QString &key);
    void setBytes(const QString &key, const std::optional<QByteArray> &bytes);

    void flush();
    /// Only the first failure is passed on: the next change would only fail again.
    void reportFailure(const Failure &failure);

signals:
    void failed(const Failure &failure);

private:
    QString settingsPath() const { return m_folder + "/settings.ini"; }
    QString copyPath(const QString &key) const;
    void write();

    QString m_folder;
    QVariantMap m_values;
    QMap<QString, QByteArray> m_copies; // by the key whose value names the file
    QTimer m_delay;
    bool m_hasFailed = false;
};
