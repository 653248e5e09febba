/* store/questions.h - the questions that a person has open in a chat. */
#ifndef STORE_QUESTIONS_H
#define STORE_QUESTIONS_H

#include "store/store.h"

struct question {
    int64_t id, chat, person;
    const char *thread;
    int64_t game;           /* what it is about, or 0 */
    bool is_distinct;       /* its answers are unlike ordinary talk */
    const char *answers;    /* in the form that bot/chat/core/question.c gives them */
    int64_t overhear_until; /* after this, an answer must be a reply */
    int64_t lapses_at;
};

struct question_list {
    struct question *questions;
    int count;
};

/* Replaces one with the same person, game and is_distinct. Returns an id that is never used again.
 */
int64_t question_save(struct store *store, const struct question *question);

/* Newest first. */
struct question_list questions_open(struct store *store, int64_t chat, int64_t person, int64_t now);

void question_stop_overhearing(struct store *store, int64_t id);
void question_remove(struct store *store, int64_t id);

#endif
