/* render/scene.h - everything that one picture of a board shows.
 * The words come from the caller, so that the renderers hold no language. Strings are borrowed,
 * UTF-8, and may be NULL for none. */
#ifndef RENDER_SCENE_H
#define RENDER_SCENE_H

#include "rules/record.h"

/* These numbers are stored. */
enum board_theme { THEME_WOOD, THEME_BLUE, THEME_CONTRAST, THEME_COUNT };

enum { MOST_ANSWER_ARROWS = 2, MOST_LESSER_ARROWS = 2 };

struct scene {
    struct position position;
    enum colour bottom; /* the side that the viewer sits on */
    enum board_theme theme;

    bitboard last_move;    /* the two squares of the last move */
    bitboard earlier_move; /* the move before it, when the viewer has not seen that either */
    struct losses losses;  /* each side's are shown beside the player who took them */

    bitboard selected; /* the piece that is being talked about */
    bitboard dots;     /* where it can go: a dot on an empty square, a ring or corners round a
                        * piece that it can take */
    bitboard culprits; /* why a move is refused: the piece that pins, checks or blocks, or an
                        * attacked square (may be empty) */

    /* A hint or the better move; the mistake that was played. NO_MOVE for none. */
    struct move good_arrow, bad_arrow;
    struct move answer_arrows[MOST_ANSWER_ARROWS]; /* how the opponent punishes the bad one */
    struct move lesser_arrows[MOST_LESSER_ARROWS]; /* thin, beside a good one: the next in a vote */

    const char *names[2];      /* as people chose them: any length, script or bytes */
    const char *handles[2];    /* usernames, drawn as given, for a name that cannot be drawn */
    const char *side_names[2]; /* "White" and "Black", where neither can */
    const char *notes[2];      /* a few words beside each name: "5... Bb4+", "To move", "Wins" */
    const char *clocks[2];     /* the time that each has left: "9:58" */
    bool highlighted[2];       /* the side to move, or the winner; neither after a draw */

    /* For a plain diagram, from the pawn to the king: "B S L T D K". NULL for those of FEN. */
    const char *piece_letters;
};

#endif
