#include "rules/record.h"

#include "rules/out_of_memory.h"

#include <stdlib.h>

struct record record_start(const struct position *start)
{
    return (struct record){.start = *start, .now = *start};
}

void record_free(struct record *record)
{
    free(record->moves);
    *record = record_start(&record->start);
}

void record_play(struct record *record, struct move move)
{
    if (record->plies == record->capacity) {
        record->capacity = record->capacity ? 2 * record->capacity : 128;
        struct move *grown = realloc(record->moves, (size_t)record->capacity * sizeof *grown);
        if (!grown)
            out_of_memory();
        record->moves = grown;
    }
    record->moves[record->plies++] = move;
    position_play(&record->now, move);
}

struct position record_position_at(const struct record *record, int plies)
{
    struct position pos = record->start;
    for (int ply = 0; ply < plies; ply++)
        position_play(&pos, record->moves[ply]);
    return pos;
}

int record_repetitions(const struct record *record)
{
    uint64_t identity = position_identity(&record->now);
    struct position pos = record->start;
    int times = 1;
    for (int ply = 0; ply < record->plies; ply++) {
        times += position_identity(&pos) == identity;
        position_play(&pos, record->moves[ply]);
    }
    return times;
}

struct losses record_losses(const struct record *record)
{
    struct losses losses = {0};
    struct position pos = record->start;
    for (int ply = 0; ply < record->plies; ply++) {
        enum piece taken = move_captures(&pos, record->moves[ply]);
        if (taken != NO_PIECE)
            losses.count[opposite(pos.turn)][taken]++;
        position_play(&pos, record->moves[ply]);
    }
    return losses;
}

struct losses position_losses(const struct position *pos)
{
    struct position start = position_start();
    struct losses losses = {0};
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        int promoted = 0;
        for (int kind = QUEEN; kind >= PAWN; kind--) {
            enum piece piece = (enum piece)kind;
            int missing = count_squares(pieces_of(&start, colour, piece)) -
                          count_squares(pieces_of(pos, colour, piece)) -
                          (piece == PAWN ? promoted : 0);
            if (missing < 0)
                promoted -= missing;
            else
                losses.count[colour][piece] = (uint8_t)missing;
        }
    }
    return losses;
}

bool record_starts_normally(const struct record *record)
{
    const struct position *start = &record->start;
    return start->key == position_start().key && start->quiet_plies == 0 && start->move_number == 1;
}
