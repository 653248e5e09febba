#include "bot/chat/view/board_reply.h"

#include "bot/base/text.h"
#include "bot/chat/core/quotas.h"
#include "bot/chat/game/game_clock.h"
#include "bot/chat/game/inline_game.h"
#include "bot/chat/game/paused_turn.h"
#include "bot/chat/game/presence.h"
#include "bot/chat/game/turn_timer.h"
#include "bot/chat/text/clock_text.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/text/position_text.h"
#include "bot/chat/view/board_buttons.h"
#include "bot/chat/view/nudge.h"
#include "bot/chat/view/snapshot.h"

/* One chat's view of the game. */
struct view {
    struct chat chat;
    enum colour side; /* of the player here who is to move, else the one who is not */
    struct reader reader;
    struct reader of_caption;
};

/* What both players read has English letters unless they share others, words if either wants them,
 * and a picture unless neither does. */
static struct reader caption_reader(struct request *request, const struct match *match,
                                    const struct view *view)
{
    const struct seat *seats = match->game.seats;
    struct reader reader = view->reader;
    for (int side = WHITE, seated = 0; view->chat.is_group && side <= BLACK; side++) {
        if (!seat_is_in(&seats[side], view->chat.id))
            continue;
        struct reader player = reader_of(request, seats[side].person.id);
        reader.wants_words |= player.wants_words;
        reader.wants_no_pictures &= player.wants_no_pictures;
        reader.letters =
            seated++ == 0 || player.letters == reader.letters ? player.letters : ENGLISH;
    }
    return reader;
}

static struct view view_from(struct request *request, const struct match *match, int64_t chat,
                             bool is_response)
{
    struct game seen = game_seen_from(request, &match->game, chat);
    const struct seat *seats = seen.seats;
    enum colour turn = match->record.now.turn;
    struct view view = {chat_get(request->store, chat),
                        .side = seat_is_in(&seats[turn], chat) ? turn : opposite(turn)};
    if (seats[WHITE].chat != chat && seats[BLACK].chat != chat) /* their game from another chat */
        view.side = seats[WHITE].person.id == request->person.id ? WHITE : BLACK;
    else if (kind_of(&match->game)->opponent == SITTER_NAME)
        view.side = WHITE;
    else if (game_has_crowd(&match->game))
        view.side = seats[WHITE].is_crowd ? WHITE : BLACK;
    view.reader =
        reader_of(request, is_response && request->person.id && !chat_is_inline(&view.chat)
                               ? request->person.id
                               : seats[view.side].person.id);
    view.of_caption = caption_reader(request, match, &view);
    return view;
}

/* What the position alone does not show: the time, and an ending that is not on the board. */
static void note_standing(struct request *request, const struct game *game, enum colour viewer,
                          struct scene *scene)
{
    enum colour winner, turn = scene->position.turn;
    if (!game->result) {
        const char *left = time_left_text(request, game);
        if (left)
            scene->notes[turn] = say(request, SAY_NOTE_TIME, scene->notes[turn], left);
        return;
    }
    const struct outcome *outcome = outcome_of_game(game);
    const char *name = phrase_plain(outcome->name);
    bool is_won = game_winner(game, &winner);
    if (text_equal(game->result, NO_RESULT) && !outcome->is_void)
        return;
    scene->highlighted[WHITE] = scene->highlighted[BLACK] = false;
    scene->notes[WHITE] = scene->notes[BLACK] = NULL;
    if (!kind_of(game)->is_whole_game) {
        scene->notes[viewer] = name;
    } else if (outcome->is_void) {
        scene->notes[turn] = phrase_plain(SAY_NOTE_CALLED_OFF);
    } else if (is_won) {
        scene->highlighted[winner] = true;
        scene->notes[winner] = say(request, *name ? SAY_NOTE_WINS : SAY_NOTE_JUST_WINS, name);
    } else {
        scene->notes[turn] = say(request, *name ? SAY_NOTE_DRAW : SAY_NOTE_JUST_DRAW, name);
    }
}

