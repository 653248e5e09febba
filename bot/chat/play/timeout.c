#include "bot/chat/play/timeout.h"

#include "bot/base/clock.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/view/board_reply.h"

#define DAYS(count) HOURS(24 * (count))

enum { LONGEST_STALL_HOURS = 30 * 24 };

static int64_t span_after_reminder(struct terms terms)
{
    return terms.move_ms ? earlier(terms.move_ms / 4, DAYS(1)) : DAYS(14);
}

static int64_t span_before_reminder(struct terms terms)
{
    return terms.move_ms ? terms.move_ms - span_after_reminder(terms) : DAYS(3);
}

void deadline_renew(struct request *request, const struct game *game)
{
    const struct seat *seat = &game->seats[game_turn(game)];
    if (game->result || game->kind != GAME_PLAYED || !seat->person.id)
        timer_clear(request->store, game->id);
    else
        timer_set(request->store,
                  (struct timer){game->id, false, span_before_reminder(game->terms)}, seat->chat);
}

/* The clock moves a poll at a time, so a reminder can be late. That comes off the rest, up to half.
 */
static void remind(struct request *request, const struct match *match, struct timer timer)
{
    const struct game *game = &match->game;
    const struct seat *seat = &game->seats[game_turn(game)];
    int64_t span = span_after_reminder(game->terms);
    if (game->terms.move_ms)
        span = later(span + timer.left_ms, span / 2);
    timer_set(request->store, (struct timer){game->id, true, span}, seat->chat);
    request->chat = chat_get(request->store, seat->chat);
    board_show(request, match,
               say(request, game->terms.move_ms ? SAY_REMINDER : SAY_REMINDER_WITHOUT_LIMIT,
                   seat_name(request, seat), duration_text(request, span)));
}

static void end_game(struct request *request, struct match *match)
{
    struct terms terms = match->game.terms;
    enum colour late = match->record.now.turn;
    if (terms.move_ms && terms.is_fide && !material_could_mate(&match->record.now, opposite(late)))
        match_finish(request, match, BY_TIME_WITHOUT_MATERIAL, DRAWN);
    else
        match_finish(request, match, terms.move_ms ? BY_TIME : BY_FORFEIT, won_by(opposite(late)));
    board_announce(request, match,
                   say(request, terms.move_ms ? SAY_OUT_OF_TIME : SAY_STAYED_SILENT,
                       seat_name(request, &match->game.seats[late])),
                   TELL_NOTHING);
}

void deadline_pass(struct request *request, struct timer timer)
{
    struct game game;
    struct match match;
    if (!game_get(request->store, timer.game, &game) || game.result) {
        timer_clear(request->store, timer.game);
    } else if (match_load(request, &game, &match)) {
        if (timer.is_last)
            end_game(request, &match);
        else
            remind(request, &match, timer);
        match_free(&match);
    }
}

void deadline_unstall(struct request *request, struct stall stall)
{
    struct game game;
    struct match match;
    request->chat = chat_get(request->store, stall.chat);
    bool can_resend = request->chat.has_bot && !outbox_holds(request->store, stall.chat, 1);
    if (!game_get(request->store, stall.game, &game) || game.result)
        return;
    bool is_called_off =
        stall.hours >= LONGEST_STALL_HOURS && game.seats[WHITE].chat != game.seats[BLACK].chat;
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

const char *deadline_text(struct request *request, const struct game *game)
{
    if (!game->terms.move_ms)
        return NULL;
    struct timer timer = timer_of(request->store, game->id);
    int64_t left = timer.left_ms + (timer.is_last ? 0 : span_after_reminder(game->terms));
    return duration_text(request, earlier(left, game->terms.move_ms));
}
