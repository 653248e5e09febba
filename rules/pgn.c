#include "rules/pgn.h"

#include "rules/encoding.h"
#include "rules/san.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TAG_VALUE_SIZE = PGN_NAME_SIZE };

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

static void advance(struct pgn_reader *reader, size_t bytes)
{
    while (bytes-- > 0)
        reader->line += *reader->next++ == '\n';
}

static void skip_line(struct pgn_reader *reader)
{
    reader->next += strcspn(reader->next, "\n");
}

static void skip_blanks(struct pgn_reader *reader)
{
    for (;;) {
        advance(reader, strspn(reader->next, " \t\n\f\v\x1a"));
        if (*reader->next != ';' && *reader->next != '%')
            return;
        skip_line(reader);
    }
}

/* Copies whole UTF-8 characters only. */
static void copy_text(char *out, size_t size, const char *text, size_t length)
{
    if (length >= size)
        for (length = size - 1; (text[length] & 0xc0) == 0x80;)
            length--;
    memcpy(out, text, length);
    out[length] = '\0';
}

static void copy_word(char out[PGN_WORD_SIZE], const char *text, size_t length)
{
    copy_text(out, PGN_WORD_SIZE, text, length);
}

/* Only a game's first problem is kept. */
static void report(struct pgn_game *game, enum pgn_problem problem, int line, const char *culprit)
{
    if (game->problem != PGN_PLAYABLE)
        return;
    game->problem = problem;
    game->problem_line = line;
    copy_word(game->culprit, culprit, strlen(culprit));
}

