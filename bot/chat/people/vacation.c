#include "bot/chat/people/vacation.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/paused_turn.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/view/board_reply.h"
#include "store/timers.h"
#include "store/vacations.h"

#include <stdlib.h>
#include <string.h>

#define DAY HOURS(24)

enum { DAYS_A_YEAR = 21 };

/* What has been said where, so that a chat with several games hears it once. */
struct told {
    int64_t chat;
    const char *news;
    const struct told *next;
};

static enum colour side_of(const struct game *game, int64_t person)
{
    return game->seats[WHITE].person.id == person ? WHITE : BLACK;
}

/* The request's own chat is left to the response. */
static void tell_opponent(struct request *request, const struct game *game, enum colour away,
                          const char *news, const struct told **told)
{
    struct seat seat = game->seats[opposite(away)];
    if (game_is_inline(request, game))
        seat = (struct seat){seat.person, .chat = own_chat_of_seat(request, &seat)};
    if (!seat.person.id || !seat.chat || seat.chat == request->chat.id)
        return;
    for (const struct told *item = *told; item; item = item->next)
        if (item->chat == seat.chat && text_equal(item->news, news))
            return;
    struct told *item = scratch_alloc(request->scratch, sizeof *item);
    *item = (struct told){seat.chat, news, *told};
    *told = item;
    post(request,
         &(struct reply){
             .kind = REPLY_MESSAGE, .chat = seat.chat, .thread = seat.thread, .news = news});
}

/* An inline message takes only boards, and may be all that the opponent sees. */
static void redraw_inline(struct request *request, const struct game *game)
{
    struct match match;
    struct request there = request_for_nobody(request->venue, request->now, request->scratch);
    there.chat = chat_get(request->store, game->seats[WHITE].chat);
    if (!match_load(&there, game, &match))
        return;
    board_show(&there, &match, NULL);
    match_free(&match);
}

static void pause_games(struct request *request)
{
    const struct told *told = NULL;
    struct game_list list = games_live_anywhere(request->store, request->person.id);
    for (int i = 0; i < list.count; i++) {
        const struct game *game = &list.games[i];
        enum colour side = side_of(game, request->person.id);
        if (!game_can_pause(game))
            continue;
        if (side == game_turn(game))
            vacation_hold_timer(request->store, game->id);
        if (side == game_turn(game) && game_is_inline(request, game))
            redraw_inline(request, game);
        tell_opponent(request, game, side, pause_text(request, game, side), &told);
    }
}

static void release_timer(struct request *request, const struct game *game)
{
    timer_set(request->store, timer_of(request->store, game->id),
              chat_for_turn(request, &game->seats[game_turn(game)]));
}

static void resume_games(struct request *request, int64_t person)
{
    const struct told *told = NULL;
    struct game_list list = games_live_anywhere(request->store, person);
    for (int i = 0; i < list.count; i++) {
        const struct game *game = &list.games[i];
        enum colour side = side_of(game, person);
        const char *news =
            say(request, SAY_VACATION_IS_OVER, seat_name(request, &game->seats[side]));
        struct match match;
        if (!game_can_pause(game))
            continue;
        if (side != game_turn(game)) {
            tell_opponent(request, game, side, news, &told);
        } else if (match_load(request, game, &match)) {
            release_timer(request, game);
            board_announce(request, &match, news, TELL_LAST_MOVE);
            match_free(&match);
        }
    }
}

void vacation_ends(struct request *request, int64_t person)
{
    if (!vacation_end(request->store, person))
        return;
    vacation_close(request->store, person, request->now);
    resume_games(request, person);
}

static const char *days_left_text(struct request *request, int taken)
{
    return say(request, SAY_VACATION_DAYS_LEFT, decimal(request, later(DAYS_A_YEAR - taken, 0)),
               decimal(request, DAYS_A_YEAR));
}

static void show(struct request *request, const char *news)
{
    int64_t person = request->person.id, end = vacation_end(request->store, person);
    const char *left =
        days_left_text(request, vacation_days_booked(request->store, person, request->now));
    if (end)
        news = markup_join(request->scratch,
                           say(request, SAY_ON_VACATION, request->person.name,
                               duration_text(request->scratch, end - request->now)),
                           "\n", say(request, SAY_VACATION_RULES));
    respond_with(request, (struct reply){.news = markup_join(request->scratch, news, "\n", left)});
}

/* "7", "7d", "1 week"; 0 unless it is whole days. */
static int64_t days_in(const char *words)
{
    if (!words[strspn(words, "0123456789")])
        return strtoll(words, NULL, 10);
    int64_t ms = duration_read(words);
    return ms > 0 && ms % DAY == 0 ? ms / DAY : 0;
}

/* One that is running gives way to the new one. */
static void begin(struct request *request, const char *words)
{
    int64_t person = request->person.id, days = days_in(words);
    int used = vacation_days_used(request->store, person, request->now);
    if (days == 0) {
        refuse(request,
               markup_join(request->scratch, say(request, SAY_BAD_VACATION, quoted(request, words)),
                           "\n", say(request, SAY_DETAILS_VACATION)));
    } else if (days > DAYS_A_YEAR - used) {
        refuse(request, markup_join(request->scratch, say(request, SAY_VACATION_TOO_LONG), " ",
                                    days_left_text(request, used)));
    } else {
        vacation_close(request->store, person, request->now);
        vacation_open(request->store, person, (int)days, request->now);
        pause_games(request);
        show(request, NULL);
    }
}

void command_vacation(struct request *request)
{
    const char *words = request->action.words;
    bool wants_end = phrase_has_word(SAY_OFF, words) || phrase_has_word(SAY_WORDS_OFF, words) ||
                     phrase_has_word(SAY_WORDS_CANCEL, words) ||
                     phrase_has_word(SAY_WORDS_END_VACATION, words);
    request->stamp.game = 0;
    if (*words && !wants_end) {
        begin(request, words);
    } else if (wants_end && vacation_end(request->store, request->person.id)) {
        vacation_close(request->store, request->person.id, request->now);
        show(request, say(request, SAY_VACATION_IS_OVER, request->person.name));
        resume_games(request, request->person.id);
    } else {
        show(request, markup_join(request->scratch, say(request, SAY_NOT_ON_VACATION), "\n",
                                  say(request, SAY_DETAILS_VACATION)));
    }
}
