#pragma once

#include "document/object_table.h"
#include "document/session.h"

#include <QAbstractTableModel>
#include <QTableView>

/// The objects at a reader's step. It holds nothing but their number, and reads a cell when asked.
class ObjectModel : public QAbstractTableModel
{
public:
    ObjectModel(Session &session, QObject *parent) : QAbstractTableModel(parent), m_session(session) {}

    void setRun(const Cursor *cursor, std::vector<ObjectTable::Column> columns);
    void refresh();
    void reword();
    const std::vector<ObjectTable::Column> &columns() const { return m_columns; }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_columns.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Session &m_session;
    const Cursor *m_cursor = nullptr;
    std::vector<ObjectTable::Column> m_columns;
    int m_rows = 0;
};

class ObjectsView : public QTableView
{
    Q_OBJECT

public:
    explicit ObjectsView(Session &session);

    /// The reader must last until the next call. `givenOnly` leaves out what would answer a question.
    void setRun(const Cursor *cursor, bool givenOnly = false);
    void present(MtObject selected);
    /// At which no cell need be cut short.
    int naturalWidth() const { return m_naturalWidth; }
    int naturalHeight() const;

signals:
    void picked(MtObject object);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void measureColumns();

    Session &m_session;
    ObjectModel *m_model;
    const Cursor *m_cursor = nullptr;
    QList<int> m_widths;
    int m_naturalWidth = 0;
    bool m_presenting = false;
};
