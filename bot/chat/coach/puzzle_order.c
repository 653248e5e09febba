#include "bot/chat/coach/puzzle_order.h"

#include "bot/base/text_key.h"
#include "bot/chat/game/puzzle_themes.h"
#include "bot/chat/play/puzzle_attempt.h"

#include <stdlib.h>
#include <string.h>

enum { EASIER_BY = 300, LOWEST_ASKED = 100 };

/* 0 if the words name none. */
static int rating_named(const char *words, int own)
{
    if (phrase_has_word(SAY_WORDS_MEDIUM, words))
        return own;
    if (phrase_has_word(SAY_WORDS_EASY, words) || phrase_has_word(SAY_WORDS_HARD, words))
        return own + (phrase_has_word(SAY_WORDS_EASY, words) ? -EASIER_BY : EASIER_BY);
    char *end = NULL;
    long number = strtol(words, &end, 10);
    return !*end && number >= LOWEST_ASKED && number <= HIGHEST_PUZZLE_RATING ? (int)number : 0;
}

static bool is_filler(const char *words)
{
    return phrase_has_word(SAY_WORDS_AROUND_OPTIONS, words) ||
           phrase_has_word(SAY_WORDS_PUZZLE, words) || phrase_has_word(SAY_WORDS_POLITE, words);
}

/* Cuts `words` down to its longest beginning that means something. False if none does. */
static bool cut_to_option(char *words, int own, struct puzzle_order *out)
{
    for (;;) {
        *out = (struct puzzle_order){rating_named(words, own), motifs_typed(words)};
        if (out->rating || out->motifs || is_filler(words))
            return true;
        char *gap = strrchr(words, ' ');
        if (!gap)
            return false;
        *gap = '\0';
    }
}

const char *puzzle_order_read(struct request *request, struct puzzle_order *out)
{
    char key[TEXT_KEY_SIZE];
    const char *typed = request->action.words, *rest = text_key(typed, key);
    int own = puzzle_rating_now(request).rating;
    *out = (struct puzzle_order){0};
    for (bool has_more = *typed; has_more; has_more = *rest) {
        struct puzzle_order option;
        char *words = scratch_string(request->scratch, rest);
        if (!*words || !cut_to_option(words, own, &option))
            return say(request, SAY_BAD_PUZZLE_OPTION, quoted(request, typed));
        if ((option.rating && out->rating && option.rating != out->rating) ||
            (option.motifs && out->motifs && option.motifs != out->motifs))
            return say(request, SAY_OPTIONS_CLASH, quoted(request, words));
        out->rating = option.rating ? option.rating : out->rating;
        out->motifs |= option.motifs;
        rest += strlen(words);
        rest += *rest == ' ';
    }
    out->rating = out->rating ? out->rating : own;
    return NULL;
}
