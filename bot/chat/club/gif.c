#include "bot/chat/club/gif.h"

#include "bot/chat/core/quotas.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/view/board_reply.h"
#include "bot/chat/view/snapshot.h"
#include "rules/fen.h"
#include "rules/uci.h"

#include <string.h>

enum {
    FIRST_FRAME_CS = 120,
    FRAME_CS = 90,
    END_FRAMES = 5, /* Telegram makes a video of it, which may lose the last frame's delay */
    MOST_FRAMES = 600,
    COMMANDS_AN_ANIMATION = 10
};

void command_gif(struct request *request, struct match *match)
{
    struct job job = match_job(request, match, JOB_ANIMATION);
    if (match->record.plies == 0)
        refuse(request, say(request, SAY_NO_MOVES_IN_GAME));
    else if (job_is_waiting_for(request->store, request->person.id, JOB_ANIMATION))
        refuse(request, say(request, SAY_GIF_RUNNING));
    else
        job_add(request->store, &job);
    quota_charge(request, COMMANDS_AN_ANIMATION);
}

const char *gif_script(struct request *request, struct match *match)
{
    const struct game *game = &match->game;
    match->game.terms.move_ms = match->game.terms.clock_ms = 0;
    struct scene last = board_scene(request, match);
    if (reader_of(request, request->person.id).orientation == ORIENTED_BY_GAME)
        last.bottom = game->seats[BLACK].person.id == request->person.id ? BLACK : WHITE;
    return scratch_printf(request->scratch, "%s\n%s\n%s\n", game->start_fen,
                          game_moves(request->store, game->id),
                          phrases_spell(request->scratch, language_of_chat(request, &request->chat),
                                        snapshot_write(request->scratch, &last)));
}

void gif_send(struct request *request, int64_t id, const void *gif, size_t size)
{
    struct game game;
    if (size == 0 || !game_get(request->store, id, &game)) {
        respond(request, say(request, SAY_GIF_FAILED));
        return;
    }
    const char *name = scratch_printf(request->scratch, "chatmate-%s.gif", decimal(request, id));
    respond_with(request, (struct reply){.news = caption_players(request, &game),
                                         .hint = say(request, SAY_FILE_NOT_SENT),
                                         .game = id,
                                         .picture_tells_all = true,
                                         .file = {gif, size, name, "image/gif"}});
}

/* No bar is lit before the end: it would flash, and double the file. */
static void show_frames(struct scratch *scratch, const struct record *record, struct scene scene,
                        frame_viewer *show, void *context)
{
    struct record so_far = record_start(&record->start);
    scene.highlighted[WHITE] = scene.highlighted[BLACK] = false;
    scene.notes[WHITE] = scene.notes[BLACK] = NULL;
    scene.last_move = 0;
    for (int ply = 0; ply < record->plies; ply++) {
        struct move move = record->moves[ply];
        scene.position = so_far.now;
        scene.losses = record_losses(&so_far);
        if (ply % (record->plies / MOST_FRAMES + 1) == 0)
            show(context, &scene, ply == 0 ? FIRST_FRAME_CS : FRAME_CS);
        scene.notes[so_far.now.turn] =
            move_numbered(scratch, &(struct reader){0}, &so_far.now, move);
        scene.last_move = move_squares(move);
        record_play(&so_far, move);
    }
    record_free(&so_far);
}

bool gif_script_play(const char *script, frame_viewer *show, void *context)
{
    struct scratch scratch = {0};
    struct scene last;
    struct position start = position_start();
    char *rest = scratch_string(&scratch, script);
    const char *fen = strsep(&rest, "\n"), *moves = strsep(&rest, "\n");
    bool is_sound = rest && fen_read(fen, &start) == FEN_OK && snapshot_read(&scratch, rest, &last);
    struct record record = record_start(&start);
    is_sound = is_sound && uci_play_all(&record, moves);
    if (is_sound) {
        last.earlier_move = 0;
        show_frames(&scratch, &record, last, show, context);
        show(context, &last, FRAME_CS);
        for (int i = 1; i < END_FRAMES; i++)
            show(context, NULL, FRAME_CS);
    }
    record_free(&record);
    scratch_free(&scratch);
    return is_sound;
}
