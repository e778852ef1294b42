#include "bench.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

extern "C" char **environ; // NOLINT(readability-redundant-declaration): only some systems declare it

quint32 Bench::freshSeed()
{
    return QRandomGenerator::system()->generate();
}

QString Bench::path(const QString &name)
{
    static const QTemporaryDir scratch;
    return scratch.filePath(name);
}

QString Bench::write(const QString &name, const QByteArray &bytes)
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QString Bench::sibling(const char *program)
{
    return QCoreApplication::applicationDirPath() + '/' + program;
}

QByteArray Bench::randomHeap(int objects, quint32 seed)
{
    return QString("random %1 seed %2\nroot r -> 0\n").arg(objects).arg(seed).toUtf8();
}

QByteArray Bench::declaredHeap(int objects, int fields)
{
    QRandomGenerator random(freshSeed());
    QByteArray text = "root r -> o0\n";
    for (int i = 0; i < objects; i++) {
        text += "object o" + QByteArray::number(i) + " ->";
        for (int field = 0; field < fields; field++)
            text += " o" + QByteArray::number(random.bounded(objects));
        text += '\n';
    }
    return text;
}

double Bench::time(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e6;
}

double Bench::median(std::vector<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

Measure Bench::spawn(const QStringList &command)
{
    QByteArrayList words;
    std::vector<char *> arguments;
    for (const QString &word : command)
        arguments.push_back(words.emplace_back(word.toLocal8Bit()).data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, 1, "/dev/null", O_WRONLY, 0);
    int status = 1;
    rusage usage{};
    const double elapsed = time([&] {
        pid_t child = 0;
        if (posix_spawnp(&child, arguments[0], &quiet, nullptr, arguments.data(), environ) == 0)
            wait4(child, &status, 0, &usage);
    });
    posix_spawn_file_actions_destroy(&quiet);
    if (status != 0)
        qFatal("Failed: %s", qPrintable(command.join(' ')));
    return {elapsed, double(usage.ru_maxrss) * (QSysInfo::kernelType() == "darwin" ? 1 : 1024)};
}

std::vector<Measure> Bench::race(const std::vector<QStringList> &commands, int rounds)
{
    std::vector<std::vector<double>> times(commands.size());
    std::vector<Measure> results(commands.size());
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < commands.size(); i++) {
            const Measure once = spawn(commands[i]);
            times[i].push_back(once.ms);
            results[i] = {median(times[i]), std::max(results[i].bytes, once.bytes)};
        }
    }
    return results;
}

void Bench::row(const QStringList &cells)
{
    std::printf("| %s |\n", cells.join(" | ").toUtf8().constData());
    std::fflush(stdout);
}

void Bench::heading(const QStringList &columns)
{
    std::printf("\n");
    row(columns);
    row(QStringList(columns.size(), "---"));
}

QString Bench::ms(double value)
{
    return QString::number(value, 'f', value < 20 ? 1 : 0) + " ms";
}

void Bench::compare(const QString &work, double ours, double baseline, const QString &target)
{
    const QString ratio = QString::number(std::max(ours, baseline) / std::min(ours, baseline), 'f', 1) +
                          (ours <= baseline ? "× faster" : "× slower");
    row({work, ms(ours), ms(baseline), ratio, target});
}
