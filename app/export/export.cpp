#include "export.h"

#include "document/parallel.h"
#include "output_size.h"
#include "staged_files.h"
#include "targets.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

namespace
{

QString withTag(const QString &path, const QString &tag)
{
    const qsizetype dot = path.lastIndexOf('.');
    return path.left(dot) + '-' + tag + path.mid(dot);
}

bool isNumbered(const Export &job)
{
    return job.layout == Export::Layout::Steps && job.format <= Export::Format::Png && job.steps.count() > 1;
}

Failure tooLarge()
{
    return {Failure::WrongInput, TR("export", "The export would pass the limit of 1 GiB. Choose a range of "
                                              "steps, such as 0-99 (on the command line: --step 0-99).")};
}

std::vector<Exercise> exercisesOf(const Export &job, int most, const Progress &progress)
{
    if (job.variants == 0)
        return {{job.timeline, job.stage, 0}};
    MtSettings settings = job.timeline->info().settings;
    mt_unset_option(&settings, &mt_heap_option); // the scenario's may not hold them
    std::vector<Exercise> exercises(size_t(std::min(job.variants, most)));
    inParallel(exercises.size(), QThread::idealThreadCount(), progress, [&] {
        return [&](size_t i, const Progress &) {
            const auto program = std::make_shared<const Program>(share(Source::fromExercise(job.firstSeed +
                                                                                            quint32(i))));
            const TimelinePtr timeline = Timeline::makeMapped(program, {settings}).front();
            exercises[i] = {timeline, Stage(*timeline), int(i) + 1};
        };
    });
    return exercises;
}

Pages plotsOf(const Export &job, const Progress &progress)
{
    std::vector<MtSettings> settings(job.plotted.size(), job.timeline->overrides());
    for (size_t i = 0; i < settings.size(); i++)
        settings[i].collector = job.plotted[i];
    return plotPages(coursesOf(job.timeline->sharedProgram(), settings, progress),
                     job.timeline->program().title(*job.texts), *job.texts);
}

/// For a worksheet, only its first page.
Pages pagesOf(const Export &job, const Progress &progress)
{
    switch (job.layout) {
    case Export::Layout::Handout:
        return handoutPages(job.timeline, job.stage, job.panels, job.steps, *job.texts, job.paper,
                            job.perPage, progress);
    case Export::Layout::Worksheet:
        return worksheetPages(exercisesOf(job, 1, progress), false, *job.texts, job.paper);
    case Export::Layout::Plots: return plotsOf(job, progress);
    case Export::Layout::Steps: break;
    }
    return stepPages(job.timeline, job.stage, job.panels, job.steps, *job.texts, progress);
}

QByteArray imageFile(const Export &job, const Pages &pages, const Pages::Painter &paint, size_t page)
{
    return job.format == Export::Format::Png ? pngOf(imageOf(pages, paint, page, job.finish))
                                             : svgOf(pages, paint, page, job.finish);
}

void checkSize(const Export &job, const Pages &pages, const Progress &progress)
{
    constexpr qint64 webPageMegabytes = 256; // a browser holds all of it at once
    const double bytes = estimateBytes(pages, [&](const Pages &sample) {
        if (job.format == Export::Format::Pdf)
            return qint64(pdfOf(sample, job.finish, progress).size());
        const Pages::Painter paint = sample.makePainter();
        qint64 sum = 0;
        for (size_t page = 0; page < sample.count; page++) {
            progress.report(0);
            sum += imageFile(job, sample, paint, page).size();
        }
        return sum;
    });
    if (job.format == Export::Format::Html && bytes > double(webPageMegabytes << 20))
        throw Failure(Failure::WrongInput,
                      TR("export", "The web page would pass the limit of {number} MiB. Choose fewer steps or "
                                   "fewer panels."),
                      {{"number", webPageMegabytes}});
    if (bytes > mostOutputBytes)
        throw tooLarge();
}

void writeCsv(const Export &job, const StagedFiles &files, const Progress &progress)
{
    Cursor cursor(job.timeline);
    const auto measure = [&](const Objects &objects) {
        return csvOfStep(cursor, objects, job.separator).size();
    };
    if (estimateBytes(cursor, job.steps, job.listing, measure) > mostOutputBytes)
        throw tooLarge();
    files.append(0, csvHeadingOfSteps(job.separator));
    for (size_t i = 0; i < job.steps.count(); i++) {
        progress.report(double(i) / double(job.steps.count()));
        cursor.seek(job.steps.first + quint32(i));
        files.append(0, csvOfStep(cursor, listedObjects(cursor, job.listing), job.separator));
    }
}

void writeImages(const Export &job, const Pages &pages, const StagedFiles &files, const Progress &progress)
{
    // Each thread holds a whole image and a cursor.
    inParallel(pages.count, 4, progress, [&] {
        return [&, paint = pages.makePainter()](size_t page, const Progress &) {
            files.append(page, imageFile(job, pages, paint, page));
        };
    });
}

} // namespace

Export::Export(TimelinePtr timeline, Stage stage, quint32 step, const Texts &texts)
    : timeline(std::move(timeline)), stage(std::move(stage)), texts(&texts), steps{step, step},
      panels(Panels::usualFor(*this->timeline))
{
    finish.scale = 2;
    plotted = {&this->timeline->collector()};
}

bool Export::allows(Layout layout, Format format)
{
    return layout == Layout::Steps || format == Format::Pdf ||
           (layout == Layout::Plots && format < Format::Pdf);
}

