/* bot/chat/core/question.h - asking the sender to choose, by a button or by a plain answer.
 * Each answer stands for an action. The actions stay in the store, and a button carries only the
 * question's id and its own number, so nobody else can answer, and no one twice.
 *     struct answers answers = {0};
 *     answers_add(&answers, (struct answer){"Yes, forfeit", "yes|y", action});
 *     respond_with(request, question_ask(request, text, &answers)); */
#ifndef BOT_CHAT_CORE_QUESTION_H
#define BOT_CHAT_CORE_QUESTION_H

#include "bot/chat/core/reply.h"

enum { MAX_ANSWERS = 24 };

struct answer {
    const char *label;
    const char *words; /* what may be typed, folded, with | between */
    struct action action;
};

struct answers {
    struct answer items[MAX_ANSWERS];
    int count;
    bool is_list;     /* the labels are long, so each button gets a row */
    bool is_distinct; /* the words are unlike ordinary talk, so a group may hear them at any time */
};

/* Answers past MAX_ANSWERS are left out. */
void answers_add(struct answers *answers, struct answer answer);

/* Opens the question for the sender, about the request's game, and returns the reply that asks it.
 */
struct reply question_ask(struct request *request, const char *text, const struct answers *answers);

/* Asks with a numbered list of the labels, which becomes the parameter of `text`. The number of
 * an answer is the game or challenge of its stamp. */
void question_ask_which(struct request *request, enum phrase text, struct answers *answers);

/* The action's choice; else the one that its words make, where only `words_for_yes` say yes.
 * Other words are noted as left out. */
enum answer_choice yes_or_no(struct request *request, enum phrase words_for_yes);

/* Whether the sender has been asked a question that is still open and has that answer. */
bool question_has_offered(struct request *request, struct action action);

/* Whether a button's data belongs to a question. */
bool is_answer_data(const char *data);

/* If the event answers an open question of the sender's, closes that and returns the
 * answer's action; else one that does nothing. */
struct action question_take_answer(struct request *request);

/* Closes all of the sender's, unless none that can still be answered lapses at that time or later.
 * Returns whether it did. */
bool questions_drop(struct request *request, int64_t lapsing_from);

/* For a message that was no answer and no move. If it replies to the sender's open question, is a
 * yes or no that does not fit it in private, or is a yes to a closed one, says so and returns true.
 */
bool question_refuse_answer(struct request *request);

#endif
