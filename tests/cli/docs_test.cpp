// The manual's examples. A block that starts with "# NAME.heap" is that file; in a console block, each
// command must print what follows it, where "…" stands for anything.
#include "shell.h"
#include "suite.h"

#include "document/cursor.h"
#include "document/files.h"

namespace
{

QStringList blocksOf(const QString &page, const QString &kind)
{
    QStringList blocks;
    const QRegularExpression fenced("^```(\\w*)\\n(.*?)^```$",
                                    QRegularExpression::MultilineOption |
                                        QRegularExpression::DotMatchesEverythingOption);
    for (const QRegularExpressionMatch &match : fenced.globalMatch(resourceText(page)))
        if (match.captured(1) == kind)
            blocks += match.captured(2);
    return blocks;
}

} // namespace

class DocsTest : public QObject
{
    Q_OBJECT

private slots:
    void theExamplesPrintWhatTheManualSays()
    {
        int commands = 0;
        for (const QFileInfo &page : QDir(SOURCE_FOLDER "/docs").entryInfoList({"*.md"}) +
                                         QFileInfoList{QFileInfo(SOURCE_FOLDER "/README.md")}) {
            const Shell shell;
            for (const QString &file : blocksOf(page.filePath(), "heap"))
                shell.write(file.section('\n', 0, 0).mid(2), file.toUtf8());
            for (const QString &example :
                 blocksOf(page.filePath(), "console").join("").split("$ miettes-cli ", Qt::SkipEmptyParts)) {
                const Shell::Result result = shell.cli(example.section('\n', 0, 0) +
                                                       (example.contains("--lang") ? "" : " --lang en"));
                if (result.err.contains("no SVG writer"))
                    continue;
                QStringList pieces;
                for (const QString &piece : example.section('\n', 1).replace("…\n", "…").split("…"))
                    pieces += QRegularExpression::escape(piece);
                const QRegularExpression expected(QRegularExpression::anchoredPattern(pieces.join(".*")),
                                                  QRegularExpression::DotMatchesEverythingOption);
                QVERIFY2(expected.match(QString::fromUtf8(result.out + result.err).remove('\r')).hasMatch(),
                         example.toUtf8() + result.out + result.err);
                commands++;
            }
        }
        QVERIFY(commands >= 10);
    }

    void theManualListsEveryKindAndStateOfTheJson()
    {
        const QString manual = resourceText(SOURCE_FOLDER "/docs/command-line.md");
        for (const QString &lesson : lessonIds()) {
            const auto program = std::make_shared<const Program>(share(Source::fromLesson(lesson)));
            for (const MtCollector *collector : allCollectors()) {
                Cursor cursor(Timeline::make(program, {collector, {}, {}}));
                for (quint32 step = 0; step <= cursor.timeline().info().last_step; step++) {
                    cursor.seek(step);
                    QVERIFY2(manual.contains(QString("`%1`").arg(cursor.step().kind)), cursor.step().kind);
                }
            }
        }
        for (int state = MT_UNMARKED; state < MT_STATES; state++)
            QVERIFY(manual.contains(QString("`%1`").arg(mt_state_name(mt_collector(0), MtState(state)).id)));
    }

    void theHelpsExampleRuns()
    {
        for (const QString code : Texts::codes) {
            const QJsonObject
                result = Shell()
                             .cli("run - --format json",
                                  blocksOf(":/help/" + code + "/scenarios.md", "").value(0).toUtf8())
                             .json();
            QCOMPARE(result["objects"][2]["address"], 1010);
        }
    }
};

SUITE(DocsTest)
#include "docs_test.moc"
