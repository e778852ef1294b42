#include "tab.h"

#include "step_view.h"

GraphView *Tab::graph() const
{
    return view().graph();
}

void Tab::takeFocus()
{
    graph()->setFocus();
}

LazyTab::LazyTab(Session &session)
{
    connect(&session, &Session::timelineChanged, this, &LazyTab::outdate);
}

void LazyTab::outdate()
{
    m_outdated = !isVisible();
    if (m_outdated)
        forget();
    else
        catchUp();
}

void LazyTab::showEvent(QShowEvent *)
{
    if (std::exchange(m_outdated, false))
        catchUp();
}
