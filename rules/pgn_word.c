#include "rules/pgn_word.h"

#include "rules/pgn_parts.h"
#include "rules/plain_text.h"
#include "rules/typed.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_MOVE = 16, LONGEST_SHORT_FORM = 3, MOST_WORDS = 5, MOST_DIGITS = 4 };

/* Where a line break was lost: "e52.Nf3". */
static bool number_follows_square(const char *text, size_t at)
{
    size_t digits = square_read(text + at - 2) == NO_SQUARE ? 0 : strspn(text + at, DIGITS);
    return digits > 0 && text[at + digits] == '.';
}

size_t pgn_word_length(const char *text)
{
    if (!*text || strchr("{}()[];*", *text))
        return *text != '\0';
    size_t length = 1 + length_until(text + 1, PGN_BLANKS "{}()[];*$", PGN_WORD_SIZE);
    for (size_t at = 2; at < length && at < LONGEST_MOVE; at++)
        if (number_follows_square(text, at))
            return at;
    bool has_promotion = text[length] == '(' && strchr("18", text[length - 1]) &&
                         isalpha((unsigned char)text[length + 1]) && text[length + 2] == ')';
    return length + (has_promotion ? strlen("(Q)") : 0);
}

bool pgn_word_is_move_like(const char *text)
{
    size_t length = pgn_word_length(text);
    if (strncasecmp(text, "O-O", 3) == 0 || strncmp(text, "0-0", 3) == 0)
        return true;
    for (size_t at = 1; at < length && length <= LONGEST_MOVE; at++) {
        unsigned char before = (unsigned char)text[at - 1];
        if (isdigit((unsigned char)text[at]) && !isdigit((unsigned char)text[at + 1]) &&
            (isalpha(before) || before >= 0x80))
            return !memchr(text, '/', at);
    }
    return false;
}

bool pgn_word_is_annotation(const char *text)
{
    static const char *const words[] = {"e.p", "ep", "ch", "check", "mate", "checkmate", "TN"};
    char word[PGN_WORD_SIZE];
    pgn_copy_word(word, text, pgn_word_length(text));
    size_t length = strlen(word);
    if (*text == '$' || strspn(word, "!?+-=/#.:<>~|&'*") == length || (length == 1 && *text == 'N'))
        return true;
    while (strchr(".!?+#", text[length - 1]))
        length--;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (length == strlen(words[i]) && strncasecmp(text, words[i], length) == 0)
            return true;
    return false;
}

struct move_number pgn_word_number(const char *text)
{
    size_t digits = 0, marks = 0;
    while (digits <= MOST_DIGITS && isdigit((unsigned char)text[digits]))
        digits++;
    while (marks < LONGEST_MOVE && (text[digits + marks] == '.' || text[digits + marks] == ' '))
        marks++;
    const char *after = text + digits;
    if (*text == '0' || digits > MOST_DIGITS || (digits == 0 && *text != '.') ||
        (*after && strchr("-:/", *after) && isdigit((unsigned char)after[1])))
        return (struct move_number){0};
    int dots = 0;
    for (size_t i = 0; i < marks; i++)
        dots += after[i] == '.';
    if (marks == 0 && *after && strchr("):-", *after))
        marks = (size_t)(dots = 1);
    return (struct move_number){digits + marks, digits ? (int)strtol(text, NULL, 10) : 0, dots > 0,
                                dots > 1};
}

size_t pgn_word_result(const char *text, const char **result)
{
    char joined[sizeof "1/2-1/2"] = "";
    size_t found = 0;
    for (size_t at = 0, length = 0; text[at] && length < sizeof joined - 1 && at < LONGEST_MOVE;) {
        char next = text[at++];
        if (next == ' ')
            continue;
        joined[length++] = (char)(next == ':' ? '-' : next == 'O' || next == 'o' ? '0' : next);
        const char *spelled = strcmp(joined, "0.5-0.5") == 0 ? "1/2" : joined;
        if (pgn_as_result(spelled) && !isalnum((unsigned char)text[at]) &&
            (next != '*' || strchr(" \n", text[at])) && (text[at] != '-' || length != 3)) {
            *result = pgn_as_result(spelled);
            found = at;
        }
    }
    return found;
}

