#include "digit_row.h"

#include <array>

std::optional<Qt::Key> digitOfKey(const QKeyEvent &event)
{
    // The system's codes for the places of 0 to 9.
#if defined(Q_OS_MACOS)
    constexpr std::array<quint32, 10> codes = {29, 18, 19, 20, 21, 23, 22, 26, 28, 25};
    const quint32 code = event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 10> codes = {11, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const quint32 code = event.nativeScanCode();
#else
    constexpr std::array<quint32, 10> codes = {19, 10, 11, 12, 13, 14, 15, 16, 17, 18};
    const quint32 code = event.nativeScanCode();
#endif
    const auto digit = std::find(codes.begin(), codes.end(), code) - codes.begin();
    return size_t(digit) < codes.size() ? std::optional(Qt::Key(Qt::Key_0 + int(digit))) : std::nullopt;
}
