#include "text_editor.h"

#include "render/canvas.h"

#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace
{

/// Colouring is done for the whole text at once, which past this would freeze the window.
constexpr qsizetype longestColouredText = 300000;
/// As much as loads in a few hundredths of a second.
constexpr qsizetype charactersInPiece = longestColouredText;

class Highlighter : public QSyntaxHighlighter
{
public:
    explicit Highlighter(QWidget *editor)
        : QSyntaxHighlighter(static_cast<QObject *>(editor)), m_editor(editor)
    {
    }

protected:
    void highlightBlock(const QString &text) override
    {
        const Theme &theme = Theme::of(m_editor->palette());
        const QColor colours[] = {theme.accent, theme.mark[MT_QUEUED], theme.remembered, theme.mark[MT_KEPT],
                                  theme.softInk};
        const QByteArray line = text.toUtf8();
        MtSpan spans[64];
        const size_t count = std::min(mt_highlight(line.constData(), size_t(line.size()), spans,
                                                   std::size(spans)),
                                      std::size(spans));
        const auto characters = [&](quint32 start, quint32 bytes) {
            return int(QString::fromUtf8(line.constData() + start, bytes).size());
        };
        for (size_t i = 0; i < count; i++) {
            QTextCharFormat format;
            format.setForeground(colours[spans[i].kind]);
            format.setFontWeight(spans[i].kind == MT_SPAN_KEYWORD ? QFont::Bold : QFont::Normal);
            setFormat(characters(0, spans[i].start), characters(spans[i].start, spans[i].length), format);
        }
    }

private:
    QWidget *m_editor;
};

/// The core counts characters, and Qt counts halves of some.
int offsetOf(const QString &line, int characters)
{
    int offset = 0;
    for (; characters > 0 && offset < line.size(); characters--)
        offset += line[offset].isHighSurrogate() ? 2 : 1;
    return std::min(offset, int(line.size()));
}

/// At least one, cut after the ends of lines.
QStringList piecesOf(const QString &text)
{
    QStringList pieces;
    qsizetype start = 0;
    for (qsizetype end; (end = text.indexOf('\n', start + charactersInPiece) + 1) > 0; start = end)
        pieces += text.mid(start, end - start);
    return pieces << text.mid(start);
}

} // namespace

TextEditor::TextEditor() : m_numbers(new QWidget(this)), m_highlighter(new Highlighter(this))
{
    setFont(Font{15, false, true}.get());
    setTabChangesFocus(true);
    m_numbers->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &TextEditor::placeNumbers);
    connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
    connect(&m_loader, &QTimer::timeout, this, &TextEditor::loadNextPiece);
}

QString TextEditor::text() const
{
    QString whole = document()->toRawText() + m_piecesToLoad.join(QString());
    return whole.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

qsizetype TextEditor::length() const
{
    qsizetype whole = document()->characterCount() - 1;
    for (const QString &piece : m_piecesToLoad)
        whole += piece.size();
    return whole;
}

void TextEditor::load(const QString &text)
{
    underline(nullptr);
    m_highlighter->setDocument(nullptr);
    m_piecesToLoad = piecesOf(text);
    setPlainText(m_piecesToLoad.takeFirst());
    if (text.size() <= longestColouredText) {
        m_highlighter->setDocument(document());
        m_highlighter->rehighlight();
    }
    showWhetherLoading();
}

void TextEditor::loadNextPiece()
{
    const QSignalBlocker notAnEdit(this);
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(m_piecesToLoad.takeFirst());
    placeNumbers();
    showWhetherLoading();
}

void TextEditor::showWhetherLoading()
{
    const bool isLoading = !m_piecesToLoad.isEmpty();
    setReadOnly(isLoading);
    setUndoRedoEnabled(!isLoading);
    viewport()->setCursor(isLoading ? Qt::BusyCursor : Qt::IBeamCursor);
    if (isLoading)
        m_loader.start();
    else
        m_loader.stop();
}

void TextEditor::replaceWith(const QString &changed)
{
    while (!m_piecesToLoad.isEmpty())
        loadNextPiece();
    const QString old = text();
    const qsizetype shorter = std::min(old.size(), changed.size());
    const qsizetype same = std::mismatch(old.begin(), old.begin() + shorter, changed.begin()).first -
                           old.begin();
    const qsizetype sameAtEnd = std::mismatch(old.rbegin(), old.rbegin() + (shorter - same), changed.rbegin())
                                    .first -
                                old.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(int(same));
    cursor.setPosition(int(old.size() - sameAtEnd), QTextCursor::KeepAnchor);
    cursor.beginEditBlock();
    cursor.insertText(changed.mid(same, changed.size() - same - sameAtEnd));
    cursor.endEditBlock();
}

void TextEditor::underline(const Failure *failure)
{
    m_wrongLine = failure ? failure->line : 0;
    m_numbers->update();
    const QTextBlock block = document()->findBlockByNumber(m_wrongLine - 1);
    if (!failure || !block.isValid())
        return setExtraSelections({});
    // Something missing at the end of a line is shown on its last character.
    const int end = offsetOf(block.text(), failure->column - 1 + std::max(1, failure->length));
    const int start = std::min(offsetOf(block.text(), failure->column - 1), std::max(0, end - 1));
    const Theme &theme = Theme::of(palette());
    QTextEdit::ExtraSelection wrong{QTextCursor(block), {}};
    wrong.cursor.setPosition(block.position() + start);
    wrong.cursor.setPosition(block.position() + end, QTextCursor::KeepAnchor);
    wrong.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    wrong.format.setUnderlineColor(theme.error);
    wrong.format.setBackground(theme.garbageFill);
    setExtraSelections({wrong});
}

void TextEditor::goToUnderline()
{
    if (!extraSelections().isEmpty())
        setTextCursor(extraSelections().front().cursor);
    setFocus();
}

void TextEditor::placeNumbers()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 99))) + 16;
    setViewportMargins(width, 0, 0, 0);
    m_numbers->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void TextEditor::paintNumbers()
{
    const Theme &theme = Theme::of(palette());
    QPainter painter(m_numbers);
    painter.fillRect(m_numbers->rect(), theme.panel);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height())
            break;
        const QRectF line(0, top, m_numbers->width(), fontMetrics().height());
        const bool isWrong = block.blockNumber() + 1 == m_wrongLine;
        if (isWrong)
            painter.fillRect(line, theme.error);
        painter.setPen(isWrong ? theme.paper : theme.softInk);
        painter.drawText(line.adjusted(0, 0, -8, 0), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

bool TextEditor::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_numbers || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintNumbers();
    return true;
}

void TextEditor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
}

void TextEditor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        const QSignalBlocker notAnEdit(this);
        m_highlighter->rehighlight();
    }
}
