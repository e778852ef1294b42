#include "document.h"

#include "files.h"

#include <QFileInfo>

Document::Document(const QString &settingsFolder) : m_drafts(settingsFolder)
{
    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(500);
    connect(&m_draftDelay, &QTimer::timeout, this, &Document::keepDraft);
    connect(&m_watched, &WatchedFile::touched, this, &Document::lookAtDisk);
}

const QString &Document::text() const
{
    if (m_readText)
        m_text = std::exchange(m_readText, nullptr)();
    return m_text;
}

void Document::setText(const QString &text)
{
    m_text = text;
    m_readText = nullptr;
}

void Document::describeBase()
{
    if (!m_base || !m_fingerprint.isEmpty())
        return;
    m_fingerprint = m_base->fingerprint();
    m_form = m_base->withText("\n").bytes;
}

TextFile Document::modelToSave() const
{
    if (m_base)
        return *m_base;
    return m_form.isEmpty() ? readFile().value_or(TextFile()) : TextFile::fromBytes(m_form);
}

std::optional<TextFile> Document::readFile() const
{
    std::optional<TextFile> file;
    attempt([&] {
        if (!QFileInfo(m_path).isFile()) // a pipe would never answer
            return;
        const QByteArray bytes = readScenarioBytes(m_path);
        file = m_base && bytes == m_base->bytes ? *m_base : TextFile::fromBytes(bytes);
    });
    return file;
}

/// Every change of state comes through here, so the draft always follows.
void Document::enter(bool isEdited, Disk disk)
{
    m_isEdited = isEdited;
    m_disk = disk;
    isUnsaved() ? keepDraftSoon() : keepDraft();
    emit stateChanged();
}

void Document::moveTo(bool isEdited, Disk disk)
{
    if (isEdited != m_isEdited || disk != m_disk)
        enter(isEdited, disk);
}

void Document::rebase(const QString &path, const TextFile &file)
{
    m_path = path;
    m_base = file;
    m_fingerprint.clear();
    m_watched.watch(m_path);
    enter(differsFromBase(), Disk::Same);
}

void Document::open(const QString &path, const TextFile &file)
{
    setText(file.text);
    rebase(path, file);
    emit replaced();
}

void Document::reload()
{
    open(m_path, TextFile::fromBytes(readScenarioBytes(m_path)));
    emit reloaded();
}

void Document::discard()
{
    const std::optional<TextFile> kept = m_path.isEmpty() ? m_base : readFile();
    open(kept ? m_path : QString(), kept.value_or(TextFile()));
    emit reloaded();
}

void Document::save(const QString &path)
{
    const TextFile file = modelToSave().withText(text());
    writeAtomically(path, file.bytes);
    rebase(path, file);
    emit saved();
}

void Document::edit(const QString &text)
{
    edit(text.size(), [text] { return text; });
}

void Document::edit(qsizetype length, std::function<QString()> read)
{
    m_readText = std::move(read);
    moveTo(!m_base || length != m_base->text.size() || differsFromBase(), m_disk);
    keepDraftSoon();
    emit edited();
}

void Document::lookAtDisk()
{
    if (m_path.isEmpty())
        return;
    const std::optional<TextFile> found = readFile();
    if (!found) {
        moveTo(m_isEdited, QFileInfo(m_path).isFile() ? Disk::Changed : Disk::Gone);
    } else if (m_base && found->bytes == m_base->bytes) {
        moveTo(m_isEdited, Disk::Same);
    } else if (found->text == text() || (!m_base && found->fingerprint() == m_fingerprint)) {
        rebase(m_path, *found);
    } else if (m_isEdited || m_disk == Disk::Changed) {
        moveTo(m_isEdited, Disk::Changed);
    } else {
        open(m_path, *found);
        emit reloaded();
    }
}

void Document::keepDraftSoon()
{
    if (!m_draftDelay.isActive())
        m_draftDelay.start();
}

void Document::keepDraft()
{
    m_draftDelay.stop();
    if (!isUnsaved())
        return m_drafts.discard();
    describeBase();
    if (const auto failure = attempt([&] { m_drafts.keep({text(), m_path, m_fingerprint, m_form}); }))
        emit draftFailed(*failure);
}

void Document::setAside()
{
    if (!isUnsaved())
        return;
    describeBase();
    // An orphan with this base is the unedited text already, or a later version of it.
    if (!m_isEdited && m_drafts.hasOrphanOf(m_path, m_fingerprint))
        return m_draftDelay.stop();
    keepDraft();
    m_drafts.abandon();
}

bool Document::recover(const Drafts::Orphan &orphan)
{
    const std::optional<Drafts::Draft> draft = m_drafts.adopt(orphan);
    if (!draft)
        return false;
    describeBase();
    if (draft->path != m_path || draft->base != m_fingerprint)
        m_base.reset();
    m_path = draft->path;
    m_fingerprint = draft->base;
    m_form = draft->form;
    setText(draft->text);
    m_watched.watch(m_path);
    // The draft must stay until the disk has been seen to hold its text.
    enter(differsFromBase(), m_path.isEmpty() ? Disk::Same : Disk::Changed);
    lookAtDisk();
    emit replaced();
    return true;
}
