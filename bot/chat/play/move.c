#include "bot/chat/play/move.h"

#include "bot/base/text.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/conditionals.h"
#include "bot/chat/game/fair_play.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/play/if.h"
#include "bot/chat/play/puzzle_attempt.h"
#include "bot/chat/play/timeout.h"
#include "bot/chat/text/illegal_move.h"
#include "bot/chat/view/board_reply.h"
#include "rules/peril.h"
#include "rules/typed.h"
#include "rules/uci.h"

#include <string.h>

static void play(struct request *request, struct match *match, struct move move)
{
    if (kind_of(&match->game)->opponent == SITTER_LINE) {
        puzzle_try(request, match, move);
        return;
    }
    if (timeout_overtakes(request, match))
        return;
    struct position after = match->record.now;
    position_play(&after, move);
    struct record answered = record_start(&after); /* what the computer would be asked about */
    if (game_has_computer(&match->game) && !fair_play_allows(request, &answered))
        return;
    match_play_and_answer(request, match, move);
    if (!game_awaits_computer(&match->game)) /* else one board will show this move and the answer */
        board_announce(request, match, NULL, TELL_MOVE_JUST_PLAYED);
}

static struct answer answer_for(struct request *request, const struct match *match, enum verb verb,
                                struct move move)
{
    return (struct answer){
        .action = {verb,
                   {match->game.id, match->game.revision, 0},
                   .squares = uci_write(move, scratch_alloc(request->scratch, UCI_SIZE))}};
}

static void ask_to_confirm(struct request *request, const struct match *match, struct move move,
                           enum phrase question, bitboard culprits)
{
    struct reader reader = reader_of(request, request->person.id);
    reader.wants_words |= reader.letters_are_assumed && reader.letters != ENGLISH;
    struct answer yes = answer_for(request, match, DO_CONFIRM, move);
    struct answers answers = {0};
    yes.label = phrase_plain(SAY_BUTTON_PLAY_IT);
    yes.words = phrase_words(SAY_WORDS_YES);
    answers_add(&answers, yes);
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_NO),
                                          phrase_words(SAY_WORDS_NO),
                                          {DO_CONFIRM, .stamp = yes.action.stamp}});
    const char *text =
        say(request, question, move_label(request->scratch, &reader, &match->record.now, move));
    board_remark(request, match, question_ask(request, text, &answers),
                 (struct pointers){.preview = move, .culprits = culprits});
}

/* A beginner is warned once: the same move again is played. */
static bool warns(struct request *request, const struct match *match, struct move move)
{
    enum { HIGHEST_LEVEL_WARNED = 1 };
    if (!game_has_computer(&match->game) || game_level(&match->game) > HIGHEST_LEVEL_WARNED)
        return false;
    struct move answer = NO_MOVE;
    enum peril peril = peril_of(&match->record.now, move, &answer);
    if (peril == PERIL_NONE ||
        preference_get(request, PREFER_WARNINGS, request->person.id) == WARNINGS_OFF ||
        question_has_offered(request, answer_for(request, match, DO_CONFIRM, move).action))
        return false;
    ask_to_confirm(request, match, move, peril == PERIL_MATE ? SAY_WARN_OF_MATE : SAY_WARN_OF_QUEEN,
                   square_bit(move_from(answer)));
    return true;
}

void make_move(struct request *request, struct match *match, struct move move)
{
    if (warns(request, match, move))
        return;
    if (preference_get(request, PREFER_CONFIRM, request->person.id))
        ask_to_confirm(request, match, move, SAY_CONFIRM_MOVE, 0);
    else
        play(request, match, move);
}

void command_choose(struct request *request, struct match *match)
{
    struct move move;
    if (uci_read(&match->record.now, request->action.squares, &move))
        make_move(request, match, move);
    else
        refuse(request, say(request, SAY_STALE_BUTTON));
}

void command_confirm(struct request *request, struct match *match)
{
    struct move move;
    if (uci_read(&match->record.now, request->action.squares, &move))
        play(request, match, move);
    else
        board_remark(request, match, (struct reply){.news = say(request, SAY_MOVE_NOT_PLAYED)},
                     (struct pointers){0});
}

/* What tells this choice from the others: what it promotes to, its wing, or its piece and square.
 */
static const char *words_for(struct scratch *scratch, const struct reader *reader,
                             const struct position *pos, struct move move)
{
    enum piece promotion = move_promotion(move);
    if (move_kind(move) == MOVE_CASTLING)
        return phrase_words(castling_wing(move) == KINGSIDE ? SAY_WORDS_KINGSIDE
                                                            : SAY_WORDS_QUEENSIDE);
    enum piece piece = promotion != NO_PIECE ? promotion : piece_on(pos, move_from(move));
    const char *from = square_name(move_from(move));
    const char *names =
        scratch_printf(scratch, "%s|%s|%s", phrase_words(phrase_for(SAY_WORDS_PAWN, piece)),
                       figurine(WHITE, piece), figurine(BLACK, piece));
    if (promotion != NO_PIECE)
        return markup_join(scratch, names, "|",
                           text_fold(scratch, language_letter(reader->letters, promotion)));
    return scratch_printf(scratch, "%s|%s|%c|%c", names, from, from[0], from[1]);
}

