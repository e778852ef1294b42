#pragma once

#include "texts.h"

#include <miettes.h>

#include <functional>

/// Why something could not be done. It is thrown, and put into words only when shown, so that a message
/// on screen follows a change of language.
struct Failure {
    enum Kind { WrongInput, System, Cancelled };

    Failure(Kind kind, Phrase phrase, Values values = {})
        : kind(kind), phrase(phrase), values(std::move(values))
    {
    }

    /// The cause alone.
    QString cause(const Texts &texts) const { return texts(phrase, values); }
    /// The cause, after the file and the position in words.
    QString sentence(const Texts &texts) const;

    Kind kind;
    Phrase phrase;
    Values values;
    QString file;
    int line = 0, column = 0, length = 0;
};

/// Throws unless the status is MT_OK.
void require(MtStatus status, const MtProblem &problem = {}, const QString &file = {});
/// Runs `work`, and returns what it throws, running out of memory included.
std::optional<Failure> attempt(const std::function<void()> &work);
