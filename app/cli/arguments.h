#pragma once

#include "export/export.h"

#include <QCommandLineParser>

enum PrintFormat { AsText, AsJson, AsCsv };

/// The command line, checked. Whatever is wrong with it is thrown.
class Arguments
{
public:
    explicit Arguments(const QStringList &words);

    /// Before anything can go wrong, so that the errors are in it too.
    static const Texts &languageOf(const QStringList &words);

    const Texts &texts() const { return *m_texts; }
    bool has(const char *option) const { return m_parser.isSet(option); }
    QString command() const { return m_parser.positionalArguments().value(0); }
    /// Refuses an unknown command, and any option or word that would have no effect on this one.
    void checkFit() const;
    /// A sentence for each argument that is allowed and yet unused, such as another collector's option.
    QStringList remarks(const Program &program) const;

    SourcePtr source() const;
    MtSettings overrides() const;
    PrintFormat format() const;
    Listing listing() const { return has("live") ? Listing::Live : Listing::All; }
    Separator separator() const { return Separator(choice("separator", {"comma", "semicolon"})); }
    StepRange steps(const Timeline &timeline) const;
    QString outputPath() const;
    Export exportOf(const TimelinePtr &timeline) const;

private:
    QString value(const char *option) const { return m_parser.value(option); }
    /// The index of the option's value among `choices`; the first is the default.
    size_t choice(const char *option, const QStringList &choices) const;
    quint32 number(const char *option, quint32 low, quint32 high) const;
    const MtCollector *collectorNamedBy(const char *option) const;
    qsizetype inputCount() const;
    void checkRepeats() const;
    void checkCompanions() const;
    SourcePtr preset() const;
    Panels panels() const;

    QCommandLineParser m_parser;
    const Texts *m_texts;
};

QString helpText(const Texts &texts);
