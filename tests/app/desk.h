#pragma once

#include "shell.h"
#include "suite.h"
#include "window/edit/text_editor.h"
#include "window/main_window.h"

#include <QtWidgets>

/// The real window on settings of its own, and a person's hands on it. A warning from Qt fails the test,
/// and so does a reply to a dialog that never opens.
class Desk : public Shell
{
public:
    /// Two desks can share a settings folder.
    explicit Desk(const QString &settings = {});
    ~Desk();

    /// Drops the window without closing it, as a crash would, and launches again.
    void relaunch(const QString &file = {});
    QString settingsFolder() const { return m_settings; }
    Session &session() { return *m_session; }
    MainWindow &window() { return *m_window; }
    const Cursor &cursor() const { return *m_session->cursor(); }
    quint32 step() { return m_session->player().step(); }

    /// The one in sight, if there are several.
    template <typename Type> Type *find(const char *id) const
    {
        const QList<Type *> all = m_window->findChildren<Type *>(id);
        for (Type *candidate : all)
            if (const auto *widget = qobject_cast<QWidget *>(candidate); widget && widget->isVisible())
                return candidate;
        if (all.isEmpty())
            qFatal("Nothing is called %s", id);
        return all.front();
    }

    GraphView *graph() const { return find<GraphView>("graph"); }
    TextEditor *editor() const { return static_cast<TextEditor *>(find<QPlainTextEdit>("editor")); }
    /// What a label says, or nothing if it is out of sight.
    QString shown(const char *id) const;
    static NodeView node(const GraphView *view, const QString &name);
    static QPoint pointOf(const GraphView *view, const QString &name);
    /// A column of the table of objects, joined by spaces.
    QString column(const QString &heading) const;

    void click(const char *id);
    void trigger(const char *id);
    void choose(const char *id, const QVariant &data);
    void type(const char *id, const QString &text);
    void press(int key, Qt::KeyboardModifiers modifiers = {});
    static void drag(QWidget *widget, QPoint from, QPoint to);
    void open(const QByteArray &program, const QString &name = "scenario.heap");
    /// Deals with the next dialog or menu that opens.
    void whenAsked(const std::function<void(QWidget *)> &reply);
    void reply(QMessageBox::StandardButton button);
    void replyWithFile(const QString &file);
    static void chooseFile(QFileDialog *dialog, const QString &file);
    bool isWaitingToReply() const { return !m_replies.isEmpty(); }
    /// Until no work is left in the background.
    void settle();

private:
    void launch(const QString &file = {});
    void drop();
    void verifyAllReplied();

    QString m_settings;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;
    QList<std::function<void(QWidget *)>> m_replies;
    int m_repliesOwed = 0; // also one that has left the list, for a dialog that closed before it came
    QTimer m_replier;
    QtMessageHandler m_formerHandler;
};
