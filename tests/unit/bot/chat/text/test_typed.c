/* Properties of reading, over every legal move of seeded random games. */
#include "bot/base/text.h"
#include "bot/chat/text/illegal_move.h"
#include "rules/ending.h"
#include "rules/typed.h"
#include "rules/uci.h"
#include "rules/vocabulary.h"
#include "tests/unit/chess.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

enum { GAMES = 15, PLIES = 120 };

static struct scratch scratch;
static uint64_t seed;

static unsigned random_up_to(unsigned limit)
{
    seed = seed * 6364136223846793005 + 1442695040888963407;
    return (unsigned)(seed >> 33) % limit;
}

static void for_seeded_positions(void (*check)(const struct position *pos))
{
    static const char *const starts[] = {
        START_FEN, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq",
        "r1n3kr/1P1P1ppp/8/1B1B4/1b1b4/8/1p3P1P/R1N2K1R b"};
    seed = 1;
    for (int game = 0; game < GAMES; game++) {
        struct position pos = from_fen(starts[game % 3]);
        for (int ply = 0; ply < PLIES && ending_of(&pos) == ENDING_NONE; ply++) {
            struct move_list legal;
            check(&pos);
            scratch_free(&scratch);
            moves_legal(&pos, &legal);
            position_play(&pos, legal.moves[random_up_to((unsigned)legal.count)]);
        }
    }
}

/* `pairs` is a list of what to find and what to put, ending in NULL. */
static const char *replaced(const char *text, const char *const *pairs)
{
    const char *out = "";
    while (*text) {
        const char *const *pair = pairs;
        while (*pair && strncmp(text, *pair, strlen(*pair)) != 0)
            pair += 2;
        out = *pair ? scratch_printf(&scratch, "%s%s", out, pair[1])
                    : scratch_printf(&scratch, "%s%c", out, *text);
        text += *pair ? strlen(*pair) : 1;
    }
    return out;
}

#define REPLACED(text, ...) replaced(text, (const char *const[]){__VA_ARGS__, NULL})

/* Maps the first `count` characters, and puts `between` after each. */
static const char *mapped(const char *text, int32_t (*map)(int32_t), size_t count,
                          const char *between)
{
    char *out = scratch_alloc(&scratch, 12 * strlen(text) + 1), *end = out;
    for (int32_t character; *text; end = stpcpy(end, between), count -= count > 0) {
        text += utf8proc_iterate((const uint8_t *)text, -1, &character);
        end += utf8proc_encode_char(count > 0 ? map(character) : character, (uint8_t *)end);
    }
    return out;
}

static int32_t full_width(int32_t character)
{
    return character > ' ' && character < 0x7f ? character + 0xfee0 : character;
}

/* A style that changes the case can spell another move exactly, which then wins; and a capital that
 * could be a piece is that piece whenever one aims at the square. */
static bool spells_another(const struct position *pos, struct move move, enum language language,
                           const char *text)
{
    for (enum piece piece = KNIGHT; piece <= KING && piece_on(pos, move_from(move)) == PAWN;
         piece++) {
        bool is_its_letter = text[0] == language_letter(language, piece)[0] ||
                             text[0] == piece_letter(piece) ||
                             (strcmp(language_letter(language, piece), "С") == 0 && text[0] == 'C');
        if (is_its_letter &&
            piece_attacks(piece, move_to(move), 0) & pieces_of(pos, pos->turn, piece))
            return true;
    }
    struct move other;
    return islower((unsigned char)text[0]) && san_read(pos, text, &other) == SAN_OK &&
           !move_equal(other, move);
}

static void expect_reading(const struct position *pos, struct move move, enum language language,
                           const char *text, bool may_ask)
{
    struct typed typed;
    typed_read(pos, text, language, &typed);
    bool is_offered = moves_contain(&typed.fits, move);
    if (typed.verdict == TYPED_MOVE ? !is_offered : !(may_ask && is_offered))
        fail_msg("\"%s\" in language %d is not %s in %s (verdict %d)", text, language,
                 uci_write(move, (char[UCI_SIZE]){0}), fen_write(pos, (char[FEN_SIZE]){0}),
                 typed.verdict);
}

