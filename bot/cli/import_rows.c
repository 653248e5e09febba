#include "bot/cli/import_rows.h"

#include "bot/base/text.h"
#include "bot/chat/game/openings.h"
#include "bot/chat/game/puzzle_themes.h"
#include "bot/chat/text/pgn_error.h"
#include "rules/pgn.h"
#include "rules/uci.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_ID = 32,
    MADE_UP_ID = 10,
    LONGEST_NAME = 160,
    LONGEST_PUZZLE = 100,
    LONGEST_QUOTE = 20
};

/* Spreadsheets write 1736 as "1,736", "1 736", "1736,0" or "1.736E+03". -1 for anything else. */
static int read_rating(const char *text)
{
    char *end = NULL;
    double exact = strtod(text, &end);
    if (!*end && exact >= 100 && exact <= HIGHEST_PUZZLE_RATING)
        return (int)lround(exact);
    int rating = 0;
    for (; *text && rating <= HIGHEST_PUZZLE_RATING; text++) {
        size_t zeros = strspn(text + 1, "0");
        if (isdigit((unsigned char)*text))
            rating = 10 * rating + *text - '0';
        else if (rating >= 100 && strchr(".,", *text) && !text[1 + zeros])
            break;
        else if (rating == 0 || rating > 9 || !strchr(".,' ", *text) ||
                 strspn(text + 1, "0123456789") != 3)
            return -1;
    }
    return rating > 0 && rating <= HIGHEST_PUZZLE_RATING ? rating : -1;
}

/* The same puzzle always gets the same id, so importing it again replaces it. Ids are spread over
 * Lichess's characters, as /puzzle's draw expects, and are longer than any of theirs. */
static const char *made_up_id(struct scratch *scratch, const struct puzzle *puzzle)
{
    static const char characters[] =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    uint64_t hash = 0xcbf29ce484222325; /* FNV-1a */
    for (const char *next = scratch_join(scratch, puzzle->fen, puzzle->moves); *next; next++)
        hash = (hash ^ (unsigned char)*next) * 0x100000001b3;
    char *id = scratch_alloc(scratch, MADE_UP_ID + 1);
    for (int i = 0; i < MADE_UP_ID; i++, hash /= sizeof characters - 1)
        id[i] = characters[hash % (sizeof characters - 1)];
    return id;
}

static const char *read_puzzle(struct scratch *scratch, const char *const *cells,
                               struct import_row *out)
{
    struct position pos;
    out->puzzle =
        (struct puzzle){cells[0], cells[1], cells[2], read_rating(cells[3]), .themes = cells[4]};
    if (!*out->puzzle.id)
        out->puzzle.id = made_up_id(scratch, &out->puzzle);
    enum fen_error error = fen_read(out->puzzle.fen, &pos);
    if (error != FEN_OK)
        return scratch_printf(scratch, "bad FEN: %s", fen_error_text(error));
    int plies = 0;
    char *rest = scratch_string(scratch, out->puzzle.moves);
    for (const char *uci; (uci = strtok_r(rest, " ", &rest)); plies++) {
        struct move move;
        if (!uci_read(&pos, uci, &move))
            return scratch_printf(scratch, "move %d, \"%s\", is not a legal move in UCI form",
                                  plies + 1, text_clean(scratch, uci, LONGEST_QUOTE));
        position_play(&pos, move);
    }
    if (plies % 2 != 0 || plies > LONGEST_PUZZLE)
        return "the moves must begin with the opponent's, end with the solver's, and be at most "
               "100";
    if (out->puzzle.rating < 0)
        return scratch_printf(scratch, "the rating \"%s\" is not a whole number from 1 to %d",
                              text_clean(scratch, cells[3], LONGEST_QUOTE), HIGHEST_PUZZLE_RATING);
    out->puzzle = puzzle_with_themes(scratch, out->puzzle);
    return strlen(out->puzzle.id) > LONGEST_ID ? "the id is too long" : NULL;
}

static const char *read_opening(struct scratch *scratch, const char *const *cells,
                                struct import_row *out)
{
    char *eco = scratch_string(scratch, cells[0]);
    eco[0] = (char)toupper((unsigned char)eco[0]);
    if (!strchr("ABCDE", eco[0]) || strspn(eco + 1, "0123456789") != 2 || strlen(eco) > 4)
        return scratch_printf(scratch, "\"%s\" is not an ECO code such as B20",
                              text_clean(scratch, cells[0], LONGEST_QUOTE));
    out->opening = (struct opening){eco, text_clean(scratch, cells[1], LONGEST_NAME)};

    const char *problem = "there are no moves in algebraic notation, such as 1. e4 c5";
    struct pgn_game game;
    struct pgn_reader reader = pgn_open(cells[2], strlen(cells[2]));
    if (pgn_next(&reader, &game)) {
        if (game.problem != PGN_PLAYABLE || game.record.plies > 0)
            problem = phrases_spell(scratch, IN_ENGLISH, pgn_error_text(scratch, &game));
        out->position = opening_key(scratch, &game.record.now);
        record_free(&game.record);
    }
    pgn_close(&reader);
    return problem;
}

static void save_puzzle(struct store *store, const struct import_row *entry)
{
    puzzle_save(store, &entry->puzzle);
}

static void save_opening(struct store *store, const struct import_row *entry)
{
    opening_save(store, entry->position, entry->opening);
}

const struct import_kind *import_kind_named(const char *name)
{
    static const struct import_kind kinds[] = {
        {"puzzles",
         {{"PuzzleId", "FEN", "Moves", "Rating", "Themes"}, 4, true, true},
         read_puzzle,
         save_puzzle,
         puzzles_count},
        {"openings",
         {{"eco", "name", "pgn"}, 3, false, false},
         read_opening,
         save_opening,
         openings_count}};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (strcmp(name, kinds[i].name) == 0)
            return &kinds[i];
    return NULL;
}
