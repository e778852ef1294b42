// The only use of Qt Svg, so that a build to test on a platform that lacks it can leave it out.
#include "formats.h"

#ifdef MIETTES_SVG
#include <QBuffer>
#include <QSvgGenerator>

QByteArray svgOf(const Pages &pages, const Pages::Painter &paint, size_t page, const Finish &finish)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(pages.size.toSize());
    generator.setViewBox(QRectF({}, pages.size));
    // Never the scenario's title: some versions of Qt write these two without escaping them.
    generator.setTitle("Ramasse-miettes");
    generator.setDescription({});
    QPainter painter(&generator);
    paintPage(painter, pages, paint, page, finish);
    painter.end();
    return buffer.data();
}

#else

QByteArray svgOf(const Pages &, const Pages::Painter &, size_t, const Finish &)
{
    throw Failure(Failure::WrongInput, TR("export", "This build has no SVG writer. Export as PNG or PDF."));
}

#endif