static void check_notation(const struct position *pos, struct move move, enum language language)
{
    const char *san = move_notation(&scratch, &(struct reader){.letters = language}, pos, move);
    const char *from = square_name(move_from(move)), *to = square_name(move_to(move));
    const char *piece = language_letter(language, piece_on(pos, move_from(move)));
    const char *promotion =
        move_promotion(move) == NO_PIECE ? "" : language_letter(language, move_promotion(move));
    const char *const exact[] = {san,
                                 uci_write(move, scratch_alloc(&scratch, UCI_SIZE)),
                                 scratch_printf(&scratch, " %d%s%s!? ", pos->move_number,
                                                pos->turn == WHITE ? ". " : "…", san),
                                 scratch_printf(&scratch, "%s%s—%s%s.", piece, from, to, promotion),
                                 mapped(san, full_width, SIZE_MAX, ""),
                                 mapped(san, full_width, 0, "\u200b")};
    for (size_t i = 0; i < ROWS(exact); i++)
        expect_reading(pos, move, language, exact[i], false);

    const char *const loose[] = {mapped(san, utf8proc_tolower, SIZE_MAX, ""),
                                 mapped(san, utf8proc_toupper, SIZE_MAX, ""),
                                 mapped(san, utf8proc_toupper, 1, ""),
                                 mapped(exact[1], utf8proc_toupper, SIZE_MAX, ""),
                                 REPLACED(san, "Кр", "Кр", "x", " x ", "=", " = ", "-", " - "),
                                 REPLACED(san, "x", "", "+", "", "=", "", "-", ""),
                                 REPLACED(san, "x", ":", "=", "/", "O", "0"),
                                 REPLACED(san, "x", "×", "-", "−", "a", "а", "e", "е", "O", "О"),
                                 scratch_printf(&scratch, "%s %s (%s)", from, to, promotion)};
    for (size_t i = 0; i < ROWS(loose); i++)
        if (!spells_another(pos, move, language, loose[i]))
            expect_reading(pos, move, language, loose[i], true);
}

static void check_styles(const struct position *pos)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct move move = legal.moves[i];
        enum language language = (enum language)(1 + random_up_to(LANGUAGE_COUNT - 1));
        const char *san = move_notation(&scratch, &(struct reader){0}, pos, move);
        check_notation(pos, move, ENGLISH);
        check_notation(pos, move, language);
        expect_reading(pos, move, language,
                       phrases_spell(&scratch, IN_ENGLISH, move_sentence(&scratch, pos, move)),
                       false);
        const struct catalogue *own = catalogue_for(language_code(language));
        if (own)
            expect_reading(pos, move, language,
                           text_clean(&scratch,
                                      phrases_spell(&scratch, own, move_words(&scratch, pos, move)),
                                      SIZE_MAX),
                           false);
        expect_reading(pos, move, language,
                       REPLACED(san, "K", "♔", "Q", "♛", "R", "♖", "B", "♝", "N", "♘️"), true);
        expect_reading(pos, move, ENGLISH,
                       REPLACED(san, "K", "King ", "Q", " queen ", "R", "rook ", "B", "Bishop ",
                                "N", "knight ", "x", " takes "),
                       true);
    }
}

TEST(every_legal_move_in_every_style_reads_back_or_is_offered)
{
    for_seeded_positions(check_styles);
}

