#pragma once

#include <QLabel>

/// The sentence of a step. It keeps room for two lines, so that the picture above does not jump.
/// A long one is set smaller, so that it never pushes the controls out of the window.
class Narration : public QLabel
{
public:
    explicit Narration(int pixelSize);

    void say(const QString &text);
    void setPixelSize(int size);

protected:
    void showEvent(QShowEvent *) override;
    void resizeEvent(QResizeEvent *) override { fitText(); }
    bool eventFilter(QObject *, QEvent *event) override;

private:
    void fitText();

    int m_pixelSize = 0;
};
