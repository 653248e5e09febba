/* bot/base/command_mark.h - telling a command from other text, as phones deliver it.
 * A command that is copied from right-to-left text brings invisible marks along, and keyboards
 * have other slashes than ours.
 *     command_heard(scratch, "／ play", "/", true)      gives "/play" */
#ifndef BOT_BASE_COMMAND_MARK_H
#define BOT_BASE_COMMAND_MARK_H

#include "store/scratch.h"

#include <stdbool.h>

/* A copy without the invisible marks that set a direction of writing. Joiners stay. */
const char *without_direction_marks(struct scratch *scratch, const char *text);

/* Past such marks and white space. */
const char *first_visible(const char *text);

/* `text` without direction marks, and starting with "/" and a name if it is a command. That is one
 * of `prefixes` and an ASCII letter. In a private chat, where all is said to the bot, the prefix
 * may be a look-alike, spaces may follow it, and the letter may be of any script. */
const char *command_heard(struct scratch *scratch, const char *text, const char *prefixes,
                          bool is_private);

/* Whether `heard`, from command_heard, is a command whose words are passed on to a person, so that
 * its mentions must stay in it. */
bool command_keeps_mentions(const char *heard);

/* Whether `heard` is a command that names two people. */
bool command_names_two(const char *heard);

#endif
