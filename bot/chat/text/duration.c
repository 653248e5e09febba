#include "bot/chat/text/duration.h"

#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/base/text_key.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const struct unit {
    int64_t ms;
    enum phrase words, text;
} units[] = {{HOURS(24), SAY_WORDS_DAYS, SAY_DAYS},
             {HOURS(1), SAY_WORDS_HOURS, SAY_HOURS},
             {MINUTES(1), SAY_WORDS_MINUTES, SAY_MINUTES}};

enum { UNIT_COUNT = sizeof units / sizeof *units };

int64_t duration_read(const char *text)
{
    char key[TEXT_KEY_SIZE];
    if (strpbrk(text, "-+.,:")) /* a key would hide a sign or a fraction */
        return -1;
    text = text_key(text, key);
    size_t digits = strspn(text, "0123456789");
    int64_t count = earlier(strtoll(text, NULL, 10), INT32_MAX);
    const char *name = text + digits + (text[digits] == ' ');
    if (digits > 0 && phrase_has_word(SAY_WORDS_WEEKS, name))
        return count * 7 * HOURS(24);
    if (digits > 0 && phrase_has_word(SAY_WORDS_SECONDS, name))
        return SECONDS(count);
    for (int i = 0; digits > 0 && i < UNIT_COUNT; i++)
        if (phrase_has_word(units[i].words, name))
            return count * units[i].ms;
    return -1;
}

static const char *in_unit(struct scratch *scratch, int64_t ms, const struct unit *unit)
{
    int64_t count = ms / unit->ms;
    return count > 0 ? phrase(scratch, unit->text, scratch_printf(scratch, "%" PRId64, count))
                     : NULL;
}

const char *duration_text(struct scratch *scratch, int64_t ms)
{
    const struct unit *unit = units;
    ms = later(ms, MINUTES(1));
    while (ms < unit->ms)
        unit++;
    return markup_join(scratch, in_unit(scratch, ms, unit), " ",
                       unit + 1 < units + UNIT_COUNT ? in_unit(scratch, ms % unit->ms, unit + 1)
                                                     : NULL);
}

const char *date_text(struct scratch *scratch, int64_t time, char separator)
{
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)(time / 1000)}, &parts);
    return scratch_printf(scratch, "%04d%c%02d%c%02d", parts.tm_year + 1900, separator,
                          parts.tm_mon + 1, separator, parts.tm_mday);
}
