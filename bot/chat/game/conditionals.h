/* bot/chat/game/conditionals.h - conditional moves: the answers that a player has ready.
 * A line runs from the present position, whoever is to move there, and ends with a move of its
 * owner's. Lines that begin alike are branches of one tree. Each move that is played shortens the
 * lines that foresaw it and drops the others, in the same transaction, so none is played twice. */
#ifndef BOT_CHAT_GAME_CONDITIONALS_H
#define BOT_CHAT_GAME_CONDITIONALS_H

#include "bot/chat/game/match.h"

enum { MOST_LINES = 16, MOST_LINE_PLIES = 20 };

struct line {
    struct move moves[MOST_LINE_PLIES];
    int plies;
    /* The first of its two moves stands for any that no other line foresees. The answer is played
     * if it is legal then; one that captures here must capture there too. */
    bool is_for_any;
};

/* One player's, in one game. */
struct lines {
    struct line items[MOST_LINES];
    int count;
};

void lines_load(struct request *request, const struct match *match, enum colour owner,
                struct lines *out);
void lines_save(struct request *request, const struct match *match, enum colour owner,
                const struct lines *lines);

/* The index of a line that answers differently after the same moves, with that answer's index in
 * *ply; -1 if there is none. */
int lines_find_clash(const struct lines *lines, const struct line *line, int *ply);

/* A line takes the place of one that it continues, and adds nothing to one that continues it.
 * False if there is no room. */
bool lines_add(struct lines *lines, const struct line *line);

/* As match_play, and then plays each answer that is ready, of either player. Sets the match's
 * `conditional_plies`. Every move in a game between people must come this way. */
void match_play_and_answer(struct request *request, struct match *match, struct move move);

#endif
