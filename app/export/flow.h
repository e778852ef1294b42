#pragma once

#include "pages.h"

/// Things to be printed one under another, over as many pages as they need. Nothing is ever scaled to fit.
class Flow
{
public:
    /// Paints below the origin.
    using Paint = std::function<void(const Canvas &)>;

    struct Block {
        double height;
        Paint paint;
        bool staysWithNext = false;
    };

    /// 8 points.
    static constexpr double smallestText = 8 * 96 / 72.0;

    explicit Flow(QPageSize::PageSizeId paper);

    QSizeF body() const { return m_body.size(); }
    /// Of all that has been added.
    double height() const;
    size_t size() const { return m_blocks.size(); }

    void add(Block block) { m_blocks.push_back(std::move(block)); }
    void insert(size_t index, Block block);
    void skip(double height) { add({height, nullptr}); }
    void paragraph(const QString &text, Font font, bool staysWithNext = false);

    /// Several pages are numbered, after `name`.
    std::vector<Paint> pages(const QString &name) const;

private:
    QRectF m_body;
    std::vector<Block> m_blocks;
};
