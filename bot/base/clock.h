/* bot/base/clock.h - the two clocks, in milliseconds. No other file reads the time. */
#ifndef BOT_BASE_CLOCK_H
#define BOT_BASE_CLOCK_H

#include <stdint.h>

#define SECONDS(count) (INT64_C(1000) * (count))
#define MINUTES(count) SECONDS(60 * (count))
#define HOURS(count) MINUTES(60 * (count))
#define NEVER INT64_MAX

/* Since 1970. For what is stored; it can jump. */
int64_t clock_wall(void);

/* Since some past moment. For waits and pacing; it only rises. */
int64_t clock_steady(void);

static inline int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

#endif
