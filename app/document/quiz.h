#pragma once

#include "cursor.h"

/// A student's way through the core's questions on one run.
class Quiz
{
public:
    enum class Stage { Asking, Answered, Finished };

    explicit Quiz(const TimelinePtr &timeline);

    Stage stage() const { return m_stage; }
    const MtQuestion &question() const { return m_question; }
    /// Before the step until all its questions are answered; then at it.
    const Cursor &cursor() const { return m_cursor; }
    bool isRevealed() const { return m_cursor.step().index >= m_question.step; }
    /// The statement that the step in question belongs to; -1 for none.
    int statement() const { return m_asked.step().statement; }
    int asked() const { return m_askedCount; }
    int right() const { return m_rightCount; }

    /// Nothing for a text that is no answer of the right kind, which costs no mark.
    std::optional<quint32> read(const QString &typed, const Texts &texts) const;
    void answer(quint32 given);
    void next();
    void finish();

    QString questionText(const Texts &texts) const;
    QString verdict(const Texts &texts) const;
    QString reason(const Texts &texts) const;

private:
    Cursor m_cursor;
    Cursor m_asked; // at the step in question
    MtQuestion m_question{};
    Stage m_stage = Stage::Asking;
    int m_askedCount = 0, m_rightCount = 0;
    bool m_wasRight = false;
};
