#include "bot/chat/club/results.h"

#include "bot/base/text.h"
#include "bot/chat/club/pgn_export.h"
#include "bot/chat/core/admins_only.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/kinds.h"
#include "bot/chat/text/duration.h"

#include <stdlib.h>

enum {
    GAMES_A_PAGE = 20,
    MOST_PAGES = MOST_EXPORTED_GAMES / GAMES_A_PAGE,
    COMMANDS_AN_EXPORT = COMMANDS_A_MINUTE / 2,
};

static bool wants_file(struct request *request)
{
    return text_equal(text_fold(request->scratch, request->action.words), verb_name(DO_PGN));
}

/* 0 if the words name none. */
static int page_wanted(const struct request *request)
{
    char *end = NULL;
    long page = *request->action.words ? strtol(request->action.words, &end, 10) : 1;
    return page >= 1 && page <= MOST_PAGES && !(end && *end) ? (int)page : 0;
}

void command_results(struct request *request)
{
    if (!admins_only_is_in_group(request))
        return;
    if (wants_file(request) || page_wanted(request))
        admins_only_ask(request, request->action.words);
    else
        refuse(request, say(request, SAY_DETAILS_RESULTS));
    if (wants_file(request))
        quota_charge(request, COMMANDS_AN_EXPORT);
}

static const char *line_of(struct request *request, const struct game *game)
{
    const char *result = outcome_of_game(game)->is_void    ? phrase_plain(SAY_NOTE_CALLED_OFF)
                         : text_equal(game->result, DRAWN) ? "½-½"
                                                           : game->result;
    const char *pairing =
        say(request, SAY_PAIRING,
            quoted(request, spelled(request, seat_name(request, &game->seats[WHITE]))),
            quoted(request, spelled(request, seat_name(request, &game->seats[BLACK]))));
    return say(request, SAY_RESULTS_LINE, decimal(request, game->id),
               date_text(request->scratch, game->started_at, '-'), pairing, result);
}

static void send_page(struct request *request, int page)
{
    struct game_list list = games_finished_in(request->store, request->chat.id,
                                              (page - 1) * GAMES_A_PAGE, GAMES_A_PAGE + 1);
    const char *lines = NULL;
    for (int i = 0; i < list.count && i < GAMES_A_PAGE; i++)
        lines = markup_join(request->scratch, lines, "\n", line_of(request, &list.games[i]));
    bool has_more = list.count > GAMES_A_PAGE && page < MOST_PAGES;
    if (lines)
        respond(request,
                markup_join(request->scratch, say(request, SAY_GROUP_RESULTS, lines), "\n",
                            has_more ? say(request, SAY_OLDER_RESULTS, decimal(request, page + 1))
                                     : NULL));
    else
        respond(request, say(request, page > 1 ? SAY_NO_OLDER_RESULTS : SAY_NO_RESULTS));
}

void results_as_admin(struct request *request)
{
    if (!wants_file(request)) {
        send_page(request, page_wanted(request));
        return;
    }
    struct game_list list =
        games_finished_in(request->store, request->chat.id, 0, MOST_EXPORTED_GAMES);
    if (list.count == 0)
        respond(request, say(request, SAY_NO_RESULTS));
    else
        pgn_send_finished(request, list, "chatmate-results.pgn",
                          say(request, SAY_GROUP_GAMES, decimal(request, list.count)));
}
