/* deploy/catalogues/entries.h - the list of bot/chat/text/phrases.def, as data for the build. */
#ifndef DEPLOY_CATALOGUES_ENTRIES_H
#define DEPLOY_CATALOGUES_ENTRIES_H

#include "bot/chat/text/phrases.h"

enum { IS_SHOWN = 1, IS_TYPED = 2 }; /* with neither, it is the same in every language */

struct phrase_entry {
    const char *name;
    unsigned kind;
    const char *parameters, *text;
    const char *plural;         /* NULL if it has no count */
    const char *section, *note; /* the note may be NULL */
};

/* By enum phrase. The array is static. */
const struct phrase_entry *entries_list(void);

#endif
