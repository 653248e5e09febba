#include "bot/chat/coach/hint.h"

#include "bot/chat/game/fair_play.h"
#include "bot/chat/play/puzzle_attempt.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "rules/uci.h"
#include "store/analysis.h"

static void show_hint(struct request *request, struct match *match, struct move move,
                      int times_asked)
{
    const struct position *pos = &match->record.now;
    struct preferences reader = preferences_of(request, request->person.id);
    struct pointers pointers = {0};
    struct reply reply = {0};
    if (times_asked == 1) {
        pointers.selected = square_bit(move_from(move));
        reply.news = say(request, SAY_HINT_PIECE,
                         pieces_in_words(request->scratch, pos, pointers.selected, SAY_YOUR_PIECE));
    } else {
        pointers.arrow = move;
        reply.news = say(request, SAY_HINT_MOVE, move_label(request->scratch, &reader, pos, move));
    }
    if (match->game.kind == GAME_PUZZLE)
        reply.news = markup_join(request->scratch, reply.news, "\n", puzzle_spoil(request, match));
    board_remark(request, match, reply, pointers);
}

void command_hint(struct request *request, struct match *match)
{
    if (match_awaits_computer(match)) {
        refuse(request, say(request, SAY_COMPUTER_THINKING));
        return;
    }
    struct record position = record_start(&match->record.now);
    if (!fair_play_allows(request, &position))
        return;
    struct hint hint = hint_get(request->store, &match->game);
    struct move move = match->game.kind == GAME_PUZZLE ? puzzle_next_move(request, match) : NO_MOVE;
    hint.times_asked++;
    hint_save(request->store, &match->game, hint);
    game_mark_helped(request->store, &match->game);
    struct job job = match_job(request, match, JOB_HINT);
    if (!move_is_none(move) || (hint.move && uci_read(&match->record.now, hint.move, &move)))
        show_hint(request, match, move, hint.times_asked);
    else if (hint.times_asked == 1)
        job_add(request->store, &job);
}

void hint_found(struct request *request, struct match *match, struct move move)
{
    char uci[UCI_SIZE];
    struct hint hint = hint_get(request->store, &match->game);
    hint.move = uci_write(move, uci);
    hint_save(request->store, &match->game, hint);
    show_hint(request, match, move, hint.times_asked);
}

void command_undo(struct request *request, struct match *match)
{
    int plies = match_awaits_computer(match) ? 1 : 2;
    if (match->game.kind == GAME_PUZZLE || match->record.plies < plies) {
        refuse(request, say(request, SAY_NOTHING_TO_UNDO));
        return;
    }
    struct move own = match->record.moves[match->record.plies - plies];
    struct preferences reader = preferences_of(request, request->person.id);
    match_take_back(request, match, plies);
    game_mark_helped(request->store, &match->game);
    board_announce(request, match,
                   say(request, SAY_TAKEN_BACK,
                       move_numbered(request->scratch, &reader, &match->record.now, own)),
                   TELL_NOTHING);
}
