#include "bot/chat/play/game_options.h"

#include "bot/base/clock.h"
#include "bot/base/markup.h"
#include "bot/base/random.h"
#include "bot/base/text.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/game/levels.h"
#include "bot/chat/game/match.h"
#include "bot/chat/game/opening_typed.h"
#include "bot/chat/text/clock_text.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/text/fen_error.h"
#include "rules/fen_pasted.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static const char *next_word(const char *text)
{
    text += strcspn(text, " ");
    return text + (*text == ' ');
}

static bool is_made_of(const char *word, const char *characters)
{
    size_t length = strspn(word, characters);
    return length > 0 && (word[length] == ' ' || word[length] == '\0');
}

/* Each read_ function returns what is wrong, or NULL. */
static const char *read_start(struct request *request, const char *text, struct options *out)
{
    if (out->opening)
        return say(request, SAY_OPTIONS_CLASH, quoted(request, text));
    struct pasted_fen fen = {.error = FEN_BAD_SHAPE};
    if (!fen_read_pasted(text, &fen) && starts_with_link(text))
        return say(request, SAY_PGN_LINK);
    if (fen.error != FEN_OK)
        return say(request, SAY_BAD_FEN, fen_error_phrase(fen.error));
    out->start = fen.position;
    enum ending ending = ending_of(&out->start);
    out->has_own_start = true;
    return ending == ENDING_NONE
               ? NULL
               : say(request, SAY_FEN_ALREADY_OVER, phrase_plain(outcome_of_ending(ending)->name));
}

/* Sets an option that has been said at most once, or the same each time. */
static const char *set_once(struct request *request, const char *word, int *option, int unsaid,
                            int value)
{
    bool clashes = *option != unsaid && *option != value;
    *option = value;
    return clashes ? say(request, SAY_OPTIONS_CLASH, quoted(request, word)) : NULL;
}

static const char *read_time(struct request *request, const char *word, int64_t ms,
                             struct options *out)
{
    if (out->terms.clock_ms || (out->terms.move_ms && out->terms.move_ms != ms))
        return say(request, SAY_OPTIONS_CLASH, quoted(request, word));
    out->terms.move_ms = ms;
    return ms < MINUTES(10) || ms > HOURS(14 * 24)
               ? say(request, SAY_BAD_MOVE_TIME, quoted(request, word))
               : NULL;
}

static const char *read_clock(struct request *request, const char *word, struct terms clock,
                              struct terms *out)
{
    if (!clock_is_allowed(clock))
        return say(request, SAY_BAD_CLOCK, quoted(request, word));
    if (out->move_ms || (out->clock_ms && (out->clock_ms != clock.clock_ms ||
                                           out->increment_ms != clock.increment_ms)))
        return say(request, SAY_OPTIONS_CLASH, quoted(request, word));
    out->clock_ms = clock.clock_ms;
    out->increment_ms = clock.increment_ms;
    return NULL;
}

static const char *further_options(struct request *request, enum opponent_kind kind)
{
    return markup_join(request->scratch, say(request, SAY_CLOCK_CAN_BE_ADDED), " ",
                       say(request, kind == AGAINST_COMPUTER ? SAY_OPENING_CAN_BE_NAMED
                                                             : SAY_CASUAL_CAN_BE_ADDED));
}

static const char *read_word(struct request *request, const char *word, enum opponent_kind kind,
                             struct options *out)
{
    static const enum phrase complaints[] = {
        [AGAINST_COMPUTER] = SAY_BAD_PLAY_OPTION,       [AGAINST_PERSON] = SAY_BAD_CHALLENGE_OPTION,
        [AGAINST_ENTRANTS] = SAY_BAD_TOURNAMENT_OPTION, [AGAINST_GUEST] = SAY_BAD_INVITE_OPTION,
        [AGAINST_STRANGER] = SAY_BAD_SEEK_OPTION,       [AGAINST_PAIRED] = SAY_BAD_PAIR_OPTION};
    const char *folded = text_fold(request->scratch, word);
    int level = kind == AGAINST_COMPUTER ? level_named(word) : NO_LEVEL;
    if (word[0] == '@' && word[1] && (kind == AGAINST_PERSON || kind == AGAINST_GUEST)) {
        out->handle = text_clean(request->scratch, word + 1, MAX_QUOTED);
        return NULL;
    }
    struct terms clock = {0};
    if (clock_read(request->scratch, folded, &clock))
        return read_clock(request, word, clock, &out->terms);
    /* Unlike a bare "new", "new game" is only how people ask for one, and gives up nothing. */
    if (strchr(word, ' ') && phrase_has_word(SAY_WORDS_PLAY, word))
        return NULL;
    if (phrase_has_word(SAY_WORDS_WHITE, word))
        return set_once(request, word, &out->colour, COLOUR_UNSAID, WHITE);
    if (phrase_has_word(SAY_WORDS_BLACK, word))
        return set_once(request, word, &out->colour, COLOUR_UNSAID, BLACK);
    if (phrase_has_word(SAY_WORDS_RANDOM, word))
        return set_once(request, word, &out->colour, COLOUR_UNSAID, COLOUR_BY_LOT);
    if (level != NO_LEVEL)
        return level < 0 ? say(request, SAY_BAD_LEVEL, quoted(request, folded))
                         : set_once(request, word, &out->level, NO_LEVEL, level);
    if (duration_read(folded) >= 0)
        return read_time(request, word, duration_read(folded), out);
    if (kind == AGAINST_COMPUTER && phrase_has_word(SAY_WORDS_ANEW, word))
        out->anew = true;
    else if (phrase_has_word(SAY_WORDS_CASUAL, word))
        out->terms.is_casual = kind != AGAINST_COMPUTER; /* whose games are never rated */
    else if (phrase_has_word(SAY_WORDS_FIDE, word) || phrase_has_word(SAY_RULES_CLASSIC, word))
        out->terms.is_fide = !phrase_has_word(SAY_RULES_CLASSIC, word);
    else if (*folded && !phrase_has_word(SAY_WORDS_AROUND_OPTIONS, word))
        return markup_join(request->scratch, say(request, complaints[kind], quoted(request, word)),
                           " ", further_options(request, kind));
    return NULL;
}

