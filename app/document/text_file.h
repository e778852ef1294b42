#pragma once

#include <QString>

/// What a text file holds: its bytes, and the text that a person sees in them.
struct TextFile {
    static TextFile fromBytes(const QByteArray &bytes);

    /// Another text in this one's encoding, with the line ending that most of its lines have.
    TextFile withText(const QString &changed) const;
    /// Whether some bytes are not text, so that withText() would lose them.
    bool hasStrayBytes() const;
    /// A hash. Drafts store it, so it must be the same in every release.
    QString fingerprint() const;

    QByteArray bytes;
    QString text; // in normalisation form C, with \n for every line ending
};

/// From UTF-8, unless a byte-order mark says otherwise.
QString decodeText(QByteArray bytes);
