#include "narration.h"

#include "qt_versions.h"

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
    QFont sized;
    sized.setPixelSize(size);
    setFont(sized);
    setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
}

void Narration::say(const QString &text)
{
    constexpr qsizetype longest = 1000; // only an author's note can pass it
    if (text == this->text())
        return;
    setText(text.size() > longest ? text.left(longest) + "…" : text);
    announce(this, text);
}
