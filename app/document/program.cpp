#include "program.h"

#include "allocator.h"

Program::Program(SourcePtr source, const Progress &progress) : m_source(std::move(source))
{
    const MtProgress report = progress.forCore();
    MtProgram *program = nullptr;
    MtProblem problem;
    require(mt_parse(m_source->text.constData(), size_t(m_source->text.size()), coreAllocator(), &report,
                     &program, &problem),
            problem, m_source->path);
    m_handle.reset(program, mt_program_free);
}

QString Program::title(const Texts &texts) const
{
    return info().title.length > 0 ? m_source->remark(info().title, texts) : m_source->fallbackTitle(texts);
}

QString Program::name(MtObject object) const
{
    char name[MT_NAME_BYTES];
    return object ? toQString({name, mt_object_name(handle(), object, name)}) : QStringLiteral("null");
}

MtObject Program::find(const QString &typed) const
{
    const QString name = typed.trimmed().normalized(QString::NormalizationForm_C);
    for (const QString &spelling : {name, name.toUpper(), name.toLower()})
        if (const MtObject object = mt_find_object(handle(), spelling.toUtf8().constData()))
            return object;
    return MT_NULL;
}

QString Program::place(MtSlot slot) const
{
    const MtObject holder = mt_slot_holder(handle(), slot);
    QString label = toQString(mt_slot_label(handle(), slot));
    if (!holder)
        return label;
    if (label.isEmpty())
        return name(holder) + '[' + QString::number(slot - mt_first_slot(handle(), holder)) + ']';
    return name(holder) + '.' + label;
}

QString Program::fieldName(MtObject holder, quint32 index) const
{
    const MtString label = mt_slot_label(handle(), mt_first_slot(handle(), holder) + index);
    return label.length > 0 ? toQString(label) : QString::number(index);
}

QString Program::statement(quint32 index, const Texts &texts) const
{
    const MtStatementInfo statement = mt_program_statement(handle(), index);
    return statement.note.bytes ? "note " + m_source->remark(statement.note, texts)
                                : toQString(statement.source);
}

std::vector<quint32> Program::dependents(const MtGesture &gesture) const
{
    std::vector<quint32> found(info().statements);
    size_t count = 0;
    require(mt_dependents(handle(), &gesture, coreAllocator(), found.data(), found.size(), &count));
    found.resize(count);
    return found;
}

QString Program::edited(const std::vector<MtGesture> &gestures) const
{
    MtProgram *result = nullptr;
    MtProblem problem;
    require(mt_edit(handle(), gestures.data(), gestures.size(), coreAllocator(), &result, &problem), problem);
    const std::shared_ptr<MtProgram> owner(result, mt_program_free);
    return toQString(mt_program_text(result));
}
