#include "arguments.h"

QString helpText(const Texts &texts)
{
    static const std::pair<const char *, Phrase> lines[] = {
        {nullptr, TR("cli", "Commands")},
        {"run INPUT", TR("cli", "Run a scenario and sum it up")},
        {"trace INPUT", TR("cli", "Print its steps")},
        {"export INPUT -o FILE", TR("cli", "Write its steps as .svg, .png, .pdf, .html or .csv")},
        {"compare INPUT", TR("cli", "Print its costs under every collector")},
        {"list", TR("cli", "List the collectors, options and lessons")},
        {nullptr, TR("cli", "INPUT is one of")},
        {"FILE, -", TR("cli", "A .heap file, or standard input")},
        {"--lesson ID", TR("cli", "A lesson or a workload")},
        {"--exercise SEED", TR("cli", "The practice exercise with this seed")},
        {"--preset two-cycles", TR("cli", "The two cycles; takes --root N|none")},
        {"--preset random", TR("cli", "A random heap; takes --objects 8-32, --seed S and --root N|none")},
        {nullptr, TR("cli", "Options")},
        {"--collector ID", TR("cli", "Override the scenario's collector")},
        {"--option NAME=VALUE", TR("cli", "Override one of its options")},
        {"--step N|A-B|last|all", TR("cli", "The steps to trace or export (all by default)")},
        {"--format text|json|csv", TR("cli", "How to print; csv is for trace and compare")},
        {"--live", TR("cli", "In JSON or CSV steps, leave out the objects freed before the step")},
        {"--separator semicolon", TR("cli", "CSV with semicolons and decimal commas, as French spreadsheets "
                                            "expect")},
        {"--lang en|fr|vi", TR("cli", "The language of texts for people")},
        {"--help, --version", TR("cli", "Print this help, or the version")},
        {nullptr, TR("cli", "Options of export")},
        {"--panels P,P,...", TR("cli", "Any of heading, graph, memory, lists, table, pseudocode, narration, "
                                       "legend")},
        {"--theme light|dark|print", TR("cli", "The colours; print is black and white")},
        {"--scale X", TR("cli", "Pixels of a PNG for each pixel of the figure (2 by default)")},
        {"--transparent", TR("cli", "Leave the background out")},
        {"--layout handout", TR("cli", "Several steps to a page of PDF; takes --per-page N and --paper "
                                       "a4|letter")},
        {"--layout worksheet", TR("cli", "Questions, and their key in FILE-key.pdf; --variants N [--seed S] "
                                         "makes new heaps")},
        {"--layout plots", TR("cli", "Plots of the run; --against ID adds a second collector")},
    };
    QString help = texts(TR("cli", "Usage: miettes-cli COMMAND [INPUT] [OPTIONS]")) + '\n';
    for (const auto &[syntax, meaning] : lines)
        help += (syntax ? "  " + QString(syntax).leftJustified(26) : QString('\n')) + texts(meaning) + '\n';
    return help + '\n' +
           texts(TR("cli", "Exit status: 0 when the run was simulated, 2 for wrong input, 1 when a file "
                           "cannot be read or written or memory runs out, 130 when interrupted.")) +
           '\n';
}
