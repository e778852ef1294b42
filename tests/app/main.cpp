#include "suite.h"

#include "document/files.h"
#include "window/application.h"

QMap<QString, SuiteMaker> &suites()
{
    static QMap<QString, SuiteMaker> all;
    return all;
}

int main(int argc, char **argv)
{
    // For the test that kills a process while it saves.
    while (argc == 3 && qstrcmp(argv[1], "save-for-ever") == 0)
        for (const char letter : {'a', 'b'})
            attempt([&] { writeAtomically(QString::fromLocal8Bit(argv[2]), QByteArray(1 << 20, letter)); });

#ifdef Q_OS_WIN
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // or the report would go to a debugger
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QTEST_FUNCTION_TIMEOUT", "1800000");
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    Application application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);

    QStringList arguments = QApplication::arguments();
    const SuiteMaker make = suites().value(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (!make)
        qFatal("Name a suite: %s", qPrintable(suites().keys().join(' ')));
    return QTest::qExec(make().get(), arguments);
}
