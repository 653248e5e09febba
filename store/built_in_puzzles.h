/* store/built_in_puzzles.h - the puzzles that are in the binary, in the order of their ids.
 * `make puzzles` writes them. Look them up through store/library.h, with the imported ones. */
#ifndef STORE_BUILT_IN_PUZZLES_H
#define STORE_BUILT_IN_PUZZLES_H

/* As struct puzzle. Without pointers, the table costs a starting process nothing. */
struct built_in_puzzle {
    char id[8], fen[92], moves[48];
    int rating;
    char themes[64];
    unsigned motifs;
};

const struct built_in_puzzle *built_in_puzzles(int *count);

#endif
