#include "notices.h"

#include "icons.h"
#include "qt_versions.h"

#include <QToolButton>

Banner::Banner(Session &session) : m_session(session), m_text(plainLabel())
{
    const Controls controls(session);
    setObjectName("banner");
    setFrameShape(QFrame::Box);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setObjectName("bannerText");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_button = controls.button("bannerOffer", TR("window", "Close"), this, [this] {
        hide();
        std::exchange(m_accept, nullptr)();
    });
    auto *close = controls.named(new QToolButton, "bannerClose", TR("window", "Close"));
    close->setIcon(iconOf(Symbol::Close));
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    QBoxLayout *line = row({m_text, m_button, close}, 6);
    line->setStretch(0, 1);
    setLayout(line);
    controls.follow(this, [this](const Texts &texts) { reword(texts); });
    hide();
}

void Banner::reword(const Texts &texts)
{
    m_text->setText(m_message ? m_message(texts) : QString());
    m_button->setText(m_offer ? texts(m_offer) : QString());
    m_button->setVisible(bool(m_offer));
}

void Banner::say(Wording message, Phrase offer, std::function<void()> accept)
{
    m_message = std::move(message);
    m_messageNumber++;
    m_offer = offer;
    m_accept = std::move(accept);
    reword(m_session.texts());
    show();
    announce(m_text, m_text->text());
}

void Banner::report(const Failure &failure, Phrase offer, std::function<void()> accept)
{
    say([failure](const Texts &texts) { return failure.sentence(texts); }, offer, std::move(accept));
}

TaskBar::TaskBar(Session &session, Task &task, const char *cancelId, Phrase activity)
{
    const Controls controls(session);
    auto *bar = controls.named(new QProgressBar, "progress", activity);
    bar->setFixedSize(100, 12);
    bar->setTextVisible(false);
    setLayout(row({controls.label(activity), bar,
                   controls.button(cancelId, TR("window", "Cancel"), this, [&task] { task.cancel(); })}));

    auto *poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this, bar, &task] {
        bar->setValue(int(100 * task.fraction()));
        show();
    });
    connect(&task, &Task::runningChanged, this, [this, poll](bool running) {
        running ? poll->start(100) : poll->stop();
        hide();
    });
    hide();
}
