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
    struct reader reader = reader_of(request, request->person.id);
    struct pointers pointers = {0};
    struct reply reply = {0};
    if (times_asked == 1) {
        pointers.selected = square_bit(move_from(move));
        reply.news = say(request, phrase_for(SAY_HINT_PAWN, piece_on(pos, move_from(move))),
                         square_name(move_from(move)));
    } else {
        pointers.arrow = move;
        reply.news = say(request, SAY_HINT_MOVE, move_label(request->scratch, &reader, pos, move));
    }
    if (kind_of(&match->game)->opponent == SITTER_LINE)
        attempt_help(request->store, match->game.id,
                     times_asked == 1 ? HELP_WITH_PIECE : HELP_WITH_MOVE);
    board_remark(request, match, reply, pointers);
}

void command_hint(struct request *request, struct match *match)
{
    if (game_awaits_computer(&match->game)) {
        refuse(request, say(request, SAY_COMPUTER_THINKING));
        return;
    }
    struct record position = record_start(&match->record.now);
    if (!fair_play_allows(request, &position))
        return;
    struct hint hint = hint_get(request->store, &match->game);
    struct move move =
        kind_of(&match->game)->opponent == SITTER_LINE ? puzzle_next_move(request, match) : NO_MOVE;
    struct job job = match_job(request, match, JOB_HINT);
    bool is_known =
        !move_is_none(move) || (hint.move && uci_read(&match->record.now, hint.move, &move));
    bool needs_search = !is_known && !job_has_twin(request->store, &job);
    hint.times_asked = needs_search ? 1 : hint.times_asked + 1; /* a dropped search gave no hint */
    hint_save(request->store, &match->game, hint);
    game_mark_helped(request->store, &match->game);
    if (is_known)
        show_hint(request, match, move, hint.times_asked);
    else if (needs_search)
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
