// A collector that nothing else knows of shows up whole, from its descriptor alone. It copies the survivors
// round three spaces, counts their moves, and lists those that have moved often enough.
#include "cli/reports.h"
#include "desk.h"
#include "printout.h"
#include "window/practise/practise_tab.h"

#include <miettes_collector.h>

namespace Carousel
{

const MtName patiences[] = {{"once", "After one lap"}, {"twice", "After two laps"}};
const MtOption patience = {{"patience", "Patience"}, patiences, 2, 0};
const MtAttribute laps = {
    {"laps", "laps so far"}, "Laps", MT_BADGE_NUMBER, 0, "Laps", "How many laps will {object} have made?"};
const MtList veterans = {{"veterans", "Veterans"}, {}, false, false, false, false, false, nullptr, nullptr};
const MtGauge top = {{"top", "top"}, true}, rides = {{"rides", "Rides"}, false};
const MtGrid seats = {"seats", {"taken", "taken"}};
const MtRole riding = {"riding", false, &top}, resting = {"resting", false, nullptr};
const MtMessage moved = {
    "lap", MT_PHASE_COPY, 0,       "lap", MT_A_NUMBER, MT_NO_ARGUMENT, "Object {object} makes lap {a}.", {},
    &laps, nullptr,       nullptr, 0};
const MtLine code[] = {{0, "lap", "move each survivor on", {}}, {}};
const MtStatedRule rules[] = {{MT_ALWAYS, false, "Survivors move to the next space.", {}}, {}};
const MtFinalQuestion askLaps = {"Give each object's laps.", MT_FINAL_ATTRIBUTE, MT_LIVE, &laps};

void divide(MtRun *run, uint32_t cells)
{
    for (uint32_t space = 0; space < 3; space++)
        mt_add_space(run, {space * (cells / 3), cells / 3}, space ? &resting : &riding);
    mt_add_grid(run, &seats, 1, 2);
    mt_point(run, &top, 0, mt_end_of_starting_heap(run));
    mt_set_gauge(run, &rides, 0);
}

MtAddress bump(MtRun *run, uint32_t size)
{
    const MtReading at = mt_read_gauge(run, &top);
    if (at.value + size > mt_space(run, at.space).start + mt_space(run, at.space).size)
        return MT_NOWHERE;
    mt_set_gauge(run, &top, at.value + size);
    return at.value;
}

void forward(MtRun *run, MtSlot place)
{
    const MtObject object = mt_follow(run, place);
    if (!object)
        return;
    if (mt_forwarding_address(run, object) != MT_NOWHERE)
        return mt_set_pointer(run, place, mt_address(run, object));
    mt_copy(run, object, bump(run, mt_size(run, object)));
    mt_set_pointer(run, place, mt_address(run, object));
    const uint32_t made = mt_get(run, &laps, object) + 1;
    mt_set(run, &laps, object, made);
    if (made == 1 + mt_chosen(run, &patience))
        mt_append(run, &veterans, object);
    if (mt_read_gauge(run, &top).space == 1)
        mt_set_flag(run, &seats, (mt_address(run, object) - mt_space(run, 1).start) / 2, true);
    mt_narrate(run, &moved, object, made, 0);
    for (MT_EACH_FIELD(field, run, object))
        forward(run, field);
}

void collect(MtRun *run)
{
    const uint32_t from = mt_read_gauge(run, &top).space, to = (from + 1) % 3;
    mt_begin_collection(run, MT_WHOLE_HEAP);
    const MtNumbers *objects = mt_objects_by_address(run);
    mt_set_role(run, from, &resting);
    mt_set_role(run, to, &riding);
    mt_point(run, &top, to, mt_space(run, to).start);
    mt_set_gauge(run, &rides, mt_read_gauge(run, &rides).value + 1);
    for (MT_EACH_ROOT(root, run))
        forward(run, root);
    for (MT_EACH(object, objects))
        (mt_forwarding_address(run, object) == MT_NOWHERE ? mt_free_object : mt_drop_old_copy)(run, object);
    mt_end_collection(run, nullptr);
}

template <auto... Members> constexpr std::common_type_t<decltype(Members)...> all[] = {Members..., nullptr};

MtDescriptor describe()
{
    static const MtPromise promises[] = {
        {MT_KEEPS_THE_LIVE, {}, nullptr, nullptr}, {MT_FREES_ALL_GARBAGE, {}, nullptr, nullptr}, {}};
    MtDescriptor toy{};
    toy.about = {{"carousel", "Carousel"},
                 all<&patience>,
                 MT_BIT(MT_UNMARKED) | MT_BIT(MT_FREED),
                 {},
                 "Round and round.",
                 "Each survivor.",
                 "It is small.",
                 "Two thirds stand empty."};
    toy.attributes = all<&laps>;
    toy.gauges = all<&top, &rides>;
    toy.lists = all<&veterans>;
    toy.code = all<code>;
    toy.rules = all<rules>;
    toy.questions = all<&mt_ask_freed, &askLaps>;
    toy.promises = promises;
    toy.moves = MT_COPIES;
    toy.divide = divide;
    toy.allocate = bump;
    toy.collect = collect;
    return toy;
}

/// A and B move to addresses 10 and 12, and then to 20 and 22.
void prepare(Desk &desk)
{
    desk.open("option heap 30\nobject G size 3\nobject A -> B\nobject B -> A\nroot x -> "
              "A\ncollect\ncollect\n");
    desk.choose("collector", "carousel");
    desk.choose("option-patience", "twice");
    desk.click("prepare");
    desk.settle();
}

} // namespace Carousel

class ToyCollectorTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        static const MtDescriptor toy = Carousel::describe();
        addCollector(toy.about);
        static MtDescriptor forgetful = toy;
        forgetful.about.name = {"forgetful", "Forgetful"};
        forgetful.store = [](MtRun *run, MtSlot place, MtObject target) {
            mt_narrate_store(run, place, target);
        };
        addCollector(forgetful.about);
    }

    void aFaultIsExplainedInTheWindowAndInTheJson()
    {
        Desk desk;
        desk.open("option heap 30\nobject A -> B\nobject B\nroot x -> A\nx = B\n");
        desk.choose("collector", "forgetful");
        desk.click("prepare");
        desk.settle();
        desk.session().player().seek(2);
        QVERIFY(!desk.window().grab().isNull());
        QCOMPARE(desk.cursor().narration(Texts::english()),
                 "Fault: x holds address 0, but object B, which it should point at, is not there.");
        Cursor cursor(desk.session().timeline());
        QByteArray printed;
        Output out([&](const QByteArray &bytes) { printed += bytes; });
        Json::summary(out, cursor);
        out.flush();
        const QJsonDocument result = QJsonDocument::fromJson(printed);
        QCOMPARE(result["outcome"], "collector-fault");
        QCOMPARE(result["fault"], QJsonObject({{"kind", "stale-pointer"}, {"step", 2}, {"cause", 1}}));
    }

    void theFormOffersItAndItsOption()
    {
        Desk desk;
        QVERIFY(!desk.find<QComboBox>("option-patience")->isVisible());
        Carousel::prepare(desk);
        QVERIFY(desk.find<QComboBox>("option-patience")->isVisible());
        QVERIFY(!desk.find<QComboBox>("option-order")->isVisible());
        desk.relaunch();
        desk.settle();
        QCOMPARE(desk.cursor().timeline().collectorTitle(Texts::english()), "Carousel · After two laps");
        QCOMPARE(desk.cursor().timeline().info().outcome, MT_COMPLETED);
    }

    void thePictureAndTheTableShowAllThatItDeclares()
    {
        Desk desk;
        Carousel::prepare(desk);
        desk.session().player().seek(4);
        QCOMPARE(desk.cursor().narration(Texts::english()), "Object A makes lap 2.");
        QCOMPARE(desk.column("Laps").simplified(), "2 1");
        QCOMPARE(Desk::node(desk.graph(), "A").look.badges.at(0).value, 2U);
        QCOMPARE(desk.find<QWidget>("lists")->accessibleDescription(), "Veterans: A\nRides: 2");
        QVERIFY(Legend(desk.cursor().timeline(), Texts::english()).labels().contains("laps so far"));

        const MemoryPicture &memory = desk.find<MemoryView>("memory")->picture();
        QCOMPARE(memory.bars.size(), 3U);
        QCOMPARE(memory.bars[1].label + ' ' + memory.bars[2].label, "resting riding");
        QCOMPARE(memory.bars[1].blocks.front().kind, MT_BLOCK_FORWARDING);
        QCOMPARE(memory.bars[1].strips.at(0).set, (std::vector<quint32>{0, 1}));
        QCOMPARE(memory.pointers.at(0).address, 22U);
        QCOMPARE(memory.pointers.at(0).bar, 2U);
        if (qEnvironmentVariableIsSet("MIETTES_TOY_PICTURE"))
            QVERIFY(desk.window().grab().save(qEnvironmentVariable("MIETTES_TOY_PICTURE")));
    }

    void theJsonHasItsKeys()
    {
        Desk desk;
        Carousel::prepare(desk);
        desk.session().player().seek(4);
        QByteArray printed;
        Output out([&](const QByteArray &bytes) { printed += bytes; });
        Json::step(out, desk.cursor(), {2}, Texts::english());
        out.flush();
        const QJsonDocument step = QJsonDocument::fromJson(printed);
        QCOMPARE(step["kind"], "lap");
        QCOMPARE(step["veterans"], QJsonArray({"A"}));
        QCOMPARE(step["taken"], QJsonArray({0, 1}));
        QCOMPARE(step["gauges"], QJsonObject({{"top", 22}, {"rides", 2}}));
        QCOMPARE(step["spaces"][2], QJsonObject({{"address", 20}, {"size", 10}, {"text", "riding"}}));
        QCOMPARE(step["objects"][0]["laps"], 2);
        QCOMPARE(step["objects"][0]["pointers"], QJsonArray({12}));
        QCOMPARE(step["roots"][0]["pointer"], 20);
    }

    void practiseAsksItsQuestion()
    {
        Desk desk;
        Carousel::prepare(desk);
        desk.trigger("showPractise");
        desk.settle();
        QCOMPARE(desk.shown("question"), "How many laps will A have made?");
        desk.type("answer", "1");
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.shown("question"), "Right.");
    }

    void aWorksheetStatesItsRulesAndAsksItsQuestions()
    {
        Desk desk;
        Carousel::prepare(desk);
        const TimelinePtr run = desk.session().timeline();
        QStringList pieces;
        for (const Printed &piece :
             printout(worksheetPages({{run, Stage(*run), 0}}, true, Texts::english(), QPageSize::A4)))
            pieces += piece.text;
        const QString key = pieces.join(' ');
        for (const char *expected :
             {"Carousel · After two laps", "10 cells from address 20", "Survivors move to the next space.",
              "Which objects are freed? G", "Give each object's laps. G A B – 2 2", "G A B – 20 22"})
            QVERIFY2(key.contains(expected), qPrintable(expected + (" is not in " + key)));
    }
};

SUITE(ToyCollectorTest)
#include "toy_collector_test.moc"
