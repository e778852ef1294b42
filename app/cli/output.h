#pragma once

#include <QByteArray>

/// Standard output, in UTF-8 with \n on every platform. Throws if it cannot be written.
class Output
{
public:
    Output();

    Output &operator<<(QByteArrayView bytes);
    Output &operator<<(const char *text) { return *this << QByteArrayView(text); }
    Output &operator<<(const QByteArray &bytes) { return *this << QByteArrayView(bytes); }
    Output &operator<<(const QString &text);
    Output &operator<<(quint32 number);
    void flush();

private:
    QByteArray m_pending;
};
