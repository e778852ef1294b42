#include "notices.h"

#include "appearance.h"
#include "qt_versions.h"

#include <QFileDialog>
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
    bar->setFixedSize(140, 12);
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

QMessageBox::StandardButton ask(QWidget *parent, const QString &question,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::Question, "Ramasse-miettes", question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return QMessageBox::StandardButton(box.exec());
}

bool confirm(QWidget *parent, const QString &question)
{
    return ask(parent, question, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

QString chooseFileToWrite(QWidget *parent, Session &session, const QString &name,
                          const std::vector<std::pair<QString, QString>> &kinds, bool confirmsOverwrite)
{
    QFileDialog dialog(parent, session.texts()(TR("window", "Save as")),
                       session.storage().value("folder").toString());
    QStringList filters;
    for (const auto &[kind, ending] : kinds)
        filters += kind + " (*." + ending + ')';
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, !confirmsOverwrite);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.front().second);
    dialog.selectFile(name + '.' + kinds.front().second);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString &filter) {
        dialog.setDefaultSuffix(kinds[size_t(std::max<qsizetype>(0, filters.indexOf(filter)))].second);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void rememberFolderOf(const QString &path, Session &session)
{
    if (!path.isEmpty())
        session.storage().setValue("folder", QFileInfo(path).absolutePath());
}
