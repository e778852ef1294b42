#include "layouts.h"

namespace
{

QBoxLayout *line(QBoxLayout::Direction direction, std::initializer_list<QObject *> items, int margin)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(6);
    for (QObject *item : items) {
        if (auto *widget = qobject_cast<QWidget *>(item))
            layout->addWidget(widget);
        else if (auto *inner = qobject_cast<QLayout *>(item))
            layout->addLayout(inner);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

void shareWidth(QTableView &table, const QList<int> &naturalWidths)
{
    const int spare = std::max(0, table.viewport()->width() -
                                      std::accumulate(naturalWidths.begin(), naturalWidths.end(), 0));
    for (int i = 0; i < naturalWidths.size(); i++)
        table.setColumnWidth(i, naturalWidths[i] + spare / int(naturalWidths.size()));
}

QBoxLayout *row(std::initializer_list<QObject *> items, int margin)
{
    return line(QBoxLayout::LeftToRight, items, margin);
}

QBoxLayout *column(std::initializer_list<QObject *> items, int margin)
{
    return line(QBoxLayout::TopToBottom, items, margin);
}

QWidget *holding(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}
