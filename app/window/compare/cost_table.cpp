#include "cost_table.h"

#include "window/shared/controls.h"

#include <QHeaderView>

namespace
{

/// Shows a text, and sorts by a number.
class RankedItem : public QTableWidgetItem
{
public:
    RankedItem(const QString &text, double rank, Qt::Alignment side) : QTableWidgetItem(text), m_rank(rank)
    {
        setData(Qt::TextAlignmentRole, int(side | Qt::AlignVCenter));
    }

    bool operator<(const QTableWidgetItem &other) const override
    {
        return m_rank < static_cast<const RankedItem &>(other).m_rank;
    }

private:
    double m_rank;
};

/// On two lines, so that sixteen columns fit a laptop.
QString folded(QString heading)
{
    qsizetype best = -1;
    for (qsizetype at = heading.indexOf(' '); at >= 0; at = heading.indexOf(' ', at + 1))
        if (best < 0 || std::abs(2 * at - heading.size()) < std::abs(2 * best - heading.size()))
            best = at;
    return best < 0 ? heading : heading.replace(best, 1, '\n');
}

} // namespace

CostTable::CostTable(Session &session) : QTableWidget(0, 2 + MT_COSTS), m_session(session)
{
    const Controls controls(session);
    controls.named(this, "costs", TR("window", "Costs"));
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    // Enter on a cell is the keyboard's click on its heading.
    connect(this, &QTableWidget::cellActivated, this, [this](int, int column) {
        const bool again = horizontalHeader()->sortIndicatorSection() == column &&
                           horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        sortByColumn(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    controls.follow(this, [this](const Texts &texts) { fill(texts); });
}

void CostTable::setRows(std::vector<CostRow> rows)
{
    m_rows = std::move(rows);
    fill(m_session.texts());
}

void CostTable::fill(const Texts &texts)
{
    setSortingEnabled(false);
    setHorizontalHeaderLabels({texts(TR("window", "Collector")), texts(TR("window", "Outcome"))});
    for (int cost = 0; cost < MT_COSTS; cost++) {
        auto *heading = new QTableWidgetItem(folded(texts.core(mt_cost_name(MtCost(cost)).label)));
        heading->setToolTip(texts.core(mt_cost_meaning(MtCost(cost))));
        setHorizontalHeaderItem(2 + cost, heading);
    }
    setRowCount(int(m_rows.size()));
    for (int i = 0; i < rowCount(); i++) {
        const CostRow &result = m_rows[size_t(i)];
        setItem(i, 0, new RankedItem(texts.core(result.collector->name.label), i, Qt::AlignLeft));
        setItem(i, 1,
                new RankedItem(texts.core(result.outcomeName().label),
                               result.limit ? qInf() : double(result.outcome), Qt::AlignLeft));
        item(i, 1)->setToolTip(result.limit ? plainToolTip(result.limit->cause(texts)) : QString());
        for (size_t cost = 0; cost < MT_COSTS; cost++)
            setItem(i, 2 + int(cost),
                    result.limit ? new RankedItem("–", qInf(), Qt::AlignRight)
                                 : new RankedItem(costText(result.costs[cost], texts), result.costs[cost],
                                                  Qt::AlignRight));
    }
    resizeColumnsToContents(); // before sorting is on, or each heading keeps room for an arrow
    setSortingEnabled(true);
    m_naturalWidths.clear();
    for (int i = 0; i < columnCount(); i++)
        m_naturalWidths += columnWidth(i);
    shareWidth(*this, m_naturalWidths);
}

void CostTable::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    shareWidth(*this, m_naturalWidths);
}
