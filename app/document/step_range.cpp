#include "step_range.h"

#include "failure.h"

StepRange StepRange::read(const QString &typed, quint32 lastStep, const Texts &texts)
{
    const QStringList ends = typed.trimmed().toLower().replace(u'–', '-').replace("all", "0-last").split('-');
    const auto step = [&](const QString &end) {
        return end.trimmed() == "last" ? lastStep : texts.readNumber(end, 0, lastStep);
    };
    const std::optional<quint32> first = step(ends.front()), last = step(ends.back());
    if (ends.size() > 2 || !first || !last || *first > *last)
        throw Failure(Failure::WrongInput,
                      TR("document", "“{value}” is not a step from 0 to {last}, nor a range such as "
                                     "0-{last}."),
                      {{"value", typed}, {"last", QString::number(lastStep)}});
    return {*first, *last};
}
