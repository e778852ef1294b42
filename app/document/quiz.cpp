#include "quiz.h"

Quiz::Quiz(const TimelinePtr &timeline) : m_cursor(timeline), m_asked(timeline)
{
    next();
}

void Quiz::next()
{
    if (!mt_next_question(m_asked.handle(), &m_question)) {
        finish();
        return;
    }
    m_stage = Stage::Asking;
    m_asked.seek(m_question.step);
    m_cursor.seek(m_question.step - 1);
}

void Quiz::finish()
{
    m_stage = Stage::Finished;
    m_cursor.seek(m_cursor.timeline().info().last_step);
}

std::optional<quint32> Quiz::read(const QString &typed, const Texts &texts) const
{
    if (m_question.kind == MT_ANSWER_NUMBER)
        return texts.readNumber(typed, 0, UINT32_MAX);
    const MtObject object = m_cursor.program().find(typed);
    return object ? std::optional(object) : std::nullopt;
}

void Quiz::answer(quint32 given)
{
    if (m_stage != Stage::Asking)
        return;
    m_stage = Stage::Answered;
    m_wasRight = given == m_question.answer;
    m_askedCount++;
    m_rightCount += m_wasRight;

    MtQuestion following = m_question;
    if (!mt_next_question(m_asked.handle(), &following) || following.step != m_question.step)
        m_cursor.seek(m_question.step);
    m_asked.seek(m_question.step);
}

QString Quiz::questionText(const Texts &texts) const
{
    const quint32 size = m_question.subject ? m_asked.object(m_question.subject).size : 0;
    return texts(corePhrase(m_question.text),
                 {{"object", m_asked.program().name(m_question.subject)}, {"a", QString::number(size)}});
}

QString Quiz::verdict(const Texts &texts) const
{
    if (m_wasRight)
        return texts(TR("document", "Right."));
    if (m_question.kind == MT_ANSWER_FATE)
        return texts(m_question.answer == MT_KEPT ? TR("document", "No, it is kept.")
                                                  : TR("document", "No, it is freed."));
    const QString answer = m_question.kind == MT_ANSWER_OBJECT ? m_asked.program().name(m_question.answer)
                                                               : QString::number(m_question.answer);
    return texts(TR("document", "No, the answer is {answer}."), {{"answer", answer}});
}

QString Quiz::reason(const Texts &texts) const
{
    return isRevealed() || !m_question.reason ? m_asked.narration(texts)
                                              : m_asked.sentence(m_question.reason, -1, texts);
}
