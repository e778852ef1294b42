#pragma once

#include "painted_panel.h"
#include "render/text_panels.h"

#include <QScrollArea>

/// Pseudocode or a program, scrolled to its current line.
class CodeView : public QScrollArea
{
public:
    CodeView();

    void present(CodePanel code);
    const CodePanel &code() const { return m_code; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *) override;

private:
    CodePanel m_code;
    PaintedPanel *m_panel;
};
