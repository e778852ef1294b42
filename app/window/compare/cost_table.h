#pragma once

#include "document/comparison.h"
#include "document/session.h"

#include <QTableWidget>

/// Every collector against every cost. A click on a heading sorts by it.
class CostTable : public QTableWidget
{
public:
    explicit CostTable(Session &session);

    void setRows(std::vector<CostRow> rows);
    const std::vector<CostRow> &rows() const { return m_rows; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fill(const Texts &texts);

    Session &m_session;
    std::vector<CostRow> m_rows;
    QList<int> m_naturalWidths;
};
