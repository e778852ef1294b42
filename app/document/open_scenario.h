#pragma once

#include "document.h"
#include "source.h"
#include "storage.h"

/// The document, as a scenario that can be run and that is open again at the next launch.
class OpenScenario : public QObject
{
public:
    /// A source, and the text that stands for it in the editor: a lesson's is translated.
    struct Version {
        static Version of(const SourcePtr &source, const Texts &texts);
        /// Throws if it cannot be read.
        static Version ofFile(const QString &path);

        SourcePtr source;
        TextFile file;
    };

    OpenScenario(Storage &storage, const Texts &texts);

    Document &document() { return m_document; }
    const Document &document() const { return m_document; }
    /// The document's text at this moment, right or wrong. Null until something is opened or typed.
    SourcePtr source() const;
    /// The source that was opened, before any edit.
    const SourcePtr &origin() const { return m_origin.source; }
    QString name(const Texts &texts) const;

    void open(const Version &version);
    /// Only an unedited lesson has a language.
    void translate(const Texts &texts);

private:
    bool isOf(const Version &version, const QString &text) const;
    void restore(const Texts &texts);
    void store();

    Storage &m_storage;
    Document m_document;
    bool m_hasBegun = false;
    Version m_origin;
    mutable Version m_latest; // kept so that one text is one source, for as long as it stands
};
