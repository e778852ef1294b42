#include "session.h"

namespace
{

/// The form that asks for exactly this run, in plain digits that read alike in every language.
Inputs inputsFor(const Recording &recording)
{
    Inputs inputs;
    const MtSettings &settings = recording.overrides();
    inputs.collector = recording.collector().name.id;
    for (int key = 0; key < MT_OPTIONS; key++)
        if (settings.chosen[key])
            inputs.options[key] = optionValue(MtOptionKey(key), settings.value[key]);
    const std::optional<MtPreset> &preset = recording.scenario().source()->preset;
    inputs.heap = !preset ? Inputs::opened : preset->random ? Inputs::random : Inputs::twoCycles;
    if (preset) {
        inputs.root = preset->has_root ? QString::number(preset->root) : Inputs::noRoot;
        inputs.count = QString::number(preset->count);
        inputs.seed = QString::number(preset->seed);
    }
    return inputs;
}

bool chooseAlike(const MtSettings &a, const MtSettings &b)
{
    return a.collector == b.collector && std::equal(a.value, a.value + MT_OPTIONS, b.value);
}

MtSettings ownChoices(const Scenario &scenario)
{
    MtSettings settings{};
    settings.collector = scenario.info().settings.collector;
    return settings;
}

} // namespace

Session::Session(const QString &folder)
    : m_storage(folder), m_texts(Texts::find(m_storage.value("language").toString()))
{
    if (!m_texts)
        m_texts = &Texts::ofSystem();
    m_texts->installForQt();
    m_opened = m_storage.source("opened");
    m_storage.setSource("opened", m_opened);
    m_inputs = Inputs::fromMap(m_storage.group("inputs"));
    if (m_inputs.collector.isEmpty())
        m_inputs.collector = mt_collector(0)->name.id;
    if (m_inputs.heap == Inputs::opened && !m_opened)
        m_inputs.heap = Inputs::twoCycles;
    const int speed = m_storage.value("speed").toInt();
    if (std::count(Player::speeds.begin(), Player::speeds.end(), speed))
        m_player.setSpeed(speed);

    connect(&m_storage, &Storage::failed, this, &Session::failed);
    connect(&m_player, &Player::stateChanged, this,
            [this] { m_storage.setValue("speed", m_player.speed()); });
    connect(&m_player, &Player::stepChanged, this, [this](quint32 step) {
        if (m_reader)
            m_reader->seek(step);
        if (!m_reader || m_selected > m_reader->step().objects)
            select(MT_NULL);
        m_storage.setValue("step", step);
        emit stepChanged();
    });
}

void Session::restore()
{
    if (m_storage.value("cleared").toBool())
        return;
    const SourcePtr stored = m_storage.source("preparedScenario");
    m_storage.setSource("preparedScenario", stored);
    Request prepared(Inputs::fromMap(m_storage.group("prepared")), stored, Texts::english());
    quint32 step = m_storage.value("step").toUInt();
    if (!prepared.isValid()) {
        prepared = Request({}, nullptr, Texts::english());
        step = 0;
    }
    if (!prepared.settings.collector)
        prepared.settings.collector = mt_collector(0);
    record([prepared] { return prepared.source; }, [prepared](const Scenario &) { return prepared.settings; },
           nullptr, step, nullptr);
}

void Session::setLanguage(const Texts &texts)
{
    m_player.pause();
    m_texts = &texts;
    m_storage.setValue("language", texts.code());
    texts.installForQt();
    emit languageChanged();
}

void Session::setInputs(const Inputs &inputs)
{
    m_inputs = inputs;
    m_storage.setGroup("inputs", inputs.toMap());
    emit inputsChanged();
}

bool Session::isStale() const
{
    return m_reader && !request().isMetBy(*m_reader->scenario().source(), m_reader->recording().overrides());
}