static bool strays(const char *words, const struct position *pos, struct move move,
                   enum language letters)
{
    enum piece piece = piece_on(pos, move_from(move));
    const char *letter = language_letter(letters, piece);
    if (move_kind(move) == MOVE_CASTLING)
        return false;
    if (move_kind(move) == MOVE_PROMOTION)
        return !strstr(words, language_letter(letters, move_promotion(move)));
    return piece == PAWN ? isupper((unsigned char)*words)
                         : strncasecmp(words, letter, strlen(letter)) != 0;
}

/* Whether it is standard notation that means the same to every reader of those letters. A small b
 * before a file may be a bishop. */
static bool is_standard(const char *word, enum language letters)
{
    struct pattern pattern;
    return san_parse(word, &pattern) && !(word[0] == 'b' && word[1] >= 'a' && word[1] <= 'h') &&
           (letters == ENGLISH || pattern.wings ||
            (islower((unsigned char)word[0]) && pattern.promotion == NO_PIECE));
}

/* "Queen" and "pawn moves" are talk, even where only one move would fit them. */
static bool names_a_move(const char *words, struct move move, bool is_first_try)
{
    size_t length = strcspn(words, "+#!?.");
    if (strpbrk(words, "12345678") || (length >= 2 && length <= LONGEST_SHORT_FORM))
        return true;
    if (move_kind(move) == MOVE_CASTLING) /* the next word may name the wing */
        return !is_first_try || strchr(words, '-');
    return length <= LONGEST_SHORT_FORM + 2 && strchr(words, 'x');
}

static struct pasted_move read_words(const char *text, size_t length, const struct position *pos,
                                     enum language letters, bool is_first_try)
{
    char words[PGN_WORD_SIZE];
    struct pasted_move read = {.result = SAN_NOT_A_MOVE, .length = length};
    pgn_copy_word(words, text, length);
    for (size_t end = strlen(words); end > 2 && strchr("+-=/~.:'", words[end - 1]);)
        words[--end] = '\0';
    if (is_standard(words, letters))
        read.result = san_read(pos, words, &read.move);
    if (read.result != SAN_OK && length < PGN_WORD_SIZE) {
        struct typed typed;
        typed_read(pos, words, letters, &typed);
        read.move = typed.fits.count > 0 ? typed.fits.moves[0] : read.move;
        if (typed.verdict == TYPED_MOVE)
            read.result = names_a_move(words, read.move, is_first_try) ? SAN_OK : SAN_NOT_A_MOVE;
        else if (typed.verdict != TYPED_TALK)
            read.result = typed.fits.count > 1 ? SAN_AMBIGUOUS : SAN_ILLEGAL;
    }
    read.strays = read.result == SAN_OK && strays(words, pos, read.move, letters);
    return read;
}

struct pasted_move pgn_word_move(const char *text, const struct position *pos,
                                 enum language letters)
{
    size_t ends[MOST_WORDS] = {pgn_word_length(text)};
    struct pasted_move alone = read_words(text, ends[0], pos, letters, true);
    alone.is_move_like = pgn_word_is_move_like(text);
    bool is_own_square = ends[0] == 2 && square_read(text) != NO_SQUARE &&
                         piece_on(pos, square_read(text)) != NO_PIECE &&
                         colour_on(pos, square_read(text)) == pos->turn;
    if (alone.result == SAN_OK ||
        (alone.is_move_like && alone.result != SAN_AMBIGUOUS && !is_own_square))
        return alone;

    int count = 1;
    for (const char *next = text + ends[0]; count < MOST_WORDS && *next == ' '; count++) {
        next += strspn(next, " ");
        if (!*next || strchr("\n,{}()[];*$123456789", *next))
            break;
        next += pgn_word_length(next);
        ends[count] = (size_t)(next - text);
    }
    while (count-- > 0) {
        struct pasted_move several = read_words(text, ends[count], pos, letters, false);
        if (several.result == SAN_OK)
            return several;
    }
    return alone;
}
