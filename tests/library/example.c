/* Prints each step of a collection, and succeeds if it freed the one object that it should. */
#include <miettes.h>

#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *text = "object A\nobject B\nroot x -> A\n";
    MtProblem problem;
    MtProgram *program = NULL;
    MtTimeline *timeline = NULL;
    MtCursor *cursor = NULL;
    size_t freed = 0;

    if (mt_parse(text, strlen(text), NULL, NULL, &program, &problem) == MT_OK &&
        mt_run(program, NULL, NULL, NULL, &timeline, &problem) == MT_OK &&
        mt_cursor_new(timeline, NULL, &cursor) == MT_OK) {
        for (uint32_t step = 0; step <= mt_timeline_info(timeline)->last_step; step++) {
            mt_seek(cursor, step);
            freed = mt_set_items(cursor, MT_FREED_SET, NULL, 0);
            printf("%-5s %u freed\n", mt_step(cursor).kind, (unsigned)freed);
        }
    }
    mt_cursor_free(cursor);
    mt_timeline_free(timeline);
    mt_program_free(program);
    return freed == 1 ? 0 : 1;
}