static void check_refusals(const struct position *pos)
{
    struct move_list legal;
    moves_legal(pos, &legal);
    for (int round = 0; round < 60; round++) {
        int from = (int)random_up_to(64), to = (int)random_up_to(64);
        enum piece piece = (enum piece)random_up_to(PIECE_KINDS);
        const char *text =
            round % 2 ? scratch_printf(&scratch, "%s%s", square_name(from), square_name(to))
                      : scratch_printf(&scratch, "%c%s%s", piece_letter(piece),
                                       round % 4 ? "x" : "", square_name(to));
        struct typed typed;
        typed_read(pos, text, ENGLISH, &typed);
        assert_int_not_equal(typed.verdict, TYPED_TALK);
        if (typed.verdict == TYPED_ILLEGAL) {
            assert_int_not_equal(reason_for(pos, &typed.said).kind, REASON_NO_FIT);
            const char *why = phrases_spell(
                &scratch, IN_ENGLISH,
                illegal_move_explain(&scratch, &(struct reader){0}, pos, text, &typed.said).text);
            if (strstr(why, "  ") || strstr(why, " .") || strstr(why, " ,"))
                fail_msg("a blank in: %s", why);
        }
        for (int i = 0; i < typed.fits.count; i++) {
            struct move move = typed.fits.moves[i];
            bool is_b_pawn = piece == BISHOP && file_of(move_from(move)) == 1 &&
                             !(bishop_attacks(to, 0) & pieces_of(pos, pos->turn, BISHOP));
            assert_true(moves_contain(&legal, move));
            assert_true(move_to(move) == to || move_kind(move) == MOVE_CASTLING);
            bool is_as_said = round % 2
                                  ? move_from(move) == from || typed.verdict == TYPED_AMBIGUOUS
                                  : piece_on(pos, move_from(move)) == piece || is_b_pawn;
            if (!is_as_said)
                fail_msg("\"%s\" is misread in %s", text, fen_write(pos, (char[FEN_SIZE]){0}));
        }
    }
}

TEST(any_move_is_the_one_said_or_has_a_reason)
{
    for_seeded_positions(check_refusals);
}

TEST(an_unknown_word_is_never_dropped)
{
    static const char *const talk[] = {"",
                                       "not e4",
                                       "e4 maybe",
                                       "to b4",
                                       "the e4",
                                       "on h8",
                                       "e4 or d4",
                                       "Hf3",
                                       "Nf3N",
                                       "he",
                                       "bed",
                                       "ad",
                                       "ok",
                                       "oh",
                                       "o",
                                       "0",
                                       "1-0",
                                       "2",
                                       "take",
                                       "king",
                                       "long",
                                       "check",
                                       "castle in spain",
                                       "e9",
                                       "i4",
                                       "a4 paper",
                                       ":p",
                                       "XP",
                                       "5.00",
                                       "1 000",
                                       "with e4",
                                       "to 00",
                                       "\xff\xfe"};
    struct position start = position_start();
    for (size_t i = 0; i < ROWS(talk); i++) {
        struct typed typed;
        typed_read(&start, talk[i], ENGLISH, &typed);
        if (typed.verdict != TYPED_TALK)
            fail_msg("\"%s\" is talk", talk[i]);
    }
}

TEST(a_doubtful_letter_never_plays_the_other_move)
{
    static const struct {
        const char *fen, *text;
        enum language language;
        enum typed_verdict verdict;
    } rows[] = {
        {"4k3/8/8/8/2p5/1P6/4P3/4KB2 w", "Bxc4", ENGLISH,
         TYPED_ILLEGAL}, /* the bishop is blocked */
        {"1r2k3/8/8/8/2p5/1P6/8/1K3B2 w", "bxc4", ENGLISH,
         TYPED_AMBIGUOUS}, /* the pawn is pinned */
        {"4k3/8/8/8/2p5/1P6/8/4KB2 w", "bc4", ENGLISH, TYPED_AMBIGUOUS},
        {"4k3/8/8/8/8/8/3B4/4K3 w", "b2c3", ENGLISH, TYPED_ILLEGAL},
        {"4k3/8/8/4p3/3P4/2Q5/8/4K3 w", "Dxe5", GERMAN, TYPED_ILLEGAL},
        {"4k3/8/8/8/8/8/R7/4K3 w", "Ra3", FRENCH, TYPED_ILLEGAL},
        {"4k3/8/8/8/8/8/8/4K1N1 w", "Ke2", RUSSIAN, TYPED_AMBIGUOUS}, /* a Latin K */
        {"4k3/8/8/8/8/8/8/4K1N1 w", "Кe2", RUSSIAN, TYPED_MOVE},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct position pos = from_fen(rows[i].fen);
        struct typed typed;
        typed_read(&pos, rows[i].text, rows[i].language, &typed);
        if (typed.verdict != rows[i].verdict)
            fail_msg("\"%s\" has verdict %d", rows[i].text, typed.verdict);
    }
}

#define AFTER_E5 "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq"

