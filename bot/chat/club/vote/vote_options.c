#include "bot/chat/club/vote/vote_options.h"

#include "bot/base/text.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/game/levels.h"
#include "bot/chat/text/duration.h"
#include "store/challenges.h"

#include <string.h>

enum { USUAL_LEVEL = 3, UNSAID = -2 };
enum option { LEVEL, COLOUR, WINDOW, OPTIONS };

static const char *word_end(const char *text)
{
    return text + 1 + strcspn(text + 1, " ");
}

static const char *text_until(struct request *request, const char *text, const char *end)
{
    return scratch_copy(request->scratch, text, (size_t)(end - text));
}

static int64_t time_named(struct request *request, const char *word)
{
    return duration_read(text_fold(request->scratch, word));
}

/* Returns what is wrong, or NULL. */
static const char *read_word(struct request *request, const char *word, int64_t *said)
{
    enum option option = COLOUR;
    int64_t value;
    if (phrase_has_word(SAY_WORDS_WHITE, word)) {
        value = WHITE;
    } else if (phrase_has_word(SAY_WORDS_BLACK, word)) {
        value = BLACK;
    } else if (phrase_has_word(SAY_WORDS_RANDOM, word)) {
        value = COLOUR_BY_LOT;
    } else if ((value = level_named(word)) != NO_LEVEL) {
        option = LEVEL;
        if (value == NO_SUCH_LEVEL)
            return say(request, SAY_BAD_LEVEL, quoted(request, word));
    } else if ((value = time_named(request, word)) >= MINUTES(1) && value <= HOURS(24)) {
        option = WINDOW;
    } else {
        return phrase_has_word(SAY_WORDS_AROUND_OPTIONS, word)
                   ? NULL
                   : say(request, SAY_VOTE_BAD_OPTION, quoted(request, word));
    }
    bool clashes = said[option] != UNSAID && said[option] != value;
    said[option] = value;
    return clashes ? say(request, SAY_OPTIONS_CLASH, quoted(request, word)) : NULL;
}

bool vote_options_read(struct request *request, struct vote_options *out)
{
    int64_t said[OPTIONS] = {UNSAID, UNSAID, UNSAID};
    for (const char *text = request->action.words, *end; *text; text = end + (*end == ' ')) {
        end = word_end(text);
        if (*end && time_named(request, text_until(request, text, word_end(end))) >= 0)
            end = word_end(end); /* "2 minutes" */
        if (refuse_if(request, read_word(request, text_until(request, text, end), said)))
            return false;
    }
    *out = (struct vote_options){said[LEVEL] == UNSAID ? USUAL_LEVEL : (int)said[LEVEL],
                                 said[COLOUR] == UNSAID ? WHITE : (int)said[COLOUR],
                                 said[WINDOW] == UNSAID ? USUAL_WINDOW_MS : said[WINDOW]};
    return true;
}
