#include "rules/fen_pasted.h"

#include "rules/plain_text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define DIGITS "0123456789"
#define BOARD "KQRBNPkqrbnp12345678"

enum { FEWEST_SLASHES = 5, SLASHES = 7 };

/* The text in ASCII, with spaces for all that can part two fields. */
struct plain {
    char text[LONGEST_PASTED_FEN + 1];
    const char *sources[LONGEST_PASTED_FEN + 1];
};

struct span {
    const char *text;
    int length;
};

bool starts_with_link(const char *text)
{
    size_t length = length_until(text, BLANKS, LONGEST_PASTED_FEN);
    size_t host = length_until(text, BLANKS "/", length);
    const char *dot = memrchr(text, '.', host);
    if (memmem(text, length, "://", 3) || strncasecmp(text, "www.", 4) == 0)
        return true;
    size_t ending = dot ? (size_t)(text + host - dot - 1) : 0;
    return host < length && ending >= 2 && ending <= 4 && isalpha((unsigned char)text[0]) &&
           strspn(dot + 1, "abcdefghijklmnopqrstuvwxyz") == ending;
}

static void make_plain(const char *text, bool is_link, struct plain *out)
{
    const char *end = text + length_until(text, is_link ? BLANKS : "", LONGEST_PASTED_FEN);
    int length = 0;
    while (text < end && length < LONGEST_PASTED_FEN) {
        char plain[PLAIN_CHARACTER_SIZE] = "";
        out->sources[length] = text;
        if (text[0] == '%' && isxdigit((unsigned char)text[1]) &&
            isxdigit((unsigned char)text[2])) {
            plain[0] = (char)strtol((char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 3;
        } else {
            text += plain_character(text, plain);
        }
        if (plain[0])
            out->text[length++] =
                (char)(strchr(is_link ? "_+?&#" : "_\n'*,.)]", plain[0]) ? ' ' : plain[0]);
    }
    out->text[length] = '\0';
    out->sources[length] = text;
}

static int count_slashes(struct span span)
{
    int count = 0;
    for (int i = 0; i < span.length; i++)
        count += span.text[i] == '/';
    return count;
}

static struct span word_at(const char *text)
{
    text += strspn(text, " ");
    return (struct span){text, (int)strcspn(text, " ;")};
}

/* In a link, the board is the first run of whole segments that could be one. */
static struct span board_in_link(const char *link)
{
    for (const char *text = link + 1; *link && *text; text++) {
        struct span board = {text, (int)strspn(text, BOARD "/")};
        if (strchr("/=", text[-1]) && *text != '/' && count_slashes(board) >= SLASHES)
            return board;
    }
    return (struct span){link, 0};
}

static struct span board_after_label(const char *text)
{
    const char *board = text;
    for (const char *slash = strchr(text, '/'); slash && text < slash; text++)
        if (strchr(" :=([", *text))
            board = text + 1;
    return word_at(board);
}

/* Takes the next word if it is made of those characters, and is not too long. */
static struct span take_field(const char **cursor, const char *characters, int longest)
{
    struct span word = word_at(*cursor);
    if (word.length == 0 || word.length > longest ||
        (int)strspn(word.text, characters) < word.length)
        return (struct span){"", 0};
    *cursor = word.text + word.length;
    return word;
}

static bool is_opcode(struct span word)
{
    static const char opcodes[] = " acd acn acs am bm ce dm eco fmvn hmvc id nic pm pv rc sm sv ";
    char spaced[sizeof " fmvn "];
    if (word.length == 2 && strchr("cvD", word.text[0]) && isdigit((unsigned char)word.text[1]))
        return word.text[2 + strcspn(word.text + 2, ";")] == ';' || word.text[0] == 'D';
    return snprintf(spaced, sizeof spaced, " %.*s ", word.length, word.text) < (int)sizeof spaced &&
           strstr(opcodes, spaced);
}

/* Two of EPD's operations hold the counters. The last may lack its semicolon. */
static void take_operations(const char **cursor, struct span counters[2])
{
    for (;;) {
        const char *next = *cursor + strspn(*cursor, " ;");
        struct span opcode = word_at(next), operand = word_at(next + opcode.length);
        *cursor = memchr(*cursor, ';', (size_t)(next - *cursor)) ? next : *cursor;
        if (!is_opcode(opcode))
            return;
        if (opcode.length == 4)
            counters[*next == 'f'] = operand;
        *cursor = strchr(next, ';') ? strchr(next, ';') : operand.text + operand.length;
    }
}

static enum fen_error read_fields(struct span board, const char **cursor, struct position *out)
{
    struct span turn = take_field(cursor, "wbWB", 1), castling = take_field(cursor, "KQkq-", 4);
    struct span passed = word_at(*cursor), counters[2] = {{"0", 1}, {"1", 1}};
    if (passed.length == 2 && isalpha((unsigned char)*passed.text) &&
        isdigit((unsigned char)passed.text[1]))
        *cursor = passed.text + passed.length;
    else
        passed = take_field(cursor, "-", 1);
    const char *rest = *cursor;
    struct span quiet = take_field(&rest, DIGITS, LONGEST_PASTED_FEN);
    struct span number = take_field(&rest, DIGITS, LONGEST_PASTED_FEN);
    if (number.length > 0) {
        counters[0] = quiet;
        counters[1] = number;
        *cursor = rest;
    }
    take_operations(cursor, counters);

    /* First without any right, then with each in turn: those that can be had are kept. */
    char rights[sizeof "KQkq"] = "", fen[2 * LONGEST_PASTED_FEN];
    for (int i = -1, kept = 0; i < castling.length; i++) {
        rights[kept] = (char)(i < 0 ? '-' : castling.text[i]);
        snprintf(fen, sizeof fen, "%.*s %.*s %s %.*s %.*s %.*s", board.length, board.text,
                 turn.length, turn.text, rights, passed.length ? passed.length : 1,
                 passed.length ? passed.text : "-", counters[0].length, counters[0].text,
                 counters[1].length, counters[1].text);
        enum fen_error error = fen_read(fen, out);
        if (i < 0 && error != FEN_OK)
            return error;
        kept += error == FEN_OK && rights[kept] != '-';
    }
    return FEN_OK;
}

bool fen_read_pasted(const char *text, struct pasted_fen *out)
{
    struct span word = {text, (int)length_until(text, BLANKS, LONGEST_PASTED_FEN)};
    bool is_link = starts_with_link(text);
    if (!is_link && count_slashes(word) < FEWEST_SLASHES)
        return false;
    struct plain plain = {0};
    make_plain(text, is_link, &plain);
    struct span board = is_link ? board_in_link(plain.text) : board_after_label(plain.text);
    if (count_slashes(board) < FEWEST_SLASHES)
        return false;
    const char *cursor = board.text + board.length;
    board.length -= cursor[-1] == '/';
    *out = (struct pasted_fen){.start = text};
    out->error = read_fields(board, &cursor, &out->position);
    out->end = is_link ? text : plain.sources[cursor - plain.text];
    if (is_link || (cursor[-1] != ' ' && *cursor == ' ')) /* with its closing quote */
        out->end += strcspn(out->end, BLANKS);
    return true;
}

bool fen_find_pasted(const char *text, struct pasted_fen *out)
{
    for (; *(text += strspn(text, BLANKS)); text += strcspn(text, BLANKS))
        if (fen_read_pasted(text, out))
            return true;
    return false;
}
