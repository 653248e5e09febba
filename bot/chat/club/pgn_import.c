#include "bot/chat/club/pgn_import.h"

#include "bot/base/text.h"
#include "bot/chat/club/pasted.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/play/game_options.h"
#include "bot/chat/text/pgn_error.h"
#include "bot/chat/view/board_reply.h"
#include "rules/pgn_pasted.h"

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
    LONGEST_OPTIONS = 200,
    BYTES_A_COMMAND = 20000,
};

struct intake {
    int seen, taken, plies, left_out, refused;
    struct game games[MOST_LISTED];
    int64_t last_id;
    const char *problems;
    int skipping;                       /* how many of the games that were taken had text skipped */
    const char *skipped, *skipped_each; /* said of one game alone, and of each of several */
    const char *clash;
    bool wants_options;
    const char *options;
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

/* Those that open the text, and those that follow the game if nothing else does. Returns what was
 * skipped all the same. */
static const char *take_options(struct request *request, struct intake *intake, const char *text,
                                const struct pasted_game *pasted)
{
    struct scratch *scratch = request->scratch;
    const char *before = text_clean(
        scratch, scratch_copy(scratch, text, (size_t)(pasted->start - text)), LONGEST_OPTIONS);
    const char *after = text_clean(scratch, pasted->end, LONGEST_OPTIONS);
    const char *rest = options_end(request, before);
    bool has_after = !*options_end(request, after);
    intake->options = text_clean(
        scratch,
        scratch_printf(scratch, "%.*s %s", (int)(rest - before), before, has_after ? after : ""),
        SIZE_MAX);
    if (pasted->skipped[0] && !(has_after && pasted->is_skipped_at_end))
        return pasted->skipped;
    return pasted_has_link(rest) ? "" : rest;
}

static void note_doubts(struct request *request, struct intake *intake, const char *text,
                        const struct pasted_game *pasted)
{
    const char *skipped = quoted(request, intake->wants_options && intake->taken == 0
                                              ? take_options(request, intake, text, pasted)
                                              : pasted->skipped);
    if (*skipped && intake->skipping++ < MOST_PROBLEMS) {
        intake->skipped = say(request, SAY_PGN_SKIPPED, skipped);
        intake->skipped_each = markup_join(
            request->scratch, intake->skipped_each, "\n",
            say(request, SAY_PGN_SKIPPED_IN_GAME, skipped, decimal(request, intake->seen)));
    }
    if (pasted->letters_clash) {
        const char *letters = NULL;
        for (enum piece piece = KING; piece > PAWN; piece--)
            letters = markup_join(request->scratch, letters, " ",
                                  language_letter(pasted->letters, piece));
        intake->clash = say(request, SAY_PGN_LETTERS_CLASH, letters);
    }
}

static void take_game(struct request *request, struct intake *intake, const char *text,
                      const struct pasted_game *pasted)
{
    const struct pgn_game *read = &pasted->game;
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
        note_doubts(request, intake, text, pasted);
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
    remarks = markup_join(request->scratch, remarks, "\n",
                          intake->seen > 1 ? intake->skipped_each : intake->skipped);
    return markup_join(request->scratch, remarks, "\n", intake->clash);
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

/* If `then` has no words, they are those around the game. */
static struct action take(struct request *request, const char *text, const struct action *then)
{
    struct intake *intake = scratch_alloc(request->scratch, sizeof *intake);
    enum language letters = reader_of(request, request->person.id).letters;
    intake->wants_options = then && then->verb == DO_PLAY && !then->words;
    struct pgn_reader reader = pgn_open_pasted(text);
    for (struct pasted_game read; pgn_next_pasted(&reader, letters, &read);
         record_free(&read.game.record))
        take_game(request, intake, reader.text, &read);
    pgn_close(&reader);
    quota_charge(request, intake->taken / 4 + intake->plies / PLIES_A_COMMAND +
                              (int)(strlen(text) / BYTES_A_COMMAND));
    games_sent_erase(request->store, request->person.id, MOST_KEPT);
    request->stamp = (struct stamp){0};

    struct match match;
    if (intake->taken == 0) {
        respond(request, intake->seen > 0
                             ? remarks_on(request, intake)
                             : say(request, pasted_has_link(text) ? SAY_PGN_LINK : SAY_PGN_EMPTY));
    } else if (intake->taken > 1) {
        list_games(request, intake);
    } else if (then) {
        const char *remarks = remarks_on(request, intake);
        if (remarks)
            respond(request, remarks);
        const char *words = intake->wants_options ? intake->options : then->words;
        return (struct action){then->verb, .choice = then->choice, .game = intake->last_id,
                               .words = words ? words : ""};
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
    if (!request->event.file)
        return take(request, pasted_text(request),
                    then ? &(struct action){.verb = then->verb} : NULL);
    post(request,
         &(struct reply){.kind = REPLY_FETCH,
                         .chat = request->chat.id,
                         .thread = request->event.thread,
                         .target = request->event.file,
                         .asker = request->person.address,
                         .news = then ? action_write_bare(request->scratch, *then) : NULL});
    return (struct action){0};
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
