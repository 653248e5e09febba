#include "rules/pgn_pasted.h"

#include "rules/fen_pasted.h"
#include "rules/out_of_memory.h"
#include "rules/pgn_parts.h"
#include "rules/pgn_word.h"
#include "rules/plain_text.h"

#include <stdlib.h>
#include <string.h>

#define MOVES_IN_LINK "/analysis/pgn/"

enum {
    LONGEST_LINE = 1024, /* that is searched for the meaning of a semicolon */
    LONGEST_INDENT = 16,
    LONGEST_CHAT =
        8192, /* further into a text, which is then a file, a game starts with notation */
};

/* One try at a game, in one language's letters. */
struct reading {
    struct pasted_game read;
    struct pgn_reader reader;
    int strays;
    int offset;        /* of the text's move numbers from the position's */
    bool is_numbered;  /* the next move's number has just been read */
    const char *prose; /* where the talk began that is being passed over; else NULL */
};

/* Tags stay as they are, since they hold names. */
struct pgn_reader pgn_open_pasted(const char *text)
{
    struct pgn_reader raw = pgn_open(text, strlen(text));
    char *plain = malloc(2 * strlen(raw.text) + PLAIN_CHARACTER_SIZE), *end = plain;
    if (!plain)
        out_of_memory();
    while (*raw.next) {
        size_t tag = pgn_tag_length(raw.next);
        if (tag > 0) {
            end = mempcpy(end, raw.next, tag);
            raw.next += tag;
        } else {
            raw.next += plain_character(raw.next, end);
            end += strlen(end);
        }
    }
    *end = '\0';
    pgn_close(&raw);
    return (struct pgn_reader){.text = plain, .next = plain, .line = 1};
}

static const char *after_blanks(const char *text)
{
    return text + strspn(text, PGN_BLANKS);
}

static const char *after_number(const char *text)
{
    return after_blanks(text + pgn_word_number(text).length);
}

static bool starts_line(const struct pgn_reader *reader)
{
    const char *text = reader->next;
    while (text > reader->text && reader->next - text < LONGEST_INDENT && strchr(" *>", text[-1]))
        text--;
    return text == reader->text || text[-1] == '\n';
}

static void note_skipped(struct pasted_game *read, const char *text, const char *end)
{
    if (read->skipped[0])
        return;
    size_t length = length_until(text, "\n", PGN_WORD_SIZE);
    pgn_copy_word(read->skipped, text, end < text + length ? (size_t)(end - text) : length);
    read->is_skipped_at_end = read->end && text >= read->end;
}

/* Finding a game */

/* How many of the first two moves of a game stand there. */
static int opening_plies(const char *text, enum language letters)
{
    struct position pos = position_start();
    for (int plies = 0; plies < 2; plies++) {
        struct pasted_move read = pgn_word_move(text, &pos, letters);
        if (read.result != SAN_OK || !memchr(text, square_name(move_to(read.move))[1], read.length))
            return plies;
        position_play(&pos, read.move);
        text += read.length + strspn(text + read.length, PGN_BLANKS ";");
    }
    return 2;
}

/* Amid words, it takes a "1." or two moves to start a game. */
static bool at_moves(const struct pgn_reader *reader, enum language own, bool is_first)
{
    struct move_number number = pgn_word_number(reader->next);
    const char *move = after_number(reader->next);
    bool is_alone = is_first || starts_line(reader), is_move_like = pgn_word_is_move_like(move);
    bool is_one = number.value == 1 && !number.is_blacks;
    if (number.length > 0 && !number.has_dot && pgn_word_number(move).has_dot)
        return false; /* a level, as in "/play 1 1. e4" */
    if (number.length > 0 && !is_one)
        return is_alone && number.has_dot && is_move_like;
    if (!is_move_like && !is_one)
        return false;
    if (is_move_like && number.has_dot)
        return true;
    if (reader->next - reader->text > LONGEST_CHAT)
        return is_alone && is_move_like;
    int fewest = is_alone || number.has_dot ? 1 : 2;
    return opening_plies(move, ENGLISH) >= fewest || opening_plies(move, own) >= fewest;
}

