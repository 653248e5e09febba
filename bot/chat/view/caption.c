#include "bot/chat/view/caption.h"

#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/levels.h"
#include "bot/chat/game/openings.h"
#include "bot/chat/game/paused_turn.h"
#include "bot/chat/game/rating.h"
#include "bot/chat/game/turn_timer.h"
#include "bot/chat/text/clock_text.h"
#include "bot/chat/text/duration.h"
#include "bot/chat/text/move_text.h"

struct told_move {
    const char *notation, *sentence; /* both NULL if there is no such move */
};

static struct told_move tell(struct request *request, const struct match *match,
                             const struct reader *reader, int back)
{
    int ply = match->record.plies - 1 - back;
    if (ply < 0)
        return (struct told_move){0};
    struct position before = record_position_at(&match->record, ply);
    struct move move = match->record.moves[ply];
    return (struct told_move){move_numbered(request->scratch, reader, &before, move),
                              reader->wants_words ? move_sentence(request->scratch, &before, move)
                                                  : NULL};
}

/* A move, and the conditional ones that followed it at once. */
static const char *tell_exchange(struct request *request, const struct match *match,
                                 const struct reader *reader)
{
    const char *news = NULL;
    for (int back = match->conditional_plies; back >= 0; back--) {
        struct told_move move = tell(request, match, reader, back);
        enum colour turn = match->record.now.turn;
        const char *name = seat_name(request, &match->game.seats[back % 2 ? turn : opposite(turn)]);
        news = markup_join(
            request->scratch, news, "\n",
            say(request, news ? SAY_PLAYED_CONDITIONAL : SAY_PLAYED, move.notation, name));
        news = markup_join(request->scratch, news, " ", move.sentence);
    }
    return markup_join(request->scratch, news, "\n",
                       match->game.result ? opening_of_game(request, &match->record)
                                          : opening_of_last_moves(request, &match->record,
                                                                  match->conditional_plies + 1));
}

const char *caption_news(struct request *request, const struct match *match,
                         const struct chat *chat, const struct reader *reader,
                         enum narration narration)
{
    const struct seat *mover = &match->game.seats[opposite(match->record.now.turn)];
    struct told_move last = tell(request, match, reader, 0), before = {0};
    if (narration == TELL_NOTHING || !last.notation)
        return NULL;
    if (narration == TELL_MOVE_JUST_PLAYED && match->conditional_plies > 0)
        return tell_exchange(request, match, reader);
    const char *news = say(request,
                           narration == TELL_LAST_MOVE ? SAY_LAST_MOVE
                           : mover->is_computer        ? SAY_COMPUTER_PLAYED
                                                       : SAY_PLAYED,
                           last.notation, seat_name(request, mover));
    if (narration == TELL_MOVE_JUST_PLAYED && mover->is_computer)
        before = tell(request, match, reader, 1);
    if (before.notation)
        news = say(request, chat->is_group ? SAY_COMPUTER_ANSWERED : SAY_COMPUTER_ANSWERED_YOU,
                   seat_name(request, &match->game.seats[match->record.now.turn]), before.notation,
                   last.notation);
    news = markup_join(request->scratch, news, "\n",
                       markup_join(request->scratch, before.sentence, " ", last.sentence));
    if (!kind_of(&match->game)->is_whole_game)
        return news;
    return markup_join(
        request->scratch, news, "\n",
        narration == TELL_LAST_MOVE || match->game.result
            ? opening_of_game(request, &match->record)
            : opening_of_last_moves(request, &match->record, before.notation ? 2 : 1));
}

/* A mention reaches only those who are in the chat. */
static const char *call_seat(struct request *request, const struct seat *seat,
                             const struct chat *chat)
{
    return seat_is_in(seat, chat->id)
               ? markup_mention(request->scratch, seat->person.address, seat->person.name)
               : seat_name(request, seat);
}

