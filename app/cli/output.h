#pragma once

#include <QByteArray>

#include <functional>

/// Standard output, in UTF-8 with \n on every platform. Throws if it cannot be written.
class Output
{
public:
    using Sink = std::function<void(const QByteArray &)>;

    Output();
    explicit Output(Sink sink) : m_sink(std::move(sink)) {}
    /// The bytes that `print` writes, which go nowhere.
    static qint64 measure(const std::function<void(Output &)> &print);

    Output &operator<<(QByteArrayView bytes);
    Output &operator<<(const char *text) { return *this << QByteArrayView(text); }
    Output &operator<<(const QByteArray &bytes) { return *this << QByteArrayView(bytes); }
    Output &operator<<(const QString &text);
    Output &operator<<(quint32 number);
    void flush();

private:
    QByteArray m_pending;
    Sink m_sink; // null for standard output
};
