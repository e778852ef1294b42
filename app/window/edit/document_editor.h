#pragma once

#include "document/document.h"
#include "text_editor.h"

/// An editor that is a view of a document: each follows the other.
class DocumentEditor : public TextEditor
{
public:
    explicit DocumentEditor(Document &document);
    ~DocumentEditor() override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void outdate();

    Document &m_document;
    bool m_isOutdated = true; // a long text is slow to load, so that waits until it is seen
    bool m_isPassingOn = false;
};
