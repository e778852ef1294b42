// A worksheet and its key. Every object has a blank wherever one has, and a list is one long blank, so
// that the form of a question never tells the answer to another.
#include "pages.h"

namespace
{

constexpr double sheetMargin = 52, tallestGraph = 330, cellHeight = 26;
constexpr Font titleFont{20, true}, bodyFont{14}, answerFont{15, true};

/// Goes down one page. With no canvas, it only measures.
class Sheet
{
public:
    Sheet(const Exercise &exercise, bool withAnswers, const Texts &texts, double width, const Canvas *canvas)
        : m_exercise(exercise), m_recording(*exercise.recording), m_reader(exercise.recording),
          m_withAnswers(withAnswers), m_texts(texts), m_width(width), m_canvas(canvas)
    {
    }

    double write()
    {
        m_reader.seek(0);
        writeHeading();
        writeRules();
        writeGraph();
        writeTableAndProgram();
        m_reader.seek(m_recording.info().last_step);
        writeQuestions();
        return m_top;
    }

private:
    void paragraph(const QString &text, Font font, double spaceAfter)
    {
        if (m_canvas)
            m_canvas->paragraph({0, m_top}, m_width, text, font, m_canvas->theme.ink);
        m_top += font.lineHeight() * double(font.wrapped(text, m_width).size()) + spaceAfter;
    }

    void rule(double left)
    {
        if (m_canvas)
            m_canvas->line({left, m_top}, {m_width, m_top}, Canvas::stroke(m_canvas->theme.softInk, 0.8));
    }

    void writeHeading()
    {
        const std::optional<quint32> seed = m_recording.scenario().source()->exercise;
        const QString title = m_exercise.variant ? m_texts(TR("export", "Variant {number}"),
                                                           {{"number", m_exercise.variant}})
                              : m_recording.scenario().info().title.length == 0
                                  ? m_texts(TR("export", "Exercise"))
                                  : m_recording.scenario().title(m_texts);
        paragraph(title, titleFont, 6);
        const QString below = !m_withAnswers ? m_texts(TR("export", "Name:"))
                              : seed         ? m_texts(TR("export", "Answer key (seed {seed})"),
                                                       {{"seed", QString::number(*seed)}})
                                             : m_texts(TR("export", "Answer key"));
        paragraph(below, m_withAnswers ? answerFont : bodyFont, 0);
        rule(m_withAnswers ? 0 : bodyFont.width(below) + 8);
        m_top += 12;
    }

    /// All that the answers depend on, beside the heap and the program.
    void writeRules()
    {
        const MtTimelineInfo &run = m_recording.info();
        const Values values = {{"collector", m_recording.collectorTitle(m_texts)},
                               {"cells", QString::number(run.spaces[0].size)},
                               {"base", QString::number(run.spaces[1].start)}};
        paragraph(m_texts(run.space_count == 2
                              ? TR("export", "Collector: {collector}. Each space has {cells} cells, and the "
                                             "second starts at address {base}.")
                              : TR("export", "Collector: {collector}. The heap has {cells} cells."),
                          values),
                  bodyFont, 0);
        if (m_recording.has(MT_TRACES))
            paragraph(m_recording.tracingRule(m_texts), bodyFont, 0);
        const MtProgramInfo &program = m_recording.scenario().info();
        if (m_recording.has(MT_TRICOLOUR) && program.has_program)
            paragraph(m_texts(TR("export", "“collect start” shades the roots' targets, and “collect step N” "
                                           "blackens N grey objects, or one without N. Objects made during a "
                                           "cycle are black. Write barrier: {barrier}."),
                              {{"barrier", m_texts.core(mt_option(MT_OPTION_BARRIER)
                                                            ->choices[run.settings.value[MT_OPTION_BARRIER]]
                                                            .label)}}),
                      bodyFont, 0);
        if (program.objects > program.declared)
            paragraph(m_texts.core(mt_placement_rule(&m_recording.collector())), bodyFont, 0);
        m_top += 12;
    }

    void writeGraph()
    {
        const GraphPicture picture = GraphPicture::take(m_reader, m_exercise.stage,
                                                        {MT_NULL, true, 0, MT_NULL});
        const QRectF bounds = drawnBounds(picture) |
                              QRectF(0, 0, 1, 1)
                                  .translated(picture.nodes.empty() ? QPointF()
                                                                    : toQt(picture.nodes[0].node.centre));
        const double scale = std::min({0.9, m_width / bounds.width(), tallestGraph / bounds.height()});
        if (m_canvas)
            paintToFit(*m_canvas, {0, m_top, m_width, tallestGraph}, bounds, scale,
                       [&] { paintGraph(*m_canvas, picture, bounds); });
        m_top += bounds.height() * scale + 4;
        const Legend legend(m_recording, m_texts, false);
        if (m_canvas)
            legend.paint(*m_canvas, {0, m_top, m_width, 0});
        m_top += legend.height(m_width) + 8;
    }

    void writeTableAndProgram()
    {
        TablePanel table(m_recording, m_texts, false);
        table.makeRoomFor(m_reader);
        const CodePanel program = CodePanel::program(m_recording.scenario(), -1, m_texts, false);

        const double tableWidth = std::min(table.size().width(), 0.6 * m_width);
        const double left = tableWidth + 30;
        if (m_canvas) {
            if (m_reader.step().objects > 0)
                paintToFit(*m_canvas, {{0, m_top}, QSizeF(tableWidth, table.size().height())},
                           {{}, table.size()}, 1, [&] { table.paint(*m_canvas, {}, m_reader); });
            m_canvas->text({left + 16, m_top + 10}, Qt::AlignLeft, m_texts(TR("export", "Program")),
                           {13, true}, m_canvas->theme.ink);
            program.paint(*m_canvas, {left, m_top + 24, m_width - left, 0});
        }
        m_top += std::max(table.size().height(), 24 + program.height(m_width - left)) + 18;
    }

