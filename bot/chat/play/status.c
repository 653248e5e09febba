#include "bot/chat/play/status.h"

#include "bot/chat/core/button.h"
#include "bot/chat/play/played.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "bot/chat/view/keypad.h"
#include "rules/fen.h"
#include "rules/typed.h"

enum { MOST_GAMES_LISTED = 20 };

void command_status(struct request *request, struct match *match)
{
    const struct game *game = &match->game;
    const char *pairing = caption_players(request, game);
    bool is_helped = game->is_helped && !game->result && game_has_computer(game);
    board_show(request, match,
               markup_join(request->scratch, pairing, " ",
                           is_helped ? say(request, SAY_WAS_HELPED) : NULL));
}

void command_fen(struct request *request, struct match *match)
{
    char fen[FEN_SIZE];
    board_remark(request, match,
                 (struct reply){.news = say(request, SAY_FEN, fen_write(&match->record.now, fen))},
                 (struct pointers){0});
}

static void show_all_moves(struct request *request, const struct match *match,
                           const struct reader *reader)
{
    const struct position *pos = &match->record.now;
    const char *lines = NULL;
    for (enum piece piece = PAWN; piece <= KING; piece++) {
        const char *list = move_labels(request->scratch, reader, pos, pos->by_piece[piece]);
        if (list)
            lines = markup_join(
                request->scratch, lines, "\n",
                reader->wants_words ? list : say(request, SAY_PIECE_LINE, piece_name(piece), list));
    }
    board_remark(request, match,
                 (struct reply){.news = say(request, phrase_for(SAY_LEGAL_MOVES_WHITE, pos->turn),
                                            decimal(request, moves_count_legal(pos)), lines)},
                 (struct pointers){0});
}

/* The waiting side's pieces are shown as if it were their turn, unless the mover is in check. */
static void show_moves_from(struct request *request, const struct match *match,
                            const struct reader *reader, int from)
{
    struct position pos = match->record.now;
    bool is_waiting = has_square(pos.by_colour[opposite(pos.turn)], from);
    if (is_waiting && !position_checkers(&pos))
        position_pass(&pos);
    struct pointers pointers = {.selected = square_bit(from),
                                .dots = destinations_from(&pos, square_bit(from))};
    const char *piece = pieces_in_words(request->scratch, &pos, pointers.selected, SAY_THE_PAWN);
    struct reply reply = {0};
    if (piece_on(&pos, from) == NO_PIECE)
        reply.news = say(request, SAY_SQUARE_EMPTY, square_name(from));
    else if (!pointers.dots)
        reply.news = say(request, SAY_NO_MOVES_FROM, piece);
    else
        reply.news = say(request, is_waiting ? SAY_MOVES_ON_ITS_TURN : SAY_LEGAL_MOVES_FROM, piece,
                         move_labels(request->scratch, reader, &pos, pointers.selected));
    if (match->game.seats[match->record.now.turn].person.id == request->person.id &&
        request->person.id)
        reply.choices = keypad_choices(request, match, reader, square_name(from));
    board_remark(request, match, reply, pointers);
}

void command_moves(struct request *request, struct match *match)
{
    struct reader reader = reader_of(request, request->person.id);
    int from = typed_square(request->action.words);
    if (phrase_has_word(SAY_WORDS_PLAYED, request->action.words)) {
        request->action.words = "";
        command_played(request, match);
        return;
    }
    if (match->game.result)
        refuse(request, say(request, SAY_GAME_IS_OVER));
    else if (!*request->action.words)
        show_all_moves(request, match, &reader);
    else if (from == NO_SQUARE)
        refuse(request, say(request, SAY_BAD_SQUARE, quoted(request, request->action.words)));
    else
        show_moves_from(request, match, &reader, from);
}

static void list_game(struct request *request, const struct game *game, enum colour side,
                      struct reply *reply)
{
    const char *number = decimal(request, game->id),
               *opponent = seat_name(request, &game->seats[opposite(side)]);
    reply->news =
        markup_join(request->scratch, reply->news, "\n",
                    say(request, game_turn(game) == side ? SAY_GAME_YOUR_TURN : SAY_GAME_THEIR_TURN,
                        number, opponent, phrase_plain(phrase_for(SAY_WITH_WHITE, side))));
    reply->choices = with_game_button(request, reply->choices, game, opponent);
}

static void list_others_game(struct request *request, const struct game *game, struct reply *reply)
{
    const char *pairing = say(request, SAY_PAIRING, seat_name(request, &game->seats[WHITE]),
                              seat_name(request, &game->seats[BLACK]));
    reply->news = markup_join(request->scratch, reply->news, "\n",
                              say(request, SAY_NUMBERED_LINE, decimal(request, game->id), pairing));
    reply->choices = with_game_button(request, reply->choices, game, pairing);
}

static void list_own_games(struct request *request, struct game_list list, struct reply *reply)
{
    int listed = 0;
    for (int wants_own_turn = 1; wants_own_turn >= 0; wants_own_turn--) {
        for (const struct game *game = list.games; game < list.games + list.count; game++) {
            enum colour side = game->seats[WHITE].person.id == request->person.id ? WHITE : BLACK;
            if ((game_turn(game) == side) == wants_own_turn && listed++ < MOST_GAMES_LISTED)
                list_game(request, game, side, reply);
        }
    }
}

void command_games(struct request *request)
{
    int64_t chat = request->chat.id, person = request->person.id;
    struct game_list list = request->chat.is_group ? games_live(request->store, chat, person)
                                                   : games_live_anywhere(request->store, person);
    bool is_onlooker = list.count == 0 && request->chat.is_group;
    if (is_onlooker)
        list = games_live(request->store, chat, 0);
    if (list.count == 0) {
        refuse(request,
               say(request, request->chat.is_group ? SAY_NO_GAME_GROUP : SAY_NO_GAME_PRIVATE));
        return;
    }
    enum phrase title = is_onlooker ? SAY_GAMES_HERE : SAY_YOUR_GAMES;
    for (int i = 0; i < list.count; i++)
        title = game_is_played_in(&list.games[i], chat) ? title : SAY_YOUR_GAMES_EVERYWHERE;
    struct reply reply = {.news = say(request, title, decimal(request, list.count))};
    for (int i = 0; is_onlooker && i < list.count && i < MOST_GAMES_LISTED; i++)
        list_others_game(request, &list.games[i], &reply);
    if (!is_onlooker)
        list_own_games(request, list, &reply);
    reply.news = markup_join(request->scratch, reply.news, "\n",
                             say(request, SAY_SHOW_A_GAME, decimal(request, list.games[0].id)));
    respond_with(request, reply);
}

void command_flip(struct request *request, struct match *match)
{
    bool was_flipped = reader_of(request, request->person.id).flipped_game == match->game.id;
    preference_flip(request, was_flipped ? 0 : match->game.id);
    board_show(request, match, NULL);
}
