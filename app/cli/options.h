// What the reading of the arguments shares with their checking.
#pragma once

#include "document/failure.h"

inline const QStringList inputOptions = {"lesson", "preset", "exercise",  "objects",
                                         "seed",   "root",   "collector", "option"};
inline const QStringList exportOptions = {"output", "layout",   "panels",   "theme",  "scale",
                                          "paper",  "per-page", "variants", "against"};
inline const QStringList flags = {"transparent", "live"};

inline Failure wrong(Phrase phrase, Values values = {})
{
    return {Failure::WrongInput, phrase, std::move(values)};
}

template <size_t count> QStringList listOf(const std::array<const char *, count> &ids)
{
    return {ids.begin(), ids.end()};
}
