#include "setup_form.h"

#include <QScopedValueRollback>

SetupForm::SetupForm(Session &session) : m_session(session), m_controls(session), m_stale(plainLabel())
{
    m_collector = choiceField(m_controls.collectorChoice("collector", TR("window", "Collection")),
                              [](Inputs &inputs) -> QString & { return inputs.collector; });
    m_heap = choiceField(m_controls.choice("heap", TR("window", "Heap"),
                                           {{Inputs::twoCycles, TR("window", "Two cycles")},
                                            {Inputs::random, TR("window", "Random")}}),
                         [](Inputs &inputs) -> QString & { return inputs.heap; });
    m_heap->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_root = choiceField(m_controls.named(new QComboBox, "root", TR("window", "Root")),
                         [](Inputs &inputs) -> QString & { return inputs.root; });
    m_count = textField("count", TR("window", "Number of objects"),
                        [](Inputs &inputs) -> QString & { return inputs.count; });
    m_seed = textField("seed", TR("window", "Seed"), [](Inputs &inputs) -> QString & { return inputs.seed; });

    QBoxLayout *fields = column({addField(-1, m_collector, TR("window", "Collection")),
                                 addField(-2, m_heap, TR("window", "Heap")),
                                 addField(Request::Root, m_root, TR("window", "Root")),
                                 addField(Request::Count, m_count, TR("window", "Number of objects")),
                                 addField(Request::Seed, m_seed, TR("window", "Seed"))});
    int key = 0;
    for (const MtOption *option : allOptions())
        fields->addWidget(optionField(key++, *option));

    QPushButton *prepareButton = m_controls.button("prepare", TR("window", "Prepare heap"), this,
                                                   [this] { prepare(); });
    prepareButton->setDefault(true);
    m_clear = m_controls.button("clear", TR("window", "Clear result"), this, [&session] { session.clear(); });
    m_stale->setObjectName("stale");
    QFont italic;
    italic.setItalic(true);
    m_stale->setFont(italic);
    fields->addLayout(row({prepareButton, m_clear}));
    fields->addWidget(m_stale);
    setLayout(fields);

    connect(&session, &Session::inputsChanged, this, &SetupForm::showInputs);
    connect(&session, &Session::timelineChanged, this, &SetupForm::showInputs);
    connect(&session, &Session::problemChanged, this, &SetupForm::showInputs);
    connect(&session.document(), &Document::reloaded, this, &SetupForm::showInputs);
    connect(&session.document(), &Document::saved, this, &SetupForm::showInputs);
    m_controls.follow(this, [this](const Texts &) { showInputs(); });
}

QWidget *SetupForm::addField(int key, QWidget *control, Phrase label)
{
    QLabel *error = errorLabel((control->objectName() + "Error").toUtf8().constData());
    QLabel *name = m_controls.label(label, control);
    // Choices with long names have a line to themselves; the rest stand beside their labels.
    QBoxLayout *pair = key < Request::Root && qobject_cast<QComboBox *>(control) ? column({name, control})
                                                                                 : row({name, control});
    pair->setSpacing(2);
    if (pair->direction() == QBoxLayout::LeftToRight) {
        control->setFixedWidth(118);
        pair->setStretch(0, 1);
    }
    QBoxLayout *block = column({pair, error});
    block->setSpacing(2);
    m_fields[key] = {control, holding(block), error};
    return m_fields[key].block;
}

QLineEdit *SetupForm::textField(const char *id, Phrase name, const std::function<QString &(Inputs &)> &value)
{
    auto *field = m_controls.named(new QLineEdit, id, name);
    connect(field, &QLineEdit::textChanged, this, [this, value](const QString &text) {
        Inputs inputs = m_session.inputs();
        if (!m_showing && std::exchange(value(inputs), text) != text)
            m_session.setInputs(inputs);
    });
    connect(field, &QLineEdit::returnPressed, this, &SetupForm::prepare);
    return field;
}

QComboBox *SetupForm::choiceField(QComboBox *box, const std::function<QString &(Inputs &)> &value)
{
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, value] {
        Inputs inputs = m_session.inputs();
        value(inputs) = box->currentData().toString();
        if (!m_showing)
            m_session.setInputs(inputs);
    });
    return box;
}

