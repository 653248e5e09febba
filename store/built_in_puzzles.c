#include "store/built_in_puzzles.h"

static const struct built_in_puzzle table[] = {
#include "store/built_in_puzzles.def"
};

const struct built_in_puzzle *built_in_puzzles(int *count)
{
    *count = sizeof table / sizeof *table;
    return table;
}
