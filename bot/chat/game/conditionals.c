#include "bot/chat/game/conditionals.h"

#include "bot/base/text.h"
#include "rules/uci.h"
#include "store/conditionals.h"

#include <string.h>

#define FOR_ANY "*" /* in front of a stored line */

static bool read_line(struct scratch *scratch, const char *stored, struct position pos,
                      struct line *out)
{
    *out = (struct line){.is_for_any = text_starts_with(stored, FOR_ANY)};
    char *rest = scratch_string(scratch, stored);
    for (const char *word; (word = strtok_r(rest, FOR_ANY " ", &rest));) {
        if (out->plies == MOST_LINE_PLIES || !uci_read(&pos, word, &out->moves[out->plies]))
            return false;
        position_play(&pos, out->moves[out->plies++]);
    }
    return out->plies >= 2;
}

void lines_load(struct request *request, const struct match *match, enum colour owner,
                struct lines *out)
{
    struct conditional_list stored = conditionals_of(request->store, match->game.id, (int)owner);
    out->count = 0;
    for (int i = 0; i < stored.count && out->count < MOST_LINES; i++)
        out->count += read_line(request->scratch, stored.lines[i], match->record.now,
                                &out->items[out->count]);
}

void lines_save(struct request *request, const struct match *match, enum colour owner,
                const struct lines *lines)
{
    const char *stored[MOST_LINES];
    for (int i = 0; i < lines->count; i++) {
        const struct line *line = &lines->items[i];
        stored[i] = line->is_for_any ? FOR_ANY : "";
        for (int ply = 0; ply < line->plies; ply++)
            stored[i] = scratch_join(request->scratch, stored[i], *stored[i] ? " " : "",
                                     uci_write(line->moves[ply], (char[UCI_SIZE]){0}));
    }
    conditionals_set(request->store, match->game.id, (int)owner,
                     (struct conditional_list){stored, lines->count});
}

static int plies_in_common(const struct line *a, const struct line *b)
{
    if (a->is_for_any != b->is_for_any)
        return 0;
    int ply = a->is_for_any;
    while (ply < a->plies && ply < b->plies && move_equal(a->moves[ply], b->moves[ply]))
        ply++;
    return ply;
}

int lines_find_clash(const struct lines *lines, const struct line *line, int *ply)
{
    for (int i = 0; i < lines->count; i++) {
        *ply = plies_in_common(&lines->items[i], line);
        bool is_own_move = (line->plies - *ply) % 2 == 1;
        if (*ply > 0 && *ply < line->plies && *ply < lines->items[i].plies && is_own_move)
            return i;
    }
    return -1;
}

bool lines_add(struct lines *lines, const struct line *line)
{
    for (struct line *old = lines->items; old < lines->items + lines->count; old++) {
        int common = plies_in_common(old, line);
        if (common == old->plies) {
            *old = *line;
            return true;
        }
        if (common == line->plies)
            return true;
    }
    if (lines->count == MOST_LINES)
        return false;
    lines->items[lines->count++] = *line;
    return true;
}

static bool fits_any(const struct line *line, const struct position *before, struct move played)
{
    struct position foreseen = *before, real = *before;
    struct move answer;
    position_play(&foreseen, line->moves[0]);
    position_play(&real, played);
    return uci_read(&real, uci_write(line->moves[1], (char[UCI_SIZE]){0}), &answer) &&
           move_equal(answer, line->moves[1]) &&
           (move_captures(&foreseen, answer) == NO_PIECE ||
            move_captures(&real, answer) != NO_PIECE);
}

/* Leaves what is left of the lines once that move is played. */
static void follow(struct lines *lines, const struct position *before, struct move played)
{
    struct line otherwise = {0};
    int kept = 0;
    for (int i = 0; i < lines->count; i++) {
        struct line line = lines->items[i];
        if (line.is_for_any && fits_any(&line, before, played))
            otherwise = (struct line){{line.moves[1]}, .plies = 1};
        if (line.is_for_any || !move_equal(line.moves[0], played) || --line.plies == 0)
            continue;
        memmove(line.moves, line.moves + 1, (size_t)line.plies * sizeof *line.moves);
        lines->items[kept++] = line;
    }
    if (kept == 0 && otherwise.plies > 0)
        lines->items[kept++] = otherwise;
    lines->count = kept;
}

void match_play_and_answer(struct request *request, struct match *match, struct move move)
{
    struct lines lines[2];
    bool had_lines[2];
    for (enum colour side = WHITE; side <= BLACK; side++) {
        lines[side].count = 0;
        if (game_is_between_people(&match->game))
            lines_load(request, match, side, &lines[side]);
        had_lines[side] = lines[side].count > 0;
    }
    for (match->conditional_plies = 0;; match->conditional_plies++) {
        follow(&lines[WHITE], &match->record.now, move);
        follow(&lines[BLACK], &match->record.now, move);
        match_play(request, match, move);
        const struct lines *ready = &lines[match->record.now.turn];
        if (match->game.result || ready->count == 0)
            break;
        move = ready->items[0].moves[0];
    }
    for (enum colour side = WHITE; side <= BLACK && !match->game.result; side++)
        if (had_lines[side])
            lines_save(request, match, side, &lines[side]);
}