    void ask(Phrase question)
    {
        paragraph(QString::number(++m_questions) + ". " + m_texts(question), bodyFont, 4);
    }

    void answerLine(const QString &answer)
    {
        paragraph(m_withAnswers ? answer : QString(), answerFont, 2);
        rule(0);
        m_top += 14;
    }

    void askForList(Phrase question, MtSet set)
    {
        ask(question);
        QStringList names;
        for (const MtObject object : m_reader.members(set).first)
            names += m_reader.scenario().name(object);
        answerLine(names.isEmpty() ? m_texts(TR("export", "none")) : names.join(", "));
    }

    void askHowItEnds()
    {
        ask(TR("export", "Does the program run to its end? If not, say why, and answer the rest for the "
                         "moment when it stops."));
        answerLine(m_recording.info().outcome == MT_COMPLETED ? m_texts(TR("export", "Yes, it does."))
                                                              : m_reader.narration(m_texts));
    }

    void askForEach(Phrase question, quint32 MtObjectInfo::*answer)
    {
        ask(question);
        const Scenario &scenario = m_reader.scenario();
        double width = 58;
        for (MtObject object = 1; object <= scenario.info().objects; object++)
            width = std::max({width, bodyFont.width(scenario.name(object)) + 12,
                              answerFont.width(QString::number(m_reader.object(object).*answer)) + 12});
        QPointF at(0, m_top);
        for (MtObject object = 1; object <= scenario.info().objects; object++, at.rx() += width) {
            if (at.x() + width > m_width)
                at = {0, at.y() + 2 * cellHeight + 6};
            if (!m_canvas)
                continue;
            const QRectF name(at, QSizeF(width, cellHeight)), blank = name.translated(0, cellHeight);
            const QPen pen = Canvas::stroke(m_canvas->theme.softInk, 0.8);
            const MtObjectInfo info = m_reader.object(object);
            m_canvas->box(name, 0, pen, m_canvas->theme.panel);
            m_canvas->box(blank, 0, pen);
            m_canvas->text(name.center(), Qt::AlignHCenter, scenario.name(object), bodyFont,
                           m_canvas->theme.ink);
            const bool isGone = info.state == MT_FREED || info.state == MT_ABSENT;
            if (m_withAnswers)
                m_canvas->text(blank.center(), Qt::AlignHCenter,
                               isGone ? QString("–") : QString::number(info.*answer), answerFont,
                               m_canvas->theme.ink);
        }
        m_top = at.y() + 2 * cellHeight + 14;
    }

    void writeQuestions()
    {
        const MtProgramInfo &program = m_recording.scenario().info();
        const MtTimelineInfo &run = m_recording.info();
        // Asked wherever it could stop, so that the question does not say that it does.
        if (run.may_dangle || run.settings.chosen[MT_OPTION_HEAP] || run.outcome != MT_COMPLETED)
            askHowItEnds();
        if (m_recording.has(MT_TRACES))
            askForList(TR("export", "In which order are the objects visited? If there are several "
                                    "collections, give the last."),
                       MT_VISITED);
        askForList(m_recording.has(MT_TRACES) ? TR("export", "Which objects are freed?")
                                              : TR("export", "Which objects are freed, and in which order?"),
                   MT_FREED_SET);
        if (!m_recording.has(MT_TRACES) || m_recording.has(MT_GENERATIONS | MT_TRICOLOUR))
            askForList(TR("export", "Which objects, if any, are garbage at the end and not freed?"),
                       MT_GARBAGE);
        if (run.may_dangle)
            askForList(TR("export", "Which freed objects, if any, does a root still reach at the end?"),
                       MT_DANGLING);
        if (m_recording.has(MT_COUNTS))
            askForEach(TR("export", "Give each object's count at the end, or a dash if it is not in the "
                                    "heap."),
                       &MtObjectInfo::count);
        if (m_recording.has(MT_MOVES) || program.objects > program.declared)
            askForEach(TR("export", "Give each object's address at the end, or a dash if it is not in the "
                                    "heap."),
                       &MtObjectInfo::address);
    }

    const Exercise &m_exercise;
    const Recording &m_recording;
    Reader m_reader;
    bool m_withAnswers;
    const Texts &m_texts;
    double m_width;
    const Canvas *m_canvas;
    double m_top = 0;
    int m_questions = 0;
};

} // namespace

Pages worksheetPages(const std::vector<Exercise> &exercises, bool withAnswers, const Texts &texts,
                     QPageSize::PageSizeId paper)
{
    const QRectF body = QRectF({}, paperSize(paper))
                            .adjusted(sheetMargin, sheetMargin, -sheetMargin, -sheetMargin);
    Pages::Painter paint = [=, &texts](const Canvas &canvas, size_t page) {
        const double height = Sheet(exercises[page], withAnswers, texts, body.width(), nullptr).write();
        paintToFit(canvas, body, {0, 0, body.width(), height}, 1,
                   [&] { Sheet(exercises[page], withAnswers, texts, body.width(), &canvas).write(); });
    };
    return {paperSize(paper), exercises.size(), [paint] { return paint; }};
}
