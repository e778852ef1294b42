#pragma once

#include "failure.h"

class QFileDevice;

/// These throw a Failure that names the file and the cause.
QByteArray readScenarioBytes(const QString &path);
QByteArray readStandardInput();
/// The file is either as it was or whole, whenever the process is killed.
void writeAtomically(const QString &path, const QByteArray &bytes);

Failure cannotWrite(const QString &path, const QFileDevice *device = nullptr);
/// A file built into the program.
QString resourceText(const QString &path);
