#include "bot/chat/play/timeout.h"

#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/paused_turn.h"
#include "bot/chat/game/turn_timer.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/view/board_reply.h"

enum { LONGEST_STALL_HOURS = 30 * 24 };

static void remind(struct request *request, const struct match *match, struct timer timer)
{
    const struct game *game = &match->game;
    const struct seat *seat = &game->seats[game_turn(game)];
    int64_t span = turn_timer_extend(request, game, timer);
    bool has_limit = game->terms.move_ms || turn_is_first_among_strangers(game);
    const char *text = say(request, has_limit ? SAY_REMINDER : SAY_REMINDER_WITHOUT_LIMIT,
                           seat_name(request, seat), duration_text(request->scratch, span));
    request->chat = chat_get(request->store, seat->chat);
    board_show(request, match, text);
    if (chat_is_inline(&request->chat))
        board_show_privately(request, match, game_turn(game), text);
}

static void end_game(struct request *request, struct match *match)
{
    struct terms terms = match->game.terms;
    bool is_timed = terms.move_ms || terms.clock_ms;
    enum colour late = match->record.now.turn;
    if (turn_is_first_among_strangers(&match->game)) {
        match_finish(request, match, BY_NO_FIRST_MOVE, DRAWN);
        board_announce(request, match, NULL, TELL_NOTHING);
        return;
    }
    if (is_timed && terms.is_fide && !material_could_mate(&match->record.now, opposite(late)))
        match_finish(request, match, BY_TIME_WITHOUT_MATERIAL, DRAWN);
    else
        match_finish(request, match, is_timed ? BY_TIME : BY_FORFEIT, won_by(opposite(late)));
    board_announce(request, match,
                   say(request, is_timed ? SAY_OUT_OF_TIME : SAY_STAYED_SILENT,
                       seat_name(request, &match->game.seats[late])),
                   TELL_NOTHING);
}

bool timeout_overtakes(struct request *request, struct match *match)
{
    bool was_over = turn_timer_was_over(request, &match->game);
    if (was_over)
        end_game(request, match);
    return was_over;
}

/* A move may have renewed the timer since the appointment was made. */
void timeout_strikes(struct request *request, int64_t id)
{
    struct game game;
    struct match match;
    struct timer timer = timer_of(request->store, id);
    if (!game_get(request->store, id, &game) || game.result) {
        timer_clear(request->store, id);
    } else if (timer.is_running && timer.left_ms <= 0 && match_load(request, &game, &match)) {
        if (timer.is_last)
            end_game(request, &match);
        else
            remind(request, &match, timer);
        match_free(&match);
    }
}

void timeout_unstall(struct request *request, int64_t id)
{
    struct game game;
    struct match match;
    struct timer timer = timer_of(request->store, id);
    if (timer.hours_stopped == 0 || !game_get(request->store, id, &game) || game.result ||
        turn_is_paused(request, &game))
        return;
    request->chat = chat_get(request->store, chat_for_turn(request, &game.seats[game_turn(&game)]));
    bool can_resend = request->chat.has_bot && !outbox_holds(request->store, request->chat.id, 1);
    bool is_called_off =
        timer.hours_stopped >= LONGEST_STALL_HOURS &&
        (game.seats[WHITE].chat != game.seats[BLACK].chat || game_is_inline(request, &game));
    if ((!is_called_off && !can_resend) || !match_load(request, &game, &match))
        return;
    if (is_called_off) {
        match_finish(request, &match, BY_LOST_CONTACT, DRAWN);
        board_announce(request, &match, NULL, TELL_NOTHING);
    } else {
        board_show(request, &match, NULL);
    }
    match_free(&match);
}