static bool find_game(struct pgn_reader *reader, enum language own, struct pasted_game *read)
{
    struct pasted_fen fen;
    const char *stray = NULL; /* a move on this line, so that what follows is no game's start */
    for (bool is_first = true;; is_first = false) {
        int line = reader->line;
        pgn_advance(reader, strspn(reader->next, PGN_BLANKS));
        const char *text = reader->next;
        stray = line == reader->line ? stray : NULL;
        bool is_new_word = is_first || strchr(" \n", text[-1]);
        bool is_link = is_new_word && starts_with_link(text);
        const char *moves =
            is_link ? memmem(text, strcspn(text, " \n"), MOVES_IN_LINK, strlen(MOVES_IN_LINK))
                    : NULL;
        if (!*text)
            return false;
        if (pgn_tag_length(text) || (is_new_word && fen_read_pasted(text, &fen)) ||
            ((!stray || pgn_word_number(text).has_dot) && at_moves(reader, own, is_first)))
            return true;
        if (moves) {
            reader->next = moves + strlen(MOVES_IN_LINK);
            return true;
        }
        if (*text == '{') {
            pgn_skip_comment(reader);
        } else if (strchr(";%", *text) && starts_line(reader)) {
            reader->next += strcspn(text, "\n");
        } else {
            size_t length = is_link ? strcspn(text, " \n") : pgn_word_length(text);
            const char *colon = is_link ? NULL : memchr(text, ':', length);
            reader->next = colon ? colon + 1 : text + length;
            if (!colon && pgn_word_is_move_like(text) && square_read(reader->next - 2) != NO_SQUARE)
                note_skipped(read, stray = text, reader->next);
        }
    }
}

/* Reading its moves */

static enum fen_error read_fen_tag(const char *text, struct position *out)
{
    struct pasted_fen fen;
    enum fen_error error = fen_read(text, out);
    if (error == FEN_OK || !fen_find_pasted(text, &fen) || fen.end[strspn(fen.end, " ")])
        return error;
    if (fen.error == FEN_OK)
        *out = fen.position;
    return fen.error;
}

static void read_heading(struct pgn_reader *reader, struct pasted_game *read)
{
    struct pgn_game *game = &read->game;
    struct pasted_fen fen;
    read->has_tags = pgn_tag_length(reader->next) > 0;
    read->has_bare_fen = !read->has_tags && fen_read_pasted(reader->next, &fen);
    if (read->has_tags) {
        pgn_read_tags(reader, game, read_fen_tag);
    } else if (read->has_bare_fen) {
        game->fen_error = fen.error;
        if (fen.error == FEN_OK)
            game->record.start = game->record.now = fen.position;
        else
            pgn_report(game, PGN_BAD_FEN, reader->line, "");
        pgn_advance(reader, (size_t)(fen.end - reader->next));
    }
    read->end = reader->next;
}

static int number_due(const struct reading *reading)
{
    return reading->read.game.record.now.move_number + reading->offset;
}

static bool is_due(const struct reading *reading, struct move_number number)
{
    const struct record *record = &reading->read.game.record;
    return number.has_dot && (record->plies == 0 || number.value == number_due(reading)) &&
           number.is_blacks == (record->now.turn == BLACK);
}

static bool goes_on_at(const struct reading *reading, const char *text)
{
    struct move_number number = pgn_word_number(text);
    return (number.value == 0 || is_due(reading, number)) &&
           pgn_word_move(after_number(text), &reading->read.game.record.now, reading->read.letters)
                   .result == SAN_OK;
}

static void end_prose(struct reading *reading, const char *end)
{
    if (reading->prose)
        note_skipped(&reading->read, reading->prose, end);
    reading->prose = NULL;
}