QWidget *SetupForm::optionField(int key, const MtOption &option)
{
    const QByteArray id = QByteArray("option-") + option.name.id;
    const Phrase label = corePhrase(option.name.label);
    const auto value = [&option](Inputs &inputs) -> QString & { return inputs.options[option.name.id]; };
    if (!option.choices)
        return addField(key, textField(id.constData(), label, value), label);
    std::vector<std::pair<QVariant, Phrase>> items;
    for (quint32 i = 0; i < option.choice_count; i++)
        items.emplace_back(option.choices[i].id, corePhrase(option.choices[i].label));
    return addField(key, choiceField(m_controls.choice(id.constData(), label, items), value), label);
}

void SetupForm::prepare()
{
    const Request request = m_session.request();
    if (request.errors.empty()) {
        m_session.prepare();
        emit prepareAsked();
    } else {
        m_fields[request.errors.begin()->first].control->setFocus();
    }
}

void SetupForm::showHeaps()
{
    constexpr int openedItem = 2;
    if (const SourcePtr opened = m_session.opened()) {
        if (m_heap->count() == openedItem)
            m_heap->addItem(QString(), Inputs::opened);
        const QString title = opened->fallbackTitle(m_session.texts());
        m_heap->setItemText(openedItem, fontMetrics().elidedText(title, Qt::ElideMiddle,
                                                                 m_collector->sizeHint().width() - 30));
    } else {
        m_heap->removeItem(openedItem);
    }
    selectData(m_heap, m_session.inputs().heap);
}

/// The chosen root stays in the list even when the heap lacks it, so that nothing chosen is replaced.
void SetupForm::showRoots(quint32 objects)
{
    QStringList roots = {Inputs::noRoot};
    for (quint32 root = 0; root < (objects ? objects : quint32(MT_PRESET_MAX_OBJECTS)); root++)
        roots += QString::number(root);
    if (!roots.contains(m_session.inputs().root))
        roots += m_session.inputs().root;
    while (m_root->count() > roots.size())
        m_root->removeItem(m_root->count() - 1);
    for (int i = 0; i < roots.size(); i++) {
        if (i == m_root->count())
            m_root->addItem({});
        m_root->setItemData(i, roots[i]);
        m_root->setItemText(i, i == 0 ? m_session.texts()(TR("window", "No root")) : roots[i]);
    }
    selectData(m_root, m_session.inputs().root);
}

void SetupForm::showOption(int key, const MtOption *option, const MtCollector &collector)
{
    // An option left alone shows what the scenario chooses.
    const bool isOpened = m_session.inputs().heap == Inputs::opened;
    const MtSettings own = isOpened ? m_session.openedSettings() : MtSettings{};
    const QString typed = m_session.inputs().options.value(option->name.id);
    const Field &field = m_fields[key];
    field.block->setVisible(mt_takes_option(&collector, option));
    if (auto *box = qobject_cast<QComboBox *>(field.control)) {
        box->setCurrentIndex(typed.isEmpty() ? int(mt_option_value(&own, option)) : box->findData(typed));
    } else if (auto *text = qobject_cast<QLineEdit *>(field.control)) {
        text->setPlaceholderText(mt_is_chosen(&own, option) ? chosenValue(own, option)
                                                            : m_session.texts()(TR("window", "automatic")));
        if (text->text() != typed)
            text->setText(typed);
    }
}

void SetupForm::showInputs()
{
    const QScopedValueRollback showing(m_showing, true);
    const Inputs &inputs = m_session.inputs();
    const Request request = m_session.request();
    selectData(m_collector, inputs.collector);
    showHeaps();
    showRoots(request.presetObjects);
    for (const auto &[field, typed] : {std::pair(m_count, inputs.count), {m_seed, inputs.seed}}) {
        if (field->text() != typed)
            field->setText(typed);
        field->setEnabled(inputs.heap == Inputs::random);
    }
    for (const int key : {Request::Root, Request::Count, Request::Seed})
        m_fields[key].block->setVisible(inputs.heap != Inputs::opened);
    int index = 0;
    for (const MtOption *option : allOptions())
        showOption(index++, option, *chosenCollector(m_collector));

    for (const auto &[key, field] : m_fields) {
        const auto error = request.errors.find(key);
        showIfAny(field.error,
                  error == request.errors.end() ? QString() : error->second.cause(m_session.texts()));
        field.control->setAccessibleDescription(field.error->text());
    }
    m_clear->setEnabled(m_session.cursor());
    showIfAny(m_stale, m_session.isStale()
                           ? m_session.texts()(TR("window", "The form differs from the heap shown. Prepare "
                                                            "the heap to apply it."))
                           : QString());
}
