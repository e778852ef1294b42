// The editor's menu, which offers every gesture to the keyboard too.
#include "heap_editor.h"

#include "window/shared/controls.h"

#include <QContextMenuEvent>
#include <QInputDialog>
#include <QMenu>

namespace
{

constexpr quint32 mostEntries = 64;

} // namespace

void HeapEditor::rename(const QString &name)
{
    const Texts &texts = m_session.texts();
    bool accepted = false;
    const QString typed = QInputDialog::getText(this, texts(TR("window", "Rename")),
                                                texts(TR("window", "New name:")), QLineEdit::Normal, name,
                                                &accepted)
                              .trimmed();
    if (accepted && !typed.isEmpty() && typed != name)
        send({{MT_RENAME, name, typed.normalized(QString::NormalizationForm_C)}});
}

void HeapEditor::setSize(const QStringList &names, quint32 size)
{
    const Texts &texts = m_session.texts();
    bool accepted = false;
    const int cells = QInputDialog::getInt(this, texts(TR("window", "Size")),
                                           texts(TR("window", "Size, in cells:")), int(size), 1, INT32_MAX, 1,
                                           &accepted);
    std::vector<Gesture> gestures;
    for (const QString &name : names)
        gestures.push_back({MT_SET_SIZE, name, {}, quint32(cells)});
    if (accepted)
        send(gestures);
}

void HeapEditor::addTargets(QMenu *menu, const QString &name, quint32 field)
{
    menu->addAction("null", this, [=] { send({{MT_POINT, name, {}, field}}); });
    for (MtObject object = 1; object <= std::min(cursor()->step().objects, mostEntries); object++) {
        const QString target = cursor()->program().name(object);
        menu->addAction(target, this, [=] { send({{MT_POINT, name, target, field}}); });
    }
}

void HeapEditor::fillMenu(QMenu &menu, const NodeView &view)
{
    const Texts &texts = m_session.texts();
    const QString name = view.look.name;
    const MtObjectInfo info = view.look.info;
    menu.addAction(texts(TR("window", "Rename…")), this, [=] { rename(name); });
    if (view.root) {
        addTargets(menu.addMenu(texts(TR("window", "Point at"))), name, 0);
        menu.addAction(texts(TR("window", "Have the program set it to null")), this, [=] {
            send({{MT_CUT, name, {}}});
        });
    } else {
        menu.addAction(texts(TR("window", "Set the size…")), this, [=] { setSize({name}, info.size); });
        QStringList all;
        for (MtObject object = 1; object <= std::min(cursor()->step().objects, mostEntries); object++)
            all += cursor()->program().name(object);
        menu.addAction(texts(TR("window", "Set the size of every object…")), this,
                       [=] { setSize(all, info.size); })
            ->setEnabled(cursor()->step().objects <= mostEntries);
        menu.addAction(texts(info.old ? TR("window", "Make it young") : TR("window", "Make it old")), this,
                       [=] {
                           send({{MT_SET_OLD, name, {}, !info.old}});
                       });
        addTargets(menu.addMenu(texts(TR("window", "Add a field pointing at"))), name, UINT32_MAX);
        for (quint32 i = 0;
             i <
             std::min(mt_slot_count(cursor()->timeline().program().handle(), view.look.object), mostEntries);
             i++) {
            QMenu *field = menu.addMenu(texts(TR("window", "Field {name}"),
                                              {{"name",
                                                cursor()->program().fieldName(view.look.object, i)}}));
            field->addAction(texts(TR("window", "Remove the field")), this, [=] {
                send({{MT_REMOVE_FIELD, name, {}, i}});
            });
            field->addAction(texts(TR("window", "Have the program set it to null")), this, [=] {
                send({{MT_CUT, name, {}, i}});
            });
            field->addSeparator();
            addTargets(field, name, i);
        }
    }
    menu.addSeparator();
    menu.addAction(texts(TR("window", "Delete")), this, [=] { send({{MT_DELETE, name, {}}}); });
}

void HeapEditor::contextMenuEvent(QContextMenuEvent *event)
{
    const Texts &texts = m_session.texts();
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const NodeView *view = byMouse ? nodeAt(event->pos()) : selectedNode();
    const std::optional<QPointF> position = byMouse ? std::optional<QPointF>(event->pos()) : std::nullopt;
    const QPoint at = byMouse ? event->pos()
                      : view  ? toView().map(toQt(view->node.centre)).toPoint()
                              : rect().center();
    QMenu menu(this);
    if (view) {
        fillMenu(menu, *view);
    } else {
        menu.addAction(texts(TR("window", "Add an object")), this, [=] { add(MT_ADD_OBJECT, position); });
        menu.addAction(texts(TR("window", "Add a root")), this, [=] { add(MT_ADD_ROOT, position); });
    }
    menu.exec(mapToGlobal(at));
}
