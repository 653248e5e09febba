#include "bot/chat/coach/explore_board.h"

#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/text/move_text.h"
#include "bot/chat/text/position_text.h"
#include "bot/chat/view/keypad.h"
#include "bot/chat/view/snapshot.h"
#include "rules/fen.h"
#include "rules/uci.h"

#include <strings.h>

enum {
    MOST_TYPED_BELOW = 4, /* more would push the board off a phone's screen */
    MOST_TOLD_PLIES = 8,
};

static const struct {
    const char *keyword, *sign;
    enum phrase name;
} steps[NO_STEP] = {
    [STEP_START] = {"start", "⏮", SAY_STEP_START},
    [STEP_BACK] = {"back", "◀", SAY_STEP_BACK},
    [STEP_NEXT] = {"next", "▶", SAY_STEP_NEXT},
    [STEP_END] = {"end", "⏭", SAY_STEP_END},
    [STEP_BEST] = {"best", NULL, SAY_STEP_BEST},
    [STEP_PLAY] = {"play", NULL, SAY_STEP_PLAY},
    [STEP_FLIP] = {"flip", NULL, SAY_BUTTON_FLIP},
    [STEP_RETURN] = {"return", NULL, SAY_STEP_RETURN},
    [STEP_CLOSE] = {"close", NULL, SAY_STEP_CLOSE},
    [STEP_PIECES] = {"pieces", NULL, SAY_BUTTON_PIECES},
    [STEP_FEN] = {.keyword = "fen"},
    [STEP_SHOW] = {.keyword = "show"},
};

const char *step_keyword(enum step step)
{
    return steps[step].keyword;
}

enum step step_named(const char *text)
{
    enum step step = 0;
    while (step < NO_STEP && strcasecmp(text, steps[step].keyword) != 0 &&
           !text_equal(text, steps[step].sign) &&
           !(steps[step].name && phrase_has_word(steps[step].name, text)))
        step++;
    return step;
}

struct study study_load(const struct exploration *stored)
{
    struct position start = position_start();
    fen_read(stored->start_fen, &start);
    struct study study = {*stored, record_start(&start), record_start(&start)};
    uci_play_all(&study.game, stored->game_moves);
    uci_play_all(&study.line, stored->line);
    if (study.stored.ply > study.line.plies)
        study.stored.ply = study.line.plies;
    return study;
}

void study_free(struct study *study)
{
    record_free(&study->game);
    record_free(&study->line);
}

struct record study_shown(const struct study *study)
{
    return match_at(&(struct match){.record = study->line}, study->stored.ply).record;
}

int study_fork(const struct study *study)
{
    int ply = 0;
    while (ply < study->game.plies && ply < study->line.plies &&
           study->game.moves[ply].bits == study->line.moves[ply].bits)
        ply++;
    return ply;
}

static const char *buttons(struct request *request, const struct study *study,
                           const struct reader *reader, const struct study_remark *remark)
{
    struct match match = {{.id = study->stored.id, .revision = study->stored.revision},
                          .record = study_shown(study)};
    const struct position *pos = &match.record.now;
    struct stamp stamp = {match.game.id, match.game.revision, 0};
    bool goes_on = ending_of(pos) == ENDING_NONE;
    const bool is_left_out[NO_STEP] = {[STEP_BEST] = !goes_on,
                                       [STEP_PLAY] = !goes_on,
                                       [STEP_FLIP] = reader->wants_no_pictures,
                                       [STEP_RETURN] = !study->game.plies ||
                                                       study_fork(study) == study->line.plies};
    const char *choices = NULL;
    for (int step = 0, count = 0; step <= STEP_CLOSE; step++) {
        if (is_left_out[step])
            continue;
        choices = with_labelled_button(
            request, choices,
            steps[step].sign && !reader->wants_words ? steps[step].sign
                                                     : phrase_plain(steps[step].name),
            (struct action){DO_EXPLORE, stamp, .words = steps[step].keyword},
            count == 0 || (count >= STEP_BEST && (count - STEP_BEST) % 3 == 0));
        count++;
    }
    for (int i = 0; remark->offered && i < remark->offered->count; i++) {
        struct move move = remark->offered->moves[i];
        choices = with_labelled_button(
            request, choices, move_label(request->scratch, reader, pos, move),
            (struct action){DO_PICK, stamp, .squares = uci_write(move, (char[UCI_SIZE]){0})},
            i % 4 == 0);
    }
    if (!goes_on || reader->wants_no_pictures)
        return choices;
    return markup_join(
        request->scratch, choices, "",
        keypad_choices(request, &match, reader, remark->picked ? remark->picked : ""));
}

