#pragma once

#include <QLocale>
#include <QString>
#include <QTranslator>

#include <array>
#include <optional>
#include <vector>

/// An English source string, to be translated when it is shown.
struct Phrase {
    const char *context = nullptr;
    const char *source = nullptr;

    explicit operator bool() const { return source; }
};

// lupdate knows these as QT_TRANSLATE_NOOP and QT_TRANSLATE_N_NOOP.
#define TR(context, source) (Phrase{context, source})
#define TRN(context, source) (Phrase{context, source})

inline Phrase corePhrase(const char *source)
{
    return {"core", source};
}

/// What takes the place of a {placeholder}. A number is grouped as the language does.
struct Value {
    Value(const char *placeholder, QString text) : placeholder(placeholder), text(std::move(text)) {}
    Value(const char *placeholder, qint64 number) : placeholder(placeholder), number(number) {}

    const char *placeholder;
    QString text;
    std::optional<qint64> number;
};

using Values = std::vector<Value>;

/// Values go in verbatim, even if they hold braces.
QString fillIn(const QString &pattern, const Values &values, const QLocale &locale = QLocale::c());

/// One language. An export can use any of them, on any thread, whatever the window is showing.
class Texts
{
public:
    static constexpr std::array<const char *, 3> codes = {"en", "fr", "vi"};

    /// Null for another language.
    static const Texts *find(const QString &code);
    static const Texts &english() { return *find("en"); }
    static const Texts &ofSystem();

    /// `plural` picks the form and replaces %n.
    QString operator()(Phrase phrase, const Values &values = {}, int plural = -1) const;
    QString core(const char *source) const { return (*this)(corePhrase(source)); }
    /// "A, B and C", or "A, B, C and 5 more" when `shown` is only the first of `total`.
    QString list(const QStringList &shown, qsizetype total) const;
    /// A whole number as a person types it in this language, from `low` to `high`.
    std::optional<quint32> readNumber(const QString &typed, quint32 low, quint32 high) const;

    const QString &code() const { return m_code; }
    const QLocale &locale() const { return m_locale; }
    QString nativeName() const { return (*this)(TR("document", "English")); }
    /// Makes Qt's own buttons, dialogs and menus speak this language.
    void installForQt() const;

private:
    explicit Texts(const char *code);

    QString m_code;
    QLocale m_locale;
    QTranslator m_catalogue;
};
