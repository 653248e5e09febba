#include "bot/chat/club/pgn_import.h"

#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/text/pgn_error.h"
#include "bot/chat/view/board_reply.h"

#include <string.h>

enum {
    MOST_TAKEN = 100, /* from one file */
    MOST_KEPT = 300,  /* for one person */
    MOST_PLIES = 2000,
    MOST_PLIES_TAKEN = 15000,
    PLIES_A_COMMAND = 200,
    MOST_LISTED = 10,
    MOST_PROBLEMS = 5,
    LONGEST_NAME = 64,
    BYTES_A_COMMAND = 20000,
};

struct intake {
    int seen, taken, plies, left_out, refused;
    struct game games[MOST_LISTED];
    int64_t last_id;
    const char *problems;
};

static struct game store_game(struct request *request, const struct pgn_game *read)
{
    struct game game = {.kind = GAME_SENT, .owner = request->person.id};
    for (enum colour side = WHITE; side <= BLACK; side++) {
        const char *name = text_clean(request->scratch, read->names[side], LONGEST_NAME);
        game.seats[side] = seat_of_sender(request);
        game.seats[side].person = (struct person){
            .name =
                *text_fold(request->scratch, name) ? name : spelled(request, colour_name(side))};
    }
    struct match match = match_start(request, game, &read->record);
    enum ending ending = ending_of(&read->record.now);
    if (ending == ENDING_CHECKMATE || ending == ENDING_STALEMATE) /* whatever the tags say */
        match_finish_on_board(request, &match, ending);
    else
        match_finish(request, &match, BY_RECORD, read->result);
    match_free(&match);
    return match.game;
}

static void take_game(struct request *request, struct intake *intake, const struct pgn_game *read)
{
    const char *problem = read->record.plies > MOST_PLIES
                              ? say(request, SAY_PGN_TOO_LONG, decimal(request, MOST_PLIES / 2))
                          : intake->refused < MOST_PROBLEMS ? pgn_error_text(request->scratch, read)
                                                            : NULL;
    intake->seen++;
    if (problem || read->problem != PGN_PLAYABLE) {
        if (intake->refused++ < MOST_PROBLEMS)
            intake->problems =
                markup_join(request->scratch, intake->problems, "\n",
                            say(request, SAY_PGN_REFUSED, decimal(request, intake->seen), problem));
    } else if (intake->taken == MOST_TAKEN || intake->plies >= MOST_PLIES_TAKEN) {
        intake->left_out++;
    } else {
        struct game game = store_game(request, read);
        intake->last_id = game.id;
        intake->plies += game.plies;
        if (intake->taken++ < MOST_LISTED)
            intake->games[intake->taken - 1] = game;
    }
}

static const char *remarks_on(struct request *request, const struct intake *intake)
{
    const char *remarks = intake->problems;
    if (intake->refused > MOST_PROBLEMS)
        remarks = markup_join(
            request->scratch, remarks, "\n",
            say(request, SAY_PGN_MORE_REFUSED, decimal(request, intake->refused - MOST_PROBLEMS)));
    if (intake->left_out > 0)
        remarks = markup_join(request->scratch, remarks, "\n",
                              say(request, SAY_PGN_LEFT_OUT, decimal(request, intake->taken),
                                  decimal(request, intake->left_out)));
    return remarks;
}

static void list_games(struct request *request, const struct intake *intake)
{
    const char *first = decimal(request, intake->games[0].id);
    struct reply reply = {.news = say(request, SAY_PGN_GAMES, decimal(request, intake->taken),
                                      first, decimal(request, intake->last_id))};
    for (const struct game *game = intake->games;
         game < intake->games + intake->taken && game < intake->games + MOST_LISTED; game++) {
        const char *pairing = say(request, SAY_PAIRING, game->seats[WHITE].person.name,
                                  game->seats[BLACK].person.name);
        reply.news = markup_join(
            request->scratch, reply.news, "\n",
            say(request, SAY_PGN_LINE, decimal(request, game->id), pairing, game->result));
        reply.choices = with_game_button(request, reply.choices, game, pairing);
    }
    reply.news =
        markup_join(request->scratch, reply.news, "\n", say(request, SAY_SHOW_A_GAME, first));
    reply.news = markup_join(request->scratch, reply.news, "\n\n", remarks_on(request, intake));
    respond_with(request, reply);
}