static const char *result_text(struct request *request, const struct match *match,
                               const struct chat *chat)
{
    const struct game *game = &match->game;
    struct scratch *scratch = request->scratch;
    enum colour first;
    if (!game_winner(game, &first))
        first = WHITE;
    const char *result = say(request,
                             text_equal(game->result, NO_RESULT) && !outcome_of_game(game)->is_void
                                 ? SAY_NO_RECORDED_RESULT
                                 : outcome_of_game(game)->sentence,
                             call_seat(request, &game->seats[first], chat),
                             call_seat(request, &game->seats[opposite(first)], chat), game->result);
    if (kind_of(game)->sequel == SEQUEL_PLAY_ON)
        return markup_join(scratch, result, "\n",
                           say(request,
                               ending_of(&match->record.now) == ENDING_NONE ? SAY_REVIEW_OR_PLAY_ON
                                                                            : SAY_REVIEW_IT,
                               decimal(request, game->id)));
    if (!game_has_computer(game)) {
        bool offers_reactions = traits_of(request->venue, chat).has_reactions &&
                                kind_of(game)->sequel == SEQUEL_REMATCH; /* which may never come */
        result = markup_join(scratch, result, "\n", rating_news(request, game, &match->record));
        return markup_join(scratch, result, "\n",
                           offers_reactions ? say(request, SAY_REMATCH_OR_REVIEW) : NULL);
    }
    if (outcome_of_game(game)->is_void)
        return result;
    result =
        markup_join(scratch, result, " ", game->is_helped ? say(request, SAY_WAS_HELPED) : NULL);
    return markup_join(scratch, result, "\n",
                       say(request, game_has_crowd(game) ? SAY_REMATCH_OR_REVIEW : SAY_PLAY_AGAIN));
}

static enum phrase first_move_tip(struct request *request, const struct seat *seat,
                                  const struct chat *chat)
{
    if (chat_is_inline(chat))
        return SAY_FIRST_TAP_TIP;
    bool can_tap = traits_of(request->venue, chat).has_buttons &&
                   !reader_of(request, seat->person.id).wants_no_pictures;
    if (hears_only_replies(request->venue, chat))
        return can_tap ? SAY_FIRST_REPLY_TIP_BUTTONS : SAY_FIRST_REPLY_TIP;
    return can_tap ? SAY_FIRST_MOVE_TIP_BUTTONS : SAY_FIRST_MOVE_TIP;
}

static const char *turn_text(struct request *request, const struct match *match,
                             const struct chat *chat)
{
    const struct position *pos = &match->record.now;
    const struct seat *seat = &match->game.seats[pos->turn];
    const char *name = call_seat(request, seat, chat);
    const char *prompt = phrase_plain(phrase_for(SAY_TO_MOVE_WHITE, pos->turn));
    if (kind_of(&match->game)->opponent == SITTER_LINE)
        return markup_join(request->scratch, prompt, " ", say(request, SAY_FIND_THE_MOVE, name));
    bool is_here = seat_is_in(seat, chat->id);
    prompt = markup_join(request->scratch, position_checkers(pos) ? phrase_plain(SAY_CHECK) : NULL,
                         " ", prompt);
    prompt = markup_join(request->scratch, prompt, " ",
                         say(request, is_here ? SAY_YOUR_TURN : SAY_WAITING_FOR, name));
    if (!is_here || match->record.plies >= 2 || match->record.start.key != position_start().key)
        return prompt;
    return markup_join(
        request->scratch, prompt, " ",
        say(request, first_move_tip(request, seat, chat), pos->turn == WHITE ? "e4" : "e5"));
}

/* An inline message takes no commands, and is all that its players see. */
static const char *with_inline_offer(struct request *request, const struct game *game,
                                     const char *prompt)
{
    for (const struct seat *seat = game->seats; seat < game->seats + 2; seat++)
        if (game->result ? seat->asked_rematch : seat->offers_draw)
            prompt = markup_join(request->scratch, prompt, "\n",
                                 say(request, game->result ? SAY_WANTS_REMATCH : SAY_OFFERS_DRAW,
                                     seat_name(request, seat)));
        else if (seat->wants_takeback)
            prompt = markup_join(request->scratch, prompt, "\n",
                                 say(request, SAY_WANTS_TAKEBACK, seat_name(request, seat)));
    return prompt;
}

