// Seeded random sequences of all that can happen to the open document, on the real window, against one
// rule: no file and no typed text is replaced or dropped without the person's word, and nothing is shown
// or exported as the file that is not the file.
#include "desk.h"

namespace
{

const QStringList fileNames = {"a.heap", "b.heap", "c.heap"};

QString asShown(QByteArray bytes)
{
    return QString::fromUtf8(bytes.replace("\r\n", "\n"));
}

bool isWrong(const QString &text)
{
    return text.contains("oops");
}

QStringList objectsOf(const QString &text)
{
    QStringList names;
    for (const QString &line : text.split('\n'))
        if (line.startsWith("object "))
            names += line.section(' ', 1, 1);
    return names;
}

/// Someone at the window, who knows what the files and the text should be only from what they did and
/// what they answered.
class Person
{
public:
    Person(quint32 seed, QMap<QString, int> &reached) : m_random(seed), m_reached(reached)
    {
        QObject::connect(&m_answerer, &QTimer::timeout, [this] { answer(); });
        m_answerer.start(1);
        for (const QString &name : fileNames)
            writeOutside(name, false);
        m_desk.session().storage().setValue("transitions", false);
        m_desk.window().openFile(m_desk.path(fileNames[0]));
        takeFile(fileNames[0]);
    }

    void act()
    {
        // The window may hear of a change at once, or be in the next action before it does.
        if (chance(25)) {
            chance(35) ? deleteOutside()
                       : writeOutside(chance(70) && !m_file.isEmpty() ? m_file : anyFile(), chance(15));
            m_isNoticeDue = chance(50);
            if (!m_isNoticeDue)
                return;
        }
        const std::tuple<int, const char *, void (Person::*)()> actions[] = {
            {10, "open", &Person::open},
            {3, "new", &Person::startAnew},
            {14, "type", &Person::type},
            {5, "gesture", &Person::gesture},
            {8, "prepare", &Person::prepare},
            {3, "clear", &Person::clear},
            {4, "preset", &Person::preparePreset},
            {10, "save", &Person::save},
            {8, "save as", &Person::saveAs},
            {8, "export", &Person::exportStep},
            {6, "tab", &Person::changeTab},
            {6, "reload", &Person::reload},
            {7, "kill", &Person::kill},
            {8, "restart", &Person::restart}};
        int draw = m_random.bounded(100);
        for (const auto &[weight, name, action] : actions) {
            if ((draw -= weight) < 0) {
                log += name;
                m_agreedToDrop = m_agreedToReplace = m_hasCancelled = false;
                m_chosen.clear();
                (this->*action)();
                return m_desk.settle();
            }
        }
    }

    void check()
    {
        m_isNoticeDue = false;
        m_desk.settle();
        document().lookAtDisk();
        m_desk.session().finishTyping();
        m_desk.settle();
        QCoreApplication::processEvents();
        followFile();

        for (const QString &name : fileNames) {
            QCOMPARE(QFile::exists(m_desk.path(name)), m_files.contains(name));
            QCOMPARE(m_desk.read(name), m_files.value(name));
        }
        QCOMPARE(document().path(), m_file.isEmpty() ? QString() : m_desk.path(m_file));
        QCOMPARE(document().text(), m_text);
        QCOMPARE(m_desk.window().isWindowModified(), isUnsaved());
        if (isInEditor()) {
            QCOMPARE(m_desk.editor()->text(), m_text);
            QCOMPARE(!m_desk.shown("problem").isEmpty(), isWrong(m_text));
        }
        checkWhatIsShown();
    }

    QStringList log;

private:
    void checkWhatIsShown()
    {
        const QString title = m_desk.window().windowTitle();
        const TimelinePtr run = m_desk.session().timeline();
        const Source *shown = run ? run->program().source().get() : nullptr;
        if (shown && shown->preset && m_isPresetPrepared) {
            QVERIFY(!isInEditor() && (isUnsaved() || title.startsWith("Two cycles")));
            return;
        }
        QVERIFY2(m_file.isEmpty() ? !title.contains(".heap") : title.startsWith(m_file), qPrintable(title));
        if (!shown)
            return;
        QVERIFY(shown->path == document().path() || (shown->path.isEmpty() && isWrong(m_text)));
        if (!isWrong(m_text)) {
            QCOMPARE(QString::fromUtf8(shown->text), m_text);
        } else if (!isInEditor()) {
            reach("the last good heap is shown");
            QVERIFY(m_desk.session().isStale());
        }
    }

