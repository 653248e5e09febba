#include "bot/chat/moving.h"

#include "bot/base/text.h"
#include "bot/chat/board.h"
#include "bot/chat/commands.h"
#include "bot/chat/question.h"
#include "rules/san.h"
#include "rules/typed.h"
#include "rules/uci.h"

static void play(struct request *request, struct match *match, struct move move)
{
    match_play(request, match, move);
    if (!match_awaits_computer(match)) /* else one board will show this move and the answer */
        board_announce(
            request, match,
            say(request, SAY_PLAYED, request->person.name, match_move_text(request, match, 0)));
}

static bool differ_in_promotion_only(const struct move_list *fits)
{
    for (int i = 1; i < fits->count; i++)
        if (move_from(fits->moves[i]) != move_from(fits->moves[0]) ||
            move_to(fits->moves[i]) != move_to(fits->moves[0]))
            return false;
    return true;
}

static void ask_which_move(struct request *request, const struct match *match,
                           const struct move_list *fits)
{
    struct scratch *scratch = request->scratch;
    bool is_promotion = differ_in_promotion_only(fits);
    struct answers answers = {.is_distinct = true};
    const char *list = NULL;
    for (int i = 0; i < fits->count; i++) {
        char uci[UCI_SIZE];
        struct move move = fits->moves[i];
        struct answer answer = {
            .label = san_write(&match->record.now, move, scratch_alloc(scratch, SAN_SIZE)),
            .words = square_name(move_from(move)),
            .stamp = {match->game.id, match->game.revision, 0},
            .command = scratch_printf(scratch, "move %s", uci_write(move, uci))};
        list = i == fits->count - 1 ? say(request, SAY_LIST_OR, list, answer.label)
                                    : markup_join(scratch, list, ", ", answer.label);
        if (is_promotion) {
            answer.label = piece_name(move_promotion(move));
            answer.words = markup_join(scratch, text_fold(scratch, answer.label), "|", uci + 4);
        }
        answers_add(&answers, answer);
    }
    const char *text =
        is_promotion ? say(request, SAY_WHICH_PROMOTION) : say(request, SAY_WHICH_MOVE, list);
    board_remark(request, match, question_ask(request, text, &answers));
}

void command_move(struct request *request, struct match *match)
{
    const char *text = request->arguments;
    struct typed typed;
    typed_read(&match->record.now, text, &typed);
    switch (typed.verdict) {
    case TYPED_MOVE:
        play(request, match, typed.fits.moves[0]);
        break;
    case TYPED_AMBIGUOUS:
        ask_which_move(request, match, &typed.fits);
        break;
    case TYPED_ILLEGAL:
        board_remark(request, match,
                     (struct reply){.news = say(request, SAY_ILLEGAL_MOVE, quoted(request, text))});
        break;
    case TYPED_TALK:
        refuse(request, *text ? say(request, SAY_NOT_A_MOVE, quoted(request, text))
                              : say(request, SAY_MOVE_MISSING, example_move(request, match)));
        break;
    }
}

bool take_bare_move(struct request *request)
{
    struct position any = position_start(); /* what is talk does not depend on the position */
    struct typed typed;
    typed_read(&any, request->event.text, &typed);
    if (typed.verdict == TYPED_TALK ||
        (!request_is_addressed(request) && games_of_sender_in_thread(request).count == 0))
        return false;
    command_run(request, markup_join(request->scratch, "move", " ", request->event.text));
    return true;
}

void notice_edited_move(struct request *request)
{
    const char *text = request->event.text;
    text += text_starts_with(text, "/move ") ? sizeof "/move" : 0;
    struct game_list list = games_of_sender_in_thread(request);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        struct match match;
        if (game->seats[game_turn(game)].person.id != request->person.id ||
            !match_load(request, game, &match))
            continue;
        struct typed typed;
        typed_read(&match.record.now, text, &typed);
        match_free(&match);
        if (typed.verdict == TYPED_MOVE) {
            respond(request, say(request, SAY_EDIT_IGNORED));
            return;
        }
    }
}
