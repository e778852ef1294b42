#include "export_dialog.h"

#include "document/inputs.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>

namespace
{

using Layout = Export::Layout;
using Format = Export::Format;

enum Steps { ThisStep, AllSteps, Range };

/// On a low screen the choices scroll, and the buttons below them stay in sight. It is made while every row
/// is shown, so that it has room for the widest.
QScrollArea *scrolling(QFormLayout *form)
{
    auto *area = new QScrollArea;
    form->setContentsMargins({});
    area->setWidget(holding(form));
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumWidth(std::max(400,
                                   form->sizeHint().width() + area->verticalScrollBar()->sizeHint().width()));
    return area;
}

} // namespace

ExportDialog::ExportDialog(Session &session, Export start, QWidget *parent)
    : QDialog(parent), m_session(session), m_controls(session), m_start(std::move(start)),
      m_form(new QFormLayout), m_preview(plainLabel()), m_summary(plainLabel()),
      m_problem(errorLabel("exportProblem"))
{
    setObjectName("exportDialog");
    setWindowTitle(session.texts()(TR("window", "Export")));
    addChoices();
    addPanels();
    if (m_start.plotted.size() > 1)
        m_layout->setCurrentIndex(int(Layout::Plots));

    m_controls.named(m_preview, "preview", TR("window", "Preview"));
    m_preview->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored); // the picture follows the room
    m_preview->setMinimumSize(200, 200);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setBackgroundRole(QPalette::Mid);
    m_preview->setAutoFillBackground(true);
    m_go = m_controls.button("export", TR("window", "Export…"), this, [this] { accept(); });
    m_go->setDefault(true);
    QPushButton *cancel = m_controls.button("cancel", TR("window", "Cancel"), this, [this] { reject(); });
    QWidget *choices = holding(column({scrolling(m_form), m_summary, m_problem,
                                       row({nullptr, cancel, m_go})}));
    QBoxLayout *all = row({choices, m_preview}, 10);
    all->setStretch(1, 1);
    setLayout(all);
    const QSize roomy(1060, 560), frame(16, 48);
    resize(roomy.boundedTo(parent->screen()->availableSize() - frame));

    for (QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    for (QCheckBox *box : findChildren<QCheckBox *>())
        connect(box, &QCheckBox::toggled, this, &ExportDialog::preview);
    for (QLineEdit *field : findChildren<QLineEdit *>()) // the spin boxes' too
        connect(field, &QLineEdit::textChanged, this, &ExportDialog::preview, Qt::QueuedConnection);
    showApplicable();
}

void ExportDialog::resizeEvent(QResizeEvent *event)
{
    QDialog::resizeEvent(event);
    preview();
}

