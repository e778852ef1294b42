#include "tab.h"

#include "document/session.h"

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
