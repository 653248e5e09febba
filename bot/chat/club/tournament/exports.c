#include "bot/chat/club/tournament/exports.h"

#include "bot/chat/club/pgn_export.h"
#include "bot/chat/club/tournament/results.h"
#include "bot/chat/club/tournament/table_reply.h"
#include "bot/chat/club/tournament/trf.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/core/reply.h"

#include <string.h>

enum { GAMES_A_COMMAND = 10 };

static void send_file(struct request *request, const struct tournament *tournament,
                      const char *text, const char *ending, const char *type, const char *caption)
{
    const char *name = scratch_printf(request->scratch, "chatmate-tournament-%s.%s",
                                      decimal(request, tournament->id), ending);
    respond_with(request, (struct reply){.news = caption,
                                         .hint = say(request, SAY_FILE_NOT_SENT),
                                         .file = {text, strlen(text), name, type}});
}

void tournament_send_trf(struct request *request)
{
    struct tournament tournament;
    if (!which_table(request, &tournament))
        return;
    struct crosstable *table = crosstable_load(request, &tournament);
    table->title = pgn_tournament_event(request, tournament.id);
    send_file(request, &tournament, trf_write(request->scratch, table), "trf", "text/plain",
              say(request, SAY_TABLE_AS_TRF));
}

void tournament_send_pgn(struct request *request)
{
    struct tournament tournament;
    if (!which_table(request, &tournament))
        return;
    struct tournament_board_list all = tournament_boards(request->store, tournament.id, 0);
    struct buffer text = {0};
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        struct game game;
        if (all.boards[i].game && game_get(request->store, all.boards[i].game, &game)) {
            pgn_add_stored(*request, &game, &text);
            count++;
        }
    }
    quota_charge(request, count / GAMES_A_COMMAND);
    if (count == 0)
        refuse(request, say(request, SAY_NO_TABLE_GAMES));
    else
        send_file(request, &tournament, buffer_text(&text), "pgn", "application/x-chess-pgn",
                  say(request, SAY_TABLE_GAMES, decimal(request, count)));
    buffer_free(&text);
}