void ExportDialog::addChoices()
{
    const Texts &texts = m_session.texts();
    const QVariantMap stored = m_session.storage().group("export");
    const auto choice = [&](const char *id, Phrase name,
                            const std::vector<std::pair<QVariant, Phrase>> &items,
                            const QVariant &usual = {}) {
        QComboBox *box = m_controls.choice(id, name, items);
        selectData(box, stored.value(id, usual));
        m_form->addRow(texts(name), box);
        return box;
    };
    const auto add = [&](auto *control, const char *id, Phrase name) {
        m_form->addRow(texts(name), m_controls.named(control, id, name));
        return control;
    };
    const auto tick = [&](const char *id, Phrase name) {
        auto *box = new QCheckBox(texts(name));
        box->setObjectName(id);
        box->setChecked(stored.value(id).toBool());
        m_form->addRow(QString(), box);
        return box;
    };
    const auto &layouts = Export::layoutIds;
    const auto &formats = Export::formatIds;
    m_layout = choice("layout", TR("window", "What"),
                      {{layouts[0], TR("window", "A figure for each step")},
                       {layouts[1], TR("window", "A handout")},
                       {layouts[2], TR("window", "A worksheet and its key")},
                       {layouts[3], TR("window", "Plots")}});
    m_format = choice("format", TR("window", "Format"),
                      {{formats[0], TR("window", "SVG image")},
                       {formats[1], TR("window", "PNG image")},
                       {formats[2], TR("window", "PDF document")},
                       {formats[3], TR("window", "Web page")},
                       {formats[4], TR("window", "Table (CSV)")}});
    m_steps = choice("steps", TR("window", "Steps"),
                     {{"this", TR("window", "This step")},
                      {"all", TR("window", "All steps")},
                      {"range", TR("window", "A range")}});
    m_range = add(new QLineEdit(QString("%1-%2")
                                    .arg(m_start.steps.first)
                                    .arg(m_start.timeline->info().last_step)),
                  "range", TR("window", "Range"));

    m_language = choice("language", TR("window", "Language"), {{"", TR("window", "Same as the window")}});
    for (const char *code : Texts::codes)
        m_language->addItem(Texts::find(code)->nativeName(), code);
    selectData(m_language, stored.value("language"));
    m_theme = choice("theme", TR("window", "Theme"),
                     {{Theme::light().id, TR("window", "Light")},
                      {Theme::dark().id, TR("window", "Dark")},
                      {Theme::print().id, TR("window", "Black and white")}});
    m_scale = add(new QDoubleSpinBox, "scale", TR("window", "Scale"));
    m_scale->setRange(Export::smallestScale, Export::largestScale);
    m_scale->setDecimals(1);
    m_scale->setValue(stored.value("scale", m_start.finish.scale).toDouble());
    m_transparent = tick("transparent", TR("window", "Transparent background"));
    m_separator = choice("separator", TR("window", "Separator"),
                         {{"", TR("window", "As in this language")},
                          {"comma", TR("window", "Comma")},
                          {"semicolon", TR("window", "Semicolon")}});
    m_live = tick("live", TR("window", "Leave out objects freed earlier"));

    m_paper = choice("paper", TR("window", "Paper"),
                     {{"a4", TR("window", "A4")}, {"letter", TR("window", "US Letter")}});
    m_perPage = add(new QSpinBox, "perPage", TR("window", "Steps to a page"));
    m_perPage->setRange(1, Export::mostPerPage);
    m_perPage->setValue(stored.value("perPage", m_start.perPage).toInt());
    m_variants = add(new QSpinBox, "variants", TR("window", "Exam variants"));
    m_variants->setRange(0, Export::mostVariants);
    m_variants->setSpecialValueText(texts(TR("window", "None: this scenario")));
    m_variants->setValue(stored.value("variants").toInt());
    m_seed = add(new QLineEdit(QString::number(QRandomGenerator::global()->generate())), "firstSeed",
                 TR("window", "First seed"));
}

void ExportDialog::addPanels()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    for (int i = 0; i < Panels::Count; i++) {
        const MtName name = Panels::name(Panels::Panel(i));
        auto *box = new QCheckBox(m_session.texts()({"picture", name.label}));
        box->setObjectName(QString("panel-") + name.id);
        box->setChecked(m_session.storage()
                            .value("export/" + box->objectName(), m_start.panels.has(Panels::Panel(i)))
                            .toBool());
        // Only a panel that was clicked is remembered. The others go on following the scenario.
        connect(box, &QCheckBox::clicked, this,
                [this, box](bool on) { m_session.storage().setValue("export/" + box->objectName(), on); });
        grid->addWidget(box, i / 2, i % 2);
        m_panels.push_back(box);
    }
    m_panelBox = holding(grid);
    m_form->addRow(m_session.texts()(TR("window", "Panels")), m_panelBox);
}

void ExportDialog::done(int result)
{
    Storage &storage = m_session.storage();
    for (const QComboBox *box : findChildren<QComboBox *>())
        if (box != m_layout || m_start.plotted.size() == 1)
            storage.setValue("export/" + box->objectName(), box->currentData());
    storage.setValue("export/scale", m_scale->value());
    storage.setValue("export/transparent", m_transparent->isChecked());
    storage.setValue("export/live", m_live->isChecked());
    storage.setValue("export/perPage", m_perPage->value());
    storage.setValue("export/variants", m_variants->value());
    QDialog::done(result);
}

