/* tests/bench/rate_puzzles.c - makes the table of built-in puzzles from what mine.c found.
 *     rate_puzzles LICHESS.csv... < found.csv > built_in_puzzles.def
 * The files begin with the columns PuzzleId, FEN, Moves and Rating. A quarter of their puzzles is
 * held out of the fit, and how well those are rated goes to standard error. */
#include "bot/engine/handicap.h"
#include "rules/themes.h"
#include "store/built_in_puzzles.h"
#include "tests/bench/difficulty.h"
#include "tests/bench/files.h"
#include "tests/bench/found.h"

#include <math.h>
#include <string.h>

enum {
    MAX_EXAMPLES = 100000,
    MAX_PUZZLES = 20000,
    MOST_ALIKE = 3, /* with one solution, as the same opening traps come again and again */
    LOWEST_RATING = 400,
    STRETCHED_BELOW = 1100,
    EASIEST_ONE_IN = 50,
};

struct examples {
    struct example all[MAX_EXAMPLES];
    int count;
};

struct collection {
    struct built_in_puzzle puzzles[MAX_PUZZLES];
    uint64_t positions[MAX_PUZZLES];
    int count;
};

static uint64_t hash_of(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = handicap_mix(hash + (unsigned char)*text);
    return hash;
}

static void read_examples(const char *path, struct examples *fitted, struct examples *held_out)
{
    FILE *file = must_open(path);
    for (char line[LINE_SIZE]; fgets(line, sizeof line, file);) {
        char *rest = line;
        const char *id = strsep(&rest, ","), *fen = strsep(&rest, ","), *moves = strsep(&rest, ",");
        if (strcmp(id, "PuzzleId") == 0)
            continue;
        struct examples *part = hash_of(0, id) % 4 == 0 ? held_out : fitted;
        if (!rest || part->count == MAX_EXAMPLES)
            errx(1, "%s: a row has no rating, or there are over %d", path, MAX_EXAMPLES);
        struct record puzzle = must_play(fen, moves);
        part->all[part->count++] = (struct example){clues_of(&puzzle), strtod(rest, NULL)};
        record_free(&puzzle);
    }
    fclose(file);
}

static bool is_new(const struct collection *ours, uint64_t position, const char *moves)
{
    int alike = 0;
    for (int i = 0; i < ours->count; i++) {
        if (ours->positions[i] == position)
            return false;
        alike += strcmp(strchr(ours->puzzles[i].moves, ' '), strchr(moves, ' ')) == 0;
    }
    return alike < MOST_ALIKE;
}

/* An id follows from the position and the moves alone. It is spread over Lichess's characters, as
 * /puzzle's draw expects, and its length is neither theirs nor that of an id made by `import`. */
static struct built_in_puzzle describe(const char *fen, const char *moves)
{
    static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    struct built_in_puzzle puzzle = {.motifs = motifs_of_puzzle(fen, moves)};
    uint64_t hash = hash_of(hash_of(0, fen), moves);
    for (size_t i = 0; i + 1 < sizeof puzzle.id; i++, hash /= strlen(digits))
        puzzle.id[i] = digits[hash % strlen(digits)];
    if (strlen(fen) >= sizeof puzzle.fen || strlen(moves) >= sizeof puzzle.moves)
        errx(1, "%s,%s is too long for the table", fen, moves);
    snprintf(puzzle.fen, sizeof puzzle.fen, "%s", fen);
    snprintf(puzzle.moves, sizeof puzzle.moves, "%s", moves);
    for (unsigned left = puzzle.motifs; left; left &= left - 1) {
        size_t used = strlen(puzzle.themes);
        snprintf(puzzle.themes + used, sizeof puzzle.themes - used, "%s%s", used ? " " : "",
                 motif_name(left & -left));
    }
    return puzzle;
}

static void read_found(struct collection *ours, const struct difficulty *model)
{
    for (struct found found; found_read(&found); record_free(&found.record)) {
        struct position posed = record_position_at(&found.record, 1);
        struct clues clues = clues_of(&found.record);
        if (!is_new(ours, posed.key, found.moves))
            continue;
        if (ours->count == MAX_PUZZLES)
            errx(1, "there are over %d puzzles", MAX_PUZZLES);
        ours->positions[ours->count] = posed.key;
        ours->puzzles[ours->count] = describe(found.fen, found.moves);
        ours->puzzles[ours->count++].rating = (int)difficulty_rating(model, &clues);
    }
}

/* A fitted model shies from extremes, and Lichess has few puzzles for real beginners. So the low
 * end is stretched until the estimate `easiest` is the lowest rating. */
static int stretched(double estimate, int easiest)
{
    if (estimate < STRETCHED_BELOW && easiest < STRETCHED_BELOW)
        estimate = LOWEST_RATING + fmax(estimate - easiest, 0) * (STRETCHED_BELOW - LOWEST_RATING) /
                                       (STRETCHED_BELOW - easiest);
    return (int)lround(estimate / 10) * 10;
}

static void report(const struct difficulty *model, const struct examples *held_out, int easiest)
{
    double n = held_out->count, x = 0, y = 0, xx = 0, yy = 0, xy = 0, miss = 0;
    for (const struct example *each = held_out->all; each < held_out->all + held_out->count;
         each++) {
        double ours = stretched(difficulty_rating(model, &each->clues), easiest);
        x += ours;
        y += each->rating;
        xx += ours * ours;
        yy += each->rating * each->rating;
        xy += ours * each->rating;
        miss += fabs(ours - each->rating);
    }
    warnx("%d held out: correlation %.3f, mean error %.0f; an estimate of %d is rated %d",
          held_out->count, (n * xy - x * y) / sqrt((n * xx - x * x) * (n * yy - y * y)), miss / n,
          easiest, LOWEST_RATING);
}

static int by_rating(const void *a, const void *b)
{
    return ((const struct built_in_puzzle *)a)->rating -
           ((const struct built_in_puzzle *)b)->rating;
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const struct built_in_puzzle *)a)->id, ((const struct built_in_puzzle *)b)->id);
}

int main(int argc, char **argv)
{
    static struct examples fitted, held_out;
    static struct collection ours;
    static struct difficulty model;
    for (int i = 1; i < argc; i++)
        read_examples(argv[i], &fitted, &held_out);
    if (fitted.count == 0 || held_out.count == 0)
        errx(2, "usage: rate_puzzles LICHESS.csv... < found.csv");
    difficulty_fit(&model, fitted.all, fitted.count);
    read_found(&ours, &model);
    if (ours.count == 0)
        errx(1, "there is no puzzle on standard input");

    qsort(ours.puzzles, (size_t)ours.count, sizeof *ours.puzzles, by_rating);
    int easiest = ours.puzzles[ours.count / EASIEST_ONE_IN].rating;
    report(&model, &held_out, easiest);
    qsort(ours.puzzles, (size_t)ours.count, sizeof *ours.puzzles, by_id);
    puts("/* Written by `make puzzles`; see store/built_in_puzzles.h. */");
    for (const struct built_in_puzzle *each = ours.puzzles; each < ours.puzzles + ours.count;
         each++)
        printf("{\"%s\", \"%s\", \"%s\", %d, \"%s\", %u},\n", each->id, each->fen, each->moves,
               stretched(each->rating, easiest), each->themes, each->motifs);
    return fflush(stdout) != 0;
}
