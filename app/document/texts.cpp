#include "texts.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <mutex>

namespace
{

QString catalogue(const char *name, const QString &code)
{
    return QString(":/translations/%1_%2.qm").arg(name, code);
}

QString lookUp(const QTranslator &translator, Phrase phrase, int plural)
{
    // In Qt 6.12, a translator that another thread is using answers with nothing.
    static std::mutex guard;
    const std::lock_guard alone(guard);
    return translator.translate(phrase.context, phrase.source, nullptr, plural);
}

} // namespace

QString fillIn(const QString &pattern, const Values &values, const QLocale &locale)
{
    QString text;
    qsizetype copied = 0;
    for (qsizetype open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', open + 1)) {
        const qsizetype close = pattern.indexOf('}', open);
        for (const Value &value : values) {
            if (QStringView(pattern).mid(open + 1, close - open - 1) != QLatin1String(value.placeholder))
                continue;
            text += QStringView(pattern).mid(copied, open - copied);
            text += value.number ? locale.toString(*value.number) : value.text;
            copied = close + 1;
        }
    }
    return text + pattern.mid(copied);
}

Texts::Texts(const char *code) : m_code(code), m_locale(m_code)
{
    if (!m_catalogue.load(catalogue("miettes", m_code)))
        qWarning("No catalogue for %s", code);
}

const Texts *Texts::find(const QString &code)
{
    static const Texts all[] = {Texts(codes[0]), Texts(codes[1]), Texts(codes[2])};
    for (const Texts &texts : all)
        if (texts.m_code == code)
            return &texts;
    return nullptr;
}

const Texts &Texts::ofSystem()
{
    for (const QString &language : QLocale::system().uiLanguages())
        if (const Texts *texts = find(language.section('-', 0, 0)))
            return *texts;
    return english();
}

QString Texts::operator()(Phrase phrase, const Values &values, int plural) const
{
    QString pattern = lookUp(m_catalogue, phrase, plural);
    if (pattern.isEmpty())
        pattern = QString::fromUtf8(phrase.source);
    if (plural >= 0)
        pattern.replace("%n", m_locale.toString(plural));
    return fillIn(pattern, values, m_locale);
}

QString Texts::list(const QStringList &shown, qsizetype total) const
{
    if (total == shown.size())
        return m_locale.createSeparatedList(shown);
    return (*this)(TRN("document", "{list} and %n more"), {{"list", shown.join(", ")}},
                   int(total - shown.size()));
}

std::optional<quint32> Texts::readNumber(const QString &typed, quint32 low, quint32 high) const
{
    // No keyboard has the narrow space that French groups with, and a space misleads in no language.
    const QString separator = "[\\s" + QRegularExpression::escape(m_locale.groupSeparator()) + "]";
    const QRegularExpression form("\\A(?:[0-9]+|[0-9]{1,3}(?:" + separator + "[0-9]{3})+)\\z",
                                  QRegularExpression::UseUnicodePropertiesOption);
    QString digits = typed.trimmed();
    if (!form.match(digits).hasMatch())
        return {};
    digits.removeIf([](QChar c) { return !c.isDigit(); });
    bool fits = false;
    const quint32 number = digits.toUInt(&fits);
    return fits && number >= low && number <= high ? std::optional(number) : std::nullopt;
}

void Texts::installForQt() const
{
    QCoreApplication *application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    QLocale::setDefault(m_locale);
    // Qt has a French catalogue of its own. Our Vietnamese one stands in for the one that it lacks.
    for (const char *name : {"qtbase", "miettes"}) {
        auto *translator = new QTranslator(application);
        if (translator->load(catalogue(name, m_code)))
            QCoreApplication::installTranslator(translator);
    }
}