static void ask_which_move(struct request *request, const struct match *match,
                           const struct typed *typed)
{
    const struct move_list *fits = &typed->fits;
    struct scratch *scratch = request->scratch;
    const struct position *pos = &match->record.now;
    struct reader reader = reader_of(request, request->person.id);
    struct pointers pointers = {0};
    reader.wants_words |= typed->letters_clash; /* letters would not tell the two apart */
    for (int i = 0; i < fits->count; i++) {
        pointers.selected |= square_bit(move_from(fits->moves[i]));
        pointers.dots |= square_bit(move_to(fits->moves[i]));
    }
    bool is_promotion = !several_squares(pointers.selected) && !several_squares(pointers.dots);
    struct answers answers = {.is_distinct = true, .is_list = reader.wants_words};
    const char *list = NULL;
    for (int i = 0; i < fits->count; i++) {
        struct move move = fits->moves[i];
        struct answer answer = answer_for(request, match, DO_CHOOSE, move);
        answer.label = is_promotion ? piece_name(move_promotion(move))
                                    : move_label(scratch, &reader, pos, move);
        answer.words = words_for(scratch, &reader, pos, move);
        list = list_add(scratch, list, answer.label, i == fits->count - 1, SAY_LIST_OR);
        answers_add(&answers, answer);
    }
    const char *text =
        is_promotion ? say(request, SAY_WHICH_PROMOTION) : say(request, SAY_WHICH_MOVE, list);
    if (typed->letters_clash)
        text = markup_join(scratch, text, "\n",
                           say(request, SAY_LETTERS_TIP,
                               preference_word(scratch, PREFER_LETTERS, (int)reader.letters)));
    board_remark(request, match, question_ask(request, text, &answers), pointers);
}

static void explain_refusal(struct request *request, const struct match *match,
                            const struct saying *said)
{
    struct reader reader = reader_of(request, request->person.id);
    struct explanation why = illegal_move_explain(request->scratch, &reader, &match->record.now,
                                                  quoted(request, request->action.words), said);
    board_remark(
        request, match, (struct reply){.news = why.text},
        (struct pointers){.selected = why.selected, .dots = why.dots, .culprits = why.culprits});
}

const struct utterance *read_as_sender(struct request *request, const char *text)
{
    struct reader sender = reader_of(request, request->person.id);
    struct utterance *utterance = scratch_alloc(request->scratch, sizeof *utterance);
    utterance_read(text, reader_dialect(&sender), utterance);
    return utterance;
}

void command_move(struct request *request, struct match *match)
{
    const char *text = request->action.words;
    struct typed typed;
    const struct utterance *parsed = request->action.utterance;
    parsed = parsed ? parsed : read_as_sender(request, text);
    if (game_is_between_people(&match->game) &&
        match->game.seats[match->record.now.turn].person.id != request->person.id) {
        if_offer(request, match, parsed);
        return;
    }
    utterance_match(parsed, &match->record.now, &typed);
    bool is_asked = strchr(text, '?') || strstr(text, "؟");
    if (typed.verdict == TYPED_MOVE)
        make_move(request, match, typed.fits.moves[0]);
    else if (typed.verdict == TYPED_AMBIGUOUS && typed.fits.count == 1)
        ask_to_confirm(request, match, typed.fits.moves[0],
                       is_asked || typed.letters_clash ? SAY_CONFIRM_MOVE : SAY_DID_YOU_MEAN_MOVE,
                       0);
    else if (typed.verdict == TYPED_AMBIGUOUS)
        ask_which_move(request, match, &typed);
    else if (typed.verdict == TYPED_ILLEGAL)
        explain_refusal(request, match, &typed.said);
    else
        refuse(request, *text ? say(request, SAY_NOT_A_MOVE, quoted(request, text))
                              : say(request, SAY_MOVE_MISSING));
}

/* "Nf3 please" under the board, from the player whom it waits for, is not passed over in silence.
 */
static bool is_attempt(struct request *request, const struct utterance *utterance)
{
    struct game game;
    return utterance->has_square && request->chat.is_group &&
           game_get(request->store, request->stamp.game, &game) && !game.result &&
           request->person.id && game.seats[game_turn(&game)].person.id == request->person.id;
}

/* A reply to one's opponent may well be a move. A reply to anyone else is talk. */
static bool is_overheard_from_player(struct request *request)
{
    const struct profile *other = &request->event.other;
    struct game_list list = games_of_sender_in_thread(request);
    for (const struct game *game = list.games; game < list.games + list.count; game++)
        for (enum colour side = WHITE; side <= BLACK; side++)
            if (other->kind == PROFILE_NONE ||
                (other->address && text_equal(other->address, game->seats[side].person.address)))
                return true;
    return false;
}

struct action bare_move(struct request *request, const char *text)
{
    const struct utterance *utterance = read_as_sender(request, text);
    bool is_for_us = utterance->sayings.count == 0
                         ? is_attempt(request, utterance)
                         : request_is_addressed(request) ||
                               (utterance->is_unmistakable && is_overheard_from_player(request));
    return (struct action){is_for_us ? DO_MOVE : DO_NOTHING, request->stamp, .words = text,
                           .utterance = utterance};
}

bool notice_edited_move(struct request *request)
{
    const char *text = request->event.text;
    text += text_starts_with(text, "/move ") ? sizeof "/move" : 0;
    const struct utterance *utterance = read_as_sender(request, text);
    struct game_list list = games_of_sender_in_thread(request);
    for (const struct game *game = list.games; game < list.games + list.count; game++) {
        struct match match;
        if (game->seats[game_turn(game)].person.id != request->person.id ||
            !match_load(request, game, &match))
            continue;
        struct typed typed;
        utterance_match(utterance, &match.record.now, &typed);
        match_free(&match);
        if (typed.verdict == TYPED_MOVE &&
            (utterance->is_unmistakable || request_is_addressed(request))) {
            respond(request, say(request, SAY_EDIT_IGNORED));
            return true;
        }
    }
    return false;
}
