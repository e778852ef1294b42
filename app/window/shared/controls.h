#pragma once

#include "document/session.h"
#include "layouts.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

/// Makes ordinary controls whose words follow the session's language. Their IDs are their object names.
class Controls
{
public:
    explicit Controls(Session &session) : m_session(session) {}

    /// Calls `word` now, and after each change of language for as long as `owner` lives.
    void follow(QObject *owner, const std::function<void(const Texts &)> &word) const;
    /// What a screen reader calls it.
    template <typename Widget> Widget *named(Widget *widget, const char *id, Phrase name) const
    {
        widget->setObjectName(id);
        follow(widget, [=](const Texts &texts) { widget->setAccessibleName(texts(name)); });
        return widget;
    }

    QLabel *label(Phrase text, QWidget *buddy = nullptr) const;
    QLabel *heading(Phrase text) const;
    QPushButton *button(const char *id, Phrase text, QObject *receiver, std::function<void()> act) const;
    QComboBox *choice(const char *id, Phrase name,
                      const std::vector<std::pair<QVariant, Phrase>> &items) const;
    /// Its items' data are the collectors' IDs.
    QComboBox *collectorChoice(const char *id, Phrase name) const;
    QAction *action(const char *id, Phrase text, const QList<QKeySequence> &keys, QObject *owner,
                    std::function<void()> act) const;

private:
    Session &m_session;
};

/// A label that never takes its text for HTML.
QLabel *plainLabel(bool wraps = true);
/// A plain line that asks for no width, and ends in … where it is given too little.
QLabel *titleLabel();
/// A plain label in the theme's colour for errors.
QLabel *errorLabel(const char *id);
void showIfAny(QLabel *label, const QString &text);
QString plainToolTip(const QString &text);
/// For a menu, where & marks a shortcut.
QString withoutMnemonics(QString text);
/// Selects the item with this data, or else the first.
void selectData(QComboBox *box, const QVariant &data);
const MtCollector *chosenCollector(const QComboBox *box);
