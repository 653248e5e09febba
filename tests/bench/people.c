#include "tests/bench/people.h"

#include "bot/engine/handicap.h"
#include "rules/uci.h"
#include "tests/bench/files.h"

#include <string.h>

static enum part part_of(const char *moves)
{
    uint64_t hash = 0;
    while (*moves)
        hash = handicap_mix(hash ^ (unsigned char)*moves++);
    return hash % 10 == 0 ? HELD_OUT : FOR_TRAINING;
}

struct human_game *people_read(enum part part, int *count)
{
    size_t size;
    char *bytes = must_read_input(&size), *rest = bytes;
    struct human_game *games = NULL;
    struct position start = position_start();
    *count = 0;
    for (int number = 1; rest; number++) {
        char *line = strsep(&rest, "\n"), *moves = strrchr(line, '\t');
        if (!*line || strncmp(line, "white_elo", strlen("white_elo")) == 0)
            continue;
        if (!moves)
            errx(2, "line %d has no tabs", number);
        if (part_of(++moves) != part)
            continue;
        struct human_game game = {.record = record_start(&start)};
        game.ratings[WHITE] = must_be_count(strsep(&line, "\t"));
        game.ratings[BLACK] = must_be_count(strsep(&line, "\t"));
        if (!uci_play_all(&game.record, moves))
            errx(2, "line %d has an illegal move", number);
        games = must_resize(games, (size_t)*count + 1, sizeof *games);
        games[(*count)++] = game;
    }
    free(bytes);
    if (!games)
        errx(2, "there are too few games");
    return games;
}

void people_free(struct human_game *games, int count)
{
    for (int i = 0; i < count; i++)
        record_free(&games[i].record);
    free(games);
}

struct record people_game_at(const struct human_game *game, int plies)
{
    struct record record = game->record;
    record.now = record_position_at(&record, plies);
    record.plies = plies;
    return record;
}
