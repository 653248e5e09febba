#include "bot/telegram/split.h"

#include "bot/base/text.h"

#include <string.h>

static const char paired[] = MARK_BOLD MARK_CODE MARK_BLOCK;

/* The length in bytes of what must stay together. */
static size_t piece_size(const char *markup)
{
    size_t size = 1;
    if (*markup == MARK_COMMAND[0])
        return size + strspn(markup + 1, "abcdefghijklmnopqrstuvwxyz");
    for (int marks = *markup == MARK_MENTION[0] ? 2 : 0; marks > 0 && markup[size]; size++)
        marks -= markup[size] == MARK_MENTION[0];
    while ((markup[size] & 0xc0) == 0x80)
        size++;
    return size;
}

static const char *find_cut(const char *markup, struct markup_style style, size_t most_units)
{
    struct scratch scratch = {0};
    const char *next = markup, *line_end = NULL, *space = NULL;
    for (size_t units = 0; *next; next += piece_size(next)) {
        const char *piece = scratch_copy(&scratch, next, piece_size(next));
        if (units > most_units / 2) { /* else the part would be a stub */
            line_end = *next == '\n' ? next : line_end;
            space = *next == ' ' ? next : space;
        }
        units += text_units(markup_write(&scratch, piece, &style));
        if (units > most_units && next > markup)
            break;
    }
    scratch_free(&scratch);
    return !*next ? next : line_end ? line_end : space ? space : next;
}

const char *split_off(struct scratch *scratch, const char **markup, struct markup_style style,
                      size_t most_units)
{
    const char *start = *markup;
    *markup = NULL;
    if (text_units(markup_write(scratch, start, &style)) <= most_units)
        return start;
    const char *cut = find_cut(start, style, most_units);
    char opening[sizeof paired] = "", closing[sizeof paired] = "";
    size_t depth = 0;
    for (const char *next = start; next < cut; next++) {
        if (depth > 0 && *next == opening[depth - 1])
            opening[--depth] = '\0';
        else if (strchr(paired, *next) && !strchr(opening, *next))
            opening[depth++] = *next;
    }
    for (size_t i = 0; i < depth; i++)
        closing[i] = opening[depth - 1 - i];
    if (cut[strspn(cut, " \n" MARK_BOLD MARK_CODE MARK_BLOCK)])
        *markup = scratch_join(scratch, opening, cut + (*cut == ' ' || *cut == '\n'));
    return scratch_join(scratch, scratch_copy(scratch, start, (size_t)(cut - start)), closing);
}