    Document &document() { return m_desk.session().document(); }
    bool chance(int percent) { return m_random.bounded(100) < percent; }
    QString anyFile() { return fileNames[m_random.bounded(int(fileNames.size()))]; }
    QString freshLine() { return QString("object T%1\n").arg(++m_lines); }
    bool isInEditor() { return m_desk.find<QTabWidget>("tabs")->currentIndex() == MainWindow::Edit; }
    bool isGone() const { return !m_file.isEmpty() && !m_files.contains(m_file); }
    bool hasChangedUnseen() const { return m_files.contains(m_file) && m_files[m_file] != m_seen; }
    bool isUnsaved() const { return m_hasTyped || isGone(); }

    void reach(const char *hardCase, bool isMet = true) { m_reached[hardCase] += isMet; }

    void takeText(const QString &file, const QString &text)
    {
        m_file = file;
        m_text = text;
        m_seen = m_files.value(file);
        m_hasTyped = false;
    }

    void takeFile(const QString &name) { takeText(name, asShown(m_files[name])); }

    void followFile()
    {
        if (hasChangedUnseen() && !m_hasTyped)
            takeFile(m_file);
    }

    /// A preset that is in view is what the editor shows and what Save saves, unless there is unsaved text.
    void takeUpPreset()
    {
        if (m_isPresetPrepared && !isUnsaved()) {
            takeText({}, QString::fromUtf8(m_desk.cursor().program().source()->text));
            m_isPresetPrepared = false;
        }
    }

    void writeOutside(const QString &name, bool wrong)
    {
        log += "write " + name;
        reach("a deleted file comes back", name == m_file && isGone());
        reach("the file changes under typed text", name == m_file && m_hasTyped);
        QByteArray bytes = (freshLine() + (wrong ? "oops\n" : "")).toUtf8();
        m_desk.write(name, m_files[name] = chance(40) ? bytes.replace("\n", "\r\n") : bytes);
    }

    void deleteOutside()
    {
        log += "delete " + m_file;
        if (m_files.remove(m_file))
            QFile::remove(m_desk.path(m_file));
    }

    /// For an action that does not itself rest on the disk, and whose result depends on which came first.
    void letTheWindowNotice()
    {
        if (m_isNoticeDue)
            check();
    }

    void answer()
    {
        QWidget *asking = QApplication::activeModalWidget();
        if (auto *box = qobject_cast<QMessageBox *>(asking)) {
            const QMessageBox::StandardButton button = answerTo(box->text(), box->standardButtons());
            log += '(' + box->text().left(24) + "… " + box->button(button)->text() + ')';
            box->button(button)->click();
        } else if (auto *dialog = qobject_cast<QFileDialog *>(asking)) {
            // Its own question about an existing file is taken as answered: that is Qt's to ask.
            m_chosen = dialog->nameFilters().front().contains("heap") ? anyFile() : "out.csv";
            log += '(' + m_chosen + ')';
            dialog->setOption(QFileDialog::DontConfirmOverwrite);
            Desk::chooseFile(dialog, m_desk.path(m_chosen));
        }
    }

    QMessageBox::StandardButton answerTo(const QString &question, QMessageBox::StandardButtons buttons)
    {
        if (buttons & QMessageBox::Discard) {
            reach("leaving a deleted file asks", isGone() && !m_hasTyped);
            m_isSaving = chance(40);
            m_agreedToDrop = !m_isSaving && chance(65);
            m_hasCancelled = !m_isSaving && !m_agreedToDrop;
            return m_isSaving       ? QMessageBox::Save
                   : m_agreedToDrop ? QMessageBox::Discard
                                    : QMessageBox::Cancel;
        }
        const bool yes = chance(55);
        if (question.startsWith("Another program")) {
            reach(yes ? "a changed file is replaced" : "a changed file is spared");
            m_agreedToReplace = yes;
            m_hasCancelled = !yes;
        } else if (question.startsWith("Reload")) {
            m_agreedToDrop = yes;
        } else if (yes) {
            m_writesChoices = true;
        }
        return yes ? QMessageBox::Yes : QMessageBox::No;
    }

