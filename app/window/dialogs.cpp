#include "dialogs.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QFileDialog>

// Qt's French catalogue lacks this word of its file dialog.
[[maybe_unused]] static const char *const folder = QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder");

QMessageBox::StandardButton ask(QWidget *parent, const QString &question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::Question, "Ramasse-miettes", question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    if (QAbstractButton *discard = box.button(QMessageBox::Discard)) // Qt's word for it is obscure in French
        discard->setText(QCoreApplication::translate("window", "Don't save"));
    return QMessageBox::StandardButton(box.exec());
}

bool confirm(QWidget *parent, const QString &question)
{
    return ask(parent, question, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

QString replacementQuestion(const QStringList &existing, const Texts &texts)
{
    return texts(TRN("window", "This will replace %n existing file(s), such as {file}. Go on?"),
                 {{"file", QFileInfo(existing.front()).fileName()}}, int(existing.size()));
}

QString chooseFileToWrite(QWidget *parent, Session &session, const QString &name,
                          const std::vector<std::pair<QString, QString>> &kinds, bool confirmsOverwrite)
{
    QFileDialog dialog(parent, session.texts()(TR("window", "Save as")),
                       session.storage().value("folder").toString());
    QStringList filters;
    for (const auto &[kind, ending] : kinds)
        filters += kind + " (*." + ending + ')';
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, !confirmsOverwrite);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.front().second);
    dialog.selectFile(name + '.' + kinds.front().second);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
        dialog.setDefaultSuffix(kinds[size_t(std::max<qsizetype>(0, filters.indexOf(filter)))].second);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void rememberFolderOf(const QString &path, Session &session)
{
    if (!path.isEmpty())
        session.storage().setValue("folder", QFileInfo(path).absolutePath());
}