void Session::record(std::function<SourcePtr()> load,
                     const std::function<MtSettings(const Scenario &)> &choose, const Adopt &adopt,
                     quint32 step, Task::Fail fail, int patienceMs)
{
    const auto work = [=, load = std::move(load)](const Progress &progress) -> Task::Finish {
        const auto scenario = std::make_shared<const Scenario>(load(), progress.part(0, 0.2));
        const auto reader = std::make_shared<Reader>(Recording::makeMapped(scenario, {choose(*scenario)},
                                                                           progress.part(0.2, 1))
                                                         .front());
        reader->seek(step);
        return [=] {
            if (adopt)
                adopt(reader->recording());
            show(reader, step);
        };
    };
    m_task.start(
        work, fail ? std::move(fail) : [this](const Failure &failure) { emit failed(failure); }, patienceMs);
}

void Session::show(std::shared_ptr<Reader> reader, quint32 step)
{
    // Views may look at the old reader until they have heard of the new one.
    const auto old = std::exchange(m_reader, std::move(reader));
    m_selected = MT_NULL;
    if (m_reader && !m_reader->scenario().source()->preset)
        m_openedSettings = m_reader->scenario().info().settings;
    m_storage.setValue("cleared", !m_reader);
    m_storage.setGroup("prepared", m_reader ? inputsFor(m_reader->recording()).toMap() : QVariantMap());
    m_storage.setSource("preparedScenario", m_reader ? m_reader->scenario().source() : nullptr);
    emit recordingChanged();
    m_player.reset(m_reader ? m_reader->recording().info().last_step : 0, step);
}

void Session::prepare()
{
    const Request asked = request();
    if (asked.isValid())
        record([asked] { return asked.source; }, [asked](const Scenario &) { return asked.settings; },
               nullptr, 0, nullptr);
}

void Session::adoptScenario(const Recording &recording, bool withItsChoices)
{
    m_opened = recording.scenario().source();
    m_storage.setSource("opened", m_opened);
    Inputs inputs = m_inputs;
    inputs.heap = Inputs::opened;
    if (withItsChoices) {
        inputs.collector = recording.collector().name.id;
        inputs.options = inputsFor(recording).options;
    }
    setInputs(inputs);
}

void Session::open(std::function<Source()> load, Task::Fail fail, bool keepingCollector)
{
    MtSettings kept = m_reader ? m_reader->recording().info().settings : request().settings;
    for (int key = 0; key < MT_OPTIONS; key++)
        kept.chosen[key] &= mt_option(MtOptionKey(key))->choices !=
                            nullptr; // numbers suit only their own heap
    const auto choose = [=](const Scenario &scenario) {
        return keepingCollector ? kept : ownChoices(scenario);
    };
    const auto adopt = [this](const Recording &recording) {
        adoptScenario(recording, true);
        emit scenarioOpened();
    };
    record([load = std::move(load)] { return share(load()); }, choose, adopt, 0, std::move(fail));
}

void Session::update(const SourcePtr &source, Task::Fail fail, int patienceMs)
{
    const ScenarioPtr before = m_reader ? m_reader->recording().sharedScenario() : nullptr;
    const MtSettings chosen = request().settings;
    const auto keepsChoices = [before](const Scenario &edited) {
        return before && chooseAlike(before->info().settings, edited.info().settings);
    };
    record([source] { return source; },
           [=](const Scenario &edited) { return keepsChoices(edited) ? chosen : ownChoices(edited); },
           [=](const Recording &recording) { adoptScenario(recording, !keepsChoices(recording.scenario())); },
           0, std::move(fail), patienceMs);
}

void Session::revertTo(const SourcePtr &source)
{
    m_task.cancel();
    m_storage.setSource("opened", source);
    m_storage.setSource("preparedScenario", source);
}

void Session::changeCollector(const MtCollector &collector)
{
    Inputs inputs = m_inputs;
    inputs.collector = collector.name.id;
    setInputs(inputs);
    if (!m_reader)
        return;
    MtSettings settings = m_reader->recording().overrides();
    settings.collector = &collector;
    record([source = m_reader->scenario().source()] { return source; },
           [settings](const Scenario &) { return settings; }, nullptr, 0, nullptr);
}

void Session::clear()
{
    m_task.cancel();
    show(nullptr, 0);
}

void Session::select(MtObject object)
{
    if (std::exchange(m_selected, object) != object)
        emit selectionChanged();
}
