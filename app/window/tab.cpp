#include "tab.h"

#include "graph_view.h"

void Tab::takeFocus()
{
    graph()->setFocus();
}

LazyTab::LazyTab(Session &session)
{
    connect(&session, &Session::recordingChanged, this, &LazyTab::outdate);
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
