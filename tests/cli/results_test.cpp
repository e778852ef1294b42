// The results that scripts and exam keys depend on, pinned by hashes. One that changes is a change of
// behaviour: to see it, compare the JSON with that of the last release. MIETTES_PRINT_HASHES=1 prints them
// anew.
#include "shell.h"
#include "suite.h"

namespace
{

/// Keys may be added, and texts reworded.
QJsonValue pinnedPart(const QJsonValue &value)
{
    static const QStringList keys = QString("collector outcome live freed garbage dangling visited objects "
                                            "roots metrics step kind active line "
                                            "worklist remembered zero_counts candidates from_set to_set "
                                            "free_list name address size generation "
                                            "refs state count trial_count colour forwarding ref collections "
                                            "traced swept moved count_updates "
                                            "barrier_hits work longest_pause peak_cells free_cells "
                                            "largest_free_block garbage_cells overhead_words "
                                            "locality")
                                        .split(' ');
    if (value.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : value.toArray())
            items += pinnedPart(item);
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject kept;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        if (keys.contains(entry.key()))
            kept[entry.key()] = pinnedPart(entry.value());
    return kept;
}

QByteArray hashOf(const Shell::Result &result)
{
    if (result.status != 0 || result.out.isEmpty())
        return "failed";
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QByteArray &line : result.out.trimmed().split('\n'))
        hash.addData(QJsonDocument(pinnedPart(QJsonDocument::fromJson(line).object()).toObject()).toJson());
    return hash.result().toHex().left(12);
}

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void runAndTraceGiveWhatTheyAlwaysGave()
    {
        const Shell shell;
        QFile table(SOURCE_FOLDER "/tests/cli/results.txt");
        QVERIFY(table.open(QIODevice::ReadOnly | QIODevice::Text));
        const QByteArrayList lines = table.readAll().trimmed().split('\n');
        QVERIFY(lines.size() >= 180);
        QByteArrayList changed;
        for (const QByteArray &line : lines) {
            const QByteArray input = line.mid(26); // after the hashes of `run` and `trace`
            const QString words = QString(input).replace("FOLDER", "\"" SOURCE_FOLDER "/tests/cli\"") +
                                  " --format json";
            const QByteArray found = hashOf(shell.cli("run " + words)) + ' ' +
                                     hashOf(shell.cli("trace " + words)) + ' ' + input;
            if (qEnvironmentVariableIsSet("MIETTES_PRINT_HASHES"))
                std::puts(found.constData());
            if (found != line)
                changed += input;
        }
        QVERIFY2(changed.isEmpty(), changed.join('\n').constData());
    }
};

SUITE(ResultsTest)
#include "results_test.moc"
