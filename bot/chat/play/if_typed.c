#include "bot/chat/play/if_typed.h"

#include "bot/base/text.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/text/illegal_move.h"
#include "rules/ending.h"
#include "rules/moves.h"
#include "rules/pgn_word.h"

#include <string.h>

#define MARKS ",;()" TYPED_LINE_BREAK

enum { MOST_WORDS_A_MOVE = 8, DEEPEST_BRACKET = 8 };

struct reading {
    struct request *request;
    const struct match *match;
    struct reader reader;
    enum colour owner;
    const char *rest;
    struct line line;
    struct line outer[DEEPEST_BRACKET]; /* to go on with after each open bracket */
    int depth, lines_read;
    struct lines *lines;
};

static struct position position_after(const struct match *match, const struct line *line, int plies)
{
    struct position pos = match->record.now;
    for (int ply = 0; ply < plies; ply++)
        position_play(&pos, line->moves[ply]);
    return pos;
}

const char *if_moves_text(struct request *request, const struct match *match,
                          const struct line *line, int first, int end)
{
    struct reader reader = reader_of(request, request->person.id);
    const char *text = NULL;
    for (int ply = first; ply < end; ply++) {
        struct position pos = position_after(match, line, ply);
        bool has_number =
            !reader.wants_words && (ply == first || pos.turn == WHITE || line->is_for_any);
        const char *move = line->is_for_any && ply == 0
                               ? phrase_plain(SAY_IF_ANY_MOVE)
                               : (has_number ? move_numbered : move_label)(
                                     request->scratch, &reader, &pos, line->moves[ply]);
        text = markup_join(request->scratch, text,
                           reader.wants_words ? "; "
                           : line->is_for_any ? ", "
                                              : " ",
                           move);
    }
    return text;
}

/* How little the opponent's move has to do with the answer, whose notation then is plainest. */
static int aloofness(const struct position *after, struct move answer)
{
    return 2 * (move_captures(after, answer) == NO_PIECE) + !position_checkers(after);
}

bool if_answer_to_any(const struct position *pos, const struct utterance *utterance,
                      struct line *out)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    int best = -1;
    for (int i = 0; i < legal.count; i++) {
        struct position after = *pos;
        struct typed typed;
        position_play(&after, legal.moves[i]);
        utterance_match(utterance, &after, &typed);
        if (typed.verdict == TYPED_AMBIGUOUS && typed.fits.count > 1)
            return false;
        if (typed.verdict != TYPED_MOVE)
            continue;
        struct move answer = typed.fits.moves[0];
        if (best >= 0 && !move_equal(answer, out->moves[1]))
            return false;
        if (aloofness(&after, answer) > best) {
            best = aloofness(&after, answer);
            *out = (struct line){{legal.moves[i], answer}, 2, .is_for_any = true};
        }
    }
    return best >= 0;
}

static struct position position_reached(const struct reading *reading)
{
    return position_after(reading->match, &reading->line, reading->line.plies);
}

static const char *moves_so_far(const struct reading *reading)
{
    return if_moves_text(reading->request, reading->match, &reading->line, 0, reading->line.plies);
}

static bool is_owners_turn(const struct reading *reading)
{
    return reading->match->record.now.turn == reading->owner;
}

/* Whether it ends with an answer of the owner's. */
static bool is_whole(const struct reading *reading)
{
    return reading->line.plies >= 2 && position_reached(reading).turn != reading->owner;
}

/* Says where in the line the mistake is. */
static const char *placed(const struct reading *reading, const char *mistake)
{
    struct request *request = reading->request;
    const char *turn = phrase_plain(phrase_for(SAY_TO_MOVE_WHITE, position_reached(reading).turn));
    const char *place = reading->line.plies > 0
                            ? say(request, SAY_IF_AFTER, moves_so_far(reading), turn)
                        : is_owners_turn(reading) ? say(request, SAY_IF_YOUR_TURN)
                                                  : turn;
    return markup_join(request->scratch, place, "\n", mistake);
}

static const char *finish_line(struct reading *reading)
{
    struct request *request = reading->request;
    const struct line *line = &reading->line;
    if (line->plies == 0)
        return NULL;
    if (!is_whole(reading))
        return is_owners_turn(reading) ? say(request, SAY_IF_YOUR_TURN)
                                       : say(request, SAY_IF_NO_ANSWER, moves_so_far(reading));
    int ply = 0, clash = lines_find_clash(reading->lines, line, &ply);
    if (clash >= 0)
        return say(
            request, SAY_IF_CLASH, if_moves_text(request, reading->match, line, 0, ply),
            if_moves_text(request, reading->match, &reading->lines->items[clash], ply, ply + 1),
            if_moves_text(request, reading->match, line, ply, ply + 1));
    reading->lines_read++;
    return lines_add(reading->lines, line) ? NULL : if_limits_text(request);
}

