/* Exercises, and the questions asked on them. */
#include "support.h"

static void run_exercise(uint32_t seed, const char *collector)
{
    char text[MT_GENERATED_BYTES];
    mt_write_exercise(seed, text);
    run(text, collector);
}

TEST(a_seed_gives_the_same_exercises_in_every_release)
{
    uint32_t hash = 0;
    for (uint32_t seed = 0; seed < 1000; seed++) {
        char text[MT_GENERATED_BYTES];
        mt_write_exercise(seed * 4294967U, text);
        for (const char *c = text; *c; c++)
            hash = hash * 31 + (uint32_t)*c;
    }
    assert_int_equal(hash, 0x1B62DF0B);
}

TEST(every_exercise_has_live_objects_garbage_sharing_and_a_cycle)
{
    for (uint32_t seed = 0; seed < 3000; seed++) {
        run_exercise(seed, "refcount");
        assert_true(mt_set_items(cursor, MT_FREED_SET, NULL, 0) >= 1);
        assert_true(mt_set_items(cursor, MT_GARBAGE, NULL, 0) >= 2); /* only a cycle can leak */
        run_exercise(seed, "copying");
        assert_true(mt_set_items(cursor, MT_LIVE, NULL, 0) >= 5);
        assert_non_null(strstr(kinds(), "update")); /* a second reference to a copied object */
    }
}

static uint32_t answer_seen_at_its_step(const MtQuestion *question)
{
    mt_seek(cursor, question->step);
    if (question->kind == MT_ANSWER_OBJECT)
        return mt_step(cursor).active;
    if (!question->subject)
        return (uint32_t)mt_set_items(cursor, MT_GARBAGE, NULL, 0);
    const MtObjectInfo subject = mt_object(cursor, question->subject);
    if (question->kind == MT_ANSWER_FATE)
        return subject.state == MT_FREED ? MT_FREED : MT_KEPT;
    if (strstr(question->text, "count"))
        return attribute(question->subject, "count");
    return subject.forwarding ? subject.forward_to : subject.address;
}

TEST(each_answer_is_what_its_step_shows)
{
    for (size_t i = 0; i < mt_collector_count(); i++) {
        for (uint32_t seed = 0; seed < 20; seed++) {
            run_exercise(seed, mt_collector(i)->name.id);
            MtQuestion question = {.step = 0};
            int asked = 0;
            for (; mt_next_question(cursor, &question); asked++)
                assert_int_equal(question.answer, answer_seen_at_its_step(&question));
            assert_true(asked >= (info->worklist || info->attribute_count ? 3 : 1));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_gives_the_same_exercises_in_every_release),
        cmocka_unit_test(every_exercise_has_live_objects_garbage_sharing_and_a_cycle),
        cmocka_unit_test(each_answer_is_what_its_step_shows),
    };
    return cmocka_run_group_tests(tests, NULL, forget_run);
}
