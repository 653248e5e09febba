#include "bot/matrix/loop_guard.h"

#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/net/digest.h"

enum {
    LONGEST_RUN = 20,
    REPEAT_WEIGHT = 4, /* the same words again are the likeliest loop, and the least loss */
};

bool loop_guard_is_tripped(const cJSON *run)
{
    return json_int(run, "length", 0) > LONGEST_RUN;
}

const cJSON *loop_guard_count(struct scratch *scratch, const cJSON *run,
                              const struct delivery *delivery, int64_t now)
{
    const char *rest = delivery->text;
    if (!rest)
        return run;
    if (delivery->is_board || markup_next_mention(scratch, &rest)) /* a notice notifies nobody */
        return NULL;
    /* A slow bot must not escape the count, but once it has had its notice the loop is over. */
    if (now - json_int(run, "at", 0) > (loop_guard_is_tripped(run) ? MINUTES(1) : HOURS(1)))
        run = NULL;
    const char *words = digest_of(scratch, delivery->text);
    int64_t weight = json_text_is(run, "words", words) ? REPEAT_WEIGHT : 1;
    return json_build(scratch, "{'length':%d,'at':%d,'words':%s}",
                      json_int(run, "length", 0) + weight, now, words);
}
