// The graph is one widget, so its nodes are described to screen readers as if they were its children.
#include "graph_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace
{

class AccessibleNode : public QAccessibleInterface
{
public:
    AccessibleNode(GraphView *view, int index) : m_view(view), m_index(size_t(index)) {}

    size_t index() const { return m_index; }
    bool isValid() const override { return m_view && m_index < m_view->picture().nodes.size(); }
    QObject *object() const override { return nullptr; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_view); }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text, const QString &) override {}
    QString text(QAccessible::Text which) const override
    {
        return isValid() && which == QAccessible::Name ? m_view->describe(node()) : QString();
    }

    QRect rect() const override
    {
        return isValid() ? m_view->toView()
                               .mapRect(outlineOf(node().node))
                               .toRect()
                               .translated(m_view->mapToGlobal(QPoint()))
                         : QRect();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.selectable = state.focusable = true;
        state.selected = isValid() && node().look.selected;
        state.focused = state.selected && m_view->hasFocus();
        return state;
    }

private:
    const NodeView &node() const { return m_view->picture().nodes[m_index]; }

    QPointer<GraphView> m_view;
    size_t m_index;
};

class AccessibleGraph : public QAccessibleWidget
{
public:
    explicit AccessibleGraph(GraphView *view) : QAccessibleWidget(view, QAccessible::List) {}

    ~AccessibleGraph() override
    {
        for (const QAccessible::Id id : std::as_const(m_children))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return view() ? int(view()->picture().nodes.size()) : 0; }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_children.contains(index))
            m_children[index] = QAccessible::registerAccessibleInterface(new AccessibleNode(view(), index));
        return QAccessible::accessibleInterface(m_children[index]);
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *node = dynamic_cast<const AccessibleNode *>(child);
        return node ? int(node->index()) : -1;
    }

private:
    GraphView *view() const { return qobject_cast<GraphView *>(object()); }

    mutable QHash<int, QAccessible::Id> m_children;
};

QAccessibleInterface *accessibleFor(const QString &, QObject *object)
{
    auto *view = qobject_cast<GraphView *>(object);
    return view ? new AccessibleGraph(view) : nullptr;
}

} // namespace

void installGraphAccessibility()
{
    QAccessible::installFactory(accessibleFor);
}

void announceFocusedNode(GraphView *view, int index)
{
    QAccessibleEvent event(view, QAccessible::Focus);
    event.setChild(index);
    QAccessible::updateAccessibility(&event);
}
