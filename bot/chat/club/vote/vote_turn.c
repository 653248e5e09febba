#include "bot/chat/club/vote/vote_turn.h"

#include "bot/base/clock.h"
#include "bot/chat/club/vote/vote_board.h"
#include "bot/chat/view/board_reply.h"
#include "rules/uci.h"
#include "store/ballots.h"
#include "store/schedule.h"

#define FIRST_GAP_MS SECONDS(5)
#define LONGEST_GAP_MS MINUTES(15)
#define CATCHING_UP_MS SECONDS(2)

static void wait_for_first_vote(struct request *request, struct ballot *ballot)
{
    ballot->closes_at = ballot->drawn_at = ballot->redraws = 0;
    ballot_save(request->store, ballot);
    schedule_remove(request->store, (struct appointment){DUE_VOTE_CLOSES, .subject = ballot->game});
    schedule_remove(request->store, (struct appointment){DUE_VOTE_REDRAW, .subject = ballot->game});
}

static void begin_turn(struct request *request, const struct match *match)
{
    struct ballot ballot = ballot_of(request->store, match->game.id);
    ballot.began_at = request->now;
    wait_for_first_vote(request, &ballot);
    int plies = match->record.plies;
    vote_board_announce(request, match,
                        plies < 2 ? markup_join(request->scratch, caption_opening(request, match),
                                                "\n", say(request, SAY_VOTE_RULES))
                                  : vote_outcome_text(request, match, plies - 2),
                        TELL_MOVE_JUST_PLAYED);
}

void vote_follows_game(struct request *request, const struct game *game)
{
    struct match match;
    if (!game_has_crowd(game) || game_awaits_computer(game))
        return;
    if (game->result) {
        ballot_remove(request->store, game->id);
    } else if (match_load(request, game, &match)) {
        begin_turn(request, &match);
        match_free(&match);
    }
}

static void redraw(struct request *request, const struct match *match, struct ballot *ballot)
{
    ballot->drawn_at = request->now;
    ballot->redraws++;
    ballot_save(request->store, ballot);
    schedule_remove(request->store, (struct appointment){DUE_VOTE_REDRAW, .subject = ballot->game});
    vote_board_redraw(request, match);
}

/* 5 s, 15 s, 45 s and so on, up to a quarter of the window. */
static int64_t gap_after_redraw(const struct ballot *ballot)
{
    int64_t gap = FIRST_GAP_MS, longest = earlier(ballot->window_ms / 4, LONGEST_GAP_MS);
    for (int i = 1; i < ballot->redraws && gap < longest; i++)
        gap *= 3;
    return earlier(gap, longest);
}

static void show_change(struct request *request, const struct match *match, struct ballot *ballot)
{
    int64_t due_at = ballot->drawn_at + gap_after_redraw(ballot);
    if (due_at <= request->now && request->now < ballot->closes_at)
        redraw(request, match, ballot);
    else if (request->now < due_at && due_at < ballot->closes_at)
        schedule_add(request->store, (struct appointment){DUE_VOTE_REDRAW, ballot->game, due_at});
}

void vote_count(struct request *request, const struct match *match, struct move move)
{
    struct ballot ballot = ballot_of(request->store, match->game.id);
    int64_t latest = request->now + ballot.window_ms;
    if (!ballot.closes_at || ballot.closes_at > latest) { /* or the clock has been set back */
        ballot.closes_at = latest;
        ballot.drawn_at = 0;
        ballot_save(request->store, &ballot);
    }
    schedule_add(request->store,
                 (struct appointment){DUE_VOTE_CLOSES, ballot.game, ballot.closes_at});
    if (vote_save(request->store, &match->game, request->person.id,
                  uci_write(move, (char[UCI_SIZE]){0})))
        show_change(request, match, &ballot);
}

/* False unless the game's window is open. */
static bool load_open(struct request *request, int64_t id, struct match *match,
                      struct ballot *ballot)
{
    struct game game;
    *ballot = ballot_of(request->store, id);
    return ballot->closes_at && game_get(request->store, id, &game) && !game.result &&
           match_load(request, &game, match);
}

static void reopen(struct request *request, const struct match *match, struct ballot *ballot)
{
    wait_for_first_vote(request, ballot);
    vote_board_redraw(request, match);
}

void vote_withdraw(struct request *request)
{
    int64_t id = ballot_game_in(request->store, request->chat.id);
    struct match match;
    struct ballot ballot;
    if (!id || !vote_remove(request->store, id, request->person.id) ||
        !load_open(request, id, &match, &ballot))
        return;
    if (votes_count(request->store, id, match.game.plies).votes == 0)
        reopen(request, &match, &ballot);
    else
        show_change(request, &match, &ballot);
    match_free(&match);
}

void vote_redraw_is_due(struct request *request, int64_t game)
{
    struct match match;
    struct ballot ballot;
    if (!load_open(request, game, &match, &ballot))
        return;
    if (request->now < ballot.closes_at)
        redraw(request, &match, &ballot);
    match_free(&match);
}

/* Unless it ends the game, one board will show this move and the computer's answer. */
static void play_winner(struct request *request, struct match *match, struct ballot *ballot)
{
    int plies = match->game.plies;
    struct poll_result result = votes_count(request->store, ballot->game, plies);
    struct move move;
    if (result.count == 0 || !uci_read(&match->record.now, result.candidates[0].uci, &move)) {
        reopen(request, match, ballot);
        return;
    }
    wait_for_first_vote(request, ballot);
    match_play(request, match, move);
    if (match->game.result)
        board_announce(request, match, vote_outcome_text(request, match, plies),
                       TELL_MOVE_JUST_PLAYED);
}

/* Votes that were sent while the bot was away are read first. */
void vote_closes(struct request *request, int64_t game)
{
    struct match match;
    struct ballot ballot;
    if (!load_open(request, game, &match, &ballot))
        return;
    struct chat chat = chat_get(request->store, match.game.seats[WHITE].chat);
    if (venue_is_caught_up(request->venue, chat.account))
        play_winner(request, &match, &ballot);
    else
        schedule_add(request->store,
                     (struct appointment){DUE_VOTE_CLOSES, game, request->now + CATCHING_UP_MS});
    match_free(&match);
}
