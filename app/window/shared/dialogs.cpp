#include "dialogs.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QFileDialog>

// Qt's French catalogue lacks this word of its file dialog.
[[maybe_unused]] static const char *const folder = QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder");

namespace
{

/// GTK's dialog leaves the offered ending in the name when another kind is chosen, so that one gives way.
/// Any other was typed, and stays.
QString withEnding(const QString &path, const QString &offered, const QString &chosen)
{
    const QString ending = QFileInfo(path).suffix();
    if (ending.isEmpty() && !path.endsWith('.'))
        return path + '.' + chosen;
    return ending.isEmpty() || ending == offered ? path.chopped(ending.size()) + chosen : path;
}

} // namespace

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

ChosenFile chooseFileAndKind(QWidget *parent, Session &session, const QString &name, const FileKinds &kinds,
                             bool confirmsOverwrite)
{
    QStringList filters;
    for (const auto &[kind, ending] : kinds)
        filters += kind + " (*." + ending + ')';
    ChosenFile chosen{
        QDir(session.storage().value("folder").toString()).filePath(name + '.' + kinds.front().second)};
    for (;;) {
        // No default suffix: Qt would add it after GTK's dialog has checked the name without it.
        QFileDialog dialog(parent, session.texts()(TR("window", "Save as")),
                           QFileInfo(chosen.path).absolutePath());
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setOption(QFileDialog::DontConfirmOverwrite, !confirmsOverwrite);
        dialog.setNameFilters(filters);
        dialog.selectNameFilter(filters[qsizetype(chosen.kind)]);
        dialog.selectFile(QFileInfo(chosen.path).fileName());
        if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
            return {};

        const QString typed = dialog.selectedFiles().front(), offered = kinds[chosen.kind].second;
        chosen.kind = size_t(std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter())));
        chosen.path = withEnding(typed, offered, kinds[chosen.kind].second);
        const bool isUnchecked = confirmsOverwrite && chosen.path != typed && QFileInfo::exists(chosen.path);
        if (!isUnchecked || confirm(parent, replacementQuestion({chosen.path}, session.texts())))
            return chosen;
    }
}

QString chooseFileToWrite(QWidget *parent, Session &session, const QString &name, const FileKinds &kinds,
                          bool confirmsOverwrite)
{
    return chooseFileAndKind(parent, session, name, kinds, confirmsOverwrite).path;
}

void rememberFolderOf(const QString &path, Session &session)
{
    if (!path.isEmpty())
        session.storage().setValue("folder", QFileInfo(path).absolutePath());
}
