#pragma once

#include "failure.h"

#include <atomic>
#include <memory>

/// How far some work has got, and whether it is still wanted. Copies share both, across threads.
class Progress
{
public:
    /// A view on which 0 to 1 covers only this stretch of the whole.
    Progress part(double from, double to) const
    {
        Progress stretch = *this;
        stretch.m_start = m_start + from * m_span;
        stretch.m_span = (to - from) * m_span;
        return stretch;
    }

    /// Throws if the work has been cancelled.
    void report(double fraction) const { require(advance(fraction) ? MT_OK : MT_CANCELLED); }
    void cancel() const { m_shared->cancelled = true; }
    double fraction() const { return m_shared->fraction; }

    /// Valid for as long as this object is.
    MtProgress forCore() const
    {
        return {[](void *self, double fraction) { return static_cast<Progress *>(self)->advance(fraction); },
                const_cast<Progress *>(this)};
    }

private:
    bool advance(double fraction) const
    {
        // Relaxed, because nothing else is handed over here. More order would hide races from
        // ThreadSanitizer.
        const double reached = m_start + fraction * m_span;
        double known = m_shared->fraction.load(std::memory_order_relaxed);
        while (known < reached &&
               !m_shared->fraction.compare_exchange_weak(known, reached, std::memory_order_relaxed))
            continue;
        return !m_shared->cancelled.load(std::memory_order_relaxed);
    }

    struct Shared {
        std::atomic<double> fraction{0};
        std::atomic<bool> cancelled{false};
    };

    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
    double m_start = 0, m_span = 1;
};
