#include "formats.h"

#include <QBuffer>
#include <QPdfWriter>

void paintPage(QPainter &painter, const Pages &pages, const Pages::Painter &paint, size_t page,
               const Finish &finish)
{
    if (!finish.transparent)
        painter.fillRect(QRectF({}, pages.size), finish.theme->paper);
    paint(Canvas(painter, *finish.theme), page);
}

QSize pixelSize(const Pages &pages, const Finish &finish)
{
    constexpr double longestSide = 16384, mostPixels = 100e6;
    const QSizeF size = pages.size * finish.scale;
    if (std::max(size.width(), size.height()) > longestSide || size.width() * size.height() > mostPixels)
        throw Failure(Failure::WrongInput,
                      TR("export", "An image of {width} by {height} pixels passes the limit of {side} a side "
                                   "or 100 million in all. Choose a smaller scale or fewer panels, or use "
                                   "SVG or PDF."),
                      {{"width", qint64(size.width())},
                       {"height", qint64(size.height())},
                       {"side", qint64(longestSide)}});
    return size.toSize().expandedTo({1, 1});
}

QImage imageOf(const Pages &pages, const Pages::Painter &paint, size_t page, const Finish &finish)
{
    // With no alpha channel Qt may tint the edges of letters for one particular screen.
    QImage image(pixelSize(pages, finish), QImage::Format_ARGB32_Premultiplied);
    require(image.isNull() ? MT_NO_MEMORY : MT_OK);
    image.fill(finish.transparent ? Qt::transparent : finish.theme->paper);
    QPainter painter(&image);
    painter.scale(finish.scale, finish.scale);
    paint(Canvas(painter, *finish.theme), page);
    painter.end();
    if (!finish.transparent)
        image.reinterpretAsFormat(QImage::Format_RGB32);
    const int dotsPerMetre = qRound(96 * finish.scale / 0.0254);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray pngOf(const QImage &image)
{
    constexpr int lightCompression = 80;
    QBuffer buffer;
    require(image.save(&buffer, "PNG", lightCompression) ? MT_OK : MT_NO_MEMORY);
    return buffer.data();
}

QByteArray pdfOf(const Pages &pages, const Finish &finish, const Progress &progress)
{
    constexpr double longestSide = 14400; // in points: readers refuse more
    const double pointsPerPixel = std::min(0.75,
                                           longestSide / std::max(pages.size.width(), pages.size.height()));
    const QSize points(qRound(pages.size.width() * pointsPerPixel),
                       qRound(pages.size.height() * pointsPerPixel));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator("Ramasse-miettes");
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(points, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});

    const Pages::Painter paint = pages.makePainter();
    QPainter painter(&writer);
    painter.scale(points.width() / pages.size.width(), points.height() / pages.size.height());
    for (size_t page = 0; page < pages.count; page++) {
        progress.report(double(page) / double(pages.count));
        if (page > 0)
            writer.newPage();
        paintPage(painter, pages, paint, page, finish);
    }
    painter.end();
    return buffer.data();
}
