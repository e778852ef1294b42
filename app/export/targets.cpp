#include "targets.h"

#include "document/failure.h"

#include <QDir>

#include <filesystem>

void protectInput(const QString &input, const QStringList &files)
{
    // The shell may have made a file the standard input.
    const std::filesystem::path program = (input == "-" ? QString("/dev/stdin") : input).toStdU16String();
    std::error_code missing;
    for (const QString &file : files)
        if (std::filesystem::equivalent(program, file.toStdU16String(), missing))
            throw Failure(Failure::WrongInput,
                          TR("export", "{file} is the scenario's own file, which the export would destroy. "
                                       "Choose another name."),
                          {{"file", QDir::toNativeSeparators(file)}});
}
