#include "bot/chat/club/vote/vote_board.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/text/position_text.h"
#include "bot/chat/view/board_reply.h"
#include "bot/chat/view/keypad.h"
#include "bot/chat/view/snapshot.h"
#include "rules/uci.h"
#include "store/ballots.h"

enum { MOST_LISTED = 5 };

/* A game as its group is to see it. */
struct card {
    const struct match *match;
    struct ballot ballot;
    struct poll_result result;
    struct chat chat;
    const char *thread;
    struct reader reader;
};

static bool needs_words(const struct request *request, int64_t person)
{
    struct reader reader = reader_of(request, person);
    return reader.wants_words || reader.wants_no_pictures;
}

/* The letters are those of the group's language, whoever or whatever causes the board. */
static struct reader reader_of_group(const struct request *request, const struct game *game)
{
    struct request nobody = request_for_nobody(request->venue, request->now, request->scratch);
    nobody.chat = chat_get(request->store, game->seats[WHITE].chat);
    return reader_of(&nobody, 0);
}

/* It has words if anyone who takes part needs them. */
static struct card card_of(struct request *request, const struct match *match)
{
    const struct game *game = &match->game;
    struct card card = {match,
                        ballot_of(request->store, game->id),
                        votes_count(request->store, game->id, game->plies),
                        chat_get(request->store, game->seats[WHITE].chat),
                        game->seats[WHITE].thread,
                        reader_of_group(request, game)};
    int count = 0;
    const int64_t *voters = voters_of(request->store, game->id, &count);
    card.reader.wants_words = needs_words(request, card.ballot.starter);
    for (int i = 0; i < count && !card.reader.wants_words; i++)
        card.reader.wants_words = needs_words(request, voters[i]);
    return card;
}

static struct move move_ranked(const struct card *card, int rank)
{
    struct move move = NO_MOVE;
    if (rank < card->result.count)
        uci_read(&card->match->record.now, card->result.candidates[rank].uci, &move);
    return move;
}

/* "e4 (5), d4 (3), …" */
static const char *leaders_text(struct request *request, const struct card *card,
                                const struct reader *reader, int most)
{
    const char *list = NULL;
    for (int rank = 0; rank < most && !move_is_none(move_ranked(card, rank)); rank++)
        list = markup_join(request->scratch, list, ", ",
                           say(request, SAY_VOTE_CANDIDATE,
                               move_label(request->scratch, reader, &card->match->record.now,
                                          move_ranked(card, rank)),
                               decimal(request, card->result.candidates[rank].votes)));
    return list;
}

static const char *closing_time(struct request *request, const struct ballot *ballot)
{
    int minute = (int)(ballot->closes_at % HOURS(24) / MINUTES(1));
    return scratch_printf(request->scratch, "%02d:%02d", minute / 60, minute % 60);
}

/* With the time of day, since the board is not redrawn as the minutes pass. */
static const char *deadline_text(struct request *request, const struct ballot *ballot)
{
    int64_t left = earlier(ballot->closes_at - request->now, ballot->window_ms);
    return say(request, SAY_VOTE_DEADLINE, duration_text(request->scratch, left + SECONDS(30)),
               closing_time(request, ballot));
}

static const char *standing_text(struct request *request, const struct card *card)
{
    struct scratch *scratch = request->scratch;
    const struct position *pos = &card->match->record.now;
    if (game_awaits_computer(&card->match->game))
        return caption_standing(request, card->match);
    const char *text = markup_join(scratch, position_checkers(pos) ? phrase_plain(SAY_CHECK) : NULL,
                                   " ", phrase_plain(phrase_for(SAY_TO_MOVE_WHITE, pos->turn)));
    if (card->result.votes == 0)
        return markup_join(
            scratch, text, " ",
            say(request, SAY_VOTE_OPEN, duration_text(scratch, card->ballot.window_ms)));
    const char *leaders =
        markup_join(scratch, leaders_text(request, card, &card->reader, MOST_LISTED), ", ",
                    card->result.count > MOST_LISTED ? "…" : NULL);
    text = markup_join(scratch, text, "\n",
                       say(request, SAY_VOTE_TALLY, decimal(request, card->result.votes), leaders));
    return markup_join(scratch, text, "\n", deadline_text(request, &card->ballot));
}

/* Where the caption may be hidden, the picture must tell when voting ends. */
static const char *note_on_votes(struct request *request, const struct card *card)
{
    struct reader plain = reader_of_group(request, &card->match->game);
    if (!traits_of(request->venue, &card->chat).hides_captions)
        return leaders_text(request, card, &plain, 1 + MOST_LESSER_ARROWS);
    return say(request, SAY_NOTE_TIME, leaders_text(request, card, &plain, 2),
               say(request, SAY_TIME_IN_UTC, closing_time(request, &card->ballot)));
}

