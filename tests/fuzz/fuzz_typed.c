/* Each line of the input is a FEN to go on from, the code of a language to go on in, or what a
 * player types. A move is played. */
#include "bot/base/text.h"
#include "bot/chat/text/illegal_move.h"
#include "rules/fen.h"
#include "rules/typed.h"
#include "tests/fuzz/check.h"

#include <string.h>

static bool reads_as(const struct position *pos, const char *text, enum language language,
                     struct move move)
{
    struct typed typed;
    typed_read(pos, text, language, &typed);
    return typed.verdict == TYPED_MOVE && move_equal(typed.fits.moves[0], move);
}

/* Whatever the bot calls a move, a player can type back. */
static void check_fits(struct scratch *scratch, const struct reader *reader,
                       const struct position *pos, const struct move_list *fits)
{
    for (int i = 0; i < fits->count; i++) {
        struct move move = fits->moves[i];
        CHECK(is_legal(pos, move));
        CHECK(reads_as(pos, move_notation(scratch, reader, pos, move), reader->letters, move));
        CHECK(reads_as(pos, phrases_spell(scratch, IN_ENGLISH, move_words(scratch, pos, move)),
                       reader->letters, move));
    }
}

static void check_reason(struct scratch *scratch, const struct reader *reader,
                         const struct position *pos, const char *text, const struct saying *said)
{
    const char *why = phrases_spell(
        scratch, IN_ENGLISH,
        illegal_move_explain(scratch, reader, pos, text_clean(scratch, text, MAX_QUOTED), said)
            .text);
    CHECK(is_markup(why));
    CHECK(!strstr(why, "  ")); /* a sentence that lacks its piece or square */
}

/* Letters that are only assumed never play another move than chosen ones do. */
static void check_assumed_letters(const struct position *pos, const char *text,
                                  enum language language, const struct typed *chosen)
{
    struct utterance utterance;
    struct typed typed;
    utterance_read(text, (struct dialect){language, language, true}, &utterance);
    utterance_match(&utterance, pos, &typed);
    int fewest_offered = utterance.is_ascii ? 2 : 1; /* a look-alike letter is asked about anyway */
    CHECK(!typed.letters_clash ||
          (typed.verdict == TYPED_AMBIGUOUS && typed.fits.count >= fewest_offered));
    if (typed.verdict == TYPED_MOVE && chosen->verdict == TYPED_MOVE)
        CHECK(move_equal(typed.fits.moves[0], chosen->fits.moves[0]));
}

static void type(struct scratch *scratch, const struct reader *reader, struct position *pos,
                 const char *text)
{
    struct typed typed, at_start;
    struct position start = position_start();
    typed_read(pos, text, reader->letters, &typed);
    typed_read(&start, text, reader->letters, &at_start);
    CHECK((typed.verdict == TYPED_TALK) == (at_start.verdict == TYPED_TALK));
    CHECK((typed.verdict == TYPED_MOVE || typed.verdict == TYPED_AMBIGUOUS) ==
          (typed.fits.count > 0));
    int square = typed_square(text);
    CHECK(square >= NO_SQUARE && square < 64);
    check_fits(scratch, reader, pos, &typed.fits);
    check_assumed_letters(pos, text, reader->letters, &typed);
    if (typed.verdict == TYPED_ILLEGAL)
        check_reason(scratch, reader, pos, text, &typed.said);
    if (typed.verdict == TYPED_MOVE) {
        CHECK(typed.fits.count == 1);
        position_play(pos, typed.fits.moves[0]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct scratch scratch = {0};
    struct reader reader = {0};
    struct position pos = position_start();
    char *rest = scratch_copy(&scratch, (const char *)data, size);
    for (const char *line; (line = strsep(&rest, "\n"));)
        if (fen_read(line, &pos) != FEN_OK && !language_read(line, &reader.letters))
            type(&scratch, &reader, &pos, line);
    scratch_free(&scratch);
    return 0;
}
