/* Measures the layout beside Graphviz, on fresh random heaps. Each line of output is
 *
 *     work <TAB> ours <TAB> baseline <TAB> unit
 *
 * Times are CPU times. Ours cover mt_layout and mt_route; Graphviz's cover its whole process. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "base/random.h"
#include "miettes_layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_NODES = 1001,
    MAX_EDGES = 2 * MAX_NODES,
    TIMED_HEAPS = 5,
    COUNTED_HEAPS = 100,
    MAX_COUNTED_EDGES = 2 * MT_PRESET_MAX_OBJECTS + 1,
    MAX_CURVE_POINTS = 64,
    SEGMENTS_PER_CURVE = 16
};

#define INPUT "layout_bench.dot"
#define OUTPUT "layout_bench.plain"

typedef struct {
    size_t count;
    MtPoint points[MAX_CURVE_POINTS / 3 * SEGMENTS_PER_CURVE + 1];
} Polyline;

static MtNode nodes[MAX_NODES];
static MtEdge edges[MAX_EDGES];
static MtRoute routes[MAX_EDGES];
static Polyline arrows[MAX_COUNTED_EDGES];

static void require(bool condition, const char *action)
{
    if (!condition) {
        fprintf(stderr, "layout_bench: cannot %s\n", action);
        exit(EXIT_FAILURE);
    }
}

static MtGraph random_heap(uint32_t objects, uint32_t seed)
{
    MtGraph graph = {nodes, objects + 1, edges, 0};
    for (uint32_t i = 0; i < objects; i++) {
        const uint32_t first = random_below(&seed, objects), second = random_below(&seed, objects);
        nodes[i] = (MtNode){{0, 0}, 24, 24, true, false, false};
        edges[graph.edge_count++] = (MtEdge){i, first};
        if (second != first)
            edges[graph.edge_count++] = (MtEdge){i, second};
    }
    nodes[objects] = (MtNode){{0, 0}, 18, 15, false, true, false};
    edges[graph.edge_count++] = (MtEdge){objects, 0};
    return graph;
}

static double cpu_milliseconds(int who)
{
    struct rusage usage;
    require(getrusage(who, &usage) == 0, "read the CPU time");
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static double run_ours(MtGraph *graph)
{
    const clock_t start = clock();
    require(mt_layout(graph, NULL, NULL) == MT_OK && mt_route(graph, NULL, routes) == MT_OK,
            "lay out a heap");
    return (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

/* Without arrowheads, Graphviz's curves run from outline to outline, as ours do. */
static void write_dot(const MtGraph *graph)
{
    FILE *file = fopen(INPUT, "w");
    require(file != NULL, "write " INPUT);
    fputs("digraph { node [shape=circle fixedsize=true width=0.667]; edge [arrowhead=none];\n", file);
    for (uint32_t i = 0; i < graph->edge_count; i++)
        fprintf(file, "%u -> %u;\n", (unsigned)graph->edges[i].from, (unsigned)graph->edges[i].to);
    fputs("}\n", file);
    require(fclose(file) == 0, "write " INPUT);
}