static const char *picture_of(struct request *request, const struct card *card)
{
    struct request nobody = request_for_nobody(request->venue, request->now, request->scratch);
    nobody.chat = card->chat;
    struct scene scene = board_scene(&nobody, card->match);
    scene.good_arrow = move_ranked(card, 0);
    for (int i = 0; i < MOST_LESSER_ARROWS; i++)
        scene.lesser_arrows[i] = move_ranked(card, 1 + i);
    if (card->result.votes > 0)
        scene.notes[scene.position.turn] = note_on_votes(request, card);
    return snapshot_write(request->scratch, &scene);
}

static struct reply reply_of(struct request *request, const struct card *card, const char *news,
                             enum narration narration)
{
    const struct match *match = card->match;
    struct reader plain = reader_of_group(request, &match->game);
    struct reply reply = {
        .kind = REPLY_MESSAGE,
        .chat = card->chat.id,
        .thread = card->thread,
        .game = match->game.id,
        .news = markup_join(request->scratch, news, "\n",
                            caption_news(request, match, &card->chat, &card->reader, narration)),
        .prompt = standing_text(request, card),
        .board = picture_of(request, card),
        .tidying = TIDY_NOW};
    if (game_awaits_computer(&match->game))
        return reply;
    reply.hint = say(request, SAY_VOTE_HINT);
    if (traits_of(request->venue, &card->chat).has_buttons)
        reply.choices = keypad_of_whole_moves(request, match, &plain);
    return reply;
}

void vote_board_announce(struct request *request, const struct match *match, const char *news,
                         enum narration narration)
{
    struct card card = card_of(request, match);
    struct reply reply = reply_of(request, &card, news, narration);
    if (narration == TELL_MOVE_JUST_PLAYED &&
        traits_of(request->venue, &card.chat).edits_in_place &&
        preference_get(request, PREFER_BOARDS, card.chat.id) == BOARDS_QUIET)
        reply.tidying = TIDY_IN_PLACE;
    chat_set_game_last_shown(request->store, card.chat.id, match->game.id);
    post(request, &reply);
}

/* It has no news, so that of several that wait only the last need be sent. */
void vote_board_redraw(struct request *request, const struct match *match)
{
    struct card card = card_of(request, match);
    struct reply reply = reply_of(request, &card, NULL, TELL_LAST_MOVE);
    reply.prompt = markup_join(request->scratch, reply.news, "\n", reply.prompt);
    reply.news = NULL;
    reply.picture_tells_all = !card.reader.wants_words;
    if (traits_of(request->venue, &card.chat).edits_in_place)
        reply.tidying = TIDY_IN_PLACE;
    post(request, &reply);
}

void vote_board_show(struct request *request, const struct match *match, const char *news)
{
    struct card card = card_of(request, match);
    struct reader asker = reader_of(request, request->person.id);
    card.reader.wants_words |= asker.wants_words;
    struct reply reply = reply_of(request, &card, news, TELL_LAST_MOVE);
    if (asker.wants_no_pictures) {
        reply.news = markup_join(request->scratch, reply.news, "\n",
                                 position_text(request->scratch, &match->record.now));
        reply.choices = NULL;
    }
    if (asker.wants_no_pictures || !text_equal(request->event.thread, card.thread)) {
        reply.news = markup_join(request->scratch, reply.news, "\n", reply.prompt);
        reply.prompt = NULL;
        reply.tidying = TIDY_LATER; /* the group's own board stays */
    }
    chat_set_game_last_shown(request->store, card.chat.id, match->game.id);
    respond_with(request, reply);
}

const char *vote_outcome_text(struct request *request, const struct match *match, int plies)
{
    struct poll_result result = votes_count(request->store, match->game.id, plies);
    if (result.count == 0)
        return NULL;
    struct position before = record_position_at(&match->record, plies);
    struct reader plain = reader_of_group(request, &match->game);
    bool is_tie = result.count > 1 && result.candidates[1].votes == result.candidates[0].votes;
    return markup_join(
        request->scratch,
        say(request, SAY_VOTE_OUTCOME,
            move_notation(request->scratch, &plain, &before, match->record.moves[plies]),
            decimal(request, result.candidates[0].votes), decimal(request, result.votes)),
        " ", is_tie ? say(request, SAY_VOTE_TIE) : NULL);
}
