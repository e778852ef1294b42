#include "objects_view.h"

#include "controls.h"
#include "render/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

using ObjectTable::Column;

void ObjectModel::setRun(const Cursor *cursor, std::vector<Column> columns)
{
    beginResetModel();
    m_cursor = cursor;
    m_columns = std::move(columns);
    m_rows = cursor ? int(cursor->step().objects) : 0;
    endResetModel();
}

void ObjectModel::refresh()
{
    const int rows = m_cursor ? int(m_cursor->step().objects) : 0;
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
}

void ObjectModel::reword()
{
    if (!m_columns.empty())
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    refresh();
}

QVariant ObjectModel::data(const QModelIndex &index, int role) const
{
    const MtObject object = MtObject(index.row()) + 1;
    const Theme &theme = Theme::of(QApplication::palette());
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
        return ObjectTable::cell(*m_cursor, object, m_columns[size_t(index.column())], m_session.texts());
    case Qt::ToolTipRole: return plainToolTip(data(index, Qt::DisplayRole).toString());
    case Qt::ForegroundRole:
        return m_cursor->object(object).state == MT_FREED ? QBrush(theme.softInk) : QVariant();
    case Qt::BackgroundRole:
        return object == m_cursor->step().active && m_columns.back() == Column::State
                   ? QBrush(theme.fill[MT_MARKED])
                   : QVariant();
    default: return {};
    }
}

QVariant ObjectModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || size_t(section) >= m_columns.size())
        return {};
    return ObjectTable::heading(m_columns[size_t(section)], m_session.texts());
}

ObjectsView::ObjectsView(Session &session) : m_session(session), m_model(new ObjectModel(session, this))
{
    const Controls controls(session);
    controls.named(this, "objects", TR("window", "Objects"));
    QTableView::setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(20);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &now) {
                if (!m_presenting)
                    emit picked(now.isEmpty() ? MtObject(MT_NULL) : MtObject(now.front().top()) + 1);
            });
    controls.follow(this, [this](const Texts &) {
        m_model->reword();
        measureColumns();
    });
}

void ObjectsView::setRun(const Cursor *cursor, bool givenOnly)
{
    m_cursor = cursor;
    m_model->setRun(cursor, !cursor ? std::vector<Column>()
                                    : (givenOnly ? ObjectTable::givenColumns
                                                 : ObjectTable::columns)(cursor->timeline()));
    scrollToTop();
    measureColumns();
}

void ObjectsView::present(MtObject selected)
{
    const QScopedValueRollback presenting(m_presenting, true);
    m_model->refresh();
    const MtObject inView = selected ? selected : m_cursor ? m_cursor->step().active : MtObject(MT_NULL);
    if (selected)
        selectionModel()->setCurrentIndex(m_model->index(int(selected) - 1, 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    else
        clearSelection();
    if (inView)
        scrollTo(m_model->index(int(inView) - 1, std::max(0, columnAt(0))));
}

/// From what the run could ever show, so that the columns hold still while it plays.
void ObjectsView::measureColumns()
{
    const Texts &texts = m_session.texts();
    m_widths.clear();
    for (const Column column : m_model->columns()) {
        int widest = fontMetrics().horizontalAdvance(ObjectTable::heading(column, texts)) + 2;
        for (const QString &sample : ObjectTable::samples(*m_cursor, column, texts))
            widest = std::max(widest, std::min(fontMetrics().horizontalAdvance(sample), 190));
        m_widths.push_back(widest + 10);
    }
    m_naturalWidth = std::accumulate(m_widths.begin(), m_widths.end(), 0) +
                     verticalScrollBar()->sizeHint().width() + 2 * frameWidth();
    shareWidth(*this, m_widths);
}

int ObjectsView::naturalHeight() const
{
    const int rows = m_cursor ? int(m_cursor->program().info().objects) : 0;
    return horizontalHeader()->sizeHint().height() + rows * verticalHeader()->defaultSectionSize() +
           2 * frameWidth();
}

void ObjectsView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    shareWidth(*this, m_widths);
}
