#include "exporter.h"

#include "dialogs.h"
#include "document/files.h"
#include "export/csv.h"
#include "export/interruptions.h"
#include "export/targets.h"
#include "export_dialog.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QShortcut>

namespace
{

QString baseName(const Export &job)
{
    const Source &source = *job.timeline->program().source();
    const QString name = !source.path.isEmpty()     ? QFileInfo(source.path).completeBaseName()
                         : !source.lesson.isEmpty() ? source.lesson
                                                    : "heap";
    if (job.layout != Export::Layout::Steps)
        return name + '-' + Export::layoutIds[size_t(job.layout)];
    return job.steps.count() == 1 ? name + '-' + QString::number(job.steps.first) : name;
}

} // namespace

Exporter::Exporter(Session &session, Banner &banner, FindView inSight, QWidget *window)
    : m_session(session), m_banner(banner), m_inSight(std::move(inSight)), m_window(window)
{
    // At other times Escape has other work, such as leaving a presentation.
    auto *escape = new QShortcut(QKeySequence(Qt::Key_Escape), window);
    escape->setEnabled(false);
    connect(escape, &QShortcut::activated, &m_task, &Task::cancel);
    connect(&m_task, &Task::runningChanged, escape, &QShortcut::setEnabled);
}

bool Exporter::mayLeave()
{
    return !m_task.isRunning() ||
           confirm(m_window, m_session.texts()(TR("window", "An export is still running. Quit without it?")));
}

std::optional<Export> Exporter::currentStep()
{
    m_session.player().pause();
    if (!m_session.mayExport())
        return {};
    if (m_task.isRunning())
        m_banner.report({Failure::WrongInput, TR("window", "An export is still running. Wait for it, or "
                                                           "cancel it.")});
    const StepView &view = m_inSight();
    if (!view.cursor() || m_task.isRunning())
        return {};
    const quint32 step = view.isConcealing() ? 0 : view.cursor()->step().index; // a later one tells answers
    Export job(view.cursor()->sharedTimeline(), *view.stage(), step, m_session.texts());
    job.separator = usualSeparator(m_session.texts());
    job.panels.set(Panels::Memory, !view.memory()->isHidden());
    return job;
}

/// A task drops the result of cancelled work. The work reports by itself instead, because only its end
/// tells whether a cancel came before the files were replaced.
void Exporter::start(Task::Work work)
{
    m_task.start(
        [this, work = std::move(work)](const Progress &progress) -> Task::Finish {
            Task::Finish finish;
            if (const auto failure = attempt([&] { finish = work(progress); }))
                finish = [this, failure] { report(*failure); };
            QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
            return [] {};
        },
        [this](const Failure &failure) { report(failure); });
}

void Exporter::report(const Failure &failure)
{
    m_banner.report(failure.kind == Failure::Cancelled
                        ? Failure(failure.kind, TR("window", "The export was cancelled. No file was "
                                                             "changed."))
                        : failure);
}

void Exporter::protectOpenFile(const QStringList &files) const
{
    if (m_session.opened())
        protectInput(m_session.opened()->path, files);
}

bool Exporter::mayWrite(QStringList files, const QStringList &staleFrames) const
{
    const Texts &texts = m_session.texts();
    files.removeIf([](const QString &file) { return !QFileInfo::exists(file); });
    QStringList paragraphs;
    if (!staleFrames.isEmpty())
        paragraphs += texts(TRN("window", "%n numbered image(s) from before, such as {file}, would remain "
                                          "among "
                                          "the new ones. Another name would keep them apart."),
                            {{"file", staleFrames.front()}}, int(staleFrames.size()));
    if (!files.isEmpty())
        paragraphs += replacementQuestion(files, texts);
    else if (!staleFrames.isEmpty())
        paragraphs += texts(TR("window", "Export anyway?"));
    return paragraphs.isEmpty() || confirm(m_window, paragraphs.join("\n\n"));
}

void Exporter::write(const Export &job, const QString &path)
{
    const QStringList files = job.files(path);
    if (const auto failure = attempt([&] { protectOpenFile(files); }))
        return m_banner.report(*failure);
    if (!mayWrite(files, job.staleFrames(path)))
        return;
    start([=](const Progress &progress) -> Task::Finish {
        const Interruptions interruptions(progress, Interruptions::EndProcess);
        job.write(path, progress);
        const Values values = {{"file", QDir::toNativeSeparators(files.front())}};
        return [=] {
            rememberFolderOf(path, m_session);
            m_banner.say([=](const Texts &texts) {
                return texts(TRN("window", "Exported %n file(s), starting with {file}."), values,
                             int(files.size()));
            });
        };
    });
}

void Exporter::exportStep()
{
    std::optional<Export> job = currentStep();
    if (!job)
        return;
    const Texts &texts = m_session.texts();
    const QString path = chooseFileToWrite(m_window, m_session, baseName(*job),
                                           {{texts(TR("window", "SVG image")), "svg"},
                                            {texts(TR("window", "PNG image")), "png"}},
                                           false);
    if (path.isEmpty())
        return;
    if (const auto failure = attempt([&] { job->format = Export::formatOf(path); }))
        m_banner.report(*failure);
    else
        write(*job, path);
}

void Exporter::copyStep()
{
    const std::optional<Export> job = currentStep();
    if (!job)
        return;
    start([this, job = *job](const Progress &progress) -> Task::Finish {
        return [this, image = job.image({}, progress)] {
            QGuiApplication::clipboard()->setImage(image);
            m_banner.say([](const Texts &texts) {
                return texts(TR("window", "This step is on the clipboard, as an image."));
            });
        };
    });
}

void Exporter::openDialog(const std::vector<const MtCollector *> &plotted)
{
    std::optional<Export> job = currentStep();
    if (!job)
        return;
    if (!plotted.empty()) {
        // The plots on screen are of the prepared run, whatever heap the two sides have been given.
        job = Export(m_session.timeline(), Stage(*m_session.timeline()), m_session.player().step(),
                     m_session.texts());
        job->plotted = plotted;
    }
    ExportDialog dialog(m_session, *job, m_window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const auto failure = attempt([&] { job = dialog.chosen(); }))
        return m_banner.report(*failure);
    const QString ending = Export::formatIds[size_t(job->format)];
    QString path = chooseFileToWrite(m_window, m_session, baseName(*job), {{ending.toUpper(), ending}},
                                     false);
    if (!path.isEmpty())
        write(*job, path.endsWith('.' + ending, Qt::CaseInsensitive) ? path : path + '.' + ending);
}

void Exporter::exportCosts(const std::vector<CostRow> &rows)
{
    if (rows.empty() || !m_session.mayExport())
        return;
    const Texts &texts = m_session.texts();
    std::array separators = {Separator::Comma, Separator::Semicolon};
    FileKinds kinds = {{texts(TR("window", "CSV with commas")), "csv"},
                       {texts(TR("window", "CSV with semicolons")), "csv"}};
    if (usualSeparator(texts) != separators[0]) {
        std::swap(separators[0], separators[1]);
        std::swap(kinds[0], kinds[1]);
    }
    const ChosenFile file = chooseFileAndKind(m_window, m_session, "costs", kinds, true);
    if (file.path.isEmpty())
        return;
    if (const auto failure = attempt([&] {
            protectOpenFile({file.path});
            writeAtomically(file.path, csvOfCosts(rows, separators[file.kind]));
        }))
        m_banner.report(*failure);
}
