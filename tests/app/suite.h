#pragma once

#include <QtTest>

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;

/// By the name of the suite's file.
QMap<QString, SuiteMaker> &suites();

#define SUITE(Class)                                                                                         \
    [[maybe_unused]] static const auto registered##Class = suites()                                          \
                                                               .insert(QFileInfo(__FILE__).baseName(), [] {  \
                                                                   return std::make_unique<Class>();         \
                                                               });
