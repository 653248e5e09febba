/* bot/base/first_name.h - the part of a person's name that a stranger may see.
 * It allows what names are made of, and does not try to list what links and numbers look like. */
#ifndef BOT_BASE_FIRST_NAME_H
#define BOT_BASE_FIRST_NAME_H

#include "store/scratch.h"

enum { LONGEST_FIRST_NAME = 20 }; /* characters */

/* The first word of `name`, which has been through text_clean, less any emoji around it. NULL if
 * that has more than letters, hyphens and apostrophes, is too long, or spells the person's `handle`
 * (up to a colon), which may be NULL. */
const char *first_name_of(struct scratch *scratch, const char *name, const char *handle);

#endif
