#include "document_editor.h"

#include <QScopedValueRollback>

DocumentEditor::DocumentEditor(Document &document) : m_document(document)
{
    connect(&document, &Document::replaced, this, &DocumentEditor::outdate);
    connect(&document, &Document::edited, this, [this] {
        if (m_isPassingOn || m_isOutdated)
            return;
        const QScopedValueRollback passing(m_isPassingOn, true);
        replaceWith(m_document.text());
    });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (m_isPassingOn || m_isOutdated)
            return;
        const QScopedValueRollback passing(m_isPassingOn, true);
        m_document.edit(length(), [this] { return text(); });
    });
}

DocumentEditor::~DocumentEditor()
{
    disconnect(this, nullptr, this, nullptr);
    m_document.text(); // it reads the last keys while it still can
}

void DocumentEditor::outdate()
{
    m_isOutdated = true;
    if (!isVisible())
        return;
    load(m_document.text());
    m_isOutdated = false;
}

void DocumentEditor::showEvent(QShowEvent *event)
{
    TextEditor::showEvent(event);
    if (m_isOutdated)
        outdate();
}
