#pragma once

#include "csv.h"
#include "formats.h"

/// One export, as the dialog or the command line describes it. Its functions throw what is wrong with it.
struct Export {
    enum class Layout { Steps, Handout, Worksheet, Plots };
    enum class Format { Svg, Png, Pdf, Html, Csv };

    static constexpr std::array<const char *, 4> layoutIds = {"steps", "handout", "worksheet", "plots"};
    static constexpr std::array<const char *, 5> formatIds = {"svg", "png", "pdf", "html", "csv"};
    static constexpr int mostSteps = 10000, mostPerPage = 12, mostVariants = 500;
    static constexpr double smallestScale = 0.1, largestScale = 16;

    /// One step, as it stands alone on a light ground.
    Export(TimelinePtr timeline, Stage stage, quint32 step, const Texts &texts);

    static bool allows(Layout layout, Format format);
    /// By its ending.
    static Format formatOf(const QString &path);

    /// Refuses what is past a limit, without doing any of the work.
    void check() const;
    QStringList files(const QString &path) const;
    /// The names of the numbered images that are already there, and would be left among the new ones.
    QStringList staleFrames(const QString &path) const;
    /// Writes all of them, or else changes nothing.
    void write(const QString &path, const Progress &progress = {}) const;
    /// A page of the result, fitted to `room` if that is given.
    QImage image(std::optional<QSize> room = {}, const Progress &progress = {}) const;

    TimelinePtr timeline;
    Stage stage;
    const Texts *texts;
    Layout layout = Layout::Steps;
    Format format = Format::Svg;
    StepRange steps;
    Panels panels;
    Finish finish;
    /// Of a CSV file.
    Listing listing = Listing::All;
    Separator separator = Separator::Comma;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int perPage = 4;
    /// Fresh exercises in place of the scenario, on consecutive seeds.
    int variants = 0;
    quint32 firstSeed = 1;
    /// The one or two collectors that the plots show.
    std::vector<const MtCollector *> plotted;
};
