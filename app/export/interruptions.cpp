#include "interruptions.h"

#include <QThread>

#include <csignal>

namespace
{

#ifdef Q_OS_WIN
constexpr int terminalClosed = SIGBREAK;
#else
constexpr int terminalClosed = SIGHUP;
#endif

std::mutex turn;
Progress cancellable;
std::atomic<int> received{0};

void interrupt(int number)
{
    received = number;
    cancellable.cancel(); // NOLINT(bugprone-signal-handler): it sets an atomic
#ifdef Q_OS_WIN
    if (number == terminalClosed)
        QThread::sleep(5); // this is a thread of its own, and the process ends as soon as it returns
#endif
}

} // namespace

Interruptions::Interruptions(const Progress &work, Afterwards afterwards)
    : m_turn(turn), m_afterwards(afterwards)
{
    cancellable = work;
    received = 0;
    for (const int number : {SIGINT, SIGTERM, terminalClosed}) {
        m_formerHandlers.emplace_back(number, std::signal(number, interrupt));
        if (number == terminalClosed && m_formerHandlers.back().second == SIG_IGN) // under nohup
            std::signal(number, SIG_IGN);
    }
}

Interruptions::~Interruptions()
{
    for (const auto &[number, handler] : m_formerHandlers)
        std::signal(number, handler);
    if (received && m_afterwards == EndProcess)
        std::raise(received);
}