static struct scene scene_for(struct request *request, const struct match *match,
                              const struct view *view)
{
    const struct game *game = &match->game;
    const struct record *record = &match->record;
    enum colour mover = opposite(record->now.turn);
    struct scene scene = scene_of_position(request->scratch, &record->now);
    scene.bottom = reader_bottom(&view->reader, view->side);
    if (view->reader.flipped_game == game->id)
        scene.bottom = opposite(scene.bottom);
    scene.theme = view->reader.theme;
    scene.piece_letters = diagram_letters(request->scratch, view->of_caption.letters);
    scene.losses = record_losses(record);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        scene.names[side] = seat_name(request, &game->seats[side]);
        scene.handles[side] = game->seats[side].handle;
        if (game->terms.clock_ms)
            scene.clocks[side] = clock_face(request->scratch, game_clock_left(request, game, side));
    }
    note_standing(request, game, view->side, &scene);
    if (record->plies == 0)
        return scene;

    struct move last = record->moves[record->plies - 1];
    struct position before = record_position_at(record, record->plies - 1);

    scene.last_move = move_squares(last);
    enum sitter sitter = sitter_of(game, mover);
    if (record->plies > 1 && (sitter == SITTER_COMPUTER || sitter == SITTER_LINE ||
                              match->conditional_plies > 0)) /* the player's move had no board */
        scene.earlier_move = move_squares(record->moves[record->plies - 2]);
    if (!scene.notes[mover])
        scene.notes[mover] = move_numbered(request->scratch, &view->of_caption, &before, last);
    return scene;
}

/* A group's old boards go, unless it keeps them. A private chat's stay, but lose their buttons. */
static enum tidying tidying_in(struct request *request, const struct chat *chat, bool replaces)
{
    if (!chat->is_group && traits_of(request->venue, chat).has_buttons)
        return replaces ? TIDY_BUTTONS_NOW : TIDY_BUTTONS_LATER;
    if (!chat->is_group || preference_get(request, PREFER_BOARDS, chat->id) == BOARDS_KEPT)
        return TIDY_NOTHING;
    return replaces ? TIDY_NOW : TIDY_LATER;
}

static void complete(struct request *request, const struct match *match, const struct view *view,
                     const struct scene *scene, struct reply *reply)
{
    reply->game = match->game.id;
    reply->board = snapshot_write(request->scratch, scene);
    if (!reply->hint && !match->game.result)
        reply->hint = say(request, SAY_MOVE_HINT);
    if (!reply->choices)
        reply->choices = board_buttons(request, match, &view->chat, &view->reader);
    if (reply->choices && !*reply->choices)
        reply->choices = reply->hint = NULL;
    chat_set_game_last_shown(request->store, view->chat.id, match->game.id);
}

/* Without sight, a position that no moves lead to must be told; without pictures, so must any that
 * is asked for. */
