#include "rules/pgn_parts.h"

#include "rules/san.h"

#include <ctype.h>
#include <string.h>

enum { TAG_VALUE_SIZE = PGN_NAME_SIZE, LONGEST_VALUE = 1024 };

void pgn_advance(struct pgn_reader *reader, size_t bytes)
{
    while (bytes-- > 0)
        reader->line += *reader->next++ == '\n';
}

void pgn_skip_blanks(struct pgn_reader *reader)
{
    for (;;) {
        pgn_advance(reader, strspn(reader->next, PGN_WHITESPACE));
        if (*reader->next != ';' && *reader->next != '%')
            return;
        reader->next += strcspn(reader->next, "\n");
    }
}

bool pgn_skip_comment(struct pgn_reader *reader)
{
    while (*reader->next && *reader->next != '}' && strncmp(reader->next, "\n[Event ", 8) != 0)
        pgn_advance(reader, 1);
    bool closed = *reader->next == '}';
    reader->next += closed;
    return closed;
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

void pgn_copy_word(char out[PGN_WORD_SIZE], const char *text, size_t length)
{
    copy_text(out, PGN_WORD_SIZE, text, length);
}

void pgn_report(struct pgn_game *game, enum pgn_problem problem, int line, const char *culprit)
{
    if (game->problem != PGN_PLAYABLE)
        return;
    game->problem = problem;
    game->problem_line = line;
    pgn_copy_word(game->culprit, culprit, strlen(culprit));
}

const char *pgn_as_result(const char *word)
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

bool pgn_is_double_forfeit(const struct pgn_game *game, const char *word)
{
    struct move move;
    return strcmp(word, "0-0") == 0 &&
           (game->is_double_forfeit || san_read(&game->record.now, word, &move) != SAN_OK);
}

/* The length of the quote that `text` starts with; else 0. */
static size_t quote_length(const char *text)
{
    static const char *const quotes[] = {"\"", "“",  "”",  "„", "‟", "«", "»",
                                         "″",  "＂", "''", "'", "‘", "’"};
    for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++)
        if (strncmp(text, quotes[i], strlen(quotes[i])) == 0)
            return strlen(quotes[i]);
    return 0;
}

/* Other words in brackets are more likely a remark. */
static bool is_well_known(const char *name)
{
    static const char *const names[] = {
        "Event",    "Site",     "Date",        "Round",       "White",    "Black",
        "Result",   "FEN",      "SetUp",       "Variant",     "ECO",      "Opening",
        "WhiteElo", "BlackElo", "TimeControl", "Termination", "PlyCount", "Annotator"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcasecmp(name, names[i]) == 0)
            return true;
    return false;
}

struct tag {
    char name[PGN_WORD_SIZE], value[TAG_VALUE_SIZE];
    size_t length; /* 0 if there is none */
};

/* People leave quotes in names unescaped, so a value ends at a quote that a bracket follows.
 * Failing that it ends at a bracket, or with the line. */
static const char *end_of_value(const char *value, bool is_quoted)
{
    const char *text = value;
    for (; is_quoted && *text && *text != '\n' && text - value < LONGEST_VALUE; text++) {
        const char *after = text + quote_length(text);
        if (after > text && after[strspn(after, " \t")] == ']')
            return text;
        text += *text == '\\' && (text[1] == '"' || text[1] == '\\');
    }
    return value + strcspn(value, "]\n");
}

static struct tag read_tag(const char *start)
{
    struct tag tag = {0};
    const char *name = start + 1 + strspn(start + 1, " "), *text = name;
    while (isalnum((unsigned char)*text) || (*text && strchr("_-+#=", *text)))
        text++;
    pgn_copy_word(tag.name, name, (size_t)(text - name));
    text += strspn(text, ": \t");
    size_t quote = quote_length(text);
    if (!isalpha((unsigned char)*name) || (!quote && !is_well_known(tag.name)))
        return tag;
    const char *end = end_of_value(text + quote, quote > 0);
    char unescaped[TAG_VALUE_SIZE];
    size_t length = 0;
    for (text += quote; text < end && length < sizeof unescaped; text++) {
        text += *text == '\\' && (text[1] == '"' || text[1] == '\\');
        unescaped[length++] = *text;
    }
    copy_text(tag.value, sizeof tag.value, unescaped, length);
    end += strcspn(end, "]\n");
    tag.length = (size_t)(end - start) + (*end == ']');
    return tag;
}

size_t pgn_tag_length(const char *text)
{
    return *text == '[' ? read_tag(text).length : 0;
}

static bool is_standard_chess(const char *variant)
{
    static const char *const names[] = {"", "?", "standard", "chess", "normal", "from position"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcasecmp(variant, names[i]) == 0)
            return true;
    return false;
}

void pgn_read_tags(struct pgn_reader *reader, struct pgn_game *game,
                   enum fen_error (*read_fen)(const char *text, struct position *out))
{
    bool seen_event = false;
    int fen_line = 0;
    for (pgn_skip_blanks(reader); pgn_tag_length(reader->next); pgn_skip_blanks(reader)) {
        struct tag tag = read_tag(reader->next);
        const char *name = tag.name, *value = tag.value;
        if (strcasecmp(name, "Event") == 0) {
            if (seen_event) /* this game had tags alone */
                break;
            seen_event = true;
        } else if (strcasecmp(name, "Result") == 0) {
            game->result = pgn_as_result(value);
            game->is_double_forfeit = strcmp(value, "0-0") == 0 || strcmp(value, "0–0") == 0;
        } else if (strcasecmp(name, "White") == 0 || strcasecmp(name, "Black") == 0) {
            memcpy(game->names[strcasecmp(name, "Black") == 0], value, strlen(value) + 1);
        } else if (strcasecmp(name, "Variant") == 0 && !is_standard_chess(value)) {
            pgn_report(game, PGN_VARIANT, reader->line, value);
        } else if (strcasecmp(name, "FEN") == 0 && value[0]) {
            game->fen_error = read_fen(value, &game->record.start);
            game->record.now = game->record.start;
            fen_line = reader->line;
        }
        reader->next += tag.length;
    }
    /* Last, because a variant is the better explanation of a FEN that we cannot read. */
    if (game->fen_error != FEN_OK)
        pgn_report(game, PGN_BAD_FEN, fen_line, "");
}
