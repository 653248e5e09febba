#include "bot/chat/club/vote/vote_cast.h"

#include "bot/base/clock.h"
#include "bot/chat/club/vote/vote_turn.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/play/move.h"
#include "bot/chat/text/illegal_move.h"
#include "bot/chat/text/move_text.h"
#include "rules/uci.h"
#include "store/ballots.h"

#include <stdlib.h>
#include <string.h>

enum { CORRECTIONS_A_MINUTE = 3, BUTTONS_PER_ROW = 4 };

static void correct(struct request *request, const struct match *match, const char *text,
                    const char *choices)
{
    if (request->event.kind == EVENT_PRESS && !choices) {
        refuse(request, text);
        return;
    }
    struct ballot ballot = ballot_of(request->store, match->game.id);
    if (llabs(request->now - ballot.corrected_at) >= MINUTES(1)) {
        ballot.corrected_at = request->now;
        ballot.corrections = 0;
    }
    if (ballot.corrections++ >= CORRECTIONS_A_MINUTE)
        return;
    ballot_save(request->store, &ballot);
    respond_with(request, (struct reply){.news = text, .choices = choices, .game = match->game.id});
}

static void count(struct request *request, const struct match *match, struct move move)
{
    vote_count(request, match, move);
    if (request->event.kind != EVENT_PRESS)
        return;
    struct reader reader = reader_of(request, request->person.id);
    request->notice = say(request, SAY_VOTE_COUNTED,
                          move_label(request->scratch, &reader, &match->record.now, move));
}

/* The keypad has pieces only where there are too many moves. It is everyone's, so it stays. */
static void cast_tapped(struct request *request, const struct match *match)
{
    const char *picked = request->action.squares, *moves = NULL;
    struct reader reader = reader_of(request, request->person.id);
    struct move move;
    if (uci_read(&match->record.now, picked, &move)) {
        count(request, match, move);
        return;
    }
    if (strlen(picked) == 2 && square_read(picked) != NO_SQUARE)
        moves = move_labels(request->scratch, &reader, &match->record.now,
                            square_bit(square_read(picked)));
    refuse(request, moves ? say(request, SAY_VOTE_UNCLEAR, moves) : say(request, SAY_BAD_BUTTON));
}

static void offer_choices(struct request *request, const struct match *match,
                          const struct typed *typed)
{
    struct reader reader = reader_of(request, request->person.id);
    reader.wants_words |= typed->letters_clash; /* letters would not tell the two apart */
    const char *list = NULL, *choices = NULL;
    for (int i = 0; i < typed->fits.count; i++) {
        struct move move = typed->fits.moves[i];
        const char *label = move_label(request->scratch, &reader, &match->record.now, move);
        struct action pick = {DO_PICK,
                              {match->game.id, match->game.revision, 0},
                              .squares = uci_write(move, (char[UCI_SIZE]){0})};
        list = list_add(request->scratch, list, label, i == typed->fits.count - 1, SAY_LIST_OR);
        choices = with_labelled_button(request, choices, label, pick,
                                       reader.wants_words || i % BUTTONS_PER_ROW == 0);
    }
    correct(request, match, say(request, SAY_VOTE_UNCLEAR, list), choices);
}

const struct utterance *vote_utterance(struct request *request)
{
    if (!request->action.utterance)
        request->action.utterance = read_as_sender(request, request->action.words);
    return request->action.utterance;
}

static void cast_typed(struct request *request, const struct match *match)
{
    const char *text = quoted(request, request->action.words);
    struct typed typed;
    utterance_match(vote_utterance(request), &match->record.now, &typed);
    if (typed.verdict == TYPED_MOVE) {
        count(request, match, typed.fits.moves[0]);
    } else if (typed.verdict == TYPED_AMBIGUOUS) {
        offer_choices(request, match, &typed);
    } else if (typed.verdict == TYPED_ILLEGAL) {
        struct reader reader = reader_of(request, request->person.id);
        correct(
            request, match,
            illegal_move_explain(request->scratch, &reader, &match->record.now, text, &typed.said)
                .text,
            NULL);
    } else {
        correct(request, match,
                *text ? say(request, SAY_NOT_A_MOVE, text) : say(request, SAY_MOVE_MISSING), NULL);
    }
}

void vote_refuse_edit(struct request *request, const struct match *match)
{
    struct typed typed;
    utterance_match(vote_utterance(request), &match->record.now, &typed);
    if (typed.verdict == TYPED_MOVE)
        correct(request, match, say(request, SAY_VOTE_EDIT_IGNORED), NULL);
}

/* A platform may give times in whole seconds. A turn that began in the future means only that the
 * clock has been set back. */
static bool is_for_earlier_turn(struct request *request, const struct game *game)
{
    int64_t revision = request->action.stamp.revision;
    if (revision)
        return revision != game->revision;
    int64_t began_at = ballot_of(request->store, game->id).began_at;
    return game->plies >= 2 && began_at <= request->now &&
           request->sent_at + SECONDS(1) <= began_at;
}

void vote_cast(struct request *request, const struct match *match)
{
    const struct game *game = &match->game;
    computer_takes_turn(request, game); /* in case its search was lost */
    if (game_awaits_computer(game) && game->plies == 0)
        correct(request, match, say(request, SAY_COMPUTER_THINKING), NULL);
    else if (game_awaits_computer(game) || is_for_earlier_turn(request, game))
        correct(request, match, say(request, SAY_VOTE_TOO_LATE), NULL);
    else if (request->action.verb == DO_PICK)
        cast_tapped(request, match);
    else
        cast_typed(request, match);
}
