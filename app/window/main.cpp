#include "application.h"
#include "window/shared/appearance.h"

#include <cstdio>

namespace
{

/// Answered with no display, as the command line does. Returns whether it was asked.
bool answerHelpOrVersion(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        const QByteArray word = argv[i];
        if (word == "--version" || word == "-v")
            return std::puts("miettes " MIETTES_VERSION) >= 0;
        if (word == "--help" || word == "-h") {
            const Phrase usage = TR("window",
                                    "Usage: miettes [FILE]\n\nOpens the window, on a .heap file if one is "
                                    "given. miettes-cli does the same work with no display.");
            return std::puts(Texts::ofSystem()(usage).toUtf8().constData()) >= 0;
        }
    }
    return false;
}

} // namespace

int main(int argc, char **argv)
{
    if (answerHelpOrVersion(argc, argv))
        return 0;
    Application application(argc, argv);
    for (const QString &extra : Application::arguments().mid(2)) {
        const Phrase remark = TR("window", "miettes opens one file, so “{value}” is left out.");
        std::fputs((Texts::ofSystem()(remark, {{"value", extra}}) + '\n').toUtf8().constData(), stderr);
    }
    Session session(Storage::usualFolder());
    applyTheme(session.storage().value("theme").toString());
    MainWindow window(session);
    application.setWindow(&window);
    window.start(Application::arguments().value(1));
    window.show();
    return Application::exec();
}