/* The last move, or off the game the last few. */
static const char *moves_told(struct request *request, const struct study *study,
                              const struct reader *reader)
{
    int end = study->stored.ply, fork = study_fork(study);
    if (end == 0)
        return NULL;
    int first = end <= fork || reader->wants_words ? end - 1
                : end - fork > MOST_TOLD_PLIES     ? end - MOST_TOLD_PLIES
                                                   : fork;
    struct position pos = record_position_at(&study->line, first);
    const char *text = NULL;
    for (int ply = first; ply < end; position_play(&pos, study->line.moves[ply++])) {
        struct move move = study->line.moves[ply];
        text = markup_join(request->scratch, text, " ",
                           reader->wants_words ? move_sentence(request->scratch, &pos, move)
                           : ply == first || pos.turn == WHITE
                               ? move_numbered(request->scratch, reader, &pos, move)
                               : move_notation(request->scratch, reader, &pos, move));
    }
    return end > fork ? say(request, SAY_EXPLORE_OWN_LINE, text) : text;
}

static const char *caption(struct request *request, const struct study *study,
                           const struct reader *reader, const struct position *pos)
{
    struct scratch *scratch = request->scratch;
    const char *text = phrase_plain(SAY_EXPLORE_TITLE);
    if (study->stored.source)
        text = markup_join(scratch, text, " · #", decimal(request, study->stored.source));
    if (request->chat.is_group)
        text = markup_join(scratch, text, " · ", request->person.name);
    text = markup_join(scratch, text, "\n", moves_told(request, study, reader));
    enum ending ending = ending_of(pos);
    if (ending != ENDING_NONE)
        return markup_join(scratch, text, " – ", phrase_plain(outcome_of_ending(ending)->name));
    return markup_join(scratch, text, "\n", phrase_plain(phrase_for(SAY_TO_MOVE_WHITE, pos->turn)));
}

static const char *picture(struct request *request, const struct study *study,
                           const struct reader *reader, const struct pointers *pointers)
{
    struct record shown = study_shown(study);
    struct scene scene = scene_of_position(request->scratch, &shown.now);
    scene.bottom = study->stored.bottom ? BLACK : WHITE;
    scene.theme = reader->theme;
    scene.piece_letters = diagram_letters(request->scratch, reader->letters);
    scene.selected = pointers->selected;
    scene.dots = pointers->dots;
    scene.culprits = pointers->culprits;
    scene.good_arrow = pointers->arrow;
    if (shown.plies > 0) {
        struct move last = shown.moves[shown.plies - 1];
        struct position before = record_position_at(&shown, shown.plies - 1);
        scene.last_move = move_squares(last);
        scene.losses = record_losses(&shown);
        if (!scene.notes[before.turn])
            scene.notes[before.turn] = move_numbered(request->scratch, reader, &before, last);
    }
    return snapshot_write(request->scratch, &scene);
}

void study_show(struct request *request, struct study *study, struct study_remark remark)
{
    struct exploration *stored = &study->stored;
    struct reader reader = reader_of(request, request->person.id);
    struct chat_traits traits = traits_of(request->venue, &request->chat);
    struct position pos = study_shown(study).now;
    bool is_typed = request->event.kind == EVENT_MESSAGE;
    bool is_out_of_sight = stored->typed_below >= MOST_TYPED_BELOW ||
                           (!request->chat.is_group && request->chat.game_last_shown != stored->id);
    /* A screen reader does not announce an edit. */
    bool is_fresh = remark.is_fresh || (is_typed && (reader.wants_words || is_out_of_sight));
    stored->typed_below = is_fresh ? 0 : stored->typed_below + is_typed;
    stored->line = moves_as_stored(request->scratch, &study->line);
    stored->revision++;
    if (request->action.verb) { /* a search's answer says nothing of where the owner's mind is */
        stored->used_at = request->now;
        stored->is_in_mind = true;
        if (!request->chat.is_group)
            chat_set_game_last_shown(request->store, request->chat.id, stored->id);
    }
    exploration_save(request->store, stored);

    const char *text =
        markup_join(request->scratch, caption(request, study, &reader, &pos), "\n", remark.text);
    if (reader.wants_no_pictures || (reader.wants_words && remark.is_fresh))
        text = markup_join(request->scratch, text, "\n", position_text(request->scratch, &pos));
    respond_with(request,
                 (struct reply){.prompt = text,
                                .hint = say(request, SAY_MOVE_HINT),
                                .choices = traits.has_buttons
                                               ? buttons(request, study, &reader, &remark)
                                               : NULL,
                                .board = picture(request, study, &reader, &remark.pointers),
                                .game = stored->id,
                                .tidying = !traits.edits_in_place ? TIDY_NOTHING
                                           : is_fresh             ? TIDY_NOW
                                                                  : TIDY_IN_PLACE,
                                .picture_tells_all = !remark.text && !reader.wants_words});
}
