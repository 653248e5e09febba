/* tests/sim/wrapped.c - single functions that sim.mk has the linker replace. */
#include "bot/base/log.h"
#include "render/graph_picture.h"
#include "render/picture.h"
#include "rules/fen.h"
#include "tests/sim/disk.h"
#include "tests/sim/world.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/types.h>

#define IN_PLACE_OF(name) __asm__("__wrap_" #name)

ssize_t roll_bytes(void *bytes, size_t size, unsigned flags) IN_PLACE_OF(getrandom);
long count_cores(int name) IN_PLACE_OF(sysconf);
int ignore_timer(int which, const void *value, void *old) IN_PLACE_OF(setitimer);
__attribute__((format(printf, 2, 3))) void read_log(enum log_level level, const char *format, ...)
    IN_PLACE_OF(log_line);
struct painter *open_no_painter(void) IN_PLACE_OF(painter_open);
void close_no_painter(struct painter *painter) IN_PLACE_OF(painter_close);
struct picture draw_nothing(struct painter *painter, const struct scene *scene)
    IN_PLACE_OF(picture_draw);
struct picture draw_no_graph(struct painter *painter, const struct graph *graph)
    IN_PLACE_OF(graph_draw);

ssize_t roll_bytes(void *bytes, size_t size, UNUSED unsigned flags)
{
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)bytes)[i] = (unsigned char)roll(256);
    return (ssize_t)size;
}

/* So that a seed runs alike on every machine. */
long count_cores(UNUSED int name)
{
    return 2;
}

/* The service's limit on stopping is in real time, and would end this program. */
int ignore_timer(UNUSED int which, UNUSED const void *value, UNUSED void *old)
{
    return 0;
}

/* Nothing that is simulated is an error, except a failing disk. */
void read_log(enum log_level level, const char *format, ...)
{
    if (!bot_is_alive())
        return;
    char line[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    trace("log: %s", line);
    if (!disk_is_blamed_by(line) && level == LOG_ERROR)
        fail("log", "the bot logged an error: %s", line);
}

/* Drawing would take most of a run's time, so a picture is its position's FEN. */
struct painter *open_no_painter(void)
{
    static max_align_t nothing;
    return (struct painter *)&nothing;
}

void close_no_painter(UNUSED struct painter *painter)
{
}

struct picture draw_nothing(UNUSED struct painter *painter, const struct scene *scene)
{
    static char fen[FEN_SIZE];
    fen_write(&scene->position, fen);
    return (struct picture){(const uint8_t *)fen, strlen(fen), 1, 1};
}

struct picture draw_no_graph(struct painter *painter, UNUSED const struct graph *graph)
{
    return draw_nothing(painter, &(struct scene){.position = position_start()});
}
