/* bot/base/markup.h - styled text that belongs to no platform.
 * Styles are marked by control characters. text_clean takes those out of everything that comes
 * from outside, so a name can be put into markup as it is, and stays text.
 *     markup_write(scratch, MARK_BOLD "e4" MARK_BOLD, &(struct markup_style){.html = true}) */
#ifndef BOT_BASE_MARKUP_H
#define BOT_BASE_MARKUP_H

#include "store/scratch.h"

#include <stdbool.h>

/* These are stored with queued replies, so they never change. The first three come in pairs. */
#define MARK_BOLD "\001"
#define MARK_CODE "\002"
#define MARK_BLOCK "\003"   /* lines in a fixed-width font */
#define MARK_COMMAND "\004" /* before a command's name, in place of its prefix */
#define MARK_MENTION "\005" /* before an address, between it and a name, and after the name */

struct markup_style {
    bool html;                  /* else plain text, with the styles dropped */
    const char *command_prefix; /* "/" if NULL */
    const char *command_suffix; /* such as "@somebot"; may be NULL */
    const char *mention_url;    /* in HTML, what comes before a person's address */
    const char *line_break;     /* in place of a line end outside a block; may be NULL */
};

/* A person's name, in a form that notifies them. The address is cleaned, since on Matrix a message
 * can give any text as one. */
const char *markup_mention(struct scratch *scratch, const char *address, const char *name);

const char *markup_write(struct scratch *scratch, const char *markup,
                         const struct markup_style *style);

/* Joins two texts by `separator`. If one is NULL, returns the other. */
const char *markup_join(struct scratch *scratch, const char *first, const char *separator,
                        const char *second);

/* `block` in fixed-width letters, with `text` on the line below. */
const char *markup_under_block(struct scratch *scratch, const char *block, const char *text);

/* The address of the first person mentioned, moving *markup past it; NULL if there is none. */
const char *markup_next_mention(struct scratch *scratch, const char **markup);

#endif