static void read_semicolon(struct reading *reading)
{
    const char *rest = after_blanks(reading->reader.next + 1);
    const char *end =
        memchr(reading->reader.next, '\n', strnlen(reading->reader.next, LONGEST_LINE));
    if (!end && strnlen(reading->reader.next, LONGEST_LINE) == LONGEST_LINE &&
        !goes_on_at(reading, rest)) {
        end = reading->reader.next += strcspn(reading->reader.next, "\n"); /* a long comment */
        if (!*end)
            note_skipped(&reading->read, rest, end);
        return;
    }
    bool has_moves = false;
    for (const char *word = rest; end && word < end && !has_moves;
         word = after_blanks(word + pgn_word_length(word))) {
        const char *result;
        has_moves = pgn_word_is_move_like(word) || pgn_word_result(word, &result) ||
                    pgn_word_number(word).has_dot;
    }
    bool could_go_on = end && rest < end && goes_on_at(reading, rest);
    bool is_comment =
        end && (!(has_moves || could_go_on) || goes_on_at(reading, after_blanks(end)));
    if (is_comment && could_go_on)
        note_skipped(&reading->read, rest, end);
    reading->reader.next = is_comment ? end : reading->reader.next + 1;
}

/* A variation, with those inside it. One that holds only a result is that. */
static void skip_brackets(struct reading *reading)
{
    struct pgn_reader *reader = &reading->reader, before = *reader;
    struct pgn_game *game = &reading->read.game;
    const char *result = NULL, *open = *reader->next == '(' ? "(" : "[";
    char close = *open == '(' ? ')' : ']';
    size_t length = pgn_word_result(reader->next + 1, &result);
    if (length > 0 && reader->next[1 + length] == close) {
        reader->next++;
        return;
    }
    int depth = 0;
    do {
        depth += (*reader->next == *open) - (*reader->next == close);
        if (*reader->next == '{')
            pgn_skip_comment(reader);
        else
            pgn_advance(reader, 1);
    } while (depth > 0 && *reader->next && !pgn_tag_length(reader->next));
    if (depth > 0 && pgn_word_is_move_like(after_number(after_blanks(before.next + 1))))
        pgn_report(game, PGN_UNCLOSED, before.line, open);
    else if (depth > 0 && !reading->prose) /* a smiley, perhaps */
        reading->prose = before.next;
}

static bool at_next_game(const struct reading *reading)
{
    const char *text = reading->reader.next;
    const struct pgn_game *game = &reading->read.game;
    struct move_number number = pgn_word_number(text);
    if (!*text || pgn_tag_length(text))
        return true;
    if (number.value != 1 || !number.has_dot || number.is_blacks)
        return false;
    bool has_begun = game->record.plies > (reading->prose ? 0 : 1) ||
                     (game->problem != PGN_PLAYABLE && game->problem != PGN_BAD_FEN &&
                      game->problem != PGN_VARIANT);
    return has_begun && (starts_line(&reading->reader) || !reading->prose || text[-2] == ':');
}

static void refuse_word(struct reading *reading, const char *word, enum san_result result)
{
    char culprit[PGN_WORD_SIZE];
    pgn_copy_word(culprit, word, pgn_word_length(word));
    pgn_report(&reading->read.game,
               result == SAN_ILLEGAL     ? PGN_ILLEGAL_MOVE
               : result == SAN_AMBIGUOUS ? PGN_AMBIGUOUS_MOVE
                                         : PGN_NOT_A_MOVE,
               reading->reader.line, culprit);
}

static void read_number(struct reading *reading, struct move_number number)
{
    const struct record *record = &reading->read.game.record;
    const char *text = reading->reader.next;
    reading->reader.next += number.length;
    if (reading->prose && is_due(reading, number) && goes_on_at(reading, text))
        end_prose(reading, text);
    else if (reading->prose && number.has_dot && number.value >= number_due(reading) &&
             (number.value > number_due(reading) || is_due(reading, number)) &&
             pgn_word_is_move_like(after_number(text))) /* so that talk stood for a move */
        refuse_word(reading, is_due(reading, number) ? after_number(text) : reading->prose,
                    is_due(reading, number) ? SAN_ILLEGAL : SAN_NOT_A_MOVE);
    if (!reading->prose && record->plies == 0 && number.value > 0)
        reading->offset = number.value - record->now.move_number;
    reading->is_numbered = true;
}

static bool at_double_forfeit(const struct reading *reading)
{
    struct reading after = *reading;
    after.reader.next = after_blanks(reading->reader.next + pgn_word_length(reading->reader.next));
    char word[PGN_WORD_SIZE];
    pgn_copy_word(word, reading->reader.next, pgn_word_length(reading->reader.next));
    return !reading->is_numbered && pgn_is_double_forfeit(&reading->read.game, word) &&
           at_next_game(&after);
}

