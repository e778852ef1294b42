#pragma once

#include "document/progress.h"

#include <mutex>
#include <vector>

/// While one lives, Ctrl+C, a closing terminal or a request to end cancels the work and not the process,
/// so that the work unwinds and removes its temporary files. A second one waits for the first to go.
class Interruptions
{
public:
    enum Afterwards { CarryOn, EndProcess };

    Interruptions(const Progress &work, Afterwards afterwards);
    ~Interruptions();
    Q_DISABLE_COPY(Interruptions)

private:
    std::lock_guard<std::mutex> m_turn;
    Afterwards m_afterwards;
    std::vector<std::pair<int, void (*)(int)>> m_formerHandlers;
};
