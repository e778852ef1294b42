// A page that needs nothing else: each step is a finished picture, and its script only turns them.
#include "formats.h"

#include "document/files.h"
#include "document/parallel.h"

#include <QThread>

QByteArray htmlOf(const Pages &pages, const Finish &finish, const TimelinePtr &timeline, StepRange steps,
                  const Texts &texts, const Progress &progress)
{
    std::vector<QByteArray> frames(pages.count);
    inParallel(pages.count, QThread::idealThreadCount(), progress, [&] {
        return [&, paint = pages.makePainter(),
                cursor = std::make_shared<Cursor>(timeline)](size_t page, const Progress &) {
            cursor->seek(steps.first + quint32(page));
            const QByteArray svg = svgOf(pages, paint, page, finish);
            frames[page] = "<template data-text=\"" + cursor->narration(texts).toHtmlEscaped().toUtf8() +
                           "\">" + svg.mid(svg.indexOf("<svg")) + "</template>\n";
        };
    });

    const auto word = [&](Phrase phrase) { return texts(phrase).toHtmlEscaped(); };
    const Theme &theme = *finish.theme;
    const QString page = fillIn(resourceText(":/web/page.html"),
                                {{"language", texts.code()},
                                 {"title", timeline->program().title(texts).toHtmlEscaped()},
                                 {"scheme", QString(&theme == &Theme::dark() ? "dark" : "light")},
                                 {"paper", theme.paper.name()},
                                 {"ink", theme.ink.name()},
                                 {"first", QString::number(steps.first)},
                                 {"last", QString::number(steps.last)},
                                 {"start", word(TR("export", "Start"))},
                                 {"previous", word(TR("export", "Previous"))},
                                 {"play", word(TR("export", "Play"))},
                                 {"pause", word(TR("export", "Pause"))},
                                 {"next", word(TR("export", "Next"))},
                                 {"end", word(TR("export", "End"))},
                                 {"step", word(TR("export", "Step"))},
                                 {"speed", word(TR("export", "Steps a second"))}});
    QByteArray html = page.toUtf8();
    for (QByteArray &frame : frames)
        html += std::exchange(frame, {});
    return html + "<script>\n" + resourceText(":/web/player.js").toUtf8() + "</script>\n</body>\n</html>\n";
}
