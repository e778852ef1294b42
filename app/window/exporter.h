#pragma once

#include "export/export.h"
#include "notices.h"
#include "watch_tab.h"

/// The window's ways to export, which all end in one background task.
class Exporter : public QObject
{
public:
    Exporter(Session &session, Banner &banner, const WatchTab &watch, QWidget *window);

    Task &task() { return m_task; }
    void exportStep();
    void copyStep();
    /// Given two collectors, it opens on their plots.
    void openDialog(const std::vector<const MtCollector *> &plotted = {});
    void exportCosts(const std::vector<CostRow> &rows);
    /// Asks before replacing any file.
    void write(const Export &job, const QString &path);

private:
    std::optional<Export> currentStep();
    void start(Task::Work work);

    Session &m_session;
    Banner &m_banner;
    const WatchTab &m_watch;
    QWidget *m_window;
    Task m_task;
};