static const char *clocks_text(struct request *request, const struct game *game)
{
    if (!game->terms.clock_ms)
        return NULL;
    return say(request, SAY_CLOCKS,
               clock_face(request->scratch, game_clock_left(request, game, WHITE)),
               clock_face(request->scratch, game_clock_left(request, game, BLACK)));
}

const char *caption_prompt(struct request *request, const struct match *match,
                           const struct chat *chat)
{
    const struct game *game = &match->game;
    if (game->result && chat_is_inline(chat))
        return with_inline_offer(request, game, result_text(request, match, chat));
    if (game->result)
        return result_text(request, match, chat);
    const struct seat *waiting = &game->seats[opposite(match->record.now.turn)];
    const char *left = time_left_text(request, game), *prompt = turn_text(request, match, chat);
    if (left)
        prompt = markup_join(request->scratch, prompt, "\n", say(request, SAY_TIME_LEFT, left));
    for (enum colour side = WHITE; side <= BLACK; side++)
        if (side == match->record.now.turn || game->plies == 0)
            prompt = markup_join(request->scratch, prompt, "\n", pause_text(request, game, side));
    prompt = markup_join(request->scratch, prompt, "\n", clocks_text(request, game));
    if (chat_is_inline(chat))
        return with_inline_offer(request, game, prompt);
    if (waiting->offers_draw && seat_is_in(&game->seats[match->record.now.turn], chat->id))
        prompt = markup_join(request->scratch, prompt, "\n",
                             say(request, SAY_DRAW_ON_OFFER, seat_name(request, waiting)));
    return prompt;
}

static const char *clock_terms(struct request *request, struct terms terms)
{
    return terms.clock_ms
               ? say(request, SAY_CLOCK_TERMS, decimal(request, terms.clock_ms / MINUTES(1)),
                     decimal(request, terms.increment_ms / SECONDS(1)))
               : NULL;
}

const char *caption_terms(struct request *request, struct terms terms)
{
    const char *rules = markup_join(
        request->scratch, say(request, terms.is_fide ? SAY_UNDER_FIDE : SAY_UNDER_CLASSIC), " ",
        terms.is_casual ? say(request, SAY_CASUAL) : NULL);
    return markup_join(request->scratch, rules, " ",
                       terms.move_ms ? say(request, SAY_TIME_PER_MOVE,
                                           duration_text(request->scratch, terms.move_ms))
                                     : clock_terms(request, terms));
}

const char *caption_opening(struct request *request, const struct match *match)
{
    const struct game *game = &match->game;
    const char *text = say(request, SAY_GAME_STARTED, seat_name(request, &game->seats[WHITE]),
                           seat_name(request, &game->seats[BLACK]));
    text = markup_join(request->scratch, text, " ",
                       game->terms.is_fide ? say(request, SAY_UNDER_FIDE) : NULL);
    text = markup_join(request->scratch, text, " ", clock_terms(request, game->terms));
    text = markup_join(request->scratch, text, " ",
                       game->terms.is_casual ? say(request, SAY_CASUAL) : NULL);
    text = markup_join(request->scratch, text, " ",
                       game->terms.is_among_strangers ? say(request, SAY_AMONG_STRANGERS) : NULL);
    return markup_join(request->scratch, text, " ",
                       game_has_computer(game) ? level_text(request, game_level(game)) : NULL);
}

const char *caption_players(struct request *request, const struct game *game)
{
    /* A game that was sent without a name has the colour for one, which need not be said twice. */
    bool lacks_name = false;
    for (enum colour side = WHITE; side <= BLACK && !kind_of(game)->is_played_here; side++)
        lacks_name |=
            phrase_has_word(phrase_for(SAY_WHITE, side), seat_name(request, &game->seats[side]));
    const char *players =
        say(request, lacks_name ? SAY_PAIRING : SAY_STATUS, seat_name(request, &game->seats[WHITE]),
            seat_name(request, &game->seats[BLACK]));
    return lacks_name ? scratch_join(request->scratch, players, ".") : players;
}

const char *caption_standing(struct request *request, const struct match *match)
{
    return caption_prompt(request, match, &(struct chat){0});
}
