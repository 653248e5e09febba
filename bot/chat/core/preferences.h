/* bot/chat/core/preferences.h - what each player, and each group, has chosen in /settings. */
#ifndef BOT_CHAT_CORE_PREFERENCES_H
#define BOT_CHAT_CORE_PREFERENCES_H

#include "bot/chat/core/language.h"
#include "bot/chat/text/reader.h"

enum preference {
    PREFER_LANGUAGE, /* the value is an index into `catalogues` */
    PREFER_LETTERS,
    PREFER_WORDS,
    PREFER_PICTURES,
    PREFER_THEME,
    PREFER_ORIENTATION,
    PREFER_CONFIRM,
    PREFER_WARNINGS,
    PREFER_RULES, /* 1 is fide */
    PREFER_BOARDS,
    PREFER_TOPIC, /* which one it is, bot/chat/core/topic.h keeps */
    PREFERENCE_COUNT
};

enum { WARNINGS_ON, WARNINGS_OFF };
enum { PICTURES_ON, PICTURES_OFF };
enum { BOARDS_DELETED, BOARDS_KEPT, BOARDS_QUIET };
enum { TOPIC_ANY, TOPIC_HERE };
enum { MAX_VALUES = LANGUAGE_COUNT, AUTOMATIC = -2 /* to set: no choice at all */ };

/* A name and each value's first word are what is typed and stored, so they never change. */
struct preference_kind {
    const char *name;
    enum phrase title;
    enum { OF_PERSON, OF_CHAT, OF_GROUP, OF_GROUP_OR_PERSON } owner;
    bool follows_language; /* until it is chosen */
    struct preference_value {
        const char *words; /* with | between; NULL after the last value */
        enum phrase label;
    } values[MAX_VALUES + 1];
};

extern const struct preference_kind preference_kinds[PREFERENCE_COUNT];

/* The word that stands for a value; NULL past the last. */
const char *preference_word(struct scratch *scratch, enum preference preference, int value);
const char *preference_label(struct scratch *scratch, enum preference preference, int value);

/* The value that a folded word stands for; -1 if none. */
int preference_value_of(enum preference preference, const char *word);

/* Whether, in the request's chat, it is the chat's and not the sender's. */
bool preference_is_chats(const struct request *request, enum preference preference);

/* `owner` is the person or the chat. */
int preference_get(const struct request *request, enum preference preference, int64_t owner);

/* For the sender, or the request's chat: what is in effect, chosen or not. */
int preference_here(const struct request *request, enum preference preference);
void preference_set(struct request *request, enum preference preference, int value);

/* 0 for no game. */
void preference_flip(struct request *request, int64_t game);

/* The defaults for person 0. */
struct reader reader_of(const struct request *request, int64_t person);

#endif
