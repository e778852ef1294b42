#pragma once

#include <QByteArray>

#include <functional>
#include <optional>

/// Standard output, in UTF-8 with \n on every platform. Throws if it cannot be written.
class Output
{
public:
    Output();
    /// The bytes that `print` writes, which go nowhere.
    static qint64 measure(const std::function<void(Output &)> &print);

    Output &operator<<(QByteArrayView bytes);
    Output &operator<<(const char *text) { return *this << QByteArrayView(text); }
    Output &operator<<(const QByteArray &bytes) { return *this << QByteArrayView(bytes); }
    Output &operator<<(const QString &text);
    Output &operator<<(quint32 number);
    void flush();

private:
    explicit Output(qint64 measured) : m_measured(measured) {}

    QByteArray m_pending;
    std::optional<qint64> m_measured;
};
