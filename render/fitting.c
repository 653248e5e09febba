#include "render/fitting.h"

#include <limits.h>
#include <sys/param.h>
#include <utf8proc.h>

enum { VIRAMA_CLASS = 9 }; /* of the mark that binds a consonant to the next */

/* Where a label may be parted: before the characters of these indices, which rise. */
struct breaks {
    int count;
    int at[LABEL_CAPACITY];
};

static struct breaks between_letters(const struct label *label)
{
    struct breaks breaks = {0};
    for (int i = 1; i < label->length; i++) {
        const int32_t before = label->characters[i - 1];
        if (utf8proc_grapheme_break(before, label->characters[i]) && before != JOINER &&
            utf8proc_get_property(before)->combining_class != VIRAMA_CLASS)
            breaks.at[breaks.count++] = i;
    }
    return breaks;
}

/* A move stays with its number, and a sign with the word before it. */
static struct breaks between_words(const struct label *label)
{
    struct breaks breaks = {0};
    for (int i = 1, depth = 0; i < label->length; i++) {
        const int32_t *at = &label->characters[i];
        depth += isolate_step(at[-1]);
        if (depth == 0 && i > 1 && at[-1] == ' ' && at[-2] != '.' &&
            utf8proc_category(*at) != UTF8PROC_CATEGORY_PO)
            breaks.at[breaks.count++] = i;
    }
    return breaks;
}

static bool is_arabic_letter(int32_t character)
{
    return font_for(character) == FONT_ARABIC &&
           utf8proc_category(character) == UTF8PROC_CATEGORY_LO;
}

static struct label cut_at(const struct label *label, int end)
{
    struct label start = label_part(label, 0, end);
    /* In its final form, the last letter would pass for the end of a word. */
    if (end > 0 && start.length == end && is_arabic_letter(label->characters[end]))
        start.characters[start.length++] = JOINER;
    start.characters[start.length++] = ELLIPSIS;
    start.cut = true;
    return start;
}

/* The last break at which a cut fits, or 0. Halves the search, since each try may be shaped. */
static int last_fitting(struct lettering *lettering, const struct label *label,
                        struct breaks breaks, int room)
{
    int best = 0;
    for (int low = 0, high = breaks.count; low < high;) {
        const int middle = (low + high) / 2, end = breaks.at[middle];
        bool fits = end + 2 <= LABEL_CAPACITY;
        if (fits) {
            const struct label start = cut_at(label, end);
            fits = lettering_width(lettering, &start) <= room;
        }
        if (fits) {
            best = end;
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return best;
}

static void add_line(struct fitted *fitted, const struct label *label, int room, bool whole_words)
{
    struct label *line = &fitted->lines[fitted->count];
    int width = lettering_width(fitted->lettering, label);
    *line = *label;
    if (width > room) {
        int end =
            whole_words ? last_fitting(fitted->lettering, label, between_words(label), room) : 0;
        if (end == 0)
            end = last_fitting(fitted->lettering, label, between_letters(label), room);
        *line = cut_at(label, end);
        width = lettering_width(fitted->lettering, line);
    }
    fitted->widths[fitted->count++] = width;
    fitted->width = MAX(fitted->width, width);
}

static struct fitted fit_line(struct lettering *larger, struct lettering *smaller,
                              const struct label *name, int room, int height)
{
    struct fitted fitted = {.lettering =
                                lettering_fits(larger, name, room, height) ? larger : smaller};
    add_line(&fitted, name, room, false);
    return fitted;
}

struct fitted fit_name(struct assets *assets, const struct label *name, int room, int height)
{
    return fit_line(&assets->large_text, &assets->small_text, name, room, height);
}

struct fitted fit_listed_name(struct assets *assets, const struct label *name, int room, int height)
{
    return fit_line(&assets->small_text, &assets->tiny_text, name, room, height);
}

static bool ends_a_clause(const struct label *line)
{
    return line->length > 0 &&
           utf8proc_category(line->characters[line->length - 1]) == UTF8PROC_CATEGORY_PO;
}

/* After a colon or the like if both lines then fit, else where they come out most even, else as
 * late as the first line allows. 0 if even the first word is too wide. */
static int best_break(struct lettering *lettering, const struct label *note, int room)
{
    const struct breaks breaks = between_words(note);
    int best = 0, least = INT_MAX;
    for (int i = 0; i < breaks.count; i++) {
        const struct label first = label_part(note, 0, breaks.at[i]);
        const struct label second = label_part(note, breaks.at[i], note->length);
        const int upper = lettering_width(lettering, &first);
        if (upper > room)
            break;
        const int lower = lettering_width(lettering, &second);
        int cost = MAX(upper, lower) - (lower <= room && ends_a_clause(&first) ? room : 0);
        if (cost < least) {
            least = cost;
            best = breaks.at[i];
        }
    }
    return best;
}

struct fitted fit_note(struct assets *assets, const struct label *note, int room)
{
    struct fitted fitted = {.lettering = &assets->small_text};
    int second_start = 0;
    if (lettering_width(fitted.lettering, note) > room) {
        fitted.lettering = &assets->tiny_text;
        if (lettering_width(fitted.lettering, note) > room)
            second_start = best_break(fitted.lettering, note, room);
    }
    if (second_start > 0) {
        const struct label first = label_part(note, 0, second_start);
        add_line(&fitted, &first, room, true);
    }
    const struct label last = label_part(note, second_start, note->length);
    add_line(&fitted, &last, room, true);
    return fitted;
}