static const char *position_for(struct request *request, const struct match *match,
                                const struct reader *reader)
{
    bool is_set_up =
        match->record.plies <= 1 && !record_starts_normally(&match->record) && !match->game.result;
    bool is_asked = request->action.verb == DO_STATUS &&
                    (reader->wants_no_pictures || !kind_of(&match->game)->is_whole_game);
    return (reader->wants_words || reader->wants_no_pictures) && (is_set_up || is_asked)
               ? position_text(request->scratch, &match->record.now)
               : NULL;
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

/* It leaves the players' board where it is, and has no buttons to move with. */
static void make_onlookers(struct request *request, const struct match *match,
                           const struct chat *chat, struct reply *reply)
{
    reply->news =
        markup_join(request->scratch, reply->news, "\n", caption_standing(request, match));
    reply->prompt = NULL;
    reply->tidying = tidying_in(request, chat, false);
    if (!match->game.result)
        reply->choices = reply->hint = "";
}

/* A result, a reminder and a board that is asked for are still messages of their own. */
static bool is_card_change(struct request *request, const struct match *match,
                           const struct chat *chat, bool is_response, enum narration narration)
{
    return chat->is_group && !is_response && narration != TELL_LAST_MOVE && !match->game.result &&
           traits_of(request->venue, chat).edits_in_place &&
           preference_get(request, PREFER_BOARDS, chat->id) == BOARDS_QUIET;
}

/* A picture shows the last move, a check, whose turn it is and the time. It does not show an offer,
 * or how to move to someone who has yet to see anyone do it. */
static bool is_ordinary(const struct match *match, const struct view *view)
{
    const struct seat *seats = match->game.seats;
    enum colour turn = match->record.now.turn;
    bool is_first_turn_here =
        match->record.plies < 2 && seats[opposite(turn)].chat != view->chat.id;
    return !match->game.result && !view->of_caption.wants_words &&
           !seats[opposite(turn)].offers_draw && !is_first_turn_here;
}

static struct match match_seen_from(struct request *request, const struct match *match,
                                    int64_t chat)
{
    return (struct match){game_seen_from(request, &match->game, chat), match->record,
                          match->conditional_plies};
}

static void post_board(struct request *request, const struct match *stored, const struct seat *seat,
                       bool is_response, const char *news, enum narration narration)
{
    const struct match seen = match_seen_from(request, stored, seat->chat), *match = &seen;
    struct view view = view_from(request, match, seat->chat, is_response);
    const struct reader *reader = &view.of_caption;
    if (is_response)
        view.of_caption.wants_no_pictures = view.reader.wants_no_pictures;
    struct scene scene = scene_for(request, match, &view);
    bool is_at_home = is_asked_at_home(request, match, seat);
    struct reply reply = {
        .kind = REPLY_MESSAGE,
        .chat = seat->chat,
        .thread = is_response || is_at_home ? request->event.thread : seat->thread,
        .news = markup_join(request->scratch, news, " ",
                            caption_news(request, match, &view.chat, reader, narration)),
        .prompt = caption_prompt(request, match, &view.chat),
        .picture_tells_all = !news && is_ordinary(match, &view) && !match->conditional_plies &&
                             !turn_is_paused(request, &match->game),
        .tidying = tidying_in(request, &view.chat, !is_response || is_at_home)};
    reply.news =
        markup_join(request->scratch, reply.news, "\n", position_for(request, match, reader));
    if (is_response && view.chat.is_group && !game_has_player(&match->game, request->person.id))
        make_onlookers(request, match, &view.chat, &reply);
    else if (is_card_change(request, match, &view.chat, is_response, narration))
        reply.tidying = TIDY_IN_PLACE;
    complete(request, match, &view, &scene, &reply);
    if (reader->wants_no_pictures && !chat_is_inline(&view.chat))
        reply.board = NULL;
    if (!is_response || quota_admit_response(request, false))
        post(request, &reply);
    if (reply.tidying == TIDY_IN_PLACE && narration == TELL_MOVE_JUST_PLAYED)
        nudge_player_to_move(request, match, &view.chat);
}

static void post_privately(struct request *request, const struct match *match, enum colour side,
                           const char *news, enum narration narration)
{
    struct seat seat = {.chat = own_chat_of_seat(request, &match->game.seats[side])};
    if (seat.chat)
        post_board(request, match, &seat, false, news, narration);
}

void board_show_privately(struct request *request, const struct match *match, enum colour side,
                          const char *news)
{
    post_privately(request, match, side, news, TELL_LAST_MOVE);
}

void board_call_to_move(struct request *request, const struct match *match)
{
    if (presence_wants_call(request, &match->game))
        post_privately(request, match, match->record.now.turn, NULL, TELL_MOVE_JUST_PLAYED);
}

void board_tell_inline(struct request *request, const struct match *match, enum colour side,
                       const char *news, struct reply aside)
{
    post_board(request, match, &match->game.seats[WHITE], false, news,
               news ? TELL_NOTHING : TELL_LAST_MOVE);
    aside.kind = REPLY_MESSAGE;
    aside.chat = own_chat_of_seat(request, &match->game.seats[side]);
    aside.game = match->game.id;
    if (!presence_is_at_board(request, &match->game, side))
        post(request, &aside);
}

void board_announce(struct request *request, const struct match *match, const char *news,
                    enum narration narration)
{
    const struct seat *seats = match->game.seats;
    post_board(request, match, &seats[WHITE], false, news, narration);
    if (seats[BLACK].chat != seats[WHITE].chat)
        post_board(request, match, &seats[BLACK], false, news, narration);
    if (!game_is_inline(request, &match->game))
        return;
    for (enum colour side = WHITE; side <= BLACK; side++)
        if (presence_wants_board(request, &match->game, side))
            post_privately(request, match, side, news, narration);
}

void board_show(struct request *request, const struct match *match, const char *news)
{
    const struct seat *seats = match->game.seats, visitor = {.chat = request->chat.id};
    enum colour turn = match->record.now.turn;
    const struct seat *seat =
        seats[turn].chat == request->chat.id ? &seats[turn] : &seats[opposite(turn)];
    post_board(request, match, seat->chat == request->chat.id ? seat : &visitor,
               request->action.verb != DO_NOTHING, news, TELL_LAST_MOVE);
}

void board_remark(struct request *request, const struct match *match, struct reply reply,
                  struct pointers pointers)
{
    struct view view = view_from(request, match, request->chat.id, true);
    struct scene scene = scene_for(request, match, &view);
    scene.selected = pointers.selected;
    scene.dots = pointers.dots;
    scene.culprits = pointers.culprits;
    scene.good_arrow = pointers.arrow;
    if (!move_is_none(pointers.preview)) {
        scene.notes[scene.position.turn] = phrase_plain(SAY_NOTE_PREVIEW);
        scene.last_move = move_squares(pointers.preview);
        scene.earlier_move = 0;
        position_play(&scene.position, pointers.preview);
    }
    reply.tidying = tidying_in(request, &view.chat, false);
    if (!chat_is_inline(&view.chat)) {
        complete(request, match, &view, &scene, &reply);
        respond_with(request, reply);
        return;
    }
    /* It replaces the only board, so play must be able to go on from it. */
    reply.kind = REPLY_MESSAGE;
    reply.chat = view.chat.id;
    reply.prompt = caption_prompt(request, match, &view.chat);
    reply.choices = markup_join(request->scratch, reply.choices, "",
                                board_buttons(request, match, &view.chat, &view.reader));
    complete(request, match, &view, &scene, &reply);
    if (quota_admit_response(request, reply.question))
        post(request, &reply);
}

void board_redraw(struct request *request, const struct match *stored, bitboard selected,
                  bitboard dots, const char *choices)
{
    const struct match seen = match_seen_from(request, stored, request->chat.id), *match = &seen;
    struct view view = view_from(request, match, request->chat.id, true);
    struct scene scene = scene_for(request, match, &view);
    scene.selected = selected;
    scene.dots = dots;
    outbox_drop_edits(request->store, request->chat.id, request->event.message);
    post(request,
         &(struct reply){.kind = REPLY_NEW_CHOICES,
                         .chat = request->chat.id,
                         .target = request->event.message,
                         .news = markup_join(request->scratch,
                                             caption_news(request, match, &view.chat,
                                                          &view.of_caption, TELL_LAST_MOVE),
                                             "\n", caption_prompt(request, match, &view.chat)),
                         .choices = choices,
                         .board = snapshot_write(request->scratch, &scene)});
}

struct scene board_scene(struct request *request, const struct match *match)
{
    struct view view = view_from(request, match, request->chat.id, true);
    return scene_for(request, match, &view);
}