static struct action take(struct request *request, const char *text, const struct action *then)
{
    struct intake *intake = scratch_alloc(request->scratch, sizeof *intake);
    struct pgn_reader reader = pgn_open(text, strlen(text));
    for (struct pgn_game read; pgn_next(&reader, &read); record_free(&read.record))
        take_game(request, intake, &read);
    pgn_close(&reader);
    quota_charge(request, intake->taken / 4 + intake->plies / PLIES_A_COMMAND +
                              (int)(strlen(text) / BYTES_A_COMMAND));
    games_sent_erase(request->store, request->person.id, MOST_KEPT);
    request->stamp = (struct stamp){0};

    struct match match;
    if (intake->taken == 0) {
        respond(request,
                intake->seen > 0 ? remarks_on(request, intake) : say(request, SAY_PGN_EMPTY));
    } else if (intake->taken > 1) {
        list_games(request, intake);
    } else if (then) {
        if (intake->refused > 0)
            respond(request, remarks_on(request, intake));
        return (struct action){then->verb, .choice = then->choice, .game = intake->last_id,
                               .words = then->words};
    } else if (match_load(request, intake->games, &match)) {
        board_show(request, &match,
                   markup_join(request->scratch, remarks_on(request, intake), "\n",
                               caption_players(request, &match.game)));
        match_free(&match);
    }
    return (struct action){0};
}

struct action pgn_take(struct request *request, const struct action *then)
{
    if (!request->event.file) {
        const char *text = request->whole_text;
        bool has_command = request->event.text[0] == '/';
        return take(request, has_command ? text + strcspn(text, " \t\n") : text,
                    then ? &(struct action){then->verb, .words = ""} : NULL);
    }
    post(request,
         &(struct reply){.kind = REPLY_FETCH,
                         .chat = request->chat.id,
                         .thread = request->event.thread,
                         .target = request->event.file,
                         .asker = request->person.address,
                         .news = then ? action_write_bare(request->scratch, *then) : NULL});
    return (struct action){0};
}

bool pgn_follows_command(const struct request *request)
{
    return request->event.file
               ? !request->stamp.game
               : strstr(request->action.words, "1.") || strstr(request->action.words, "\"]");
}

struct action pgn_arrived(struct request *request)
{
    enum event_kind kind = request->event.kind;
    const char *kept = request->event.file;
    request->person.name = person_name(request->store, request->person.id);
    if (kind == EVENT_FILE_TOO_LARGE || kind == EVENT_FILE_LOST) {
        respond(request,
                say(request, kind == EVENT_FILE_LOST ? SAY_FILE_LOST : SAY_FILE_TOO_LARGE));
        return (struct action){0};
    }
    if (!request->person.name || !quota_admit(request, false)) /* they may have been forgotten */
        return (struct action){0};
    if (kind == EVENT_FILE_READ_AS_1252)
        respond(request, say(request, SAY_FILE_READ_AS_1252));
    struct action then = action_read_bare(request->scratch, kept ? kept : "");
    request->action.verb = DO_PGN;
    return take(request, request->whole_text, then.verb ? &then : NULL);
}

bool pgn_is_offered(struct request *request)
{
    const char *name = request->event.file_name, *text = request->whole_text;
    if (request->event.file)
        return name && strrchr(name, '.') &&
               is_one_of(text_fold(request->scratch, strrchr(name, '.') + 1), "pgn|txt");
    struct pgn_game first;
    struct pgn_reader reader = pgn_open(text, strlen(text));
    bool has_game = pgn_next(&reader, &first);
    pgn_close(&reader);
    if (!has_game)
        return false;
    /* Two or three bare moves are more likely a slip in a live game. */
    int fewest_plies = text[strspn(text, " \t\n")] == '1' ? 2 : 4;
    bool is_game = first.record.plies >= fewest_plies || strstr(text, "\"]");
    record_free(&first.record);
    return is_game;
}