static void read_word(struct reading *reading)
{
    struct pgn_game *game = &reading->read.game;
    const char *text = reading->reader.next;
    size_t length = pgn_word_length(text);
    bool is_annotation = pgn_word_is_annotation(text) || strchr(")]}", *text);
    if (!reading->prose && game->problem == PGN_PLAYABLE &&
        (!is_annotation || *text == 'N')) { /* a novelty, or "N f3" */
        struct pasted_move move = pgn_word_move(text, &game->record.now, reading->read.letters);
        if (move.result == SAN_OK) {
            record_play(&game->record, move.move);
            reading->strays += move.strays;
            reading->is_numbered = reading->read.is_skipped_at_end = false;
            length = move.length;
            reading->read.end = text + length;
        } else if (move.is_move_like) {
            refuse_word(reading, text, move.result);
        } else if (!is_annotation) {
            reading->prose = text;
        }
    }
    reading->reader.next += length;
}

static void read_moves(struct reading *reading)
{
    struct pgn_reader *reader = &reading->reader;
    struct pgn_game *game = &reading->read.game;
    const char *result = NULL;
    size_t result_length = 0;
    for (;;) {
        pgn_advance(reader, strspn(reader->next, PGN_BLANKS));
        const char *text = reader->next;
        int line = reader->line;
        if (at_next_game(reading) || (result_length = pgn_word_result(text, &result)))
            break;
        if (*text == '{') {
            if (!pgn_skip_comment(reader))
                pgn_report(game, PGN_UNCLOSED, line, "{");
        } else if (*text == '(' || *text == '[') {
            skip_brackets(reading);
        } else if (*text == ';') {
            read_semicolon(reading);
        } else if (*text == '%' && starts_line(reader)) {
            reader->next += strcspn(text, "\n");
        } else if (pgn_word_number(text).length > 0) {
            read_number(reading, pgn_word_number(text));
        } else if (at_double_forfeit(reading)) {
            reader->next += pgn_word_length(text);
            if (!game->is_double_forfeit) /* it may have been meant as castling */
                note_skipped(&reading->read, text, reader->next);
        } else {
            read_word(reading);
        }
    }
    end_prose(reading, reader->next);
    if (result_length > 0)
        reading->read.end = reader->next += result_length;
    game->result = game->result ? game->result : result_length > 0 ? result : "*";
}

static struct reading read_game(struct pgn_reader reader, const struct pasted_game *found,
                                enum language letters)
{
    struct position start = position_start();
    struct reading reading = {*found, reader, .prose = NULL};
    reading.read.game.record = record_start(&start);
    reading.read.start = reader.next;
    reading.read.letters = letters;
    read_heading(&reading.reader, &reading.read);
    read_moves(&reading);
    return reading;
}

/* Choosing the letters */

/* Above 0 if the first suits the text better. */
static int compare(const struct reading *first, const struct reading *second)
{
    int plies = first->read.game.record.plies - second->read.game.record.plies;
    return plies != 0 ? plies : second->strays - first->strays;
}

bool pgn_next_pasted(struct pgn_reader *reader, enum language own, struct pasted_game *out)
{
    struct pasted_game found = {0};
    if (!find_game(reader, own, &found))
        return false;
    struct reading best = read_game(*reader, &found, ENGLISH);
    bool is_export = best.read.has_tags && best.read.game.problem == PGN_PLAYABLE &&
                     best.strays == 0 && !best.read.skipped[0];
    if (own != ENGLISH && !is_export) {
        struct reading other = read_game(*reader, &found, own);
        int lead = compare(&other, &best);
        bool clash = lead == 0 && other.read.game.record.now.key != best.read.game.record.now.key;
        record_free(lead >= 0 ? &best.read.game.record : &other.read.game.record);
        best = lead >= 0 ? other : best;
        best.read.letters_clash = clash;
        if (best.read.game.problem == PGN_NOT_A_MOVE)
            best.read.game.problem = PGN_UNKNOWN_MOVE;
    }
    *reader = best.reader;
    *out = best.read;
    return true;
}
