/* bot/telegram/inline_state.h - what an inline message shows, which Telegram never tells.
 * It is stored, for at least 90 days after it last changed. */
#ifndef BOT_TELEGRAM_INLINE_STATE_H
#define BOT_TELEGRAM_INLINE_STATE_H

#include "bot/telegram/api.h"

/* These numbers are stored. A photo can never become text again. */
enum inline_form {
    INLINE_TEXT,
    INLINE_TEXT_FOR_GOOD, /* Telegram has refused to make it a photo */
    INLINE_MAYBE_PHOTO,   /* an edit that would make it one has gone out */
    INLINE_PHOTO,
};

struct inline_state {
    enum inline_form form;
    const char *diagram; /* its board as text; NULL if it has none */
    const char *file_id; /* the same as a picture; may be NULL */
};

/* Zeroed for a message that is not known. The strings live in `scratch`. */
struct inline_state inline_state_load(struct account account, struct scratch *scratch,
                                      const char *id);

/* Commits it, unless nothing has changed. False after logging a failure. */
bool inline_state_save(struct account account, const char *id, const struct inline_state *state);

#endif
