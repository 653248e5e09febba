#include "bot/chat/club/tournament/setup.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/play/game_options.h"
#include "bot/chat/text/clock_text.h"
#include "bot/chat/text/duration.h"
#include "rules/fen.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME_IN_WORDS = 3 };

/* The first `count` words of the text, or as many as it has. */
static const char *first_words(struct request *request, const char *text, int count)
{
    size_t length = strcspn(text, " ");
    while (--count > 0 && text[length])
        length += 1 + strcspn(text + length + 1, " ");
    return scratch_copy(request->scratch, text, length);
}

static const char *after(const char *text, const char *words)
{
    text += strlen(words);
    return text + (*text == ' ');
}

/* The words with which the text begins, if they are among those of the phrase; else NULL. */
static const char *named(struct request *request, const char *text, enum phrase phrase)
{
    for (int count = LONGEST_NAME_IN_WORDS; count > 0; count--) {
        const char *words = first_words(request, text, count);
        if (phrase_has_word(phrase, words))
            return words;
    }
    return NULL;
}

/* "5 rounds" anywhere, or after "swiss" a number that does not begin a time such as "2 days"
 * or "10 + 5". */
static const char *rounds_named(struct request *request, const char *text, bool follows_swiss)
{
    const char *number = first_words(request, text, 1), *two = first_words(request, text, 2);
    if (!*number || number[strspn(number, "0123456789")])
        return NULL;
    if (phrase_has_word(SAY_WORDS_ROUNDS, first_words(request, after(text, number), 1)))
        return two;
    if (strspn(after(text, number), CLOCK_SIGNS) > 0)
        return NULL;
    return follows_swiss && (two[strlen(number)] == '\0' ||
                             duration_read(text_fold(request->scratch, two)) < 0)
               ? number
               : NULL;
}

/* Takes the format and the rounds out of the action's words. Returns what is wrong, or NULL. */
static const char *take_format(struct request *request, struct tournament *out)
{
    const char *text = request->action.words, *rest = NULL;
    for (const char *swiss = NULL, *taken; *text; text = after(text, taken)) {
        const char *rounds = rounds_named(request, text, swiss);
        const char *round_robin = named(request, text, SAY_WORDS_ROUND_ROBIN);
        swiss = named(request, text, SAY_WORDS_SWISS);
        taken = rounds ? rounds : swiss ? swiss : round_robin;
        if (!taken) {
            taken = first_words(request, text, 1);
            rest = markup_join(request->scratch, rest, " ", taken);
            continue;
        }
        enum tournament_format format = rounds || swiss ? FORMAT_SWISS : FORMAT_ROUND_ROBIN;
        long count = rounds ? strtol(rounds, NULL, 10) : out->rounds;
        if (rounds && (count < 1 || count > MOST_SWISS_ROUNDS))
            return say(request, SAY_BAD_ROUNDS, decimal(request, MOST_SWISS_ROUNDS));
        if ((out->format && out->format != format) || (out->rounds && out->rounds != count))
            return say(request, SAY_OPTIONS_CLASH, quoted(request, taken));
        out->format = format;
        out->rounds = (int)count;
    }
    request->action.words = rest ? rest : "";
    return NULL;
}

bool setup_read(struct request *request, struct tournament *out)
{
    *out = (struct tournament){.chat = request->chat.id,
                               .thread = request->event.thread,
                               .organiser = request->person.id,
                               .opened_at = request->now};
    struct options options;
    if (refuse_if(request, take_format(request, out)) ||
        !options_read(request, AGAINST_ENTRANTS, &options) ||
        refuse_if(request, options.colour == COLOUR_BY_LOT
                               ? NULL
                               : say(request, SAY_TOURNAMENT_GIVES_COLOURS)))
        return false;
    out->start_fen = fen_write_whole(&options.start, scratch_alloc(request->scratch, FEN_SIZE));
    out->terms = options.terms;
    if (!out->terms.move_ms && !out->terms.clock_ms)
        out->terms.move_ms = HOURS(24);
    return true;
}

/* One more than it takes to leave a single player who has won every game. */
static int usual_rounds(int players)
{
    int rounds = 1;
    for (int field = 1; field < players; field *= 2)
        rounds++;
    return rounds;
}

void setup_settle(struct tournament *tournament, int players)
{
    int until_all_have_met = players % 2 ? players : players - 1;
    if (tournament->format == FORMAT_UNSETTLED)
        tournament->format =
            players > LARGEST_UNASKED_ROUND_ROBIN ? FORMAT_SWISS : FORMAT_ROUND_ROBIN;
    if (tournament->rounds == 0)
        tournament->rounds = usual_rounds(players);
    if (tournament->format == FORMAT_ROUND_ROBIN || tournament->rounds > until_all_have_met)
        tournament->rounds = until_all_have_met;
}
