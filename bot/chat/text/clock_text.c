#include "bot/chat/text/clock_text.h"

#include "bot/base/clock.h"
#include "bot/base/text_key.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/text/phrases.h"

#include <stdlib.h>
#include <string.h>

enum { NO_NUMBER = -2, ODD_NUMBER = -1 };

static int64_t read_part(const char *text, int64_t unit)
{
    char key[TEXT_KEY_SIZE];
    const char *digits = text_key(text, key);
    size_t length = strspn(digits, "0123456789");
    if (length == 0)
        return NO_NUMBER;
    if (strpbrk(text, CLOCK_SIGNS "-.,:")) /* a key would hide a sign or a fraction */
        return ODD_NUMBER;
    if (!digits[length])
        return unit * earlier(strtoll(digits, NULL, 10), INT32_MAX);
    return duration_read(text) >= 0 ? duration_read(text) : NO_NUMBER;
}

static bool read_name(const char *text, struct terms *out)
{
    static const struct {
        enum phrase words;
        int minutes, seconds;
    } names[] = {{SAY_WORDS_BLITZ, 5, 3}, {SAY_WORDS_RAPID, 15, 10}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (phrase_has_word(names[i].words, text)) {
            out->clock_ms = MINUTES(names[i].minutes);
            out->increment_ms = SECONDS(names[i].seconds);
            return true;
        }
    }
    return false;
}

bool clock_read(struct scratch *scratch, const char *text, struct terms *out)
{
    const char *plus = strpbrk(text, CLOCK_SIGNS);
    if (!plus)
        return read_name(text, out);
    int64_t base = read_part(scratch_copy(scratch, text, (size_t)(plus - text)), MINUTES(1));
    int64_t increment = read_part(plus + 1, SECONDS(1));
    if (base == NO_NUMBER || increment == NO_NUMBER)
        return false;
    out->clock_ms = base;
    out->increment_ms = increment;
    return true;
}

bool clock_is_allowed(struct terms terms)
{
    return terms.clock_ms >= MINUTES(5) && terms.clock_ms <= MINUTES(90) &&
           terms.clock_ms % MINUTES(1) == 0 && terms.increment_ms >= 0 &&
           terms.increment_ms <= SECONDS(30);
}

const char *clock_face(struct scratch *scratch, int64_t ms)
{
    int seconds = (int)((ms + 999) / 1000), minutes = seconds / 60;
    return minutes < 60
               ? scratch_printf(scratch, "%d:%02d", minutes, seconds % 60)
               : scratch_printf(scratch, "%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}