    /// After a save that the person asked for. No other file may have changed, as check() then sees.
    void noteSave()
    {
        const QString target = m_chosen.isEmpty() ? m_file : m_chosen;
        if (std::exchange(m_writesChoices, false)) {
            const QString written = m_hasCancelled ? document().text() : asShown(m_desk.read(target));
            QCOMPARE(objectsOf(written), objectsOf(m_text));
            m_text = written;
            m_hasTyped = true;
        }
        if (m_hasCancelled)
            return;
        QVERIFY(target != m_file || !hasChangedUnseen() || m_agreedToReplace);
        QCOMPARE(asShown(m_desk.read(target)), m_text);
        if (target == m_file && !hasChangedUnseen() && m_seen.contains('\r')) {
            reach("a CRLF file is saved");
            QCOMPARE(m_desk.read(target).count("\r\n"), m_text.count('\n'));
        }
        reach("Save As leaves a file behind", !m_file.isEmpty() && target != m_file);
        m_files[target] = m_desk.read(target);
        takeFile(target);
    }

    /// Does something that would drop the text, and says whether the person's answers let it.
    bool leaveBy(const std::function<void()> &action)
    {
        followFile();
        m_isSaving = false;
        const bool wasUnsaved = isUnsaved();
        action();
        m_desk.settle();
        if (m_isSaving)
            noteSave();
        return !wasUnsaved || m_agreedToDrop || (m_isSaving && !m_hasCancelled);
    }

    void open()
    {
        const QString name = anyFile();
        log += name;
        if (!leaveBy([&] { m_desk.window().openFile(m_desk.path(name)); }) || !m_files.contains(name))
            return;
        if (isWrong(asShown(m_files[name]))) {
            m_agreedToDrop = false;
            m_chosen.clear();
            if (chance(30) || !leaveBy([&] { m_desk.click("bannerOffer"); }))
                return;
            reach("a wrong file is opened to mend");
        }
        takeFile(name);
        m_isPresetPrepared = false;
    }

    void startAnew()
    {
        if (!leaveBy([&] { m_desk.trigger("new"); }))
            return;
        takeText({}, {});
        m_isPresetPrepared = false;
    }

    void enterEditor()
    {
        letTheWindowNotice();
        takeUpPreset();
        m_isPresetPrepared = false;
        m_desk.trigger("showEdit");
    }

    void type()
    {
        enterEditor();
        const bool mends = isWrong(m_text) && chance(60);
        const QString line = freshLine() + (!isWrong(m_text) && chance(30) ? "oops\n" : "");
        m_desk.editor()->moveCursor(QTextCursor::Start);
        m_desk.editor()->insertPlainText(line);
        m_text.prepend(line);
        if (mends && m_desk.editor()->find("oops"))
            m_desk.editor()->insertPlainText("#");
        if (mends)
            m_text.replace("oops", "#");
        m_hasTyped = true;
    }

    void gesture()
    {
        enterEditor();
        m_desk.click("addObject");
        if (isWrong(m_text))
            return;
        const QStringList before = objectsOf(m_text);
        m_text = m_desk.editor()->text();
        m_hasTyped = true;
        QCOMPARE(objectsOf(m_text).mid(0, objectsOf(m_text).size() - 1), before);
    }

    void prepare()
    {
        letTheWindowNotice();
        m_desk.trigger("showWatch");
        if (!m_desk.session().opened())
            return;
        m_desk.choose("heap", Inputs::opened);
        m_desk.choose("collector", chance(50) ? "copying" : "mark-sweep");
        m_desk.click("prepare");
        m_isPresetPrepared &= isWrong(m_text);
    }

    void preparePreset()
    {
        m_desk.trigger("showWatch");
        m_desk.choose("heap", Inputs::twoCycles);
        m_desk.click("prepare");
        m_isPresetPrepared = true;
        reach("a preset is prepared over unsaved text", isUnsaved());
    }

    void clear()
    {
        m_desk.trigger("showWatch");
        m_desk.click("clear");
        m_isPresetPrepared = false;
    }

    void saveBy(const char *action)
    {
        followFile();
        takeUpPreset();
        if (m_file.isEmpty() && m_text.isEmpty() && !m_desk.session().openScenario().source())
            return;
        reach("a text is saved with nothing prepared", !m_desk.session().cursor());
        m_desk.trigger(action);
        noteSave();
    }

    void save() { saveBy("save"); }
    void saveAs() { saveBy("saveAs"); }

