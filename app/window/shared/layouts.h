#pragma once

#include <QBoxLayout>
#include <QTableView>

/// Gives each column its natural width, and an equal part of what is left.
void shareWidth(QTableView &table, const QList<int> &naturalWidths);

/// Widgets and layouts in a line. A null item is a stretch.
QBoxLayout *row(std::initializer_list<QObject *> items, int margin = 0);
QBoxLayout *column(std::initializer_list<QObject *> items, int margin = 0);
QWidget *holding(QLayout *layout);