TEST(assumed_letters_ask_where_english_ones_give_another_move)
{
    static const struct {
        const char *fen, *text, *moves;
        enum language language;
        enum typed_verdict verdict;
    } rows[] = {
        {AFTER_E5, "Ке2", "g1e2 e1e2", RUSSIAN, TYPED_AMBIGUOUS},
        {AFTER_E5, "Ke2", "g1e2 e1e2", UKRAINIAN, TYPED_AMBIGUOUS},
        {AFTER_E5, "Кре2", "e1e2", RUSSIAN, TYPED_MOVE},
        {AFTER_E5, "Kf3", "g1f3", RUSSIAN, TYPED_MOVE},
        {AFTER_E5, "Ne2", "g1e2", RUSSIAN, TYPED_MOVE},
        {AFTER_E5, "Ke2", "e1e2", HINDI, TYPED_MOVE},
        {"4k3/8/8/8/8/8/8/4K2R w", "Rf1", "e1f1 h1f1", SPANISH, TYPED_AMBIGUOUS},
        {"4k3/8/8/8/8/8/8/4K2R w", "Rh5", "h1h5", SPANISH, TYPED_MOVE},
        {"4k3/8/8/8/8/8/8/4K2R w", "Re2", "e1e2", SPANISH, TYPED_MOVE},
        {"4kr2/8/8/8/8/8/8/4K2R w", "Rf1", "h1f1", SPANISH, TYPED_AMBIGUOUS},   /* into check */
        {"4k3/8/8/8/1b6/2N5/8/4K3 w", "Ке2", "e1e2", RUSSIAN, TYPED_AMBIGUOUS}, /* pinned */
        {"4k3/8/8/8/8/8/8/4K3 w", "Ке2", "e1e2", RUSSIAN, TYPED_MOVE},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct position pos = from_fen(rows[i].fen);
        struct utterance utterance;
        struct typed typed;
        utterance_read(rows[i].text, (struct dialect){rows[i].language, rows[i].language, true},
                       &utterance);
        utterance_match(&utterance, &pos, &typed);
        const char *moves = "";
        for (int fit = 0; fit < typed.fits.count; fit++)
            moves = scratch_printf(&scratch, "%s%s%s", moves, fit ? " " : "",
                                   uci_write(typed.fits.moves[fit], (char[UCI_SIZE]){0}));
        if (typed.verdict != rows[i].verdict || strcmp(moves, rows[i].moves) != 0 ||
            typed.letters_clash != (typed.fits.count > 1))
            fail_msg("\"%s\" has verdict %d and moves %s", rows[i].text, typed.verdict, moves);
    }
    scratch_free(&scratch);
}

#define AFTER_D5 "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq"
#define MAY_CASTLE "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"
#define MAY_PROMOTE "3r4/4P3/8/8/8/8/k7/4K3 w"
#define MAY_PASS "4k3/8/8/3pP3/8/8/8/4K3 w - d6"

TEST(other_ways_to_say_it)
{
    /* A position, a move, what must read as it, and what must be a question that offers it. */
    static const char *const rows[][4] = {
        {AFTER_D5, "exd5",
         "ed:|exd5:|e4d5:|pawn takes d5 pawn|take d5 with the pawn|takes the d5 pawn|PxP|king's "
         "pawn takes d5|xd5",
         "e4 takes queen on d5"},
        {AFTER_D5, "Nf3",
         "night to f3|kings knight to f3|“Nf3”|g1. f3|g1/f3|2Nf3|Nf3=|Nf3 +-|move my knight to f3",
         "g1xf3|Nf3:"},
        {AFTER_D5, "d4", "queen's pawn d4|d-pawn to d4|the d2 pawn to d4", ""},
        {MAY_CASTLE, "O-O",
         "castle to g1|castles g1|king castles to g1|0-0 kingside|castle O-O|castle king side|1. "
         "O-O",
         "castle my king|the king castles"},
        {MAY_CASTLE, "O-O-O", "king castles long|castle to c1|castle on the queen's side|o o o",
         "castling"},
        {MAY_PROMOTE, "exd8=Q", "edQ|exd8(Q)|pawn takes rook on d8, promotes to a queen",
         "promote to queen|promote|exd8=|exd8 promote"},
        {MAY_PASS, "exd6", "exd6+ e.p.|en passant d6|en passant|exd5 e.p.|pawn takes d5 en passant",
         ""},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        struct position pos = from_fen(rows[i][0]);
        for (int asks = 0; asks < 2; asks++) {
            char *rest = scratch_string(&scratch, rows[i][2 + asks]);
            for (const char *text; (text = strtok_r(rest, "|", &rest));) {
                struct typed typed;
                typed_read(&pos, text, ENGLISH, &typed);
                if (typed.verdict != (asks ? TYPED_AMBIGUOUS : TYPED_MOVE) ||
                    !moves_contain(&typed.fits, from_san(&pos, rows[i][1])))
                    fail_msg("\"%s\" has verdict %d", text, typed.verdict);
            }
        }
    }
}

