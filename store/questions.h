/* store/questions.h - the one question that a person has open in a chat. */
#ifndef STORE_QUESTIONS_H
#define STORE_QUESTIONS_H

#include "store/store.h"

struct question {
    int64_t id, chat, person;
    const char *answers;    /* in the form that bot/chat/question.c gives them */
    int64_t overhear_until; /* after this, an answer in a group must be addressed to the bot */
    int64_t lapses_at;
};

/* Replaces the person's question before. Returns an id that is never used again. */
int64_t question_save(struct store *store, const struct question *question);

/* False if the person has none open in that chat. */
bool question_get(struct store *store, int64_t chat, int64_t person, int64_t now,
                  struct question *out);

void question_stop_overhearing(struct store *store, int64_t id);
void question_remove(struct store *store, int64_t id);

#endif
