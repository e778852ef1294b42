#include "arguments.h"

#include "document/files.h"
#include "document/inputs.h"
#include "options.h"

#include <QRandomGenerator>

namespace
{

void declareOptions(QCommandLineParser &parser)
{
    for (const QString &name :
         inputOptions + exportOptions + QStringList{"lang", "format", "step", "separator"})
        parser.addOption({name == "output" ? QStringList{"o", name} : QStringList{name}, {}, "value"});
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}),
                       QCommandLineOption(QStringList{"v", "version"})});
    for (const QString &name : flags)
        parser.addOption(QCommandLineOption(name));
}

size_t indexAmong(const char *option, const QString &given, const QStringList &choices)
{
    const qsizetype index = choices.indexOf(given.trimmed().toLower());
    if (index < 0)
        throw wrong(TR("cli", "--{option} cannot be “{value}”. Choose from: {choices}."),
                    {{"option", option}, {"value", given}, {"choices", choices.join(", ")}});
    return size_t(index);
}

} // namespace

const Texts &Arguments::languageOf(const QStringList &words)
{
    QCommandLineParser parser;
    declareOptions(parser);
    parser.parse(words);
    const Texts *chosen = Texts::find(parser.value("lang").toLower());
    return chosen ? *chosen : Texts::ofSystem();
}

Arguments::Arguments(const QStringList &words) : m_texts(&languageOf(words))
{
    declareOptions(m_parser);
    if (!m_parser.parse(words) && !has("help"))
        throw wrong(TR("cli", "{cause} “miettes-cli --help” lists the options."),
                    {{"cause", m_parser.errorText()}});
    choice("lang", listOf(Texts::codes));
}

size_t Arguments::choice(const char *option, const QStringList &choices) const
{
    return has(option) ? indexAmong(option, value(option), choices) : 0;
}

quint32 Arguments::number(const char *option, quint32 low, quint32 high) const
{
    if (const auto read = m_texts->readNumber(value(option), low, high))
        return *read;
    throw wrong(TR("cli", "--{option} takes a whole number from {low} to {high}, not “{value}”."),
                {{"option", option},
                 {"low", QString::number(low)},
                 {"high", QString::number(high)},
                 {"value", value(option)}});
}

const MtCollector *Arguments::collectorNamedBy(const char *option) const
{
    MtSettings settings{};
    MtProblem problem;
    require(mt_choose_collector(&settings, value(option).toUtf8().constData(), &problem), problem);
    return settings.collector;
}

qsizetype Arguments::inputCount() const
{
    return m_parser.positionalArguments().mid(1).size() + has("lesson") + has("preset") + has("exercise");
}

SourcePtr Arguments::preset() const
{
    const QStringList heaps = {Inputs::twoCycles, Inputs::random};
    Inputs inputs;
    inputs.heap = heaps[qsizetype(choice("preset", heaps))];
    for (const auto &[option, field] :
         {std::pair("root", &inputs.root), {"objects", &inputs.count}, {"seed", &inputs.seed}})
        if (has(option))
            *field = value(option);
    const Request request(inputs, nullptr, *m_texts);
    if (!request.errors.empty())
        throw Failure(request.errors.begin()->second);
    return request.source;
}

SourcePtr Arguments::source() const
{
    if (inputCount() == 0 && has("variants"))
        return share(Source::fromExercise(0));
    if (inputCount() != 1)
        throw wrong(TR("cli", "Give one input: a file, “-”, --lesson ID, --exercise SEED, --preset "
                              "two-cycles or --preset random."));
    if (has("preset"))
        return preset();
    if (has("lesson"))
        return share(Source::fromLesson(value("lesson")));
    if (has("exercise"))
        return share(Source::fromExercise(number("exercise", 0, UINT32_MAX)));
    const QString file = m_parser.positionalArguments().at(1);
    return share(file == "-" ? Source::fromBytes(readStandardInput(), file) : Source::fromFile(file));
}

MtSettings Arguments::overrides() const
{
    MtSettings settings{};
    if (has("collector"))
        settings.collector = collectorNamedBy("collector");
    for (const QString &option : m_parser.values("option")) {
        if (!option.contains('='))
            throw wrong(TR("cli", "--option takes NAME=VALUE, such as heap=16, not “{value}”."),
                        {{"value", option}});
        MtProblem problem;
        require(mt_choose_option(&settings, option.section('=', 0, 0).trimmed().toUtf8().constData(),
                                 option.section('=', 1).trimmed().toUtf8().constData(), &problem),
                problem);
    }
    return settings;
}

PrintFormat Arguments::format() const
{
    const bool hasCsv = command() == "trace" || command() == "compare";
    return PrintFormat(choice("format",
                              hasCsv ? QStringList{"text", "json", "csv"} : QStringList{"text", "json"}));
}

StepRange Arguments::steps(const Timeline &timeline) const
{
    return StepRange::read(has("step") ? value("step") : "all", timeline.info().last_step, *m_texts);
}

QString Arguments::outputPath() const
{
    if (!has("output"))
        throw wrong(TR("cli", "Say where to export, as in “-o step.svg”."));
    Export::formatOf(value("output"));
    return value("output");
}

Panels Arguments::panels() const
{
    QStringList ids;
    for (int panel = 0; panel < Panels::Count; panel++)
        ids += Panels::name(Panels::Panel(panel)).id;
    Panels chosen;
    for (const QString &id : value("panels").split(',', Qt::SkipEmptyParts))
        chosen.set(Panels::Panel(indexAmong("panels", id, ids)), true);
    return chosen;
}

Export Arguments::exportOf(const TimelinePtr &timeline) const
{
    Export job(timeline, Stage(*timeline), 0, *m_texts);
    job.format = Export::formatOf(outputPath());
    job.layout = Export::Layout(choice("layout", listOf(Export::layoutIds)));
    job.steps = steps(*timeline);
    job.listing = listing();
    job.separator = separator();
    if (has("panels"))
        job.panels = panels();
    const QStringList themes = {Theme::light().id, Theme::dark().id, Theme::print().id};
    job.finish.theme = Theme::find(themes[qsizetype(choice("theme", themes))]);
    job.finish.transparent = has("transparent");
    job.paper = choice("paper", {"a4", "letter"}) == 0 ? QPageSize::A4 : QPageSize::Letter;
    if (has("scale"))
        job.finish.scale = value("scale").replace(',', '.').toDouble();
    if (!(job.finish.scale >= Export::smallestScale && job.finish.scale <= Export::largestScale))
        throw wrong(TR("cli", "--scale takes a number from 0.1 to 16, not “{value}”. For a larger image, use "
                              "SVG or PDF."),
                    {{"value", value("scale")}});

    if (has("per-page"))
        job.perPage = int(number("per-page", 1, Export::mostPerPage));
    if (has("against"))
        job.plotted.push_back(collectorNamedBy("against"));
    if (has("variants")) {
        job.variants = int(number("variants", 1, Export::mostVariants));
        // A fixed default would hand every student the key.
        job.firstSeed = has("seed") ? number("seed", 0, UINT32_MAX) : QRandomGenerator::global()->generate();
    }
    return job;
}