TEST(only_a_plain_order_is_overheard)
{
    /* A language, what is an order in it, and what is a move only when said to the bot. */
    static const struct {
        enum language language;
        const char *texts[2];
    } rows[] = {
        {ENGLISH,
         {"e4|e 4|Nf3?|d4 please|Nf3, your turn|ok e4|d4 😎|knight to f3|kinght f3|I play e4|O-O "
          "pls|"
          "echo 2 echo 4|pond to d4|king's pawn two squares|castle short please|конь на f3",
          "e4 lol|e4 😂|e4 👍|e4 :)|and e4|knight to f3?|be 4|David 4|hotel 4|see for|knight on f3|"
          "the f3 knight|F-1|castle|long castle|ed|knight takes pawn|rock d4|e4 again"}},
        {RUSSIAN, {"е4|хожу е4|конём на f3", "в 4|с 4|в четыре|е4 ахах"}},
        {SPANISH, {"e4 por favor|caballo a f3", "a 4|de 4|¿e4?"}},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        for (int is_remark = 0; is_remark < 2; is_remark++) {
            char *rest = scratch_string(&scratch, rows[i].texts[is_remark]);
            for (const char *text; (text = strtok_r(rest, "|", &rest));) {
                struct utterance said;
                utterance_read(text, (struct dialect){rows[i].language, rows[i].language, true},
                               &said);
                if (said.sayings.count == 0 || said.is_unmistakable == is_remark)
                    fail_msg("\"%s\" has %d sayings", text, said.sayings.count);
            }
        }
    }
    scratch_free(&scratch);
}

TEST(the_files_of_words_are_well_formed)
{
    enum language language;
    int line;
    const char *problem = vocabulary_problem(&language, &line);
    if (problem)
        fail_msg("rules/words/%s.txt:%d: %s", language_code(language), line, problem);
}

TEST(a_malformed_line_of_words_is_told_why)
{
    static const char *const rows[][2] = {
        {"knight horse", "expected MEANING"},
        {"nite = horse", "unknown meaning"},
        {"= horse", "unknown meaning"},
        {"with with with knight = horse", "more than three"},
        {"knight =", "missing"},
        {"knight = horse,, pony", "missing"},
        {"knight = horse,", "missing"},
        {"knight = اسب، اسبم", "plain commas"},
        {"knight = horse rook = tower", "plain commas"},
        {"knight = caball\xf3", "not UTF-8"},
        {"knight = the little horse that jumps over the others", "more than 32"},
    };
    for (size_t i = 0; i < ROWS(rows); i++) {
        const char *problem = vocabulary_line_problem(rows[i][0], strlen(rows[i][0]));
        if (!problem || !strstr(problem, rows[i][1]))
            fail_msg("\"%s\": %s", rows[i][0], problem ? problem : "accepted");
    }
    const char *good = " with knight=конём, ~kon \r";
    assert_null(vocabulary_line_problem(good, strlen(good)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_move_in_every_style_reads_back_or_is_offered),
        cmocka_unit_test(any_move_is_the_one_said_or_has_a_reason),
        cmocka_unit_test(an_unknown_word_is_never_dropped),
        cmocka_unit_test(assumed_letters_ask_where_english_ones_give_another_move),
        cmocka_unit_test(only_a_plain_order_is_overheard),
        cmocka_unit_test(the_files_of_words_are_well_formed),
        cmocka_unit_test(a_malformed_line_of_words_is_told_why),
        cmocka_unit_test(other_ways_to_say_it),
        cmocka_unit_test(a_doubtful_letter_never_plays_the_other_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
