#include "session.h"

namespace
{

const Texts *storedLanguage(const Storage &storage)
{
    const Texts *texts = Texts::find(storage.value("language").toString());
    return texts ? texts : &Texts::ofSystem();
}

Inputs inputsFor(const Timeline &timeline)
{
    MtSettings settings = timeline.overrides();
    settings.collector = &timeline.collector();
    return Inputs::askingFor(*timeline.program().source(), settings);
}

} // namespace

Session::Session(const QString &folder)
    : m_storage(folder), m_texts(storedLanguage(m_storage)), m_open(m_storage, *m_texts),
      m_inputs(Inputs::fromMap(m_storage.group("inputs")))
{
    m_texts->installForQt();
    if (m_inputs.collector.isEmpty())
        m_inputs.collector = mt_collector(0)->name.id;
    if (m_inputs.heap == Inputs::opened && !opened())
        m_inputs.heap = Inputs::twoCycles;
    const int speed = m_storage.value("speed").toInt();
    if (std::count(Player::speeds.begin(), Player::speeds.end(), speed))
        m_player.setSpeed(speed);

    followDocument();
    connect(&m_storage, &Storage::failed, this, &Session::failed);
    connect(&m_task, &Task::runningChanged, this, [this](bool running) { m_isOpening &= running; });
    connect(&m_player, &Player::stateChanged, this,
            [this] { m_storage.setValue("speed", m_player.speed()); });
    connect(&m_player, &Player::stepChanged, this, [this](quint32 step) {
        if (m_cursor)
            m_cursor->seek(step);
        if (!m_cursor || m_selected > m_cursor->step().objects)
            select(MT_NULL);
        m_storage.setValue("step", step);
        emit stepChanged();
    });
}

void Session::storePrepared(const std::optional<Inputs> &prepared)
{
    m_storage.setValue("cleared", !prepared);
    m_storage.setGroup("prepared", prepared ? prepared->toMap() : QVariantMap());
}

Request Session::storedRequest() const
{
    return {Inputs::fromMap(m_storage.group("prepared")), opened(), Texts::english()};
}

void Session::restore()
{
    if (m_storage.value("cleared").toBool())
        return;
    Request prepared = storedRequest();
    quint32 step = m_storage.value("step").toUInt();
    if (!prepared.isValid()) {
        prepared = Request({}, nullptr, Texts::english());
        step = 0;
    }
    if (!prepared.settings.collector)
        prepared.settings.collector = mt_collector(0);
    if (prepared.source->preset)
        prepareSource(prepared.source, prepared.settings, step);
    else
        rerunText();
}

void Session::setLanguage(const Texts &texts)
{
    m_player.pause();
    m_texts = &texts;
    m_storage.setValue("language", texts.code());
    texts.installForQt();
    m_open.translate(texts);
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
    return m_cursor && !request().isMetBy(*m_cursor->program().source(), m_cursor->timeline().overrides());
}

void Session::record(std::function<SourcePtr()> load,
                     const std::function<MtSettings(const Program &)> &choose, const Adopt &adopt,
                     quint32 step, Task::Fail fail, int patienceMs)
{
    const auto work = [=, load = std::move(load)](const Progress &progress) -> Task::Finish {
        const auto program = std::make_shared<const Program>(load(), progress.part(0, 0.2));
        const auto cursor = std::make_shared<Cursor>(Timeline::makeMapped(program, {choose(*program)},
                                                                          progress.part(0.2, 1))
                                                         .front());
        cursor->seek(step);
        return [=] {
            if (adopt)
                adopt(cursor->timeline());
            show(cursor, step);
        };
    };
    m_typingPause.stop();
    m_task.start(
        work, fail ? std::move(fail) : [this](const Failure &failure) { emit failed(failure); }, patienceMs);
}

void Session::show(std::shared_ptr<Cursor> cursor, quint32 step)
{
    // Views may look at the old cursor until they have heard of the new one.
    const auto old = std::exchange(m_cursor, std::move(cursor));
    const SourcePtr source = m_cursor ? m_cursor->program().source() : nullptr;
    m_selected = MT_NULL;
    m_followsText = source && (!source->preset || source == m_open.origin());
    if (m_followsText)
        noteOwnChoices(&m_cursor->program());
    if (!m_followsText || isRunOfText())
        m_problem.reset();
    storePrepared(m_cursor ? std::optional(inputsFor(m_cursor->timeline())) : std::nullopt);
    emit timelineChanged();
    emit problemChanged();
    m_player.reset(m_cursor ? m_cursor->timeline().info().last_step : 0, step);
}

void Session::prepareSource(const SourcePtr &source, const MtSettings &settings, quint32 step)
{
    record([source] { return source; }, [settings](const Program &) { return settings; }, nullptr, step,
           [this, source](const Failure &failure) {
               source->preset ? emit failed(failure) : emit textRefused(failure);
           });
}

void Session::prepare()
{
    document().lookAtDisk();
    const Request asked = request();
    if (asked.isValid())
        prepareSource(asked.source, asked.settings, 0);
}

MtSettings Session::ownChoices(const Program &program)
{
    MtSettings settings{};
    settings.collector = program.info().settings.collector;
    return settings;
}

void Session::takeChoices(const Timeline &timeline)
{
    const Inputs used = inputsFor(timeline);
    Inputs inputs = m_inputs;
    inputs.collector = used.collector;
    inputs.options = used.options;
    setInputs(inputs);
}

void Session::openVersion(std::function<OpenScenario::Version()> load, Task::Fail fail, bool keepingCollector)
{
    MtSettings kept = m_cursor ? m_cursor->timeline().info().settings : request().settings;
    for (const MtOption *option : allOptions())
        if (!option->choices) // numbers suit only their own heap
            mt_unset_option(&kept, option);
    const auto version = std::make_shared<OpenScenario::Version>();
    const auto adopt = [this, version](const Timeline &timeline) {
        m_open.open(*version);
        pointFormAtText();
        takeChoices(timeline);
        emit scenarioOpened();
    };
    m_task.cancel();
    m_isOpening = true;
    record([version, load = std::move(load)] { return (*version = load()).source; },
           [=](const Program &program) { return keepingCollector ? kept : ownChoices(program); }, adopt, 0,
           std::move(fail));
}

void Session::open(std::function<Source()> load, Task::Fail fail, bool keepingCollector)
{
    openVersion([load = std::move(load),
                 texts = m_texts] { return OpenScenario::Version::of(share(load()), *texts); },
                std::move(fail), keepingCollector);
}

void Session::openFile(const QString &path, Task::Fail fail)
{
    openVersion([path] { return OpenScenario::Version::ofFile(path); }, std::move(fail), false);
}

void Session::changeCollector(const MtCollector &collector)
{
    Inputs inputs = m_inputs;
    inputs.collector = collector.name.id;
    setInputs(inputs);
    if (!m_cursor)
        return;
    MtSettings settings = m_cursor->timeline().overrides();
    settings.collector = &collector;
    prepareSource(m_followsText && !m_problem ? m_open.source() : m_cursor->program().source(), settings, 0);
}

void Session::clear()
{
    m_typingPause.stop();
    m_task.cancel();
    show(nullptr, 0);
}

void Session::select(MtObject object)
{
    if (std::exchange(m_selected, object) != object)
        emit selectionChanged();
}
