#include "desk.h"

#include "document/files.h"

namespace
{

QStringList placeholdersOf(const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(R"(\{\w+\}|%\d)").globalMatch(text))
        found += match.captured();
    found.sort();
    found.removeDuplicates();
    return found;
}

/// Every word that the window holds, in any tab, in sight or not.
QStringList wordsOf(Desk &desk)
{
    QStringList words;
    for (const QObject *object : desk.window().findChildren<QObject *>() + QObjectList{&desk.window()}) {
        if (qobject_cast<const QToolButton *>(object) && qobject_cast<const QTabBar *>(object->parent()))
            continue; // Qt's scroll buttons, which are never shown
        for (const char *property : {"text", "title", "windowTitle", "toolTip", "placeholderText",
                                     "accessibleName", "accessibleDescription", "markdown"})
            words += object->property(property).toString();
        if (const auto *bar = qobject_cast<const QTabBar *>(object))
            for (int i = 0; i < bar->count(); i++)
                words += bar->tabText(i);
        const auto *model = object->property("count").isValid() && qobject_cast<const QComboBox *>(object)
                                ? static_cast<const QComboBox *>(object)->model()
                                : nullptr;
        if (const auto *view = qobject_cast<const QAbstractItemView *>(object))
            model = view->model();
        for (int row = 0; model && row < model->rowCount(); row++)
            for (int column = 0; model->hasIndex(row, column); column++)
                words << model->index(row, column).data().toString()
                      << model->headerData(column, Qt::Horizontal).toString();
    }
    words.sort();
    words.removeDuplicates();
    return words;
}

void visitEverything(Desk &desk)
{
    desk.open(nineObjects);
    desk.type("option-heap", "wrong");
    for (const char *action : {"showCompare", "showPractise", "showEdit", "showWatch", "helpContents"})
        desk.trigger(action);
    desk.window().report(Failure(Failure::System, TR("document", "Cancelled.")));
    QTest::qWait(300);
}

} // namespace

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTranslationKeepsItsPlaceholders()
    {
        for (const QString code : Texts::codes) {
            QXmlStreamReader xml(resourceText(SOURCE_FOLDER "/translations/miettes_" + code + ".ts"));
            QString source;
            int checked = 0;
            while (xml.readNext() != QXmlStreamReader::EndDocument && !xml.hasError()) {
                if (xml.isStartElement() && xml.name() == u"source") {
                    source = xml.readElementText();
                    checked++;
                } else if (xml.isCharacters() && !xml.isWhitespace() && !source.isEmpty()) {
                    QCOMPARE(placeholdersOf(xml.text().toString()), placeholdersOf(source));
                    QVERIFY2(!xml.text().contains(u"(s)"), qPrintable(source));
                    QVERIFY2(code != "fr" ||
                                 !xml.text().toString().contains(QRegularExpression(" [:;?!»]|« ")),
                             qPrintable(source));
                } else if (xml.isEndElement() && xml.name() == u"message") {
                    source.clear();
                }
            }
            QVERIFY(!xml.hasError() && checked > 20);
        }
    }

    void afterASwitchTheWindowIsAsIfLaunchedInThatLanguage()
    {
        for (const auto &[from, to] : {std::pair("language-en", "language-fr"),
                                       {"language-fr", "language-vi"},
                                       {"language-vi", "language-en"}}) {
            QStringList words[2];
            for (const bool switches : {false, true}) {
                Desk desk;
                desk.trigger(switches ? from : to);
                visitEverything(desk);
                desk.trigger(to);
                words[switches] = wordsOf(desk);
            }
            for (const QString &word : std::as_const(words[1]))
                QVERIFY2(words[0].contains(word), qPrintable(word));
        }
    }

    void qtsOwnWordsFollow()
    {
        Desk desk;
        for (const auto &[language, cancel, paste] : {std::tuple("language-fr", "Annuler", "Coller"),
                                                      {"language-vi", "Hủy", "Dán"},
                                                      {"language-en", "Cancel", "Paste"}}) {
            desk.trigger(language);
            QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().remove('&'),
                     cancel);
            const std::unique_ptr<QMenu> menu(desk.find<QLineEdit>("seed")->createStandardContextMenu());
            QCOMPARE(menu->actions()[5]->text().remove('&').section('\t', 0, 0), paste);
        }
    }

    void lessonsAreTranslatedWhenShownAndWhenCopied()
    {
        for (const QString &id : lessonIds() + workloadIds()) {
            const Source lesson = Source::fromLesson(id);
            for (const char *code : {"fr", "vi"}) {
                const Texts &texts = *Texts::find(code);
                const Program copy(share(Source::fromText(lesson.editableText(texts))));
                const Program original(share(lesson));
                QCOMPARE(copy.title(texts), original.title(texts));
                for (quint32 i = 0; i < original.info().statements; i++)
                    QCOMPARE(copy.statement(i, texts) != original.statement(i, Texts::english()),
                             original.statement(i, texts).startsWith("note "));
            }
        }
        QVERIFY(lessonIds().size() >= 16);
        QCOMPARE(QDir(":/lessons").entryList({"*.heap"}).size(), lessonIds().size());
    }

    void aUsersBracesAndPercentsStayAsTyped()
    {
        Desk desk;
        desk.open("title <b>{object} %n %1 &amp;\nnote <i>{a}</i> %n\n");
        desk.click("next");
        QCOMPARE(desk.shown("narration"), "<i>{a}</i> %n");
        QVERIFY(desk.shown("title").startsWith("<b>{object} %n %1 &amp;"));
        for (const QLabel *label : desk.window().findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }
};

SUITE(LanguagesTest)
#include "languages_test.moc"
