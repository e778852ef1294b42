#pragma once

#include "document/session.h"

#include <QListWidget>

/// The lessons and the workloads, with the open one selected.
class LessonList : public QListWidget
{
    Q_OBJECT

public:
    explicit LessonList(Session &session);

signals:
    void chosen(const QString &id);

private:
    void fill(const Texts &texts);
    void showOpenOne();

    Session &m_session;
};