static const char *as_result(const char *word)
{
    static const char *const spellings[][2] = {
        {"1-0", "1-0"}, {"0-1", "0-1"}, {"1/2-1/2", "1/2-1/2"}, {"*", "*"},
        {"1–0", "1-0"}, {"0–1", "0-1"}, {"½-½", "1/2-1/2"},     {"½–½", "1/2-1/2"},
        {"1:0", "1-0"}, {"0:1", "0-1"}, {"1/2", "1/2-1/2"},     {"1/2–1/2", "1/2-1/2"}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        if (strcmp(word, spellings[i][0]) == 0)
            return spellings[i][1];
    return NULL;
}

static bool is_standard_chess(const char *variant)
{
    static const char *const names[] = {"", "?", "standard", "chess", "normal", "from position"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcasecmp(variant, names[i]) == 0)
            return true;
    return false;
}

static bool at_tag(const char *text)
{
    if (*text++ != '[')
        return false;
    text += strspn(text, " ");
    if (!isalpha((unsigned char)*text))
        return false;
    text += strcspn(text, " \t\n\"]");
    return text[strspn(text, " \t")] == '"';
}

/* People leave quotes in names unescaped, so a value ends at a quote that a bracket follows. */
static void read_tag(struct pgn_reader *reader, char name[PGN_WORD_SIZE],
                     char value[TAG_VALUE_SIZE])
{
    const char *text = reader->next + 1 + strspn(reader->next + 1, " ");
    copy_word(name, text, strcspn(text, " \t\""));
    char unescaped[TAG_VALUE_SIZE];
    size_t length = 0;
    for (text = strchr(text, '"') + 1; *text && *text != '\n'; text++) {
        if (*text == '"' && text[1 + strspn(text + 1, " \t")] == ']') {
            text = strchr(text, ']') + 1;
            break;
        }
        if (*text == '\\' && (text[1] == '"' || text[1] == '\\'))
            text++;
        if (length < sizeof unescaped)
            unescaped[length++] = *text;
    }
    copy_text(value, TAG_VALUE_SIZE, unescaped, length);
    reader->next = text;
}

static void read_tags(struct pgn_reader *reader, struct pgn_game *game)
{
    bool seen_event = false;
    int fen_line = 0;
    for (skip_blanks(reader); at_tag(reader->next); skip_blanks(reader)) {
        struct pgn_reader before = *reader;
        char name[PGN_WORD_SIZE], value[TAG_VALUE_SIZE];
        read_tag(reader, name, value);
        if (strcasecmp(name, "Event") == 0) {
            if (seen_event) { /* this game had tags alone */
                *reader = before;
                break;
            }
            seen_event = true;
        } else if (strcasecmp(name, "Result") == 0) {
            game->result = as_result(value);
        } else if (strcasecmp(name, "White") == 0 || strcasecmp(name, "Black") == 0) {
            memcpy(game->names[strcasecmp(name, "Black") == 0], value, strlen(value) + 1);
        } else if (strcasecmp(name, "Variant") == 0 && !is_standard_chess(value)) {
            report(game, PGN_VARIANT, reader->line, value);
        } else if (strcasecmp(name, "FEN") == 0 && value[0]) {
            game->fen_error = fen_read(value, &game->record.start);
            game->record.now = game->record.start;
            fen_line = reader->line;
        }
    }
    /* Last, because a variant is the better explanation of a FEN that we cannot read. */
    if (game->fen_error != FEN_OK)
        report(game, PGN_BAD_FEN, fen_line, "");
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
    copy_word(word, text, word_length(text));
    return san_parse(word, &pattern);
}

/* An unclosed comment ends at the next game, and so does not swallow the file. */
static bool skip_comment(struct pgn_reader *reader)
{
    while (*reader->next && *reader->next != '}' && strncmp(reader->next, "\n[Event ", 8) != 0)
        advance(reader, 1);
    bool closed = *reader->next == '}';
    reader->next += closed;
    return closed;
}

static bool find_game(struct pgn_reader *reader)
{
    for (skip_blanks(reader); *reader->next; skip_blanks(reader)) {
        if (at_tag(reader->next) || at_untagged_game(reader->next))
            return true;
        if (*reader->next == '{')
            skip_comment(reader);
        else
            skip_line(reader);
    }
    return false;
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
        report(game, problems[result], line, word);
}

/* A line that starts again at "1." follows a game that had no result. */
static bool at_next_game(const struct pgn_reader *reader, const struct pgn_game *game)
{
    return game->record.plies > 1 && reader->next[-1] == '\n' &&
           strncmp(reader->next, "1.", 2) == 0;
}

static void read_moves(struct pgn_reader *reader, struct pgn_game *game)
{
    int depth = 0, opened_on = 0;
    for (skip_blanks(reader); *reader->next && !at_tag(reader->next); skip_blanks(reader)) {
        int line = reader->line;
        size_t number = move_number_length(reader->next);
        if (depth == 0 && at_next_game(reader, game))
            break;
        if (*reader->next == '{') {
            if (!skip_comment(reader))
                report(game, PGN_UNCLOSED, line, "{");
        } else if (*reader->next == '(') {
            opened_on = depth++ == 0 ? line : opened_on;
            reader->next++;
        } else if (*reader->next == ')' && depth > 0) {
            depth--;
            reader->next++;
        } else if (number > 0 || *reader->next == ',') {
            reader->next += number > 0 ? number : 1;
        } else {
            char word[PGN_WORD_SIZE];
            size_t length = word_length(reader->next);
            copy_word(word, reader->next, length);
            reader->next += length;
            if (depth > 0)
                continue;
            if (as_result(word)) {
                game->result = game->result ? game->result : as_result(word);
                break;
            }
            play_word(game, word, line);
        }
    }
    if (depth > 0)
        report(game, PGN_UNCLOSED, opened_on, "(");
}

bool pgn_next(struct pgn_reader *reader, struct pgn_game *game)
{
    if (!find_game(reader))
        return false;
    struct position start = position_start();
    *game = (struct pgn_game){.record = record_start(&start)};
    read_tags(reader, game);
    read_moves(reader, game);
    if (!game->result)
        game->result = "*";
    return true;
}
