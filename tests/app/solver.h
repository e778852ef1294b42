#pragma once

#include <QtCore>

/// What a student reads on an English worksheet, its picture aside.
struct Given {
    QString rules;                  // all that stands above the picture
    QString roots;                  // "x = A, y = null"
    std::vector<QStringList> table; // with its headings
    QStringList program;
};

/// A student who knows no collector, and follows only the rules on the sheet. It shares no code with the
/// product, and throws a QString when it needs a rule that the sheet does not state.
class Solver
{
public:
    explicit Solver(const Given &given);

    /// In the words of a key. A question with a blank for each object gets them all, with spaces between.
    QString answer(const QString &question, const QStringList &blanks) const;

private:
    struct Object {
        QString name;
        int address, size;
        bool old;
        QStringList labels;
        std::vector<int> fields; // 0 is null
        bool freed = false, seen = false;
        int count = 0;
    };

    struct Place {
        int holder, field; // the roots are the fields of object 0
    };

    struct Stop {
        QString why;
    };

    bool says(const char *words) const { return m_rules.contains(QString::fromUtf8(words)); }
    void need(const char *words) const;
    int named(const QString &name) const;
    void readFields(const QString &text, Object &object);
    std::vector<int> inMemory() const;
    std::vector<bool> reached() const;
    QString names(const std::vector<int> &objects) const;

    void run(const QStringList &lines);
    void execute(const QString &line);
    void touch(int object) const;
    std::pair<Place, int> evaluate(const QString &path);
    void store(Place place, int target);
    int allocate(const QString &text);
    std::optional<int> findRoom(int size);
    void release(int object);

    void collect(bool full);
    void startTrace(bool youngOnly);
    void see(int object);
    void visit(int object);
    void visitWaiting(int most);
    void move();
    void count(int object, int change, bool freeing);
    void cascade(int object);
    bool isCounting() const { return says("A count is the number"); }
    bool isHeld(int object) const;

    QString m_rules;
    std::vector<Object> m_objects;
    int m_cells = 0, m_base = 0, m_otherBase = 0, m_top = 0, m_unnamed = 0;
    std::vector<int> m_freed, m_visited, m_reusable;
    QList<int> m_waiting;
    bool m_inCycle = false, m_youngOnly = false;
    QString m_stoppedBy;
};
