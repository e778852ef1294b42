#pragma once

#include "window/shared/controls.h"

#include <QLineEdit>

/// The form: what to prepare. It shows the session's inputs, and says what is wrong with them.
class SetupForm : public QWidget
{
    Q_OBJECT

public:
    explicit SetupForm(Session &session);

signals:
    void prepareAsked();

private:
    struct Field {
        QWidget *control = nullptr;
        QWidget *block = nullptr; // with its label and its message
        QLabel *error = nullptr;
    };

    QWidget *addField(int key, QWidget *control, Phrase label);
    QLineEdit *textField(const char *id, Phrase name, const std::function<QString &(Inputs &)> &value);
    QComboBox *choiceField(QComboBox *box, const std::function<QString &(Inputs &)> &value);
    QWidget *optionField(int key, const MtOption &option);
    void prepare();
    void showInputs();
    void showHeaps();
    void showRoots(quint32 objects);
    void showOption(int key, const MtOption *option, const MtCollector &collector);

    Session &m_session;
    Controls m_controls;
    QComboBox *m_collector, *m_heap, *m_root;
    QLineEdit *m_count, *m_seed;
    QLabel *m_stale;
    QPushButton *m_clear;
    std::map<int, Field> m_fields; // by Request::Field or option
    bool m_showing = false;
};
