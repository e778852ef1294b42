// Which arguments go together. Each one has an effect, is refused, or gets a remark.
#include "arguments.h"

#include "document/inputs.h"
#include "options.h"

static constexpr Phrase hasNoEffect = TR("cli", "--{option} has no effect with {other}.");

void Arguments::checkFit() const
{
    const QMap<QString, QStringList> optionsOf = {
        {"run", inputOptions + QStringList{"format"}},
        {"trace", inputOptions + QStringList{"format", "step", "live", "separator"}},
        {"export",
         inputOptions + exportOptions + QStringList{"o", "step", "transparent", "live", "separator"}},
        {"compare", inputOptions + QStringList{"format", "separator"}},
        {"list", {"format"}},
    };
    if (!optionsOf.contains(command()))
        throw wrong(TR("cli", "Give a command: run, trace, export, compare or list. “miettes-cli --help” "
                              "explains them."));
    for (const QString &option : m_parser.optionNames())
        if (option != "lang" && !optionsOf[command()].contains(option))
            throw wrong(TR("cli", "“{command}” does not take --{option}."),
                        {{"command", command()}, {"option", option == "o" ? QString("output") : option}});
    const QStringList extra = m_parser.positionalArguments().mid(command() == "list" ? 1 : 2);
    if (!extra.isEmpty())
        throw wrong(TR("cli", "“{value}” is one argument too many."), {{"value", extra.front()}});
    checkRepeats();
    checkCompanions();
}

void Arguments::checkRepeats() const
{
    QMap<QString, QString> chosen;
    const auto choose = [&](const QString &what, const QString &value) {
        if (chosen.value(what, value) != value)
            throw wrong(TR("cli", "--{option} is given as both “{first}” and “{second}”. Keep one."),
                        {{"option", what}, {"first", chosen[what]}, {"second", value}});
        chosen[what] = value;
    };
    for (const QString &option : m_parser.optionNames()) {
        if (flags.contains(option))
            continue;
        for (const QString &given : m_parser.values(option)) {
            if (option == "option")
                choose("option " + given.section('=', 0, 0).trimmed().toLower(),
                       given.section('=', 1).trimmed());
            else
                choose(option == "o" ? QString("output") : option, given);
        }
    }
}

void Arguments::checkCompanions() const
{
    using Layout = Export::Layout;
    using Format = Export::Format;
    const auto need = [&](const char *option, bool isMet, const char *other) {
        if (has(option) && !isMet)
            throw wrong(TR("cli", "--{option} goes with {other}."), {{"option", option}, {"other", other}});
    };
    const auto exclude = [&](const char *option, bool clashes, const char *other) {
        if (clashes)
            throw wrong(hasNoEffect, {{"option", option}, {"other", other}});
    };
    for (const char *option : {"objects", "root"})
        exclude(option, has(option) && has("variants"), "--variants");
    exclude("option heap", has("variants") && !chosenValue(overrides(), &mt_heap_option).isEmpty(),
            "--variants");
    need("objects", has("preset"), "--preset random");
    need("root", has("preset"), "--preset");
    need("seed", has("preset") || has("variants"), "--preset random");
    if (command() != "export") {
        need("live", format() != AsText, "--format json|csv");
        need("separator", format() == AsCsv, "--format csv");
        return;
    }

    const auto layout = Layout(choice("layout", listOf(Export::layoutIds)));
    const Format format = Export::formatOf(outputPath());
    need("variants", layout == Layout::Worksheet, "--layout worksheet");
    need("per-page", layout == Layout::Handout, "--layout handout");
    need("against", layout == Layout::Plots, "--layout plots");
    need("paper", layout == Layout::Handout || layout == Layout::Worksheet, "--layout handout|worksheet");
    for (const char *option : {"step", "panels"})
        need(option, layout <= Layout::Handout, "--layout steps|handout");
    for (const char *option : {"panels", "theme"})
        need(option, format != Format::Csv, "-o FILE.svg|png|pdf|html");
    for (const char *option : {"live", "separator"})
        need(option, format == Format::Csv, "-o FILE.csv");
    need("scale", format == Format::Png, "-o FILE.png");
    need("transparent", format <= Format::Pdf, "-o FILE.svg|png|pdf");
}

QStringList Arguments::remarks(const Program &program) const
{
    QStringList remarks;
    const auto unused = [&](const QString &option, const QString &other) {
        remarks += texts()(hasNoEffect, {{"option", option}, {"other", other}});
    };
    if (has("variants") && inputCount() > 0)
        remarks += texts()(TR("cli", "--variants makes new heaps. Of the input, it keeps only the collector "
                                     "and the options other than the heap's size."));
    else if (has("preset") && !program.source()->preset->random)
        for (const char *option : {"objects", "seed"})
            if (has(option))
                unused(option, QString("--preset ") + Inputs::twoCycles);
    if (command() == "compare") {
        if (has("collector"))
            unused("collector", "compare");
        return remarks;
    }

    const MtSettings given = overrides();
    const MtCollector &collector = *(given.collector ? given : program.info().settings).collector;
    const MtCollector *rival = has("against") ? collectorNamedBy("against") : &collector;
    for (const MtOption *option : allOptions())
        if (mt_is_chosen(&given, option) && !mt_takes_option(&collector, option) &&
            !mt_takes_option(rival, option))
            unused(QString("option ") + option->name.id, collector.name.id);
    return remarks;
}
