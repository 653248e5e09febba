#include "bot/chat/board.h"

#include "bot/base/text.h"
#include "bot/chat/snapshot.h"
#include "rules/san.h"

static bool sits_in(const struct seat *seat, int64_t chat)
{
    return seat->person.id && seat->chat == chat;
}

/* A mention reaches only those who are in the chat. */
static const char *call_seat(struct request *request, const struct seat *seat, struct chat chat)
{
    return sits_in(seat, chat.id)
               ? markup_mention(request->scratch, seat->person.address, seat->person.name)
               : seat_name(request, seat);
}

static bitboard move_squares(const struct record *record, int back)
{
    if (back >= record->plies)
        return 0;
    struct move move = record->moves[record->plies - 1 - back];
    return square_bit(move_from(move)) | square_bit(move_to(move));
}

static struct scene scene_for(struct request *request, const struct match *match, int64_t chat)
{
    const struct game *game = &match->game;
    enum colour turn = match->record.now.turn, mover = opposite(turn), winner;
    struct scene scene = scene_of_position(request->scratch, &match->record.now);
    scene.bottom = sits_in(&game->seats[turn], chat) ? turn : mover;
    scene.losses = record_losses(&match->record);
    scene.last_move = move_squares(&match->record, 0);
    if (game->seats[mover].level > 0) /* the player's own move has had no board of its own */
        scene.earlier_move = move_squares(&match->record, 1);
    for (enum colour side = WHITE; side <= BLACK; side++)
        scene.names[side] = seat_name(request, &game->seats[side]);

    if (game_winner(game, &winner)) {
        scene.highlighted[winner] = true;
        scene.highlighted[opposite(winner)] = false;
        scene.notes[winner] =
            say(request, SAY_NOTE_WINS, phrase_plain(outcome_of_game(game)->name));
        scene.notes[opposite(winner)] = NULL;
    }
    if (!scene.notes[mover])
        scene.notes[mover] = match_move_text(request, match, 0);
    return scene;
}

static const char *result_text(struct request *request, const struct game *game, struct chat chat)
{
    enum colour first;
    game_winner(game, &first);
    const char *result =
        say(request, outcome_of_game(game)->sentence, call_seat(request, &game->seats[first], chat),
            call_seat(request, &game->seats[opposite(first)], chat), game->result);
    if (game->seats[WHITE].level == 0 && game->seats[BLACK].level == 0)
        return result;
    return markup_join(request->scratch, result, "\n", say(request, SAY_PLAY_AGAIN));
}

const char *example_move(struct request *request, const struct match *match)
{
    const struct position *pos = &match->record.now;
    struct move_list legal;
    moves_legal(pos, &legal);
    struct move move = legal.moves[0];
    san_read(pos, pos->turn == WHITE ? "e4" : "e5", &move);
    return san_write(pos, move, scratch_alloc(request->scratch, SAN_SIZE));
}

static const char *turn_text(struct request *request, const struct match *match, struct chat chat)
{
    const struct position *pos = &match->record.now;
    const struct seat *seat = &match->game.seats[pos->turn];
    const char *name = call_seat(request, seat, chat);
    bool in_check = position_checkers(pos);
    if (!sits_in(seat, chat.id))
        return say(request, in_check ? SAY_WAITING_FOR_IN_CHECK : SAY_WAITING_FOR,
                   colour_name(pos->turn), name);
    const char *tip = match->record.plies < 2 && match->record.start.key == position_start().key
                          ? say(request, SAY_FIRST_MOVE_TIP, example_move(request, match))
                          : NULL;
    return markup_join(
        request->scratch,
        say(request, in_check ? SAY_TO_MOVE_IN_CHECK : SAY_TO_MOVE, colour_name(pos->turn), name),
        " ", tip);
}

static struct reply with_picture(struct request *request, const struct match *match,
                                 struct chat chat, struct reply reply)
{
    struct scene scene = scene_for(request, match, chat.id);
    reply.game = match->game.id;
    reply.board = snapshot_write(request->scratch, &scene);
    if (!reply.hint && !match->game.result)
        reply.hint = say(request, SAY_MOVE_HINT);
    if (!chat.is_group || !traits_of(request, &chat)->deletes_cleanly)
        reply.tidying = TIDY_NOTHING;
    chat_set_game_last_shown(request->store, chat.id, match->game.id);
    return reply;
}

/* A game lives in its seat's thread, and in any thread that hangs from one of its own messages. */
static bool is_asked_at_home(struct request *request, const struct match *match,
                             const struct seat *seat)
{
    const char *thread = request->event.thread;
    return seat->chat == request->chat.id &&
           (text_equal(thread, seat->thread) ||
            message_subject(request->store, seat->chat, thread).game == match->game.id);
}

static void post_board(struct request *request, const struct match *match, const struct seat *seat,
                       bool is_response, const char *news)
{
    struct chat chat = chat_get(request->store, seat->chat);
    bool is_at_home = is_asked_at_home(request, match, seat);
    struct reply reply = with_picture(
        request, match, chat,
        (struct reply){.kind = REPLY_MESSAGE,
                       .chat = chat.id,
                       .thread = is_response || is_at_home ? request->event.thread : seat->thread,
                       .news = news,
                       .prompt = match->game.result ? result_text(request, &match->game, chat)
                                                    : turn_text(request, match, chat),
                       .tidying = is_response && !is_at_home ? TIDY_LATER : TIDY_NOW});
    post(request, &reply);
}

void board_announce(struct request *request, const struct match *match, const char *news)
{
    const struct seat *seats = match->game.seats;
    post_board(request, match, &seats[WHITE], false, news);
    if (seats[BLACK].chat != seats[WHITE].chat)
        post_board(request, match, &seats[BLACK], false, news);
}

void board_show(struct request *request, const struct match *match, const char *news)
{
    const struct seat *seats = match->game.seats;
    post_board(request, match, &seats[seats[WHITE].chat == request->chat.id ? WHITE : BLACK],
               request->event.kind == EVENT_MESSAGE || request->event.kind == EVENT_PRESS, news);
}

void board_remark(struct request *request, const struct match *match, struct reply reply)
{
    reply.tidying = TIDY_LATER;
    respond_with(request, with_picture(request, match, request->chat, reply));
}

const char *board_opening_news(struct request *request, const struct match *match)
{
    return say(request, SAY_GAME_STARTED, seat_name(request, &match->game.seats[WHITE]),
               seat_name(request, &match->game.seats[BLACK]));
}
