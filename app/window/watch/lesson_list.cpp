#include "lesson_list.h"

#include "window/shared/controls.h"

LessonList::LessonList(Session &session) : m_session(session)
{
    const Controls controls(session);
    controls.named(this, "lessons", TR("window", "Lessons"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setMinimumHeight(50);
    const auto choose = [this](const QListWidgetItem *item) {
        const QString id = item->data(Qt::UserRole).toString();
        if (!id.isEmpty())
            emit chosen(id);
        showOpenOne(); // the choice may have been cancelled
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&session, &Session::timelineChanged, this, &LessonList::showOpenOne);
    controls.follow(this, [this](const Texts &texts) { fill(texts); });
}

void LessonList::fill(const Texts &texts)
{
    clear();
    for (const QString &id : lessonIds()) {
        auto *item = new QListWidgetItem(QString::number(count() + 1) + ". " + lessonTitle(id, texts), this);
        item->setData(Qt::UserRole, id);
    }
    auto *heading = new QListWidgetItem(texts(TR("window", "Workloads")), this);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setFlags(Qt::ItemIsEnabled);
    for (const QString &id : workloadIds())
        (new QListWidgetItem(lessonTitle(id, texts), this))->setData(Qt::UserRole, id);
    showOpenOne();
}

void LessonList::showOpenOne()
{
    const QString open = m_session.cursor() ? m_session.cursor()->program().source()->lesson : QString();
    clearSelection();
    for (int i = 0; i < count() && !open.isEmpty(); i++)
        if (item(i)->data(Qt::UserRole) == open)
            setCurrentRow(i);
}
