#include "rules/pgn.h"

#include "rules/encoding.h"
#include "rules/pgn_parts.h"
#include "rules/san.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

struct pgn_reader pgn_open(const void *bytes, size_t size)
{
    char *text = encoding_to_utf8(&(struct encoding){0}, bytes, size);
    return (struct pgn_reader){.text = text, .next = text, .line = 1};
}

void pgn_close(struct pgn_reader *reader)
{
    free(reader->text);
    *reader = (struct pgn_reader){0};
}

/* The length of a move number with its dots; 0 before a result or "0-0". */
static size_t move_number_length(const char *text)
{
    size_t length = strspn(text, DIGITS);
    if (length > 0 && text[length] && !strchr(". \t\n", text[length]) &&
        !isalpha((unsigned char)text[length]) && strncmp(text + length, "…", strlen("…")) != 0)
        return 0;
    length += strspn(text + length, ".");
    return length + (strncmp(text + length, "…", strlen("…")) == 0 ? strlen("…") : 0);
}

static size_t word_length(const char *text)
{
    return 1 + strcspn(text + 1, " \t\n\f\v{}();$[,");
}

/* Without a tag, a game starts only at a line that opens with a move. */
static bool at_untagged_game(const char *text)
{
    size_t number = move_number_length(text);
    text += number + strspn(text + number, " \t");
    if (!*text)
        return false;
    char word[PGN_WORD_SIZE];
    struct pattern pattern;
    pgn_copy_word(word, text, word_length(text));
    return san_parse(word, &pattern);
}

bool pgn_skip_remark(struct pgn_reader *reader)
{
    size_t blanks = strspn(reader->next, PGN_WHITESPACE);
    if (blanks > 0)
        pgn_advance(reader, blanks);
    else if (*reader->next == '{')
        pgn_skip_comment(reader);
    else if (!*reader->next || pgn_tag_length(reader->next) ||
             (!strchr(";%", *reader->next) && at_untagged_game(reader->next)))
        return false;
    else
        reader->next += strcspn(reader->next, "\n");
    return true;
}

static bool find_game(struct pgn_reader *reader)
{
    while (pgn_skip_remark(reader))
        continue;
    return *reader->next != '\0';
}

static bool is_annotation(const char *word)
{
    return word[0] == '$' || word[strspn(word, "!?+=/,")] == '\0' || strcmp(word, "e.p.") == 0 ||
           strstr("+- -+ +/- -/+ ± ∓ ⩲ ⩱ ∞", word);
}

static void play_word(struct pgn_game *game, const char *word, int line)
{
    static const enum pgn_problem problems[] = {[SAN_NOT_A_MOVE] = PGN_NOT_A_MOVE,
                                                [SAN_ILLEGAL] = PGN_ILLEGAL_MOVE,
                                                [SAN_AMBIGUOUS] = PGN_AMBIGUOUS_MOVE};
    if (game->problem != PGN_PLAYABLE)
        return;
    struct move move;
    enum san_result result = san_read(&game->record.now, word, &move);
    if (result == SAN_OK)
        record_play(&game->record, move);
    else if (!is_annotation(word))
        pgn_report(game, problems[result], line, word);
}

/* A line that starts again at "1." follows a game that had no result. */
static bool at_next_game(const struct pgn_reader *reader, const struct pgn_game *game)
{
    return game->record.plies > 1 && reader->next[-1] == '\n' &&
           strncmp(reader->next, "1.", 2) == 0;
}

static bool at_end_of_game(struct pgn_reader reader, const struct pgn_game *game)
{
    pgn_skip_blanks(&reader);
    return !*reader.next || pgn_tag_length(reader.next) || at_next_game(&reader, game);
}

static void read_moves(struct pgn_reader *reader, struct pgn_game *game)
{
    int depth = 0, opened_on = 0;
    bool is_numbered = false;
    for (pgn_skip_blanks(reader); *reader->next && !pgn_tag_length(reader->next);
         pgn_skip_blanks(reader)) {
        int line = reader->line;
        size_t number = move_number_length(reader->next);
        if (depth == 0 && at_next_game(reader, game))
            break;
        if (*reader->next == '{') {
            if (!pgn_skip_comment(reader))
                pgn_report(game, PGN_UNCLOSED, line, "{");
        } else if (*reader->next == '(') {
            opened_on = depth++ == 0 ? line : opened_on;
            reader->next++;
        } else if (*reader->next == ')' && depth > 0) {
            depth--;
            reader->next++;
        } else if (number > 0 || *reader->next == ',') {
            reader->next += number > 0 ? number : 1;
            is_numbered = number > 0;
        } else {
            char word[PGN_WORD_SIZE];
            size_t length = word_length(reader->next);
            pgn_copy_word(word, reader->next, length);
            reader->next += length;
            if (depth > 0)
                continue;
            if (pgn_as_result(word)) {
                game->result = game->result ? game->result : pgn_as_result(word);
                break;
            }
            if (!is_numbered && pgn_is_double_forfeit(game, word) && at_end_of_game(*reader, game))
                break;
            is_numbered = false;
            play_word(game, word, line);
        }
    }
    if (depth > 0)
        pgn_report(game, PGN_UNCLOSED, opened_on, "(");
}

bool pgn_next(struct pgn_reader *reader, struct pgn_game *game)
{
    if (!find_game(reader))
        return false;
    struct position start = position_start();
    *game = (struct pgn_game){.record = record_start(&start)};
    pgn_read_tags(reader, game, fen_read);
    read_moves(reader, game);
    if (!game->result)
        game->result = "*";
    return true;
}
