#include "failure.h"

namespace
{

Failure noMemory()
{
    return {Failure::System,
            TR("document", "This computer has run out of memory. Try a smaller scenario or export.")};
}

} // namespace

QString Failure::sentence(const Texts &texts) const
{
    const Values where = {{"file", file}, {"line", line}, {"column", column}, {"cause", cause(texts)}};
    if (line == 0)
        return file.isEmpty() ? cause(texts) : texts(TR("document", "{file}: {cause}"), where);
    return texts(file.isEmpty() ? TR("document", "Line {line}, column {column}: {cause}")
                                : TR("document", "{file}, line {line}, column {column}: {cause}"),
                 where);
}

void require(MtStatus status, const MtProblem &problem, const QString &file)
{
    if (status == MT_OK)
        return;
    if (status == MT_NO_MEMORY)
        throw noMemory();
    if (status == MT_CANCELLED)
        throw Failure(Failure::Cancelled, TR("document", "Cancelled."));
    Failure failure(Failure::WrongInput, corePhrase(problem.text),
                    {{"name", QString::fromUtf8(problem.name)},
                     {"hint", QString::fromUtf8(problem.hint)},
                     {"number", qint64(problem.number)}});
    failure.file = file;
    failure.line = int(problem.line);
    failure.column = int(problem.column);
    failure.length = int(problem.length);
    throw Failure(failure);
}

std::optional<Failure> attempt(const std::function<void()> &work)
{
    try {
        work();
        return {};
    } catch (const Failure &failure) {
        return failure;
    } catch (const std::bad_alloc &) {
        return noMemory();
    }
}
