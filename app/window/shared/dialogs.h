#pragma once

#include "document/session.h"

#include <QMessageBox>

QMessageBox::StandardButton ask(QWidget *parent, const QString &question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual);
bool confirm(QWidget *parent, const QString &question);
QString replacementQuestion(const QStringList &existing, const Texts &texts);

/// Each is a name and an ending.
using FileKinds = std::vector<std::pair<QString, QString>>;

struct ChosenFile {
    QString path; // empty if cancelled
    size_t kind = 0;
};

/// Asks for a file to write, and gives it its ending. What it confirms is that final path.
ChosenFile chooseFileAndKind(QWidget *parent, Session &session, const QString &name, const FileKinds &kinds,
                             bool confirmsOverwrite);
QString chooseFileToWrite(QWidget *parent, Session &session, const QString &name, const FileKinds &kinds,
                          bool confirmsOverwrite);
/// Where the next file dialog starts. Call it once the file has been read or written.
void rememberFolderOf(const QString &path, Session &session);
