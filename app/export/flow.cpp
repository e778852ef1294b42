#include "flow.h"

namespace
{

constexpr double sheetMargin = 52;
constexpr Font footerFont{11};

} // namespace

Flow::Flow(QPageSize::PageSizeId paper)
    : m_body(QRectF({}, paperSize(paper)).adjusted(sheetMargin, sheetMargin, -sheetMargin, -sheetMargin))
{
}

double Flow::height() const
{
    double total = 0;
    for (const Block &block : m_blocks)
        total += block.height;
    return total;
}

void Flow::insert(size_t index, Block block)
{
    m_blocks.insert(m_blocks.begin() + ptrdiff_t(index), std::move(block));
}

void Flow::paragraph(const QString &text, Font font, bool staysWithNext)
{
    for (const QString &line : font.wrapped(text, m_body.width()))
        add({font.lineHeight(),
             [=](const Canvas &canvas) {
                 canvas.text({0, font.lineHeight() / 2}, Qt::AlignLeft, line, font, canvas.theme.ink);
             },
             staysWithNext});
}

std::vector<Flow::Paint> Flow::pages(const QString &name) const
{
    std::vector<std::vector<Block>> filled(1);
    double used = 0;
    for (auto block = m_blocks.begin(); block != m_blocks.end(); ++block) {
        double needed = block->height;
        for (auto last = block; last->staysWithNext && last + 1 != m_blocks.end(); ++last)
            needed += last[1].height;
        if (block->paint && used > 0 &&
            used + (needed < m_body.height() ? needed : block->height) > m_body.height()) {
            filled.emplace_back();
            used = 0;
        }
        filled.back().push_back(*block);
        used += block->height;
    }

    std::vector<Paint> painters;
    for (std::vector<Block> &blocks : filled) {
        const QString number = QString(" · %1 / %2").arg(painters.size() + 1).arg(filled.size());
        const QString footer = filled.size() > 1 ? footerFont.elided(name, m_body.width() / 2) + number
                                                 : QString();
        painters.emplace_back([=, body = m_body, blocks = std::move(blocks)](const Canvas &canvas) {
            canvas.text(body.bottomRight() + QPointF(0, sheetMargin / 3), Qt::AlignRight, footer, footerFont,
                        canvas.theme.softInk);
            const QTransform before = canvas.painter.transform();
            QPointF origin = body.topLeft();
            for (const Block &block : blocks) {
                canvas.painter.translate(origin);
                if (block.paint)
                    block.paint(canvas);
                canvas.painter.setTransform(before);
                origin.ry() += block.height;
            }
        });
    }
    return painters;
}