/* `option` may be null. */
static double run_graphviz(const MtGraph *graph, const char *program, const char *option)
{
    write_dot(graph);
    const double start = cpu_milliseconds(RUSAGE_CHILDREN);
    const pid_t child = fork();
    if (child == 0) {
        execlp(program, program, "-Tplain", "-o" OUTPUT, INPUT, option, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, "run Graphviz");
    return cpu_milliseconds(RUSAGE_CHILDREN) - start;
}

static void flatten(const MtPoint *control, size_t count, Polyline *line)
{
    line->count = 0;
    if (count == 2)
        line->points[line->count++] = control[0];
    for (const MtPoint *p = control; p + 3 < control + count; p += 3) {
        for (int i = 0; i < SEGMENTS_PER_CURVE; i++) {
            const double t = (double)i / SEGMENTS_PER_CURVE, s = 1 - t;
            const double a = s * s * s, b = 3 * s * s * t, c = 3 * s * t * t, d = t * t * t;
            line->points[line->count++] = (MtPoint){a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                                                    a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y};
        }
    }
    line->points[line->count++] = control[count - 1];
}

static bool straddles(const MtPoint line[2], const MtPoint ends[2])
{
    const double x = line[1].x - line[0].x, y = line[1].y - line[0].y;
    return (x * (ends[0].y - line[0].y) > y * (ends[0].x - line[0].x)) !=
           (x * (ends[1].y - line[0].y) > y * (ends[1].x - line[0].x));
}

static unsigned count_crossings(size_t arrow_count)
{
    unsigned crossings = 0;
    for (const Polyline *a = arrows; a < arrows + arrow_count; a++)
        for (const Polyline *b = arrows; b < a; b++)
            for (const MtPoint *p = a->points; p + 1 < a->points + a->count; p++)
                for (const MtPoint *q = b->points; q + 1 < b->points + b->count; q++)
                    crossings += straddles(p, q) && straddles(q, p);
    return crossings;
}

static unsigned our_crossings(MtGraph *graph)
{
    run_ours(graph);
    for (uint32_t i = 0; i < graph->edge_count; i++) {
        const MtRoute visible = mt_trim_route(&routes[i], &nodes[edges[i].from], &nodes[edges[i].to]);
        flatten(visible.points, visible.count, &arrows[i]);
    }
    return count_crossings(graph->edge_count);
}

/* Reads "tail head count x y x y ...". */
static void read_arrow(char *text, Polyline *arrow)
{
    MtPoint control[MAX_CURVE_POINTS];
    size_t count = 0;
    for (int field = 0; field < 3; field++)
        count = strtoul(text, &text, 10);
    require(count >= 2 && count <= MAX_CURVE_POINTS, "read an edge of " OUTPUT);
    for (size_t i = 0; i < count; i++) {
        control[i].x = strtod(text, &text);
        control[i].y = strtod(text, &text);
    }
    flatten(control, count, arrow);
}

static unsigned neato_crossings(const MtGraph *graph)
{
    run_graphviz(graph, "neato", "-Goverlap=false");
    FILE *file = fopen(OUTPUT, "r");
    require(file != NULL, "read " OUTPUT);
    char line[4096];
    size_t count = 0;
    while (count < MAX_COUNTED_EDGES && fgets(line, sizeof line, file))
        if (strncmp(line, "edge ", 5) == 0)
            read_arrow(line + 5, &arrows[count++]);
    fclose(file);
    require(count == graph->edge_count, "find every edge in " OUTPUT);
    return count_crossings(count);
}

static void compare_times(uint32_t objects, const char *program, uint32_t *random)
{
    double ours = 0, baseline = 0;
    for (int i = 0; i < TIMED_HEAPS; i++) {
        MtGraph graph = random_heap(objects, random_next(random));
        ours += run_ours(&graph) / TIMED_HEAPS;
        baseline += run_graphviz(&graph, program, NULL) / TIMED_HEAPS;
    }
    printf("Layout of %u objects, against `%s`\t%.1f\t%.1f\tms\n", (unsigned)objects, program, ours,
           baseline);
}

static void compare_crossings(uint32_t *random)
{
    unsigned ours = 0, baseline = 0;
    for (uint32_t i = 0; i < COUNTED_HEAPS; i++) {
        const uint32_t objects = MT_PRESET_MIN_OBJECTS +
                                 i % (MT_PRESET_MAX_OBJECTS - MT_PRESET_MIN_OBJECTS + 1);
        MtGraph graph = random_heap(objects, random_next(random));
        ours += our_crossings(&graph);
        baseline += neato_crossings(&graph);
    }
    printf("Arrow crossings in %d heaps, against `neato`\t%u\t%u\tcrossings\n", COUNTED_HEAPS, ours,
           baseline);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: layout_bench SCRATCH_DIR\n", stderr);
        return 2;
    }
    require(chdir(argv[1]) == 0, "enter the scratch directory");
    uint32_t random = (uint32_t)time(NULL) ^ (uint32_t)getpid() << 16;
    compare_times(200, "neato", &random);
    compare_times(1000, "sfdp", &random);
    compare_crossings(&random);
    remove(INPUT);
    remove(OUTPUT);
    return EXIT_SUCCESS;
}
