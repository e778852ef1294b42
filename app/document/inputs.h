#pragma once

#include "failure.h"
#include "source.h"

#include <QVariantMap>

#include <map>

/// The form, exactly as typed, wrong values too.
struct Inputs {
    static constexpr const char *twoCycles = "two-cycles", *random = "random", *opened = "scenario";
    static constexpr const char *noRoot = "none";

    QString collector; // an ID; empty for the scenario's own
    QString heap = twoCycles;
    QString root = "0";
    QString count = "16";
    QString seed = "1";
    QMap<QString, QString> options; // by ID; empty for the scenario's own

    QVariantMap toMap() const;
    /// What is missing or makes no sense keeps its default.
    static Inputs fromMap(const QVariantMap &map);
    /// The form that asks for exactly this, in plain digits that read alike in every language.
    static Inputs askingFor(const Source &source, const MtSettings &settings);
};

/// What a form asks for.
struct Request {
    enum Field { Root = 1 << 16, Count, Seed }; // after one for each of allOptions()

    /// `opened` is the scenario that is open, if any.
    Request(const Inputs &inputs, const SourcePtr &opened, const Texts &texts);

    bool isValid() const { return source && errors.empty(); }
    bool isMetBy(const Source &prepared, const MtSettings &used) const;

    SourcePtr source;
    MtSettings settings{};
    std::map<int, Failure> errors; // by field
    quint32 presetObjects = 0;     // 0 while it is not known
};

/// Throws the range if this is not a number in it.
quint32 readSeed(const QString &typed, const Texts &texts);
