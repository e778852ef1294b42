// Prints Markdown tables. Arguments pick parts: processes, layout, window, scaling, features.
#include "bench.h"

#include "window/application.h"

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext &, const QString &message) {
        if (!message.startsWith("This plugin does not support"))
            std::fprintf(stderr, "%s\n", qPrintable(message));
    });
    if (argc == 3 && qstrncmp(argv[1], "launch-", 7) == 0)
        return launch(qstrcmp(argv[1], "launch-ours") == 0, argc, argv);
    const auto wants = [&](const char *part) {
        return argc == 1 || std::any_of(argv + 1, argv + argc,
                                        [part](const char *word) { return qstrcmp(word, part) == 0; });
    };
    qputenv("XDG_RUNTIME_DIR", Bench::path("").toLocal8Bit());
    const Application application(argc, argv);
    const QStringList columns = {"Work", "Ours", "Baseline", "Ratio", "Target"};

    // First, while this process is small: a child starts with its parent's peak of memory.
    if (wants("scaling"))
        benchScaling();
    if (wants("processes") || wants("layout") || wants("window"))
        Bench::heading(columns);
    if (wants("processes"))
        benchProcesses();
    if (wants("layout"))
        benchLayout();
    if (wants("window"))
        benchWindow();
    if (wants("features")) {
        benchCommands();
        benchWindowFeatures();
    }
    return 0;
}
