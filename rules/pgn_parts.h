/* rules/pgn_parts.h - what rules/pgn.h and rules/pgn_pasted.h read alike: tags, comments, results.
 */
#ifndef RULES_PGN_PARTS_H
#define RULES_PGN_PARTS_H

#include "rules/pgn_game.h"

#define PGN_WHITESPACE " \t\n\f\v\x1a"

void pgn_advance(struct pgn_reader *reader, size_t bytes);

/* White space, and comments that run to the end of a line. */
void pgn_skip_blanks(struct pgn_reader *reader);

/* From a "{". False if it is not closed: it then ends at the next game, not with the file. */
bool pgn_skip_comment(struct pgn_reader *reader);

/* As many whole characters as fit. */
void pgn_copy_word(char out[PGN_WORD_SIZE], const char *text, size_t length);

/* Only a game's first problem is kept. */
void pgn_report(struct pgn_game *game, enum pgn_problem problem, int line, const char *culprit);

/* In its standard spelling; NULL if the word is none. */
const char *pgn_as_result(const char *word);

/* Whether a word that is a game's last, and has no move number, is the result "0-0". It is
 * castling instead if that is legal and no tag has told of the double forfeit. */
bool pgn_is_double_forfeit(const struct pgn_game *game, const char *word);

/* Of the tag that `text` starts with; else 0. Its quotes may be of any kind, and those of a
 * well-known tag may be missing. */
size_t pgn_tag_length(const char *text);

/* Reads any tags into a game that has no moves yet. */
void pgn_read_tags(struct pgn_reader *reader, struct pgn_game *game,
                   enum fen_error (*read_fen)(const char *text, struct position *out));

#endif
