#pragma once

#include <QLabel>

/// The sentence of a step. It keeps room for two lines, so that the picture above does not jump.
class Narration : public QLabel
{
public:
    explicit Narration(int pixelSize);

    void say(const QString &text);
    void setPixelSize(int size);
};
