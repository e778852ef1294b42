#pragma once

#include "progress.h"
#include "source.h"

/// A source that the core has accepted. Like a Timeline it never changes, so threads share it.
class Program
{
public:
    /// Throws what is wrong with it.
    explicit Program(SourcePtr source, const Progress &progress = {});

    const SourcePtr &source() const { return m_source; }
    const MtProgram *handle() const { return m_handle.get(); }
    const MtProgramInfo &info() const { return *mt_program_info(handle()); }

    QString title(const Texts &texts) const;
    /// "null" for MT_NULL.
    QString name(MtObject object) const;
    /// By a name as a person types it, in the wrong case if nothing has it in the right one.
    MtObject find(const QString &typed) const;
    /// A slot as a program would write it: x, A.next or A[0].
    QString place(MtSlot slot) const;
    /// A field's label, or else its index.
    QString fieldName(MtObject holder, quint32 index) const;
    QString statement(quint32 index, const Texts &texts) const;
    /// The statements that use what a gesture would remove, by index.
    std::vector<quint32> dependents(const MtGesture &gesture) const;
    /// The text after these gestures. Throws if that would be a wrong scenario.
    QString edited(const std::vector<MtGesture> &gestures) const;

private:
    SourcePtr m_source;
    std::shared_ptr<MtProgram> m_handle;
};

using ProgramPtr = std::shared_ptr<const Program>;