Export::Format Export::formatOf(const QString &path)
{
    const auto found = std::find(formatIds.begin(), formatIds.end(), QFileInfo(path).suffix().toLower());
    if (found == formatIds.end())
        throw Failure(Failure::WrongInput,
                      TR("export", "The name “{file}” must end in .svg, .png, .pdf, .html or .csv."),
                      {{"file", path}});
    return Format(found - formatIds.begin());
}

void Export::check() const
{
    constexpr qint64 spreadsheetRows = 1048575, worksheetObjects = 32, worksheetStatements = 40;
    const MtProgramInfo &program = timeline->program().info();
    const bool usesSteps = layout == Layout::Steps || layout == Layout::Handout;
    if (!allows(layout, format))
        throw Failure(Failure::WrongInput,
                      layout == Layout::Plots ? TR("export", "Plots are exported as SVG, PNG or PDF.")
                                              : TR("export", "A handout or a worksheet is exported as PDF."));
    if (usesSteps && steps.count() > mostSteps)
        throw Failure(Failure::WrongInput,
                      TR("export", "An export of {count} steps passes the limit of {number}. Choose a range "
                                   "of steps, such as 0-99 (on the command line: --step 0-99)."),
                      {{"count", qint64(steps.count())}, {"number", mostSteps}});
    if (usesSteps && format != Format::Csv && panels.bits == 0)
        throw Failure(Failure::WrongInput, TR("export", "Choose at least one panel."));
    if (format == Format::Csv && steps.count() > 1)
        if (const auto rows = qint64(countRows(*timeline, steps, listing)); rows > spreadsheetRows)
            throw Failure(Failure::WrongInput,
                          listing == Listing::Live
                              ? TR("export", "A table of {count} rows passes the {number} that a spreadsheet "
                                             "holds. Choose fewer steps.")
                              : TR("export", "A table of {count} rows passes the {number} that a spreadsheet "
                                             "holds. Choose fewer steps, or leave out objects freed earlier "
                                             "(on the command line: --live)."),
                          {{"count", rows}, {"number", spreadsheetRows}});
    if (layout == Layout::Worksheet && variants == 0 && timeline->info().outcome == MT_OUT_OF_MEMORY &&
        timeline->info().turns == 0)
        throw Failure(Failure::WrongInput,
                      TR("export", "The starting heap does not fit under this collector, so there is nothing "
                                   "to ask. Choose a larger heap."));
    if (layout == Layout::Worksheet && variants == 0 &&
        (program.objects > worksheetObjects || program.statements > worksheetStatements))
        throw Failure(Failure::WrongInput,
                      TR("export", "A worksheet holds at most {objects} objects and {statements} statements. "
                                   "Choose a smaller scenario, or variants."),
                      {{"objects", worksheetObjects}, {"statements", worksheetStatements}});
}

QStringList Export::files(const QString &path) const
{
    if (layout == Layout::Worksheet)
        return {path, withTag(path, "key")};
    if (!isNumbered(*this))
        return {path};
    const int digits = std::max(2, int(QString::number(timeline->info().last_step).size()));
    QStringList numbered;
    for (quint32 step = steps.first; step <= steps.last; step++)
        numbered += withTag(path, QString::number(step).rightJustified(digits, '0'));
    return numbered;
}

QStringList Export::staleFrames(const QString &path) const
{
    if (!isNumbered(*this))
        return {};
    static const QRegularExpression numbered(R"(-([0-9]{2,})\.\w+$)");
    const QStringList written = files(path);
    QSet<QString> seen(written.begin(), written.end());
    QStringList stale;
    for (const QString &name : QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden, QDir::Name)) {
        // Only the number is taken from the name: the disk knows whether letter case matters.
        const QRegularExpressionMatch match = numbered.match(name);
        const QString frame = withTag(path, match.captured(1));
        if (match.hasMatch() && !seen.contains(frame) && QFileInfo::exists(frame))
            stale += QFileInfo(frame).fileName();
        seen += frame;
    }
    return stale;
}

void Export::write(const QString &path, const Progress &progress) const
{
    check();
    protectInput(timeline->program().source()->path, files(path));
    StagedFiles staged(files(path));
    const Progress preparing = progress.part(0, 0.2), writing = progress.part(0.2, 1);
    if (format == Format::Csv) {
        writeCsv(*this, staged, progress);
    } else if (layout == Layout::Worksheet) {
        const std::vector<Exercise> exercises = exercisesOf(*this, variants, preparing);
        staged.append(0,
                      pdfOf(worksheetPages(exercises, false, *texts, paper), finish, writing.part(0, 0.5)));
        staged.append(1, pdfOf(worksheetPages(exercises, true, *texts, paper), finish, writing.part(0.5, 1)));
    } else {
        const Pages pages = pagesOf(*this, preparing);
        checkSize(*this, pages, writing.part(0, 0));
        if (format == Format::Pdf)
            staged.append(0, pdfOf(pages, finish, writing));
        else if (format == Format::Html)
            staged.append(0, htmlOf(pages, finish, timeline, steps, *texts, writing));
        else
            writeImages(*this, pages, staged, writing);
    }
    progress.report(1);
    staged.commit();
}

QImage Export::image(std::optional<QSize> room, const Progress &progress) const
{
    check();
    const Pages pages = pagesOf(*this, progress);
    Finish fitted = finish;
    if (format == Format::Png)
        pixelSize(pages, finish);
    if (room)
        fitted.scale = std::min({2.0, room->width() / pages.size.width(),
                                 room->height() / pages.size.height()});
    return imageOf(pages, pages.makePainter(), 0, fitted);
}
