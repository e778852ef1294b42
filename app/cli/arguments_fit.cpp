// Which arguments go together.
#include "arguments.h"

#include "options.h"

void Arguments::checkFit() const
{
    const QMap<QString, QStringList> optionsOf = {
        {"run", inputOptions + QStringList{"format"}},
        {"trace", inputOptions + QStringList{"format", "step"}},
        {"export", inputOptions + exportOptions + QStringList{"o", "step", "transparent"}},
        {"compare", inputOptions + QStringList{"format"}},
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
}
