#pragma once

#include "main_window.h"

#include <QApplication>
#include <QPointer>

class Application : public QApplication
{
public:
    Application(int &argc, char **argv);

    void setWindow(MainWindow *window) { m_window = window; }

protected:
    /// Memory can run out in any handler. That is reported, and the window carries on.
    bool notify(QObject *receiver, QEvent *event) override;
    /// macOS asks for a file to be opened by an event, not an argument. Its Dock asks to quit by another.
    bool event(QEvent *event) override;

private:
    /// On AZERTY and others a digit needs Shift. Its key does without, where no other shortcut has taken it.
    bool actsOnDigit(QObject *receiver, QEvent *event);
    /// Qt would dismiss an open question, and take a window that is asking one for closed.
    bool closesWindow();
    /// A dialog that is open is about the present scenario, which must not change under it.
    void openWhenFree(const QString &path);

    QPointer<MainWindow> m_window;
};