/* Where "10 + 5" ends, however it is spaced; NULL if `text` does not begin with a clock. */
static const char *end_of_clock(struct request *request, const char *text)
{
    const char *plus = strpbrk(text, CLOCK_SIGNS);
    if (!plus || plus > next_word(text))
        return NULL;
    const char *end = next_word(plus + 1 + (plus[1] == ' '));
    const char *words = scratch_copy(request->scratch, text, (size_t)(end - text));
    return clock_read(request->scratch, text_fold(request->scratch, words), &(struct terms){0})
               ? end
               : NULL;
}

/* A FEN, a time such as "2 days", a clock and "new game" are each one option. */
static const char *end_of_option(struct request *request, const char *text)
{
    struct pasted_fen fen;
    if (fen_read_pasted(text, &fen))
        return fen.end + (*fen.end == ' ');
    const char *after_clock = end_of_clock(request, text);
    if (after_clock)
        return after_clock;
    const char *after_two = next_word(next_word(text));
    const char *two = text_fold(request->scratch,
                                scratch_copy(request->scratch, text, (size_t)(after_two - text)));
    if (phrase_has_word(SAY_WORDS_PLAY, two))
        return after_two;
    return duration_read(two) >= 0 && !is_made_of(next_word(text), "wb") ? after_two
                                                                         : next_word(text);
}

/* For words that are no other option. Moves *end past the name, if `text` begins with one. */
static const char *read_opening(struct request *request, const char *text, const char **end,
                                const char *complaint, struct options *out)
{
    const struct known_opening *opening = opening_typed(request->scratch, text, end);
    if (!opening)
        return complaint;
    bool clashes = out->has_own_start || (out->opening && out->opening != opening);
    out->opening = opening;
    const char *name =
        scratch_copy(request->scratch, text, (size_t)(*end - text) - ((*end)[-1] == ' '));
    return clashes ? say(request, SAY_OPTIONS_CLASH, quoted(request, name)) : NULL;
}

bool options_read(struct request *request, enum opponent_kind kind, struct options *out)
{
    *out =
        (struct options){.start = position_start(),
                         .colour = COLOUR_UNSAID,
                         .level = NO_LEVEL,
                         .terms.is_fide = preference_get(request, PREFER_RULES, request->chat.id)};
    const char *problem = NULL;
    for (const char *text = request->action.words, *end; *text && !problem; text = end) {
        end = end_of_option(request, text);
        const char *option =
            scratch_copy(request->scratch, text, (size_t)(end - text) - (end[-1] == ' '));
        problem = kind != AGAINST_STRANGER && (strchr(option, '/') || starts_with_link(option))
                      ? read_start(request, option, out)
                      : read_word(request, option, kind, out);
        if (problem && kind == AGAINST_COMPUTER)
            problem = read_opening(request, text, &end, problem, out);
    }
    if (out->colour == COLOUR_UNSAID && (!request->action.game || out->opening))
        out->colour = kind == AGAINST_COMPUTER ? WHITE : COLOUR_BY_LOT;
    return !refuse_if(request, problem);
}

const char *options_end(struct request *request, const char *words)
{
    struct options unused = {.colour = COLOUR_UNSAID, .level = NO_LEVEL};
    for (const char *end; *words; words = end) {
        end = end_of_option(request, words);
        const char *option =
            scratch_copy(request->scratch, words, (size_t)(end - words) - (end[-1] == ' '));
        if (read_word(request, option, AGAINST_COMPUTER, &unused))
            break;
    }
    return words;
}

enum colour settle_colour(int colour)
{
    return (enum colour)(colour == COLOUR_BY_LOT ? random_below(2) : (uint32_t)colour);
}
