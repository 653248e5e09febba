#include "rules/uci.h"

#include "rules/moves.h"

#include <string.h>

bool uci_read(const struct position *pos, const char *text, struct move *out)
{
    int from = square_read(text);
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++) {
        char written[UCI_SIZE];
        if (move_from(legal.moves[i]) == from &&
            strcmp(uci_write(legal.moves[i], written), text) == 0) {
            *out = legal.moves[i];
            return true;
        }
    }
    return false;
}

const char *uci_write(struct move move, char out[UCI_SIZE])
{
    static const char promotion_letters[NO_PIECE + 1] = {
        [KNIGHT] = 'n', [BISHOP] = 'b', [ROOK] = 'r', [QUEEN] = 'q'};
    memcpy(out, square_name(move_from(move)), 2);
    memcpy(out + 2, square_name(move_to(move)), 2);
    out[4] = promotion_letters[move_promotion(move)];
    out[5] = '\0';
    return out;
}

bool uci_play_all(struct record *record, const char *moves)
{
    for (size_t length; (length = strcspn(moves, " ")) > 0;
         moves += length + (moves[length] == ' ')) {
        char word[UCI_SIZE] = "";
        struct move move;
        if (length >= UCI_SIZE || !uci_read(&record->now, memcpy(word, moves, length), &move))
            return false;
        record_play(record, move);
    }
    return !*moves;
}
