#include "bot/chat/club/pgn_export.h"

#include "bot/base/buffer.h"
#include "bot/base/text.h"
#include "bot/chat/club/pgn_import.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/openings.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/view/caption.h"
#include "rules/fen.h"
#include "rules/pgn_export.h"
#include "rules/san.h"
#include "store/clocks.h"
#include "store/tournaments.h"

#include <stdlib.h>
#include <string.h>

enum {
    GAMES_A_COMMAND = 10,
    LONGEST_LINK = 700, /* with two names, it fits into any platform's caption */
};

const char *pgn_tournament_event(struct request *request, int64_t tournament)
{
    return phrases_spell(request->scratch, IN_ENGLISH,
                         say(request, SAY_EVENT_TOURNAMENT, decimal(request, tournament)));
}

static void export_game(struct request *request, const struct match *match, struct buffer *out)
{
    const struct game *game = &match->game;
    struct opening opening = opening_reached(request, &match->record);
    struct pgn_heading heading = {
        .result = game->result && !outcome_of_game(game)->is_void ? game->result : NO_RESULT,
        .eco = opening.eco,
        .opening = opening.name};
    for (enum colour side = WHITE; side <= BLACK; side++) {
        heading.names[side] =
            phrases_spell(request->scratch, IN_ENGLISH, seat_name(request, &game->seats[side]));
        heading.ratings[side] = game->seats[side].rating_before;
    }
    if (kind_of(game)->is_played_here) {
        heading.event = phrases_spell(request->scratch, IN_ENGLISH,
                                      phrase_plain(game->is_helped ? SAY_EVENT_HELPED : SAY_EVENT));
        heading.termination = game->result ? outcome_of_game(game)->termination : NULL;
        heading.date = date_text(request->scratch, game->started_at, '.');
    }
    if (game->terms.clock_ms) {
        heading.time_control =
            scratch_join(request->scratch, decimal(request, game->terms.clock_ms / 1000), "+",
                         decimal(request, game->terms.increment_ms / 1000));
        heading.clocks = clocks_after_moves(request->store, game);
    }
    if (game->tournament) {
        heading.event = pgn_tournament_event(request, game->tournament);
        heading.round = tournament_round_of(request->store, game);
    }
    char *text = pgn_export(&heading, &match->record);
    buffer_add(out, text);
    free(text);
}

/* With the moves where they fit, else with the last position. Check marks would need escaping. */
static const char *analysis_link(struct scratch *scratch, const struct record *record)
{
    struct buffer moves = {0};
    struct position pos = record->start;
    for (int ply = 0; ply < record->plies; ply++) {
        char san[SAN_SIZE];
        san_write(&pos, record->moves[ply], san);
        buffer_add(&moves, ply > 0 ? "_" : "pgn/");
        buffer_add_bytes(&moves, san, strcspn(san, "+#"));
        position_play(&pos, record->moves[ply]);
    }
    char *path = buffer_finish(&moves, scratch);
    if (!record_starts_normally(record) || !*path || strlen(path) > LONGEST_LINK) {
        path = scratch_alloc(scratch, FEN_SIZE);
        fen_write(&record->now, path);
        for (char *space = path; (space = strchr(space, ' '));)
            *space = '_';
    }
    return scratch_printf(scratch, "https://lichess.org/analysis/%s", path);
}

static void send_file(struct request *request, struct buffer *text, const char *name,
                      const char *caption)
{
    respond_with(request, (struct reply){
                              .news = caption,
                              .hint = say(request, SAY_FILE_NOT_SENT),
                              .game = request->stamp.game,
                              .file = {text->bytes, text->size, name, "application/x-chess-pgn"}});
    buffer_free(text);
}

static void send_one(struct request *request)
{
    struct match match;
    if (!which_game(request, NEEDS_RECORD, &match))
        return;
    struct game game = match.game;
    struct buffer text = {0};
    export_game(request, &match, &text);
    const char *caption = caption_players(request, &game);
    if (game.result)
        caption = markup_join(
            request->scratch, caption, "\n",
            say(request, SAY_ANALYSE_AT, analysis_link(request->scratch, &match.record)));
    send_file(request, &text,
              scratch_printf(request->scratch, "chatmate-%s.pgn", decimal(request, game.id)),
              caption);
    match_free(&match);
}

/* Each game gets a scratch of its own, since there may be thousands. */
void pgn_add_stored(struct request request, const struct game *game, struct buffer *out)
{
    struct scratch scratch = {0};
    struct match match;
    request.scratch = &scratch;
    if (match_load(&request, game, &match)) {
        export_game(&request, &match, out);
        match_free(&match);
    }
    scratch_free(&scratch);
}

void pgn_send_finished(struct request *request, struct game_list list, const char *name,
                       const char *caption)
{
    struct buffer text = {0};
    while (list.count-- > 0)
        pgn_add_stored(*request, &list.games[list.count], &text);
    send_file(request, &text, name, caption);
}

static void send_all(struct request *request)
{
    int64_t chat = visible_chat(request);
    struct game_list finished =
        games_finished(request->store, request->person.id, chat, MOST_EXPORTED_GAMES);
    struct game_list live =
        chat ? games_of_sender(request) : games_live_anywhere(request->store, request->person.id);
    struct buffer text = {0};
    int count = finished.count;
    for (int i = finished.count - 1; i >= 0; i--)
        pgn_add_stored(*request, &finished.games[i], &text);
    for (int i = 0; i < live.count; i++) {
        if (kind_of(&live.games[i])->is_whole_game)
            pgn_add_stored(*request, &live.games[i], &text);
        count += kind_of(&live.games[i])->is_whole_game;
    }
    quota_charge(request, count / GAMES_A_COMMAND);
    request->stamp.game = 0;
    if (count == 0)
        refuse(request, say(request, SAY_NO_HISTORY));
    else
        send_file(request, &text, "chatmate-games.pgn",
                  say(request,
                      finished.count == MOST_EXPORTED_GAMES ? SAY_LATEST_GAMES
                      : chat                                ? SAY_ALL_GAMES_HERE
                                                            : SAY_ALL_GAMES,
                      request->person.name, decimal(request, count)));
}

void command_pgn(struct request *request)
{
    const char *arguments = request->action.words;
    if (phrase_has_word(SAY_WORDS_ALL, arguments))
        send_all(request);
    else if (!request->event.file && !*arguments)
        send_one(request);
    else
        pgn_take(request, NULL);
}
