#include "narration.h"

#include "qt_versions.h"

#include <QEvent>

namespace
{

QFont fontOfSize(int pixels)
{
    QFont font;
    font.setPixelSize(pixels);
    return font;
}

} // namespace

Narration::Narration(int pixelSize)
{
    setObjectName("narration");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setIndent(4);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setPixelSize(pixelSize);
}

void Narration::setPixelSize(int size)
{
    m_pixelSize = size;
    setMinimumHeight(2 * QFontMetrics(fontOfSize(size)).lineSpacing() + 2);
    fitText();
}

void Narration::fitText()
{
    constexpr int smallestSize = 11;
    const auto heightAt = [this](int size) {
        return QFontMetrics(fontOfSize(size))
            .boundingRect(contentsRect().adjusted(indent(), 0, 0, 0), Qt::TextWordWrap, text())
            .height();
    };
    const int room = std::max(minimumHeight(), window()->height() / 5);
    int size = m_pixelSize;
    while (isVisible() && size > smallestSize && heightAt(size) > room)
        size--;
    if (size != font().pixelSize())
        setFont(fontOfSize(size));
}

void Narration::showEvent(QShowEvent *)
{
    window()->installEventFilter(this);
    fitText();
}

bool Narration::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        fitText();
    return false;
}

void Narration::say(const QString &text)
{
    constexpr qsizetype longest = 1000; // only an author's note can pass it
    const QString shown = text.size() > longest ? text.left(longest) + "…" : text;
    if (shown == this->text())
        return;
    setText(shown);
    fitText();
    announce(this, text);
}