Export ExportDialog::chosen() const
{
    Export job = m_start;
    const quint32 last = job.timeline->info().last_step;
    job.layout = Layout(m_layout->currentIndex());
    job.format = Export::allows(job.layout, Format(m_format->currentIndex()))
                     ? Format(m_format->currentIndex())
                     : Format::Pdf;
    if (m_steps->currentIndex() != ThisStep && job.layout <= Layout::Handout)
        job.steps = m_steps->currentIndex() == AllSteps
                        ? StepRange{0, last}
                        : StepRange::read(m_range->text(), last, m_session.texts());
    if (const Texts *language = Texts::find(m_language->currentData().toString()))
        job.texts = language;
    job.finish = {Theme::find(m_theme->currentData().toString()),
                  m_transparent->isChecked() && job.format <= Format::Png, m_scale->value()};
    job.listing = m_live->isChecked() ? Listing::Live : Listing::All;
    if (m_separator->currentIndex() > 0)
        job.separator = Separator(m_separator->currentIndex() - 1);
    else
        job.separator = usualSeparator(m_session.texts());
    job.paper = m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter;
    job.perPage = m_perPage->value();
    job.variants = job.layout == Layout::Worksheet ? m_variants->value() : 0;
    if (job.variants > 0)
        job.firstSeed = readSeed(m_seed->text(), m_session.texts());
    for (size_t i = 0; i < m_panels.size(); i++)
        job.panels.set(Panels::Panel(i), m_panels[i]->isChecked());
    job.check();
    return job;
}

void ExportDialog::showApplicable()
{
    const auto layout = Layout(m_layout->currentIndex());
    const bool onPaper = layout == Layout::Handout || layout == Layout::Worksheet;
    const Format format = onPaper ? Format::Pdf : Format(m_format->currentIndex());
    const bool ofSteps = layout <= Layout::Handout, isDrawn = format != Format::Csv;
    // A handout or a web page of one step is never what was meant.
    if ((layout == Layout::Handout || format == Format::Html) && m_steps->currentIndex() == ThisStep &&
        sender() != m_steps)
        m_steps->setCurrentIndex(AllSteps);
    if (!onPaper && !Export::allows(layout, format))
        return m_format->setCurrentIndex(int(Format::Svg));
    const std::pair<QWidget *, bool> rows[] = {
        {m_format, !onPaper},
        {m_steps, ofSteps},
        {m_range, ofSteps && m_steps->currentIndex() == Range},
        {m_language, isDrawn},
        {m_theme, isDrawn},
        {m_scale, format == Format::Png},
        {m_transparent, format <= Format::Png},
        {m_separator, !isDrawn},
        {m_live, !isDrawn},
        {m_paper, onPaper},
        {m_perPage, layout == Layout::Handout},
        {m_variants, layout == Layout::Worksheet},
        {m_seed, layout == Layout::Worksheet && m_variants->value() > 0},
        {m_panelBox, ofSteps && isDrawn}};
    for (const auto &[control, applies] : rows)
        m_form->setRowVisible(control, applies);
}

void ExportDialog::showProblem(const Failure &failure)
{
    showIfAny(m_problem, failure.sentence(m_session.texts()));
    m_preview->clear();
    m_summary->clear();
    m_go->setEnabled(false);
}

void ExportDialog::preview()
{
    showApplicable();
    m_previewing.cancel();
    const auto failure = attempt([&] {
        Export job = chosen();
        showIfAny(m_problem, {});
        m_go->setEnabled(true);
        m_summary->setText(m_session.texts()(TRN("window", "This makes %n file(s)."), {},
                                             int(job.files("a.b").size())));
        if (job.format == Format::Csv) {
            job.format = Format::Svg;
            job.panels.bits = 1U << Panels::Table;
        }
        const double density = devicePixelRatio();
        const QSize room = (m_preview->size() - QSize(16, 16)) * density;
        m_previewing.start(
            [=](const Progress &progress) -> Task::Finish {
                QImage image = job.image(room, progress);
                image.setDevicePixelRatio(density);
                return [this, image] { m_preview->setPixmap(QPixmap::fromImage(image)); };
            },
            [this](const Failure &problem) { showProblem(problem); });
    });
    if (failure)
        showProblem(*failure);
}
