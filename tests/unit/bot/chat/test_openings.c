#include "bot/chat/game/opening_typed.h"
#include "bot/chat/game/openings.h"
#include "rules/pgn.h"
#include "tests/unit/temporary_store.h"

#include <string.h>

static struct scratch scratch;
static struct temporary_store temporary;

static int set_up(__attribute__((unused)) void **state)
{
    temporary = temporary_store_open();
    return 0;
}

static int tear_down(__attribute__((unused)) void **state)
{
    temporary_store_remove(&temporary);
    scratch_free(&scratch);
    return 0;
}

static struct record game_of(const char *pgn)
{
    struct pgn_reader reader = pgn_open(pgn, strlen(pgn));
    struct pgn_game game;
    assert_true(pgn_next(&reader, &game));
    assert_int_equal(game.problem, PGN_PLAYABLE);
    pgn_close(&reader);
    return game.record;
}

static const char *name_of_record(const struct record *record)
{
    struct request request = {.store = temporary.store, .scratch = &scratch};
    const char *name = opening_reached(&request, record).name;
    return name ? name : "";
}

static const char *name_of(const char *pgn)
{
    struct record record = game_of(pgn);
    const char *name = name_of_record(&record);
    record_free(&record);
    return name;
}

static void import(const char *pgn, const char *name)
{
    struct record record = game_of(pgn);
    opening_save(temporary.store, opening_key(&scratch, &record.now),
                 (struct opening){"A00", name});
    record_free(&record);
}

static const char *spelt(const struct catalogue *catalogue, const struct known_opening *opening)
{
    return opening ? phrases_spell(&scratch, catalogue, known_opening_name(&scratch, opening)) : "";
}

TEST(every_row_is_legal_and_has_a_position_of_its_own)
{
    for (int i = 0; i < known_opening_count; i++) {
        struct record record = known_opening_record(&known_openings[i]);
        if (known_opening_at(&record.now) != &known_openings[i])
            fail_msg("%s comes again", known_openings[i].moves);
        record_free(&record);
    }
}

TEST(a_name_goes_by_position)
{
    assert_string_equal(name_of("1. d4 e6 2. e4 d5"), "French Defense");
    assert_string_equal(name_of("1. c4 e6 2. Nc3 Nf6 3. d4 Bb4 4. a3"), "Nimzo-Indian Defense");
    assert_string_equal(name_of("1. Nf3 c5 2. e4 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6"),
                        "Sicilian Defense: Najdorf Variation");
    assert_string_equal(name_of("1. h3 a6"), "");
}

TEST(the_more_exact_name_wins)
{
    import("1. e4 c5 2. Nf3", "Sicilian Defense: Knight Line");
    import("1. e4 c5 2. c3", "Sicilian Defense");
    import("1. d4 d5", "Double Queen's Pawn");
    assert_string_equal(name_of("1. e4 c5 2. Nf3"), "Sicilian Defense: Knight Line");
    assert_string_equal(name_of("1. e4 c5 2. Nf3 d6"), "Sicilian Defense: Knight Line");
    assert_string_equal(name_of("1. e4 c5 2. c3"), "Sicilian Defense: Alapin Variation");
    assert_string_equal(name_of("1. d4 d5"), "Double Queen's Pawn");
    assert_string_equal(name_of("1. d4 d5 2. c4"), "Queen's Gambit");
}

TEST(every_name_can_be_typed_as_it_is_shown)
{
    int wrong = 0;
    for (int i = 0; i < known_opening_count; i++) {
        const struct known_opening *row = &known_openings[i];
        if (i > 0 && row->family == row[-1].family && row->variation == row[-1].variation)
            continue;
        for (const struct catalogue *in = catalogues; in < catalogues + catalogue_count; in++) {
            const char *name = spelt(in, row), *end = "";
            const struct known_opening *found = opening_typed(&scratch, name, &end);
            /* The London System is a family, and in its main line a variation. */
            if (!found || *end || (found != row && found->variation != row->family)) {
                print_error("%s: %s is read as %s\n", in->code, name, spelt(in, found));
                wrong++;
            }
        }
    }
    assert_int_equal(wrong, 0);
}