static size_t word_length(const char *text)
{
    size_t length = strcspn(text, " " MARKS);
    bool has_promotion = text[length] == '(' && length > 0 && strchr("18", text[length - 1]) &&
                         text[length + 1] && text[length + 2] == ')'; /* "e8(Q)" */
    return length + (has_promotion ? sizeof "(Q)" - 1 : 0);
}

static const char *copy_of(const struct reading *reading, size_t length)
{
    return scratch_copy(reading->request->scratch, reading->rest, length);
}

/* The length of what follows with one more word; 0 if no move could go on so far. */
static size_t with_next_word(const struct reading *reading, size_t length)
{
    const char *next = reading->rest + length + 1;
    return reading->rest[length] == ' ' && word_length(next) > 0 && !pgn_word_number(next).length
               ? length + 1 + word_length(next)
               : 0;
}

/* What the next words are as a move. Several may be one, so the fewest that are a move and name a
 * square win; else the most that are a move; else the first that look like one. */
static size_t match_next_words(const struct reading *reading, const struct position *pos,
                               struct typed *best)
{
    size_t best_length = word_length(reading->rest), length = best_length;
    bool has_square = false;
    best->verdict = TYPED_TALK;
    for (int words = 1; words <= MOST_WORDS_A_MOVE && length > 0; words++) {
        struct utterance utterance;
        struct typed typed;
        utterance_read(copy_of(reading, length), reader_dialect(&reading->reader), &utterance);
        utterance_match(&utterance, pos, &typed);
        if (typed.verdict == TYPED_MOVE ||
            (typed.verdict != TYPED_TALK && best->verdict != TYPED_MOVE && !has_square)) {
            *best = typed;
            best_length = length;
            has_square = pgn_word_is_move_like(reading->rest) || utterance.has_square;
        }
        if (best->verdict == TYPED_MOVE && has_square)
            break;
        length = with_next_word(reading, length);
    }
    return best_length;
}

static const char *unclear(const struct reading *reading, const struct position *pos,
                           const struct typed *typed, const char *words)
{
    struct scratch *scratch = reading->request->scratch;
    struct reader reader = reading->reader;
    const char *list = NULL;
    reader.wants_words |= typed->letters_clash;
    for (int i = 0; i < typed->fits.count; i++)
        list = list_add(scratch, list, move_label(scratch, &reader, pos, typed->fits.moves[i]),
                        i == typed->fits.count - 1, SAY_LIST_OR);
    return phrase(scratch, SAY_IF_UNCLEAR, words, list);
}

static const char *read_move(struct reading *reading)
{
    struct request *request = reading->request;
    struct position pos = position_reached(reading);
    if (reading->line.plies == MOST_LINE_PLIES)
        return if_limits_text(request);
    if (ending_of(&pos) != ENDING_NONE)
        return say(request, SAY_IF_PAST_THE_END, moves_so_far(reading));
    struct typed typed;
    size_t length = match_next_words(reading, &pos, &typed);
    const char *words = quoted(request, copy_of(reading, length));
    if (typed.verdict == TYPED_TALK)
        return markup_join(request->scratch, say(request, SAY_IF_NOT_A_MOVE, words), "\n",
                           say(request, SAY_DETAILS_IF));
    if (typed.verdict == TYPED_AMBIGUOUS)
        return placed(reading, unclear(reading, &pos, &typed, words));
    if (typed.verdict == TYPED_ILLEGAL)
        return placed(reading, illegal_move_explain(request->scratch, &reading->reader, &pos, words,
                                                    &typed.said)
                                   .text);
    reading->line.moves[reading->line.plies++] = typed.fits.moves[0];
    reading->rest += length;
    return NULL;
}

static bool is_filler(const struct reading *reading, size_t length)
{
    const char *word = copy_of(reading, length);
    return !word[strspn(word, "-=>–—→")] || pgn_word_is_annotation(word) ||
           phrase_has_word(SAY_WORDS_BETWEEN_MOVES, word);
}

/* All the rest of the line is the answer. */
static const char *read_answer_to_any(struct reading *reading)
{
    struct request *request = reading->request;
    if (is_owners_turn(reading))
        return say(request, SAY_IF_YOUR_TURN);
    for (size_t length;; reading->rest += length) {
        reading->rest += strspn(reading->rest, " ,");
        length = pgn_word_number(reading->rest).length;
        if (!length && (!(length = word_length(reading->rest)) || !is_filler(reading, length)))
            break;
    }
    size_t length = strcspn(reading->rest, ";" TYPED_LINE_BREAK);
    struct utterance utterance;
    utterance_read(copy_of(reading, length), reader_dialect(&reading->reader), &utterance);
    if (length == 0)
        return say(request, SAY_IF_NO_ANSWER, phrase_plain(SAY_IF_ANY_MOVE));
    if (!if_answer_to_any(&reading->match->record.now, &utterance, &reading->line))
        return say(request, SAY_IF_BAD_ANSWER_TO_ANY, quoted(request, copy_of(reading, length)));
    reading->rest += length;
    return NULL;
}

