/* deploy/catalogues/notation.h - a phrase as a translator writes it, turned into what
 * bot/chat/text/catalogue.h holds. */
#ifndef DEPLOY_CATALOGUES_NOTATION_H
#define DEPLOY_CATALOGUES_NOTATION_H

#include "bot/base/buffer.h"
#include "deploy/catalogues/entries.h"

/* Adds the text to `out`. Returns what is wrong with it, or NULL. */
const char *notation_compile(struct scratch *scratch, const struct phrase_entry *entry,
                             const char *text, bool is_right_to_left, struct buffer *out);

#endif
