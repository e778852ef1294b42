// The only use of Qt Svg, so that a build to test on a platform that lacks it can leave it out.
#include "formats.h"

#ifdef MIETTES_SVG
#include <QBuffer>
#include <QSvgGenerator>

namespace
{

/// Qt names only the family that it drew with, and a viewer that lacks it turns to a serif. Those added
/// are about as narrow as Noto, so the text still fits.
QByteArray withFallbackFonts(const QByteArray &svg)
{
    const QByteArray attribute = "font-family=\""; // never in a text, where Qt escapes the quote
    QHash<QByteArray, QByteArray> lists;
    QByteArray result;
    qsizetype copied = 0;
    for (qsizetype at = svg.indexOf(attribute); at >= 0; at = svg.indexOf(attribute, copied)) {
        const qsizetype start = at + attribute.size(), end = svg.indexOf('"', start);
        const QByteArray family = svg.mid(start, end - start);
        QByteArray &list = lists[family];
        if (list.isEmpty())
            list = '\'' + QByteArray(family).replace('\'', "\\'") +
                   (family == Font{14, false, true}.get().family().toUtf8()
                        ? "',Menlo,Consolas,monospace"
                        : "','Segoe UI',Arial,sans-serif");
        result.append(QByteArrayView(svg).sliced(copied, start - copied)).append(list);
        copied = end;
    }
    return result.append(QByteArrayView(svg).sliced(copied));
}

} // namespace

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
    return withFallbackFonts(buffer.data());
}

#else

QByteArray svgOf(const Pages &, const Pages::Painter &, size_t, const Finish &)
{
    throw Failure(Failure::WrongInput, TR("export", "This build has no SVG writer. Export as PNG or PDF."));
}

#endif
