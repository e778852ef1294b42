#include "desk.h"

#include "window/practise/practise_tab.h"

namespace
{

const Quiz &quizOf(Desk &desk)
{
    return *desk.window().findChild<PractiseTab *>()->quiz();
}

void openExercise(Desk &desk, const QString &seed)
{
    desk.trigger("showPractise");
    desk.type("exerciseSeed", seed);
    desk.click("openExercise");
}

void answer(Desk &desk, bool rightly)
{
    const MtQuestion question = quizOf(desk).question();
    if (question.kind == MT_ANSWER_FATE)
        return desk.click((question.answer == MT_KEPT) == rightly ? "kept" : "freed");
    const QString name = question.kind == MT_ANSWER_OBJECT
                             ? desk.cursor().program().name(rightly ? question.answer
                                                                    : question.answer % 2 + 1)
                             : QString();
    if (question.kind == MT_ANSWER_OBJECT && question.step % 2)
        return QTest::mouseClick(desk.graph(), Qt::LeftButton, {}, Desk::pointOf(desk.graph(), name));
    desk.type("answer", name.isEmpty() ? QString::number(question.answer + !rightly) : ' ' + name.toLower());
    desk.press(Qt::Key_Return);
}

void assertNothingIsGivenAway(Desk &desk)
{
    const MtQuestion question = quizOf(desk).question();
    for (const NodeView &view : desk.graph()->picture().nodes) {
        QVERIFY(!view.look.garbage &&
                view.look.active == (question.subject && view.look.object == question.subject));
        if (question.kind == MT_ANSWER_FATE && view.look.active)
            QCOMPARE(view.look.info.state, MT_UNMARKED);
        if (question.kind == MT_ANSWER_OBJECT && view.look.object == question.answer)
            QVERIFY(view.look.info.state != MT_QUEUED);
    }
    for (const QString &line :
         desk.find<QWidget>("lists")->accessibleDescription().split('\n', Qt::SkipEmptyParts))
        QVERIFY(line.endsWith("hidden while you practise"));
    QVERIFY(desk.find<MemoryView>("memory")->picture().pointers.empty());
    QCOMPARE(desk.column("State"), "");
    QVERIFY(desk.shown("reason").isEmpty() || desk.shown("reason").startsWith("Tracing is"));
}

} // namespace

class PractiseTest : public QObject
{
    Q_OBJECT

private slots:
    void rightAnswersScoreFullMarksAndAWrongOneDoesNot()
    {
        Desk desk;
        openExercise(desk, "2024");
        for (const MtCollector *collector : allCollectors()) {
            desk.choose("practiceCollector", collector->name.id);
            for (const int mistakes : {0, 1}) {
                int asked = 0;
                for (; quizOf(desk).stage() == Quiz::Stage::Asking; asked++) {
                    assertNothingIsGivenAway(desk);
                    answer(desk, asked >= mistakes);
                    QCOMPARE(desk.shown("question") == "Right.", asked >= mistakes);
                    QVERIFY(!desk.shown("reason").isEmpty());
                    for (const NodeView &view : desk.graph()->picture().nodes)
                        QVERIFY(!view.look.garbage);
                    desk.press(Qt::Key_Return);
                }
                QVERIFY(asked > 0);
                QCOMPARE(desk.shown("question"),
                         QString("Finished. Your score is %1 out of %2.").arg(asked - mistakes).arg(asked));
                desk.click("again");
            }
        }
    }

    void aSlipOfTheKeyboardCostsNoMark()
    {
        Desk desk;
        desk.trigger("showPractise");
        desk.type("answer", "nobody");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.shown("answerError"), "No object has that name.");
        QCOMPARE(quizOf(desk).asked(), 0);
        openExercise(desk, "-1");
        QVERIFY(desk.shown("answerError").startsWith("The seed must be"));
    }

    void aNewExerciseShowsTheSeedThatMakesItAgain()
    {
        Desk desk, student;
        desk.trigger("showPractise");
        desk.click("newExercise");
        openExercise(student, desk.find<QLineEdit>("exerciseSeed")->text());
        QCOMPARE(student.cursor().program().source()->text, desk.cursor().program().source()->text);
    }
};

SUITE(PractiseTest)
#include "practise_test.moc"
