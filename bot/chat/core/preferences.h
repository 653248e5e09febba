/* bot/chat/core/preferences.h - what each player, and each group, has chosen in /settings. */
#ifndef BOT_CHAT_CORE_PREFERENCES_H
#define BOT_CHAT_CORE_PREFERENCES_H

#include "bot/chat/core/request.h"
#include "bot/chat/text/reader.h"

enum preference {
    PREFER_LETTERS,
    PREFER_WORDS,
    PREFER_THEME,
    PREFER_ORIENTATION,
    PREFER_CONFIRM,
    PREFER_RULES,  /* from here on they are the chat's own; 1 is fide */
    PREFER_BOARDS, /* for groups alone */
    PREFERENCE_COUNT
};

enum { BOARDS_DELETED, BOARDS_KEPT, MAX_VALUES = LANGUAGE_COUNT };

/* A name and each value's first word are what is typed and stored, so they never change. */
struct preference_kind {
    const char *name;
    enum phrase title;
    struct preference_value {
        const char *words; /* with | between; NULL after the last value */
        enum phrase label;
    } values[MAX_VALUES + 1];
};

extern const struct preference_kind preference_kinds[PREFERENCE_COUNT];

/* The word that stands for a value. */
const char *preference_word(struct scratch *scratch, enum preference preference, int value);

/* The value that a folded word stands for; -1 if none. */
int preference_value_of(enum preference preference, const char *word);

static inline bool preference_is_chats(enum preference preference)
{
    return preference >= PREFER_RULES;
}

/* `owner` is the person or the chat. */
int preference_get(const struct request *request, enum preference preference, int64_t owner);
void preference_set(struct request *request, enum preference preference, int64_t owner, int value);

/* The defaults for person 0. */
struct reader reader_of(const struct request *request, int64_t person);

#endif
