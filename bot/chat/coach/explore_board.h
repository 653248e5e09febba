/* bot/chat/coach/explore_board.h - an exploration together with its chess, and as a reply.
 *     struct study study = study_load(&stored);
 *     ...; study_show(request, &study, (struct study_remark){0}); study_free(&study); */
#ifndef BOT_CHAT_COACH_EXPLORE_BOARD_H
#define BOT_CHAT_COACH_EXPLORE_BOARD_H

#include "bot/chat/view/board_reply.h"
#include "store/explorations.h"

struct study {
    struct exploration stored;
    struct record game, line;
};

struct study study_load(const struct exploration *stored);
void study_free(struct study *study);

/* The line as far as it is on the board. It borrows the moves. */
struct record study_shown(const struct study *study);

/* How many half-moves the line shares with the game. */
int study_fork(const struct study *study);

/* What is done on the board. The keyword is what its button carries, so it never changes. */
enum step {
    STEP_START,
    STEP_BACK,
    STEP_NEXT,
    STEP_END,
    STEP_BEST,
    STEP_PLAY,
    STEP_FLIP,
    STEP_RETURN,
    STEP_CLOSE,
    STEP_PIECES,
    STEP_FEN,
    STEP_SHOW,
    NO_STEP
};

const char *step_keyword(enum step step);

/* By its keyword, or its name in any language. */
enum step step_named(const char *text);

struct study_remark {
    const char *text;
    struct pointers pointers;
    const char *picked;              /* as for keypad_choices */
    const struct move_list *offered; /* moves that get a button each */
    bool is_fresh;                   /* it must be a new message */
};

/* Stores the study and shows it, in the place of its board before where that can be done. */
void study_show(struct request *request, struct study *study, struct study_remark remark);

#endif
