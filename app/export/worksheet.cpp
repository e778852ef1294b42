// A worksheet and its key. Every object has a blank wherever one has, and a list is one long blank, so
// that the form of a question never tells the answer to another.
#include "worksheet_heap.h"

namespace
{

constexpr double cellHeight = 24;
constexpr Font titleFont{20, true}, bodyFont{14}, ruleFont{12}, answerFont{15, true};

class Sheet
{
public:
    Sheet(const Exercise &exercise, bool withAnswers, const Texts &texts, QPageSize::PageSizeId paper)
        : m_exercise(exercise), m_timeline(*exercise.timeline), m_cursor(exercise.timeline),
          m_withAnswers(withAnswers), m_texts(texts), m_flow(paper), m_width(m_flow.body().width())
    {
    }

    std::vector<Flow::Paint> write()
    {
        writeHeading();
        writeRules();
        const size_t pictureAt = m_flow.size();
        const double belowRules = m_flow.body().height() - m_flow.height();
        m_cursor.seek(0);
        addStartingHeap(m_flow, m_cursor, m_texts);
        m_cursor.seek(m_timeline.info().last_step);
        writeQuestions();
        // Last, so that it can shrink a little to keep the sheet to one page.
        m_cursor.seek(0);
        if (auto picture = pictureOfHeap(m_cursor, m_exercise.stage, m_texts, m_flow.body(),
                                         m_flow.body().height() - m_flow.height()))
            m_flow.insert(picture->height <= belowRules ? pictureAt : m_flow.size(), std::move(*picture));
        return m_flow.pages(title());
    }

private:
    void rule(double left, double spaceAfter)
    {
        m_flow.add({0, [left, right = m_width](const Canvas &canvas) {
                        canvas.line({left, 0}, {right, 0}, Canvas::stroke(canvas.theme.softInk, 0.8));
                    }});
        m_flow.skip(spaceAfter);
    }

    QString title() const
    {
        if (m_exercise.variant)
            return m_texts(TR("export", "Variant {number}"), {{"number", m_exercise.variant}});
        const Program &program = m_timeline.program();
        return program.info().title.length == 0 ? m_texts(TR("export", "Exercise")) : program.title(m_texts);
    }

    void writeHeading()
    {
        const std::optional<quint32> seed = m_timeline.program().source()->exercise;
        m_flow.paragraph(title(), titleFont);
        const QString below = !m_withAnswers ? m_texts(TR("export", "Name:"))
                              : seed         ? m_texts(TR("export", "Answer key (seed {seed})"),
                                                       {{"seed", QString::number(*seed)}})
                                             : m_texts(TR("export", "Answer key"));
        m_flow.paragraph(below, m_withAnswers ? answerFont : bodyFont);
        rule(m_withAnswers ? 0 : bodyFont.width(below) + 8, 8);
    }

    QString collectorAndSpaces() const
    {
        const MtTimelineInfo &run = m_timeline.info();
        const MtRange first = run.spaces[0], last = run.spaces[run.space_count - 1];
        QStringList spaces;
        for (quint32 i = 0; i < run.space_count; i++)
            spaces += m_texts(TR("export", "{cells} cells from address {base}"),
                              {{"cells", QString::number(run.spaces[i].size)},
                               {"base", QString::number(run.spaces[i].start)}});
        return m_texts(run.space_count == 1
                           ? TR("export", "Collector: {collector}. The heap has {cells} cells.")
                       : run.space_count == 2 && first.size == last.size
                           ? TR("export", "Collector: {collector}. Each space has {cells} cells, and the "
                                          "second starts at address {base}.")
                           : TR("export", "Collector: {collector}. Its spaces have {spaces}."),
                       {{"collector", m_timeline.collectorTitle(m_texts)},
                        {"cells", QString::number(first.size)},
                        {"base", QString::number(last.start)},
                        {"spaces", m_texts.list(spaces, spaces.size())}});
    }

    /// All that the answers depend on, beside the heap and the program.
    void writeRules()
    {
        m_flow.paragraph(collectorAndSpaces(), bodyFont);
        QStringList sentences;
        for (const MtRule &stated : m_timeline.rules())
            sentences += m_texts.core(stated.text);
        m_flow.paragraph(sentences.join(' '), ruleFont);
        m_flow.skip(6);
    }

