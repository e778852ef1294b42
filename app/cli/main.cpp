#include "arguments.h"
#include "export/csv.h"
#include "export/interruptions.h"
#include "export/output_size.h"
#include "reports.h"

#include <QGuiApplication>
#include <QThreadPool>

namespace
{

void tell(const QString &message, const QString &where = "miettes-cli")
{
    std::fputs((where + ": " + message + '\n').toUtf8().constData(), stderr);
}

void exportFiles(const Arguments &arguments, const ProgramPtr &program)
{
    // Finding the fonts takes about as long as laying out a small heap, so they overlap.
    QThreadPool fonts;
    fonts.start([] { Font().width("A"); });
    const Export job = arguments.exportOf(Timeline::makeMapped(program, {arguments.overrides()}).front());
    const Progress progress;
    const Interruptions interruptions(progress, Interruptions::CarryOn);
    job.write(arguments.outputPath(), progress);
    if (const QStringList stale = job.staleFrames(arguments.outputPath()); !stale.isEmpty())
        tell(arguments.texts()(TRN("cli", "%n numbered image(s) from before remain among the new ones: "
                                          "{list}."),
                               {{"list",
                                 arguments.texts().list(stale.mid(0, Cursor::mostNamed), stale.size())}},
                               int(stale.size())));
}

/// Before any of it is printed. `print` takes the cursor's step.
void checkSize(Cursor &cursor, StepRange steps, Listing listing,
               const std::function<void(Output &, const Objects &)> &print, const QStringList &remedies)
{
    const double bytes = estimateBytes(cursor, steps, listing, [&](const Objects &objects) {
        return Output::measure([&](Output &out) { print(out, objects); });
    });
    if (bytes > mostOutputBytes)
        throw Failure(Failure::WrongInput,
                      TR("cli", "The output would take about {count} MiB, past the limit of 1 GiB. To narrow "
                                "it: {choices}."),
                      {{"count", qint64(bytes / (1 << 20))}, {"choices", remedies.join(", ")}});
}

void summarise(Output &out, Cursor &cursor, const Arguments &arguments, PrintFormat format)
{
    if (format == AsText)
        return Text::summary(out, cursor, arguments.texts());
    const quint32 last = cursor.timeline().info().last_step;
    checkSize(cursor, {last, last}, Listing::All,
              [&](Output &to, const Objects &objects) { Json::objectsAndRoots(to, cursor, objects); },
              {"--format text"});
    Json::summary(out, cursor);
}

void trace(Output &out, Cursor &cursor, const Arguments &arguments, PrintFormat format)
{
    const StepRange steps = arguments.steps(cursor.timeline());
    const Listing listing = format == AsText ? Listing::None : arguments.listing();
    const Separator separator = arguments.separator();
    const auto print = [&](Output &to, const Objects &objects) {
        if (format == AsCsv)
            to << csvOfStep(cursor, objects, separator);
        else if (format == AsJson)
            Json::step(to, cursor, objects, arguments.texts());
        else
            Text::step(to, cursor, arguments.texts());
    };
    QStringList remedies;
    if (steps.count() > 1)
        remedies += "--step A-B";
    if (listing == Listing::All)
        remedies += "--live";
    if (format != AsText)
        remedies += "--format text";
    checkSize(cursor, steps, listing, print, remedies);
    if (format == AsCsv)
        out << csvHeadingOfSteps(separator);
    for (quint32 step = steps.first; step <= steps.last; step++) {
        cursor.seek(step);
        print(out, listedObjects(cursor, listing));
    }
}

void execute(Output &out, const Arguments &arguments)
{
    const Texts &texts = arguments.texts();
    const QString command = arguments.command();
    arguments.checkFit();
    const PrintFormat format = arguments.format();
    if (command == "list")
        return (format == AsJson ? Json::catalogue : Text::catalogue)(out, texts);

    const MtSettings overrides = arguments.overrides();
    const auto program = std::make_shared<const Program>(arguments.source());
    for (const QString &remark : arguments.remarks(*program))
        tell(remark);
    if (command == "export") {
        exportFiles(arguments, program);
    } else if (command == "compare" && format == AsCsv) {
        out << csvOfCosts(compareCollectors(program, overrides), arguments.separator());
    } else if (command == "compare") {
        (format == AsJson ? Json::comparison : Text::comparison)(out, compareCollectors(program, overrides),
                                                                 texts);
    } else if (Cursor cursor(Timeline::make(program, overrides)); command == "trace") {
        trace(out, cursor, arguments, format);
    } else {
        summarise(out, cursor, arguments, format);
    }
}

QStringList wordsOf(int argc, char **argv)
{
#ifdef Q_OS_WIN // where argv has lost the letters that are not in the code page
    const QCoreApplication cursor(argc, argv);
    return QCoreApplication::arguments();
#else
    return {argv, argv + argc};
#endif
}

/// Only drawing needs fonts, and they take longer to find than most runs take.
std::unique_ptr<QCoreApplication> makeApplication(const QStringList &words, char **argv)
{
    static int argc = 1; // or Qt would swallow the options that it knows, such as --reverse
    if (!words.contains("export"))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifndef Q_OS_WIN // where the offscreen platform has no fonts
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("DISPLAY");
#endif
    // Qt remarks on what an export never uses: the desktop's folders, the screen, and fonts that are absent.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &message) {
        if (type == QtFatalMsg ||
            !(message.startsWith("QStandardPaths:") || QByteArray(context.category).startsWith("qt.qpa.")))
            std::fprintf(stderr, "%s\n", qPrintable(message));
    });
    return std::make_unique<QGuiApplication>(argc, argv);
}

} // namespace

int main(int argc, char **argv)
{
    const QStringList words = wordsOf(argc, argv);
    const auto application = makeApplication(words, argv);
    const Texts &texts = Arguments::languageOf(words);
    texts.installForQt();
    Output out;
    const auto failure = attempt([&] {
        const Arguments arguments(words);
        if (arguments.has("version"))
            out << "miettes-cli " MIETTES_VERSION "\n";
        if (arguments.has("help"))
            out << helpText(texts);
        else if (!arguments.has("version"))
            execute(out, arguments);
        out.flush();
    });
    if (!failure)
        return 0;
    const QString where = failure->line ? QString("%1:%2:%3")
                                              .arg(failure->file, QString::number(failure->line),
                                                   QString::number(failure->column))
                                        : "miettes-cli";
    tell(failure->cause(texts), where);
    return failure->kind == Failure::WrongInput ? 2 : failure->kind == Failure::Cancelled ? 130 : 1;
}
