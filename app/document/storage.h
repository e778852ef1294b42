#pragma once

#include "failure.h"
#include "source.h"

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
    /// A scenario is kept whole, so that it opens again even if its file has gone.
    SourcePtr source(const QString &key) const;
    void setSource(const QString &key, const SourcePtr &source);

    void flush();
    /// Only the first failure is passed on: the next change would only fail again.
    void reportFailure(const Failure &failure);

signals:
    void failed(const Failure &failure);

private:
    QString settingsPath() const { return m_folder + "/settings.ini"; }
    QString copyPath(const QUuid &id) const;
    void write();

    QString m_folder;
    QVariantMap m_values;
    QMap<QString, SourcePtr> m_sources;
    QTimer m_delay;
    bool m_hasFailed = false;
};