    void ask(Phrase question)
    {
        m_flow.paragraph(QString::number(++m_questions) + ". " + m_texts(question), bodyFont, true);
        m_flow.add({3, nullptr, true});
    }

    void answerLine(const QString &answer)
    {
        m_flow.paragraph(m_withAnswers ? answer : QString(), answerFont);
        rule(0, 10);
    }

    void addList(MtSet set)
    {
        QStringList names;
        for (const MtObject object : m_cursor.members(set).first)
            names += m_cursor.program().name(object);
        answerLine(names.isEmpty() ? m_texts(TR("export", "none")) : names.join(", "));
    }

    void addOutcome()
    {
        answerLine(m_timeline.info().outcome == MT_COMPLETED ? m_texts(TR("export", "Yes, it does."))
                                                             : m_cursor.narration(m_texts));
    }

    void addBlanks(const QStringList &names, const QStringList &answers, double width)
    {
        m_flow.add({2 * cellHeight, [=](const Canvas &canvas) {
                        const QPen pen = Canvas::stroke(canvas.theme.softInk, 0.8);
                        for (const bool isBlank : {false, true}) {
                            for (qsizetype i = 0; i < names.size(); i++) {
                                const QRectF cell(double(i) * width, isBlank * cellHeight, width, cellHeight);
                                canvas.box(cell, 0, pen, isBlank ? QBrush() : canvas.theme.panel);
                                canvas.text(cell.center(), Qt::AlignHCenter,
                                            isBlank ? answers.value(i) : names[i],
                                            isBlank ? answerFont : bodyFont, canvas.theme.ink);
                            }
                        }
                    }});
        m_flow.skip(8);
    }

    /// With no attribute, the blanks are for addresses.
    void addBlankForEach(const MtAttribute *attribute)
    {
        QStringList names, answers;
        // As wide as any answer could be, so that the width tells nothing.
        const MtRange top = m_timeline.info().spaces[m_timeline.info().space_count - 1];
        double width = std::max(56.0, answerFont.width(QString::number(quint64(top.start) + top.size)) + 12);
        for (MtObject object = 1; object <= m_cursor.program().info().objects; object++) {
            const MtObjectInfo info = m_cursor.object(object);
            names += bodyFont.elided(m_cursor.program().name(object), m_width - 13);
            width = std::max(width, bodyFont.width(names.back()) + 12);
            std::optional<quint32> answer;
            if (info.state != MT_FREED && info.state != MT_ABSENT)
                answer = attribute ? m_cursor.attribute(object, attribute->name.id) : info.address;
            if (m_withAnswers)
                answers += answer ? QString::number(*answer) : QString("–");
        }
        const auto perRow = qsizetype(m_width / width);
        for (qsizetype first = 0; first < names.size(); first += perRow)
            addBlanks(names.mid(first, perRow), answers.mid(first, perRow), width);
    }

    void writeQuestions()
    {
        for (const MtFinalQuestion *question : m_timeline.finalQuestions()) {
            ask(corePhrase(question->text));
            switch (question->kind) {
            case MT_FINAL_OUTCOME: addOutcome(); break;
            case MT_FINAL_SET: addList(question->set); break;
            case MT_FINAL_ADDRESSES:
            case MT_FINAL_ATTRIBUTE: addBlankForEach(question->attribute); break;
            }
        }
    }

    const Exercise &m_exercise;
    const Timeline &m_timeline;
    Cursor m_cursor;
    bool m_withAnswers;
    const Texts &m_texts;
    Flow m_flow;
    double m_width;
    int m_questions = 0;
};

} // namespace

Pages worksheetPages(const std::vector<Exercise> &exercises, bool withAnswers, const Texts &texts,
                     QPageSize::PageSizeId paper)
{
    const auto pages = std::make_shared<std::vector<Flow::Paint>>();
    for (const Exercise &exercise : exercises)
        for (Flow::Paint &page : Sheet(exercise, withAnswers, texts, paper).write())
            pages->push_back(std::move(page));
    return {paperSize(paper), pages->size(), [pages]() -> Pages::Painter {
                return [pages](const Canvas &canvas, size_t page) { (*pages)[page](canvas); };
            }};
}