TEST(names_as_people_type_them)
{
    static const char *const rows[][3] = {
        {"najdorf", "Sicilian Defense: Najdorf Variation", ""},
        {"Najdorf Sicilian 3", "Sicilian Defense: Najdorf Variation", "3"},
        {"найдорф", "Sicilian Defense: Najdorf Variation", ""},
        {"the sicilian defence black", "Sicilian Defense", "black"},
        {"сицилианская", "Sicilian Defense", ""},
        {"sizilianisch", "Sicilian Defense", ""},
        {"siciliana negras", "Sicilian Defense", "negras"},
        {"caro kann", "Caro-Kann Defense", ""},
        {"caro", "Caro-Kann Defense", ""},
        {"nimzo black", "Nimzo-Indian Defense", "black"},
        {"qgd", "Queen's Gambit Declined", ""},
        {"queens gambit", "Queen's Gambit", ""},
        {"queen’s gambit declined", "Queen's Gambit Declined", ""},
        {"kings indian", "King's Indian Defense", ""},
        {"kings indian attack", "King's Indian Attack", ""},
        {"vienna", "Vienna Game", ""},
        {"vienna gambit", "Vienna Game: Vienna Gambit", ""},
        {"london", "Queen's Pawn Game: London System", ""},
        {"english", "English Opening", ""},
        {"spanish", "Ruy Lopez", ""},
        {"russian game", "Petrov's Defense", ""},
        {"petroff", "Petrov's Defense", ""},
        {"grunfeld", "Grünfeld Defense", ""},
        {"reti", "Réti Opening", ""},
        {"benko", "Benko Gambit", ""},
        {"french exchange", "French Defense: Exchange Variation", ""},
        {"fried liver", "Italian Game: Fried Liver Attack", ""}};
    for (size_t i = 0; i < ROWS(rows); i++) {
        const char *end = "";
        assert_string_equal(spelt(IN_ENGLISH, opening_typed(&scratch, rows[i][0], &end)),
                            rows[i][1]);
        assert_string_equal(end, rows[i][2]);
    }
    static const char *const others[] = {"",     "?",      "gambit", "the opening", "queen", "king",
                                         "pawn", "friend", "blitz",  "bongcloud",   "sic",   "9"};
    for (size_t i = 0; i < ROWS(others); i++)
        assert_string_equal(
            spelt(IN_ENGLISH, opening_typed(&scratch, others[i], &(const char *){0})), "");
}

/* Skips the test if the file is not in the public data folder. */
static char *read_shared(const char *name)
{
    const char *folder = getenv("CHATMATE_SHARED");
    FILE *file = fopen(scratch_join(&scratch, folder ? folder : "../shared", "/data/", name), "r");
    char *text = NULL;
    if (!file) {
        skip();
        return NULL;
    }
    assert_true(getdelim(&text, &(size_t){0}, '\0', file) > 0);
    fclose(file);
    return scratch_adopt(&scratch, text, free);
}

enum { MOST_STANDARD_NAMES = 5000, HELD_OUT_EVERY = 3 };

static struct standard_name {
    uint64_t identity;
    const char *name;
} standard[MOST_STANDARD_NAMES];
static size_t standard_count;

static int by_identity(const void *a, const void *b)
{
    const struct standard_name *first = a, *second = b;
    return (first->identity > second->identity) - (first->identity < second->identity);
}

static void read_standard(void)
{
    for (const char *volume = "abcde"; *volume; volume++) {
        char *rest = read_shared(scratch_printf(&scratch, "openings/%c.tsv", *volume));
        strsep(&rest, "\n");
        while (rest && *rest) {
            strsep(&rest, "\t");
            const char *name = strsep(&rest, "\t");
            struct record record = game_of(strsep(&rest, "\n"));
            assert_true(standard_count < MOST_STANDARD_NAMES);
            standard[standard_count++] =
                (struct standard_name){position_identity(&record.now), name};
            record_free(&record);
        }
    }
    qsort(standard, standard_count, sizeof *standard, by_identity);
}

static const char *standard_name_of(const struct record *record)
{
    const char *name = "";
    struct position pos = record->start;
    for (int ply = 0; ply <= record->plies; ply++) {
        if (ply > 0)
            position_play(&pos, record->moves[ply - 1]);
        const struct standard_name *found =
            bsearch(&(struct standard_name){.identity = position_identity(&pos)}, standard,
                    standard_count, sizeof *standard, by_identity);
        name = found ? found->name : name;
    }
    return name;
}

static const char *family_of(const char *name)
{
    return scratch_copy(&scratch, name, strcspn(name, ":"));
}

/* The held-out games had no part in writing the table, so their misses are not printed. */
TEST(nine_games_in_ten_get_the_family_that_lichess_gives)
{
    static const char *const files[] = {"games/lichess-2025-05.pgn",
                                        "games/lichess-export-1000.pgn"};
    int games[2] = {0}, right[2] = {0};
    read_standard();
    for (size_t i = 0; i < ROWS(files); i++) {
        const char *text = read_shared(files[i]);
        struct pgn_reader reader = pgn_open(text, strlen(text));
        for (struct pgn_game game; pgn_next(&reader, &game); record_free(&game.record)) {
            int number = games[0] + games[1] + 1;
            bool is_held_out = number % HELD_OUT_EVERY == 0;
            const char *ours = family_of(name_of_record(&game.record));
            const char *theirs = family_of(standard_name_of(&game.record));
            games[is_held_out]++;
            if (strcmp(ours, theirs) == 0)
                right[is_held_out]++;
            else if (!is_held_out)
                print_message("game %d: %s, not %s\n", number, theirs, ours);
        }
        pgn_close(&reader);
    }
    print_message("right: %d of %d, and %d of %d held out\n", right[0], games[0], right[1],
                  games[1]);
    for (int part = 0; part < 2; part++)
        assert_true(games[part] > 400 && 10 * right[part] >= 9 * games[part]);
}

#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_STORE(every_row_is_legal_and_has_a_position_of_its_own),
        WITH_STORE(a_name_goes_by_position),
        WITH_STORE(the_more_exact_name_wins),
        WITH_STORE(every_name_can_be_typed_as_it_is_shown),
        WITH_STORE(names_as_people_type_them),
        WITH_STORE(nine_games_in_ten_get_the_family_that_lichess_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
