#include "code_view.h"

CodeView::CodeView()
    : m_panel(new PaintedPanel([this](double width) { return m_code.height(width); },
                               [this](const Canvas &canvas, const QRectF &area) {
                                   m_code.paint(canvas, area.adjusted(-6, 0, 6, 0));
                               }))
{
    setWidget(m_panel);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(40);
}

QSize CodeView::sizeHint() const
{
    return {int(m_code.naturalWidth()) + 24, int(m_code.height(m_code.naturalWidth())) + 8};
}

void CodeView::present(CodePanel code)
{
    m_code = std::move(code);
    m_panel->refresh();
    QStringList current;
    for (size_t line = 0; line < m_code.lines.size(); line++) {
        if (!m_code.lines[line].current)
            continue;
        current += m_code.lines[line].text;
        ensureVisible(0, int(m_code.topOf(line, m_panel->width() - 8)) + 10, 0, 24);
    }
    setAccessibleDescription(current.join('\n'));
}

void CodeView::paintEvent(QPaintEvent *)
{
    QPainter(viewport()).fillRect(viewport()->rect(), Theme::of(palette()).paper);
}
