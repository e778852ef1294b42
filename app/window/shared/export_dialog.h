#pragma once

#include "controls.h"
#include "export/export.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

/// The choices of an export, with a preview. They are remembered for the next time.
class ExportDialog : public QDialog
{
public:
    /// `start` has the run and the current step. With two collectors to plot, it opens on the plots.
    ExportDialog(Session &session, Export start, QWidget *parent);

    /// Throws if a choice is wrong.
    Export chosen() const;

protected:
    void done(int result) override;
    /// Also comes before it is first shown.
    void resizeEvent(QResizeEvent *event) override;

private:
    void addChoices();
    void addPanels();
    void showApplicable();
    void preview();
    void showProblem(const Failure &failure);

    Session &m_session;
    Controls m_controls;
    Export m_start;
    QFormLayout *m_form;
    QComboBox *m_layout = nullptr, *m_format = nullptr, *m_steps = nullptr, *m_language = nullptr,
              *m_theme = nullptr, *m_paper = nullptr, *m_separator = nullptr;
    QLineEdit *m_range = nullptr, *m_seed = nullptr;
    QDoubleSpinBox *m_scale = nullptr;
    QSpinBox *m_perPage = nullptr, *m_variants = nullptr;
    QCheckBox *m_transparent = nullptr, *m_live = nullptr;
    QWidget *m_panelBox = nullptr;
    std::vector<QCheckBox *> m_panels;
    QLabel *m_preview, *m_summary, *m_problem;
    QPushButton *m_go = nullptr;
    Task m_previewing;
};
