#include "output.h"

#include "document/failure.h"

#include <charconv>
#include <cstdio>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

Output::Output()
{
#ifdef Q_OS_WIN
    static const UINT formerCodePage = GetConsoleOutputCP(); // the console outlives this program
    std::atexit([] { SetConsoleOutputCP(formerCodePage); });
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

qint64 Output::measure(const std::function<void(Output &)> &print)
{
    qint64 total = 0;
    Output nowhere([&](const QByteArray &bytes) { total += bytes.size(); });
    print(nowhere);
    nowhere.flush();
    return total;
}

Output &Output::operator<<(QByteArrayView bytes)
{
    m_pending += bytes;
    if (m_pending.size() >= 1 << 16)
        flush();
    return *this;
}

Output &Output::operator<<(const QString &text)
{
    return *this << text.toUtf8();
}

Output &Output::operator<<(quint32 number)
{
    char digits[10];
    return *this << QByteArrayView(digits, std::to_chars(digits, digits + sizeof digits, number).ptr);
}

void Output::flush()
{
    const size_t size = size_t(m_pending.size());
    if (m_sink)
        m_sink(m_pending);
    else if (std::fwrite(m_pending.constData(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw Failure(Failure::System, TR("cli", "Cannot write to standard output."));
    m_pending.resize(0);
}
