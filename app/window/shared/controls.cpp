#include "controls.h"

#include "render/theme.h"

#include <QApplication>
#include <QPainter>
#include <QTextDocument>

namespace
{

class ErrorLabel : public QLabel
{
protected:
    void paintEvent(QPaintEvent *event) override
    {
        const QColor wanted = Theme::of(QApplication::palette()).error;
        if (palette().color(QPalette::WindowText) != wanted) {
            QPalette coloured;
            coloured.setColor(QPalette::WindowText, wanted);
            setPalette(coloured);
        }
        QLabel::paintEvent(event);
    }
};

class TitleLabel : public QLabel
{
protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).drawText(rect(), int(alignment()),
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

void Controls::follow(QObject *owner, const std::function<void(const Texts &)> &word) const
{
    word(m_session.texts());
    QObject::connect(&m_session, &Session::languageChanged, owner,
                     [word, &session = m_session] { word(session.texts()); });
}

QLabel *Controls::label(Phrase text, QWidget *buddy) const
{
    QLabel *label = plainLabel(false);
    label->setBuddy(buddy);
    follow(label, [=](const Texts &texts) { label->setText(texts(text)); });
    return label;
}

QLabel *Controls::heading(Phrase text) const
{
    QLabel *heading = label(text);
    QFont bold;
    bold.setBold(true);
    heading->setFont(bold);
    return heading;
}

QPushButton *Controls::button(const char *id, Phrase text, QObject *receiver, std::function<void()> act) const
{
    auto *button = new QPushButton;
    button->setObjectName(id);
    button->setAutoDefault(false);
    follow(button, [=](const Texts &texts) { button->setText(texts(text)); });
    QObject::connect(button, &QPushButton::clicked, receiver, std::move(act));
    return button;
}

QComboBox *Controls::choice(const char *id, Phrase name,
                            const std::vector<std::pair<QVariant, Phrase>> &items) const
{
    auto *box = named(new QComboBox, id, name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(16);
    for (const auto &item : items)
        box->addItem({}, item.first);
    follow(box, [=](const Texts &texts) {
        for (size_t i = 0; i < items.size(); i++)
            box->setItemText(int(i), texts(items[i].second));
    });
    return box;
}

QComboBox *Controls::collectorChoice(const char *id, Phrase name) const
{
    std::vector<std::pair<QVariant, Phrase>> items;
    for (const MtCollector *collector : allCollectors())
        items.emplace_back(collector->name.id, corePhrase(collector->name.label));
    return choice(id, name, items);
}

QAction *Controls::action(const char *id, Phrase text, const QList<QKeySequence> &keys, QObject *owner,
                          std::function<void()> act) const
{
    auto *action = new QAction(owner);
    action->setObjectName(id);
    action->setShortcuts(keys);
    action->setMenuRole(QAction::NoRole); // macOS would guess roles from the English words
    follow(action, [=](const Texts &texts) { action->setText(texts(text)); });
    QObject::connect(action, &QAction::triggered, owner, std::move(act));
    return action;
}

QLabel *plainLabel(bool wraps)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    return label;
}

QLabel *titleLabel()
{
    auto *label = new TitleLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLabel *errorLabel(const char *id)
{
    auto *label = new ErrorLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->hide();
    return label;
}

void showIfAny(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

void selectData(QComboBox *box, const QVariant &data)
{
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

const MtCollector *chosenCollector(const QComboBox *box)
{
    return allCollectors()[size_t(box->currentIndex())];
}
