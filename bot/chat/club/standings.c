#include "bot/chat/club/standings.h"

#include "bot/chat/core/button.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/game/kinds.h"
#include "bot/chat/game/rating.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/game/which_player.h"
#include "bot/chat/text/duration.h"
#include "store/attempts.h"

enum { TOP_PLACES = 20, MOST_OPPONENTS = 8, MOST_GAMES = 10 };

static const char *add_line(struct request *request, const char *lines, const char *line)
{
    return markup_join(request->scratch, lines, "\n", line);
}

void command_top(struct request *request)
{
    struct standing_list list =
        standings_in(request->store, request->chat.id, !request->chat.is_group, TOP_PLACES);
    const char *lines = NULL;
    for (int i = 0; i < list.count; i++)
        lines = add_line(request, lines,
                         say(request, SAY_TOP_LINE, decimal(request, i + 1), list.standings[i].name,
                             rating_text(request, list.standings[i].rating),
                             decimal(request, list.standings[i].rating.games)));
    respond_with(request, (struct reply){.news = lines ? say(request, SAY_TOP, lines)
                                                       : say(request, SAY_NO_RATED_GAME)});
}

static const char *tally_line(struct request *request, enum phrase line, const char *name,
                              struct tally tally)
{
    return say(request, line, name, decimal(request, tally.wins), decimal(request, tally.draws),
               decimal(request, tally.losses));
}

/* With `only`, the head-to-head has that opponent alone. */
static const char *results_text(struct request *request, int64_t person, int64_t only)
{
    int64_t chat = visible_chat(request);
    struct tally_list totals = tallies_of(request->store, person, chat),
                      rivals =
                          tallies_by_opponent(request->store, person, chat, only, MOST_OPPONENTS);
    const char *lines = NULL, *head_to_head = NULL;
    for (const struct tally *tally = totals.tallies; tally < totals.tallies + totals.count; tally++)
        lines =
            add_line(request, lines,
                     tally_line(request, tally->is_computer ? SAY_TALLY_COMPUTER : SAY_TALLY_PEOPLE,
                                "", *tally));
    for (const struct tally *tally = rivals.tallies; tally < rivals.tallies + rivals.count; tally++)
        head_to_head =
            add_line(request, head_to_head, tally_line(request, SAY_TALLY, tally->name, *tally));
    if (!lines)
        return say(request, SAY_NO_RESULTS);
    lines = say(request, request->chat.is_group ? SAY_RESULTS_HERE : SAY_RESULTS, lines);
    return markup_join(request->scratch, lines, "\n\n",
                       head_to_head ? say(request, SAY_HEAD_TO_HEAD, head_to_head) : NULL);
}

/* In private, where all of a person's games count, nobody sees the results of another. */
void command_stats(struct request *request)
{
    int64_t named = person_named(request), person = request->person.id, only = 0;
    if (named == NOBODY_KNOWN) {
        refuse(request, say(request, SAY_HAS_NOT_PLAYED));
        return;
    }
    if (named && named != person) {
        only = request->chat.is_group ? person : named;
        person = request->chat.is_group ? named : person;
    }
    struct rating rating = rating_of(request->store, person);
    struct puzzle_rating puzzles = puzzle_rating_of(request->store, person);
    const char *ratings = rating.games > 0
                              ? say(request, SAY_OWN_RATING, rating_text(request, rating),
                                    decimal(request, rating.games))
                              : say(request, SAY_NO_RATING);
    if (puzzles.puzzles > 0)
        ratings = add_line(request, ratings,
                           say(request, SAY_OWN_PUZZLE_RATING, decimal(request, puzzles.rating),
                               decimal(request, puzzles.puzzles)));
    const char *name = person_name(request->store, person);
    respond_with(request, (struct reply){.news = say(request, SAY_STATS, name ? name : "", ratings,
                                                     results_text(request, person, only))});
}

static void list_game(struct request *request, const struct game *game, struct reply *reply)
{
    enum colour winner, side = game->seats[WHITE].person.id == request->person.id ? WHITE : BLACK;
    const struct seat *own = &game->seats[side];
    const char *number = decimal(request, game->id),
               *opponent = seat_name(request, &game->seats[opposite(side)]);
    const char *line = say(request,
                           outcome_of_game(game)->is_void ? SAY_HISTORY_CALLED_OFF
                           : !game_winner(game, &winner)  ? SAY_HISTORY_DRAW
                           : winner == side               ? SAY_HISTORY_WIN
                                                          : SAY_HISTORY_LOSS,
                           number, date_text(request->scratch, game->started_at, '-'), opponent,
                           phrase_plain(phrase_for(SAY_WITH_WHITE, side)),
                           phrase_plain(outcome_of_game(game)->name));
    const char *remark = own->rating_after
                             ? signed_decimal(request, own->rating_after - own->rating_before)
                         : game->is_helped ? phrase_plain(SAY_HELPED)
                                           : NULL;
    reply->news = add_line(request, reply->news, markup_join(request->scratch, line, ", ", remark));
    reply->choices = with_game_button(request, reply->choices, game, opponent);
}

void command_history(struct request *request)
{
    struct game_list list =
        games_finished(request->store, request->person.id, visible_chat(request), MOST_GAMES);
    if (list.count == 0) {
        refuse(request, say(request, SAY_NO_HISTORY));
        return;
    }
    struct reply reply = {.news = say(request, SAY_HISTORY)};
    for (int i = 0; i < list.count; i++)
        list_game(request, &list.games[i], &reply);
    reply.news = add_line(request, reply.news,
                          say(request, SAY_SHOW_A_GAME, decimal(request, list.games[0].id)));
    respond_with(request, reply);
}
