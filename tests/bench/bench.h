#pragma once

#include <QtCore>

struct Measure {
    double ms = 0;
    double bytes = 0; // the peak of resident memory
};

/// What the benchmarks share: fresh seeds, a scratch folder, clocks, and the table that they print.
namespace Bench
{

quint32 freshSeed();
QString path(const QString &name);
QString write(const QString &name, const QByteArray &bytes);
QString sibling(const char *program);
QByteArray randomHeap(int objects, quint32 seed = freshSeed());
/// An `object` line for each, with random targets.
QByteArray declaredHeap(int objects, int fields);

double time(const std::function<void()> &work);
double median(std::vector<double> values);
/// One whole process, with its output thrown away.
Measure spawn(const QStringList &command);
/// Takes turns between the commands, so that a busy moment weighs on all of them. Gives the medians.
std::vector<Measure> race(const std::vector<QStringList> &commands, int rounds);

void heading(const QStringList &columns);
void row(const QStringList &cells);
QString ms(double value);
void compare(const QString &work, double ours, double baseline, const QString &target);

} // namespace Bench

void benchProcesses();
void benchLayout();
void benchScaling();
void benchCommands();
void benchWindow();
void benchWindowFeatures();
/// The child of the launch benchmark. It ends at its first paint.
int launch(bool ours, int argc, char **argv);