    void exportStep()
    {
        QFile::remove(m_desk.path("out.csv"));
        if (!m_desk.session().cursor())
            return;
        followFile();
        m_desk.trigger("exportStep");
        const QStringList rows = asShown(m_desk.read("out.csv")).split('\n', Qt::SkipEmptyParts);
        if (m_isPresetPrepared) {
            QCOMPARE(rows.size(), 9);
        } else if (isWrong(m_text)) {
            reach("an export is refused");
            QVERIFY(rows.isEmpty() && m_desk.shown("bannerText").contains("oops"));
        } else {
            const QStringList names = objectsOf(m_text);
            QCOMPARE(rows.size(), names.size() + 1);
            for (int i = 0; i < names.size(); i++)
                QVERIFY2(rows[i + 1].split(',').contains(names[i]), qPrintable(rows[i + 1]));
        }
    }

    void changeTab()
    {
        if (!isInEditor())
            return enterEditor();
        m_desk.trigger("showWatch");
        letTheWindowNotice();
        if (isWrong(m_text))
            QTRY_VERIFY(m_desk.shown("bannerText").contains("oops"));
    }

    void reload()
    {
        letTheWindowNotice();
        if (!m_desk.shown("bannerText").startsWith("Another program"))
            return;
        m_desk.click("bannerOffer");
        reach("typed text gives way to the file", m_agreedToDrop);
        if (m_agreedToDrop)
            takeFile(m_file);
    }

    void kill()
    {
        document().keepDraft(); // as half a second would
        // A deleted file's draft does not give way to a file that the window never saw.
        m_hasTyped |= document().disk() == Document::Disk::Gone && hasChangedUnseen();
        m_desk.relaunch();
        reach("a draft outlasts a kill", m_hasTyped);
        reach("a draft's file has changed", m_hasTyped && hasChangedUnseen());
        reach("a deleted file outlasts a kill", isGone());
        noteLaunch();
    }

    void restart()
    {
        bool hasClosed = false;
        const bool mayClose = leaveBy([&] { hasClosed = m_desk.window().close(); });
        QCOMPARE(hasClosed, mayClose);
        if (!hasClosed)
            return;
        m_desk.relaunch();
        if (m_files.contains(m_file))
            takeFile(m_file);
        else // what an untitled text goes back to is not the rule's business, but it is none of the edits
            takeText({}, document().text());
        QVERIFY(!m_file.isEmpty() || !m_text.contains("object T"));
        reach("a saved error outlasts a restart", isWrong(m_text));
        noteLaunch();
    }

    void noteLaunch()
    {
        const Cursor *cursor = m_desk.session().cursor();
        m_isPresetPrepared = cursor && cursor->program().source()->preset && !isInEditor();
        if (m_file.isEmpty() && !m_hasTyped && document().text().isEmpty())
            m_text.clear(); // an untouched preset is the form's again
    }

    Desk m_desk;
    QRandomGenerator m_random;
    QMap<QString, int> &m_reached;
    QTimer m_answerer;
    int m_lines = 0;

    QMap<QString, QByteArray> m_files; // what should be on the disk
    QString m_file, m_text;            // what should be open
    QByteArray m_seen;                 // what its file held when the text last was that
    bool m_hasTyped = false, m_isPresetPrepared = false, m_isNoticeDue = false;

    // The answers given during this action.
    QString m_chosen;
    bool m_agreedToDrop = false, m_agreedToReplace = false, m_hasCancelled = false;
    bool m_isSaving = false, m_writesChoices = false;
};

} // namespace

class SequencesTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingIsLostOrPassedOffAsTheFile()
    {
        QMap<QString, int> reached;
        const int seeds = std::max(8, qEnvironmentVariableIntValue("SEQUENCE_SEEDS"));
        for (int seed = 1; seed <= seeds; seed++) {
            Person person(quint32(seed), reached);
            for (int i = 0; i < 100 && !QTest::currentTestFailed(); i++) {
                person.act();
                if (!QTest::currentTestFailed())
                    person.check();
            }
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("Seed %1: ").arg(seed) +
                                person.log.mid(std::max<qsizetype>(0, person.log.size() - 20)).join(", ")));
        }
        QCOMPARE(reached.size(), 17);
        for (auto hardCase = reached.cbegin(); hardCase != reached.cend(); ++hardCase)
            QVERIFY2(hardCase.value() > 0, qPrintable(hardCase.key()));
    }
};

SUITE(SequencesTest)
#include "sequences_test.moc"
