#include "bot/chat/game/levels.h"

#include "bot/base/text_key.h"
#include "bot/chat/game/outcomes.h"
#include "rules/fen.h"
#include "rules/record.h"
#include "store/settings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_LEVEL = 2,
    RESULTS_WEIGHED = 100,
    SHORTEST_LOSS = 10,
    LOWEST_RATING = 100,
    HIGHEST_RATING = 3500
};

/* docs/contributors/computer.md says what the ratings rest on. */
static const struct {
    int rating;
    enum phrase other_words;
} levels[MAX_LEVEL + 1] = {
    [0] = {.rating = 400},          [1] = {850, SAY_WORDS_EASY}, [2] = {.rating = 1200},
    [3] = {1400, SAY_WORDS_MEDIUM}, [4] = {.rating = 1600},      [5] = {.rating = 1850},
    [6] = {2000, SAY_WORDS_HARD},   [7] = {.rating = 2150},      [8] = {.rating = 2550}};

static enum phrase name_of(int level)
{
    return phrase_for(SAY_LEVEL_0, (unsigned)level);
}

static int level_of_number(long number)
{
    if (number < LOWEST_RATING || number > HIGHEST_RATING)
        return number <= MAX_LEVEL ? (int)number : NO_SUCH_LEVEL;
    int nearest = 0;
    for (int level = 1; level <= MAX_LEVEL; level++)
        if (labs(levels[level].rating - number) < labs(levels[nearest].rating - number))
            nearest = level;
    return nearest;
}

int level_named(const char *word)
{
    char key[TEXT_KEY_SIZE];
    if (*text_key(word, key) && !key[strspn(key, "0123456789")])
        return *word == '-' ? NO_SUCH_LEVEL : level_of_number(strtol(key, NULL, 10));
    for (int level = 0; level <= MAX_LEVEL; level++)
        if (phrase_has_word(name_of(level), word) ||
            phrase_has_word(levels[level].other_words, word))
            return level;
    return NO_LEVEL;
}

const char *level_name(int level)
{
    return phrase_plain(name_of(level));
}

const char *level_text(struct request *request, int level)
{
    return say(request, SAY_LEVEL_IS, decimal(request, level), level_name(level),
               decimal(request, levels[level].rating));
}

void level_remember(struct request *request, int level, int64_t since)
{
    person_set_setting(request->store, request->person.id, "level",
                       scratch_printf(request->scratch, "%d %" PRId64, level, since));
}

static bool has_computer(struct game_list list)
{
    while (list.count-- > 0)
        if (game_has_computer(&list.games[list.count]))
            return true;
    return false;
}

bool level_is_unknown(struct request *request)
{
    int64_t person = request->person.id;
    return !person_setting(request->store, person, "level") &&
           !has_computer(games_live_anywhere(request->store, person)) &&
           !has_computer(games_finished(request->store, person, 0, RESULTS_WEIGHED));
}

static bool starts_normally(const struct game *game)
{
    struct position start;
    if (fen_read(game->start_fen, &start) != FEN_OK)
        return false;
    struct record record = record_start(&start);
    return record_starts_normally(&record);
}

/* A win without help moves the player above that level, and a loss below it. A game that was given
 * up at once, or set up from a position, says nothing. */
int level_that_fits(struct request *request)
{
    struct game_list list = games_finished(request->store, request->person.id, 0, RESULTS_WEIGHED);
    char *asked = scratch_string(request->scratch,
                                 person_setting(request->store, request->person.id, "level"));
    int fitting = asked ? (int)strtol(asked, &asked, 10) : FIRST_LEVEL;
    int64_t since = asked ? strtoll(asked, NULL, 10) : 0;
    while (list.count-- > 0) {
        const struct game *game = &list.games[list.count];
        int level = game_level(game);
        enum colour winner;
        if (!game_has_computer(game) || game->started_at < since || !starts_normally(game) ||
            !game_winner(game, &winner))
            continue;
        bool was_dropped =
            outcome_of_game(game) == outcome_of_cause(BY_FORFEIT) && game->plies < SHORTEST_LOSS;
        if (!game->seats[winner].is_computer && !game->is_helped && level >= fitting)
            fitting = level < MAX_LEVEL ? level + 1 : level;
        else if (game->seats[winner].is_computer && !was_dropped && level <= fitting)
            fitting = level > 0 ? level - 1 : level;
    }
    return fitting;
}
