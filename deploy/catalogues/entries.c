#include "deploy/catalogues/entries.h"

#include <stddef.h>

static const struct row {
    enum phrase id; /* NO_PHRASE for a note or a section */
    struct phrase_entry entry;
} rows[] = {
#define ENTRY(name, kind, parameters, text, other)                                                 \
    {SAY_##name, {#name, kind, parameters, text, .plural = (other)}},
#define NOTE(text) {.entry.note = (text)},
#define SECTION(text) {.entry.section = (text)},
#include "bot/chat/text/phrases.def"
};

const struct phrase_entry *entries_list(void)
{
    static struct phrase_entry entries[PHRASE_COUNT];
    const char *section = NULL;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        section = rows[i].entry.section ? rows[i].entry.section : section;
        if (rows[i].id == NO_PHRASE)
            continue;
        entries[rows[i].id] = rows[i].entry;
        entries[rows[i].id].section = section;
        entries[rows[i].id].note = i > 0 ? rows[i - 1].entry.note : NULL;
    }
    return entries;
}
