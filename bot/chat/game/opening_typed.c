#include "bot/chat/game/opening_typed.h"

#include "bot/base/text_key.h"

#include <string.h>

enum { MOST_WORDS = 10, SHORTEST_STEM = 4, SHORT_ENDING = 2 };

enum likeness { UNLIKE, SAME_STEM, SAME_WORD };

/* Short and other names that are in no translation, as keys. */
static const struct {
    enum phrase family;
    const char *keys;
} nicknames[] = {
    {SAY_OPENING_CARO_KANN, "caro|carokann"},
    {SAY_OPENING_SCANDINAVIAN, "scandi"},
    {SAY_OPENING_RUY_LOPEZ, "ruy|spanish|испанка"},
    {SAY_OPENING_PETROV, "russian|петрова"},
    {SAY_OPENING_QUEENS_GAMBIT_ACCEPTED, "qga"},
    {SAY_OPENING_QUEENS_GAMBIT_DECLINED, "qgd"},
    {SAY_OPENING_NIMZO_INDIAN, "nimzo"},
    {SAY_OPENING_GRUNFELD, "gruenfeld"},
    {SAY_OPENING_BENKO, "volga"},
    {SAY_OPENING_POLISH, "orangutan"},
};

/* A word here is part of a key, or of a list of keys, and ends at a space or a bar. */
static size_t length_of(const char *word)
{
    return strcspn(word, " |");
}

/* NULL after the last word of a key. */
static const char *word_after(const char *word)
{
    word += length_of(word);
    return *word == ' ' ? word + 1 : NULL;
}

static const char *key_after(const char *key)
{
    const char *bar = strchr(key, '|');
    return bar ? bar + 1 : NULL;
}

static bool continues_a_letter(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static size_t letters_in(const char *text, size_t bytes)
{
    size_t letters = 0;
    for (size_t i = 0; i < bytes; i++)
        letters += !continues_a_letter(text[i]);
    return letters;
}

/* "Найдорф" has the stem of "Найдорфа", and "Sizilianisch" that of "Sizilianische". */
static enum likeness likeness(const char *a, const char *b)
{
    size_t shared = 0;
    while (a[shared] == b[shared] && a[shared] && a[shared] != ' ' && a[shared] != '|')
        shared++;
    if (shared == 0)
        return UNLIKE;
    size_t rest_a = length_of(a + shared), rest_b = length_of(b + shared);
    if (rest_a + rest_b == 0)
        return SAME_WORD;
    size_t stem = letters_in(a, shared) - continues_a_letter(a[shared]);
    size_t longest = stem + (stem / 2 > SHORT_ENDING ? stem / 2 : SHORT_ENDING);
    return stem >= SHORTEST_STEM && letters_in(a, shared + rest_a) <= longest &&
                   letters_in(b, shared + rest_b) <= longest
               ? SAME_STEM
               : UNLIKE;
}

static enum likeness likeness_in_key(const char *word, const char *key)
{
    enum likeness best = UNLIKE;
    for (; key; key = word_after(key)) {
        enum likeness found = likeness(word, key);
        best = found > best ? found : best;
    }
    return best;
}

static enum likeness likeness_in_keys(const char *word, const char *keys)
{
    enum likeness best = UNLIKE;
    for (const char *key = keys; key; key = key_after(key)) {
        enum likeness found = likeness_in_key(word, key);
        best = found > best ? found : best;
    }
    return best;
}

static bool is_optional(const char *word)
{
    return likeness_in_keys(word, phrase_words(SAY_WORDS_IN_OPENINGS)) == SAME_WORD;
}

/* Whether `typed` has every word that the name needs in some language. */
static bool has_name(const char *typed, const char *keys)
{
    for (const char *key = keys; key; key = key_after(key)) {
        const char *word = key;
        while (word && (likeness_in_key(word, typed) != UNLIKE || is_optional(word)))
            word = word_after(word);
        if (!word)
            return true;
    }
    return false;
}

/* 0 unless `typed` names the opening and says nothing else. */
static int fit(const char *typed, const char *family_keys, const char *variation_keys)
{
    int total = 0;
    for (const char *word = typed; word; word = word_after(word)) {
        enum likeness family = likeness_in_keys(word, family_keys);
        enum likeness variation = likeness_in_keys(word, variation_keys);
        if (family == UNLIKE && variation == UNLIKE && !is_optional(word))
            return 0;
        total += (int)(family > variation ? family : variation);
    }
    return has_name(typed, *variation_keys ? variation_keys : family_keys) ? total : 0;
}

static const char *keys_of(struct scratch *scratch, enum phrase family)
{
    for (size_t i = 0; i < sizeof nicknames / sizeof *nicknames; i++)
        if (nicknames[i].family == family)
            return scratch_join(scratch, phrase_words(family), "|", nicknames[i].keys);
    return phrase_words(family);
}

/* "queen" alone is not the Queen's Gambit. */
static bool is_a_piece(const char *typed)
{
    for (enum piece piece = PAWN; piece <= KING; piece++)
        if (is_one_of(typed, phrase_words(phrase_for(SAY_WORDS_PAWN, piece))))
            return true;
    return false;
}

static const struct known_opening *best_fit(struct scratch *scratch, const char *typed)
{
    const struct known_opening *best = NULL;
    int most = 0;
    for (int i = 0; i < known_opening_count; i++) {
        const struct known_opening *row = &known_openings[i];
        bool is_main_line =
            i == 0 || row->family != row[-1].family || row->variation != row[-1].variation;
        int found = is_main_line
                        ? fit(typed, keys_of(scratch, row->family), phrase_words(row->variation))
                        : 0;
        if (found > most) {
            most = found;
            best = row;
        }
    }
    return best;
}

const struct known_opening *opening_typed(struct scratch *scratch, const char *text,
                                          const char **end)
{
    const struct known_opening *longest = NULL;
    const char *next = text;
    for (int words = 0; words < MOST_WORDS && *next; words++) {
        next += strcspn(next, " ");
        next += *next == ' ';
        char typed[TEXT_KEY_SIZE];
        text_key(scratch_copy(scratch, text, (size_t)(next - text)), typed);
        const struct known_opening *found =
            *typed && !is_a_piece(typed) ? best_fit(scratch, typed) : NULL;
        if (found) {
            longest = found;
            *end = next;
        }
    }
    return longest;
}
