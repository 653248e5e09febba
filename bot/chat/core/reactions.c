#include "bot/chat/core/reactions.h"

#include "bot/base/choices.h"
#include "bot/base/markup.h"
#include "store/questions.h"

#include <string.h>

/* Not thumbs, which people also give in passing. */
#define YES "✅"
#define NO "❌"

/* A yes or no has no word, which would tell the server what was asked. */
static const struct sign {
    enum verb verb;
    enum answer_choice choice;
    const char *key;
    bool has_word;
} signs[] = {
    {DO_ACCEPT, CHOSE_NOTHING, YES, true},  {DO_DECLINE, CHOSE_NOTHING, NO, true},
    {DO_DRAW, CHOSE_YES, YES, true},        {DO_DRAW, CHOSE_NO, NO, true},
    {DO_TAKEBACK, CHOSE_YES, YES, true},    {DO_TAKEBACK, CHOSE_NO, NO, true},
    {DO_FORFEIT, CHOSE_YES, YES, false},    {DO_FORFEIT, CHOSE_NO, NO, false},
    {DO_FORGETME, CHOSE_YES, YES, false},   {DO_FORGETME, CHOSE_NO, NO, false},
    {DO_REMATCH, CHOSE_NOTHING, "🔁", true}, {DO_REVIEW, CHOSE_NOTHING, "🔍", true},
    {DO_MUTE, CHOSE_NOTHING, "🔇", true},    {DO_BLOCK, CHOSE_NOTHING, "🚫", true},
};

/* Its key is NULL if the action has none. */
static struct sign sign_of(struct action action)
{
    static const char promotions[] = "qrbn", *const pieces[] = {"♕", "♖", "♗", "♘"};
    const char *letter = strlen(action.squares) == 5 ? strchr(promotions, action.squares[4]) : NULL;
    if (action.verb == DO_CHOOSE && letter)
        return (struct sign){.key = pieces[letter - promotions], .has_word = true};
    if (action.verb == DO_TOURNAMENT && strcmp(action.words, "join") == 0)
        return (struct sign){.key = YES, .has_word = true};
    if (action.verb == DO_CONFIRM)
        return (struct sign){.key = *action.squares ? YES : NO};
    if (action.verb == DO_IF && action.choice)
        return (struct sign){.key = action.choice == CHOSE_YES ? YES : NO};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (signs[i].verb == action.verb && signs[i].choice == action.choice && !*action.words)
            return signs[i];
    return (struct sign){0};
}

/* Menus and results have these two buttons as well, where they are not worth a reaction. */
static bool is_beside_the_point(struct request *request, const struct reply *reply, enum verb verb)
{
    const char *command = scratch_join(request->scratch, MARK_COMMAND, verb_name(verb));
    return (verb == DO_MUTE || verb == DO_BLOCK) && !(reply->news && strstr(reply->news, command));
}

/* In the form of choices and in the order of its buttons, which do not carry the actions. */
static const char *answers_of(struct request *request, const struct reply *reply)
{
    struct question_list list =
        questions_open(request->store, reply->chat, request->person.id, request->sent_at);
    for (int i = 0; i < list.count; i++)
        if (list.questions[i].id == reply->question)
            return list.questions[i].answers;
    return NULL;
}

const char *reactions_for(struct request *request, const struct reply *reply)
{
    struct scratch *scratch = request->scratch;
    const char *buttons = reply->choices, *reactions = NULL, *taken = "";
    const char *actions = reply->question ? answers_of(request, reply) : buttons;
    struct choice button, meaning;
    while (choices_next(scratch, &buttons, &button) && choices_next(scratch, &actions, &meaning)) {
        struct action action = action_read(scratch, meaning.data);
        struct sign sign = sign_of(action);
        if (sign.key ? strstr(taken, sign.key) != NULL : reply->question != 0)
            return NULL;
        if (!sign.key || is_beside_the_point(request, reply, action.verb))
            continue;
        taken = scratch_join(scratch, taken, sign.key);
        button.label =
            scratch_join(scratch, action.verb == DO_CHOOSE ? SECRET_REACTION : OPEN_REACTION,
                         sign.key, sign.has_word ? " " : "", sign.has_word ? button.label : "");
        reactions = choices_add(scratch, reactions, &button);
    }
    return reactions;
}
