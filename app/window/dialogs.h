#pragma once

#include "document/session.h"

#include <QMessageBox>

QMessageBox::StandardButton ask(QWidget *parent, const QString &question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual);
bool confirm(QWidget *parent, const QString &question);
QString replacementQuestion(const QStringList &existing, const Texts &texts);
/// Asks for a file to write, of one of the kinds, each a name and an ending. Empty if cancelled.
QString chooseFileToWrite(QWidget *parent, Session &session, const QString &name,
                          const std::vector<std::pair<QString, QString>> &kinds, bool confirmsOverwrite);
/// Where the next file dialog starts. Call it once the file has been read or written.
void rememberFolderOf(const QString &path, Session &session);