/* The length of the most words that say "any"; 0 if none do. */
static size_t any_length(const struct reading *reading)
{
    size_t found = text_starts_with(reading->rest, TYPED_ANY " ") ? sizeof TYPED_ANY - 1 : 0;
    size_t length = word_length(reading->rest);
    for (int words = 1; words <= MOST_WORDS_A_MOVE && length > 0; words++) {
        const char *typed = copy_of(reading, length);
        if (phrase_has_word(SAY_WORDS_ANY_MOVE, typed) || phrase_has_word(SAY_IF_ANY_MOVE, typed))
            found = length;
        length = with_next_word(reading, length);
    }
    return found;
}

static const char *read_number(struct reading *reading, struct move_number number)
{
    struct request *request = reading->request;
    int due = position_reached(reading).move_number;
    reading->rest += number.length;
    return number.value == 0 || number.value == due
               ? NULL
               : placed(reading, say(request, SAY_IF_WRONG_NUMBER, decimal(request, number.value),
                                     decimal(request, due)));
}

/* A pasted line has a break before each move number. */
static bool goes_on_after_break(const struct reading *reading)
{
    int number = pgn_word_number(reading->rest + strspn(reading->rest, " ")).value;
    return !is_whole(reading) ||
           (!reading->line.is_for_any && number > reading->match->record.now.move_number);
}

static const char *read_mark(struct reading *reading, char mark)
{
    struct line *line = &reading->line;
    if (mark == ',' ||
        (mark == *TYPED_LINE_BREAK && (reading->depth > 0 || goes_on_after_break(reading))))
        return NULL;
    if (mark == '(' && reading->depth == DEEPEST_BRACKET)
        return if_limits_text(reading->request);
    if (mark == '(') {
        int back = position_reached(reading).turn == reading->owner ? 1 : 2;
        reading->outer[reading->depth++] = *line;
        line->plies = line->plies > back ? line->plies - back : 0;
        return NULL;
    }
    if (mark == ')' && reading->depth == 0)
        return NULL;
    const char *mistake = finish_line(reading);
    *line = reading->depth > 0 ? reading->outer[--reading->depth] : (struct line){0};
    return mistake;
}

static const char *read_next(struct reading *reading)
{
    if (strchr(MARKS, *reading->rest))
        return read_mark(reading, *reading->rest++);
    struct move_number number = pgn_word_number(reading->rest);
    if (number.length > 0)
        return read_number(reading, number);
    size_t length = reading->line.plies == 0 ? any_length(reading) : 0;
    reading->rest += length;
    if (length > 0)
        return read_answer_to_any(reading);
    length = word_length(reading->rest);
    bool is_piece_letter = length == 1 && *reading->rest == 'N'; /* also the sign for a novelty */
    if (is_piece_letter || !is_filler(reading, length))
        return read_move(reading);
    reading->rest += length;
    return NULL;
}

/* With other scripts' marks as the ASCII ones, which are never longer. */
static const char *with_ascii_marks(struct scratch *scratch, const char *typed)
{
    static const char *const marks[][2] = {{"…", "..."}, {"،", ", "}, {"؛", "; "}, {"→", "   "}};
    char *text = scratch_string(scratch, typed);
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        for (char *found = text; (found = strstr(found, marks[i][0]));)
            memcpy(found, marks[i][1], strlen(marks[i][0]));
    return text_clean(scratch, text, SIZE_MAX);
}

const char *if_limits_text(struct request *request)
{
    return say(request, SAY_IF_LIMITS, decimal(request, MOST_LINES),
               decimal(request, MOST_LINE_PLIES / 2), decimal(request, MOST_IF_CHARACTERS));
}

const char *if_read(struct request *request, const struct match *match, enum colour owner,
                    const char *text, struct lines *lines)
{
    struct reading reading = {request,
                              match,
                              reader_of(request, request->person.id),
                              owner,
                              .rest = with_ascii_marks(request->scratch, text),
                              .lines = lines};
    const char *mistake = NULL;
    while (!mistake && *(reading.rest += strspn(reading.rest, " ")))
        mistake = read_next(&reading);
    while (!mistake && reading.depth > 0)
        mistake = read_mark(&reading, ')');
    if (!mistake)
        mistake = finish_line(&reading);
    return mistake || reading.lines_read > 0 ? mistake : say(request, SAY_DETAILS_IF);
}
