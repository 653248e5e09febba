#include "bot/chat/computer.h"

#include "bot/chat/board.h"
#include "bot/chat/options.h"
#include "bot/chat/question.h"
#include "rules/uci.h"

enum { DEFAULT_LEVEL = 2 };

static const struct game *running_game(struct request *request)
{
    struct game_list list = games_live(request->store, request->chat.id, request->person.id);
    for (const struct game *game = list.games; game < list.games + list.count; game++)
        if (game->seats[WHITE].level > 0 || game->seats[BLACK].level > 0)
            return game;
    return NULL;
}

static void offer_to_continue(struct request *request, const struct game *running)
{
    struct answers answers = {0};
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_CONTINUE),
                                          phrase_plain(SAY_WORDS_CONTINUE),
                                          {.game = running->id},
                                          "status"});
    answers_add(&answers, (struct answer){
                              phrase_plain(SAY_BUTTON_START_ANEW),
                              phrase_plain(SAY_WORDS_START_ANEW),
                              {running->id, running->revision, 0},
                              markup_join(request->scratch, "play new", " ", request->arguments)});
    request->stamp.game = running->id;
    respond_with(request, question_ask(request, say(request, SAY_COMPUTER_GAME_RUNNING), &answers));
}

/* Without a board of its own, since the new game's follows at once. */
static void abandon(struct request *request, const struct game *running)
{
    struct match match;
    if (!match_load(request, running, &match))
        return;
    match_forfeit(request, &match, running->seats[WHITE].level > 0 ? BLACK : WHITE);
    match_free(&match);
}

static void start(struct request *request, const struct options *options)
{
    enum colour side = settle_colour(options->colour);
    struct seat seats[2];
    seats[side] = (struct seat){
        .person = request->person, .chat = request->chat.id, .thread = request->event.thread};
    seats[opposite(side)] = (struct seat){.level = options->level ? options->level : DEFAULT_LEVEL,
                                          .chat = request->chat.id,
                                          .thread = request->event.thread};
    struct match match = match_start(request, seats, &options->start);
    if (!match_awaits_computer(&match)) /* else the first board comes with its first move */
        board_announce(request, &match, caption_opening(request, &match), TELL_NOTHING);
    match_free(&match);
}

void command_play(struct request *request)
{
    struct options options;
    if (!options_read(request, AGAINST_COMPUTER, &options))
        return;
    const struct game *running = running_game(request);
    struct stamp stamp = request->stamp;
    if (running && !options.anew) {
        offer_to_continue(request, running);
    } else if (running && request->event.kind == EVENT_PRESS &&
               (stamp.game != running->id || stamp.revision != running->revision)) {
        refuse(request, say(request, SAY_STALE_BUTTON));
    } else {
        if (running)
            abandon(request, running);
        start(request, &options);
    }
}

bool computer_moves(struct request *request, struct match *match, const char *uci)
{
    struct move move;
    if (!uci_read(&match->record.now, uci, &move))
        return false;
    match_play(request, match, move);
    board_announce(request, match,
                   match->record.plies == 1 ? caption_opening(request, match) : NULL,
                   TELL_MOVE_JUST_PLAYED);
    return true;
}
