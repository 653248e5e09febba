#include "bot/chat/game/puzzle_themes.h"

#include "bot/base/markup.h"
#include "bot/chat/text/phrases.h"

#include <ctype.h>
#include <string.h>

enum { CAUGHT_UP_A_CALL = 200, ANY_MATE = MOTIF_MATE_IN_1 | MOTIF_MATE_IN_2 | MOTIF_MATE_IN_3 };

static bool is_a_name(const char *word)
{
    const char *end = word;
    while (isalnum((unsigned char)*end))
        end++;
    return isalpha((unsigned char)*word) && !*end;
}

static const char *names_among(struct scratch *scratch, const char *text)
{
    char names[LONGEST_THEMES + 1], *rest = scratch_string(scratch, text);
    size_t size = 0;
    for (const char *word; (word = strtok_r(rest, " ,;|[]'\"", &rest));) {
        size_t length = strlen(word);
        if (!is_a_name(word) || size + (size > 0) + length > LONGEST_THEMES)
            continue;
        if (size > 0)
            names[size++] = ' ';
        memcpy(names + size, word, length + 1);
        size += length;
    }
    return size > 0 ? scratch_string(scratch, names) : "";
}

struct puzzle puzzle_with_themes(struct scratch *scratch, struct puzzle puzzle)
{
    puzzle.themes = puzzle.themes ? names_among(scratch, puzzle.themes) : "";
    if (*puzzle.themes) {
        puzzle.motifs = motifs_named(puzzle.themes);
        return puzzle;
    }
    puzzle.motifs = motifs_of_puzzle(puzzle.fen, puzzle.moves);
    for (unsigned motif = 1; motif <= puzzle.motifs; motif <<= 1)
        if (puzzle.motifs & motif)
            puzzle.themes = scratch_printf(scratch, "%s%s%s", puzzle.themes,
                                           *puzzle.themes ? " " : "", motif_name(motif));
    return puzzle;
}

bool puzzles_catch_up_on_themes(struct store *store)
{
    struct scratch scratch = {0};
    struct puzzle_list list = puzzles_take_unchecked(store, CAUGHT_UP_A_CALL);
    for (int i = 0; i < list.count; i++) {
        if (list.puzzles[i].themes)
            continue;
        struct puzzle themed = puzzle_with_themes(&scratch, list.puzzles[i]);
        puzzle_save_themes(store, &themed);
    }
    scratch_free(&scratch);
    return list.count > 0;
}

unsigned motifs_typed(const char *text)
{
    for (unsigned i = 0; i < MOTIF_COUNT; i++)
        if (phrase_has_word(phrase_for(SAY_MOTIF_FORK, i), text) ||
            phrase_has_word(phrase_for(SAY_WORDS_FORK, i), text))
            return 1U << i;
    if (phrase_has_word(SAY_WORDS_ANY_MATE, text))
        return ANY_MATE;
    return strpbrk(text, " ,") ? 0 : motifs_named(text);
}

const char *motifs_word(unsigned motifs)
{
    if (motifs == ANY_MATE)
        return "mate";
    return motifs ? motif_name(motifs) : NULL;
}

const char *motifs_text(struct scratch *scratch, unsigned motifs)
{
    const char *text = NULL;
    for (unsigned i = 0; i < MOTIF_COUNT; i++)
        if (motifs & 1U << i)
            text = markup_join(scratch, text, ", ", phrase_plain(phrase_for(SAY_MOTIF_FORK, i)));
    return text;
}
