#include "tests/bench/book.h"

#include "bot/engine/search.h"
#include "rules/pgn.h"
#include "tests/bench/files.h"

#include <limits.h>
#include <string.h>

enum { FEWEST_PLIES = 6, MOST_PLIES = 10, MAX_LINES = 8192, CHECK_NODES = 5000, MAX_LEAD = 75 };

static int read_lines(const char *path, struct record *lines, int count)
{
    FILE *file = must_open(path);
    for (char row[1024]; count < MAX_LINES && fgets(row, sizeof row, file);) {
        const char *moves = strrchr(row, '\t');
        if (!moves)
            continue;
        struct pgn_reader reader = pgn_open(moves, strlen(moves));
        struct pgn_game game;
        if (pgn_next(&reader, &game)) {
            int plies = game.record.plies;
            if (game.problem == PGN_PLAYABLE && plies >= FEWEST_PLIES && plies <= MOST_PLIES)
                lines[count++] = game.record;
            else
                record_free(&game.record);
        }
        pgn_close(&reader);
    }
    fclose(file);
    return count;
}

static int by_hash(const void *a, const void *b)
{
    uint64_t first = ((const struct record *)a)->now.key;
    uint64_t second = ((const struct record *)b)->now.key;
    return (first > second) - (first < second);
}

struct record *book_choose(const char *folder, int count)
{
    struct record *lines = must_resize(NULL, MAX_LINES, sizeof *lines);
    int total = 0, chosen = 0;
    for (const char *volume = "abcde"; *volume; volume++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%c.tsv", folder, *volume);
        total = read_lines(path, lines, total);
    }
    qsort(lines, (size_t)total, sizeof *lines, by_hash);

    struct searcher *searcher = searcher_new(1);
    const struct search_request check = {.nodes = CHECK_NODES};
    if (!searcher)
        errx(1, "out of memory");
    for (int i = 0; i < total; i++) {
        bool is_new = chosen == 0 || lines[i].now.key != lines[chosen - 1].now.key;
        if (chosen < count && is_new && abs(search(searcher, &lines[i], &check).score) <= MAX_LEAD)
            lines[chosen++] = lines[i];
        else
            record_free(&lines[i]);
    }
    searcher_free(searcher);
    if (chosen < count)
        errx(1, "%s has only %d level openings, enough for %d games", folder, chosen, 2 * chosen);
    return lines;
}
