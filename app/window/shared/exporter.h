#pragma once

#include "export/export.h"
#include "notices.h"
#include "step_view.h"

/// The window's ways to export, which all end in one background task.
class Exporter : public QObject
{
public:
    using FindView = std::function<const StepView &()>;

    /// It exports what `inSight` shows.
    Exporter(Session &session, Banner &banner, FindView inSight, QWidget *window);

    Task &task() { return m_task; }
    /// Asks, if an export would be lost.
    bool mayLeave();
    void exportStep();
    void copyStep();
    /// Given two collectors, it opens on their plots.
    void openDialog(const std::vector<const MtCollector *> &plotted = {});
    void exportCosts(const std::vector<CostRow> &rows);
    /// Asks before replacing any file, or mixing its frames with others.
    void write(const Export &job, const QString &path);

private:
    std::optional<Export> currentStep();
    /// It need not be the scenario in sight.
    void protectOpenFile(const QStringList &files) const;
    bool mayWrite(QStringList files, const QStringList &staleFrames) const;
    void start(Task::Work work);
    void report(const Failure &failure);

    Session &m_session;
    Banner &m_banner;
    FindView m_inSight;
    QWidget *m_window;
    Task m_task;
};
