// A sheet alone determines its key, and can be read on paper.
#include "printout.h"
#include "solver.h"
#include "suite.h"

namespace
{

ProgramPtr parsed(const QString &text)
{
    return std::make_shared<const Program>(share(Source::fromText(text)));
}

std::vector<Printed> sheetOf(const TimelinePtr &run, bool withAnswers, const Texts &texts = Texts::english())
{
    return printout(worksheetPages({{run, Stage(*run), 0}}, withAnswers, texts, QPageSize::A4));
}

/// Like an exam question: a few objects out of order, allocations in a tight heap, and every kind of
/// statement.
QString randomProgram(quint32 seed)
{
    QRandomGenerator random(seed);
    const auto among = [&](const QStringList &choices) {
        return choices[random.bounded(int(choices.size()))];
    };
    const auto object = [&] { return among({"A", "B", "C", "D", "E", "F", "null"}); };
    const auto path = [&] {
        return among({"z", "y", "x", "x", "A"}) + among({"", "", "", "[0]", ".next", "[1].next"});
    };
    QString text = QString("option heap %1\noption order %2\noption barrier %3\n")
                       .arg(among({"22", "24", "28", "44", "50"}), among({"fifo", "depth-first"}),
                            among({"insertion", "deletion", "none"}));
    for (int i = 0; i < 6; i++)
        text += QString("object %1 at %2 %3 -> next: ")
                    .arg(QChar('A' + i))
                    .arg(i * 5 % 7 * 3)
                    .arg(among({"", "", "old"})) +
                object() + ", " + object() + '\n';
    for (const char *root : {"z", "x", "y"})
        text += QString("root %1 -> %2\n").arg(root, object());
    for (int tries = 0, lines = 0; tries < 60 && lines < 14; tries++) {
        const QString place = path(), value = path();
        const QString line = among({place + " = new -> next: " + value + ", null", place + " = new size 2",
                                    place + " = null", place + " = " + value, place + " = " + value,
                                    "free " + value,
                                    place + QString(" = new N%1 size 4 -> next: ").arg(tries) + value,
                                    "repeat 2\n" + place + " = new\nend",
                                    among({"collect", "collect full", "collect finish"}),
                                    among({"collect start", "collect step", "collect step 2"})});
        if (!attempt([&] { parsed(text + line); })) {
            text += line + '\n';
            lines++;
        }
    }
    return text;
}

bool isQuestion(const Printed &piece)
{
    return qRound(piece.pixels) == 14 && piece.text.section(". ", 0, 0).toInt() > 0 &&
           piece.text.contains(". ");
}

/// The parts of a sheet differ in their type, as they do for a reader.
Given givenBy(const std::vector<Printed> &sheet)
{
    Given given;
    bool pastRoots = false;
    double rowY = -1;
    for (const Printed &piece : sheet) {
        if (isQuestion(piece))
            break;
        if (piece.text.startsWith("Roots, in their order: ")) {
            given.roots = piece.text.section(": ", 1).replace(QChar::Nbsp, ' ');
            pastRoots = true;
        } else if (piece.isScaled || qRound(piece.pixels) == 11 || piece.text == "Program") {
            continue;
        } else if (!pastRoots) {
            given.rules += piece.text + ' ';
        } else if (piece.isCode) {
            given.program += piece.text;
        } else {
            if (std::exchange(rowY, piece.at.y()) != piece.at.y())
                given.table.emplace_back();
            given.table.back() += piece.text;
        }
    }
    return given;
}

struct Question {
    QString text;
    QStringList blanks, answer;
};

std::vector<Question> questionsOf(const std::vector<Printed> &sheet)
{
    std::vector<Question> questions;
    for (const Printed &piece : sheet) {
        if (isQuestion(piece))
            questions.push_back({piece.text, {}, {}});
        else if (!questions.empty() && qRound(piece.pixels) > 11)
            (piece.isBold ? questions.back().answer : questions.back().blanks) += piece.text;
    }
    return questions;
}

/// Returns the key's first answer.
QString solve(const TimelinePtr &run)
{
    const std::vector<Printed> sheet = sheetOf(run, false);
    const std::vector<Question> asked = questionsOf(sheet), key = questionsOf(sheetOf(run, true));
    const Solver solver(givenBy(sheet));
    if (asked.size() < 2 || asked.size() != key.size())
        throw QString("The sheet and the key ask different questions.");
    for (size_t i = 0; i < asked.size(); i++) {
        const QString found = solver.answer(asked[i].text, asked[i].blanks), right = key[i].answer.join(' ');
        if (found != right.section(':', 0, 0) || !asked[i].answer.isEmpty())
            throw asked[i].text + "\nThe solver: " + found + "\nThe key: " + right;
    }
    return key[0].answer.join(' ').section(':', 0, 0);
}

} // namespace

class WorksheetTest : public QObject
{
    Q_OBJECT

private slots:
    void aSolverWithOnlyTheSheetReachesTheKey()
    {
        std::vector<MtSettings> everyCollector;
        for (const MtCollector *collector : allCollectors())
            everyCollector.push_back({collector, {}, {}});
        QMap<QString, int> outcomes;
        for (quint32 seed = 0; seed < 100; seed++) {
            for (const QString &text :
                 {QString::fromUtf8(Source::fromExercise(seed).text), randomProgram(seed)}) {
                for (const TimelinePtr &run : Timeline::makeMapped(parsed(text), everyCollector)) {
                    try {
                        outcomes[solve(run)]++;
                    } catch (const QString &fault) {
                        QFAIL(qPrintable(fault + "\ncollector " + run->collector().name.id + '\n' + text));
                    }
                }
            }
        }
        QVERIFY(outcomes["Yes, it does."] > 200 && outcomes["Out of memory"] > 100);
        QVERIFY(outcomes["Use after free"] > 0 && outcomes["Double free"] > 0);
    }

    void aWideOrLongSheetTakesMorePagesAndKeepsItsType()
    {
        QString wide = "collector refcount-cycles\nroot x -> Hub\nobject Hub ->", statement = "x = new ->";
        for (int i = 0; i < 30; i++) {
            wide += QString(" field_number_%1: Target_%1,").arg(i);
            statement += QString(" Target_%1,").arg(i);
        }
        for (int i = 0; i < 30; i++)
            wide += QString("\nobject Target_%1 old").arg(i);
        const QString longName = QString(64, 'W');
        for (const QString &text : {wide + '\n' + statement + QString("\ncollect").repeated(39),
                                    QString("collector refcount\nrandom 32 seed 1\nroot x -> 0"),
                                    "collector copying\nobject " + longName + "\nroot x -> " + longName,
                                    QString::fromUtf8(Source::fromExercise(1).text)}) {
            for (const QString code : Texts::codes) {
                const TimelinePtr run = Timeline::makeMapped(parsed(text), {MtSettings{}}).front();
                QString all;
                for (const Printed &piece : sheetOf(run, true, *Texts::find(code))) {
                    QVERIFY2(piece.pixels * 72 / 96 > 7.999, qPrintable(piece.text));
                    QVERIFY2(QRectF({}, paperSize(QPageSize::A4)).contains(piece.at), qPrintable(piece.text));
                    all += piece.isScaled ? QString() : piece.text + ' ';
                }
                QVERIFY(!text.contains("Hub") ||
                        (all.contains("field_number_29: Target_29") && all.contains("Target_29,")));
            }
        }
    }
};

SUITE(WorksheetTest)
#include "worksheet_test.moc"
