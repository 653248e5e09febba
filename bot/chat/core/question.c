#include "bot/chat/core/question.h"

#include "bot/base/choices.h"
#include "bot/base/clock.h"
#include "bot/base/text.h"
#include "bot/base/text_key.h"
#include "store/games.h"
#include "store/questions.h"

#include <inttypes.h>
#include <string.h>

enum { BUTTONS_PER_ROW = 4, OVERHEARD_MINUTES = 10, OPEN_HOURS = 24 };

void answers_add(struct answers *answers, struct answer answer)
{
    if (answers->count < MAX_ANSWERS)
        answers->items[answers->count++] = answer;
}

static const char *answer_data(struct request *request, int64_t question, int index)
{
    return scratch_printf(request->scratch, "?%" PRId64 ".%d", question, index);
}

bool is_answer_data(const char *data)
{
    return data[0] == '?';
}

/* The answers are stored in the form of choices: the words as the label, the action as data. */
struct reply question_ask(struct request *request, const char *text, const struct answers *answers)
{
    struct question question = {.chat = request->chat.id,
                                .person = request->person.id,
                                .thread = request->event.thread,
                                .game = request->stamp.game,
                                .is_distinct = answers->is_distinct,
                                .overhear_until = request->sent_at + MINUTES(OVERHEARD_MINUTES),
                                .lapses_at = request->now + HOURS(OPEN_HOURS),
                                .answers = ""};
    for (const struct answer *answer = answers->items; answer < answers->items + answers->count;
         answer++)
        question.answers =
            scratch_printf(request->scratch, "%s%s\t%s\n", question.answers, answer->words,
                           action_write(request->scratch, answer->action));
    if (question.person) /* one who writes as the group cannot be told from the next */
        question.id = question_save(request->store, &question);

    struct reply reply = {.news = text,
                          .hint = say(request, SAY_ANSWER_HINT),
                          .game = request->stamp.game,
                          .question = question.id};
    for (int i = 0; question.id && i < answers->count; i++)
        reply.choices = choices_add(request->scratch, reply.choices,
                                    &(struct choice){answers->items[i].label,
                                                     answer_data(request, question.id, i),
                                                     answers->is_list || i % BUTTONS_PER_ROW == 0});
    return reply;
}

void question_ask_which(struct request *request, enum phrase text, struct answers *answers)
{
    const char *lines = NULL;
    for (struct answer *answer = answers->items; answer < answers->items + answers->count;
         answer++) {
        struct stamp stamp = answer->action.stamp;
        const char *number = decimal(request, stamp.game ? stamp.game : stamp.challenge);
        answer->words = markup_join(request->scratch, number, "|", answer->words);
        lines = markup_join(request->scratch, lines, "\n",
                            say(request, SAY_NUMBERED_LINE, number, answer->label));
        answer->label = scratch_printf(request->scratch, "%s: %s", number, answer->label);
    }
    answers->is_list = true;
    respond_with(request, question_ask(request, say(request, text, lines), answers));
}

/* "the knight on b1": every word is one of the answer's own, or says nothing. */
static bool is_described(struct request *request, const char *typed, const char *words)
{
    int telling = 0;
    char *rest = scratch_string(request->scratch, typed);
    for (const char *word; (word = strtok_r(rest, " ,-", &rest));) {
        bool says_nothing = phrase_has_word(SAY_WORDS_AROUND_ANSWERS, word);
        if (!says_nothing && !is_one_of(word, words))
            return false;
        telling += !says_nothing;
    }
    return telling > 0;
}

/* The stored action of the one answer that the event gives; NULL if none or several fit. */
static const char *find_answer(struct request *request, const struct question *question)
{
    const char *typed = text_fold(request->scratch, request->event.text);
    char key[TEXT_KEY_SIZE];
    text_key(request->event.text[0] == '/' ? "" : request->event.text,
             key); /* "/new" is no answer */
    const char *rest = question->answers, *found = NULL;
    struct choice answer;
    for (int i = 0; choices_next(request->scratch, &rest, &answer); i++) {
        bool fits =
            request->event.kind == EVENT_PRESS
                ? text_equal(request->event.text, answer_data(request, question->id, i))
                : is_one_of(typed, answer.label) || is_one_of(key, answer.label) ||
                      (question->is_distinct && (is_described(request, typed, answer.label) ||
                                                 is_described(request, key, answer.label)));
        if (fits && found)
            return NULL;
        found = fits ? answer.data : found;
    }
    return found;
}

static bool is_stale(struct request *request, struct stamp stamp)
{
    struct game game;
    return stamp.revision && game_get(request->store, stamp.game, &game) &&
           game.revision != stamp.revision;
}

/* After what led to the question, or after the question itself, which an outage may have delayed.
 * A platform may give times in whole seconds. */
static bool is_soon_after(const struct request *request, const struct question *question)
{
    int64_t since_asked = request->sent_at - (question->lapses_at - HOURS(OPEN_HOURS));
    return request->sent_at < question->overhear_until ||
           (since_asked > -SECONDS(1) && since_asked < MINUTES(OVERHEARD_MINUTES));
}

/* A "yes" can cost a game, so a typed answer counts only where it cannot mean something else: as a
 * reply about the same game, or as the next thing that the person says after the question. */
static bool is_listening(const struct request *request, const struct question *question,
                         bool is_newest)
{
    const struct event *event = &request->event;
    if (event->kind == EVENT_PRESS)
        return true;
    if (request->question)
        return request->question == question->id;
    if (request->stamp.game || request->stamp.challenge)
        return request->stamp.game == question->game && !request->stamp.challenge;
    if (event->other.kind != PROFILE_NONE || !text_equal(event->thread, question->thread))
        return false;
    if (question->is_distinct)
        return true;
    return is_newest && question->overhear_until &&
           (!request->chat.is_group || is_soon_after(request, question));
}

static struct question_list own_questions(struct request *request)
{
    return questions_open(request->store, request->chat.id, request->person.id, request->sent_at);
}

/* In private, "yes" to "Which game?" is no change of subject: the question still waits. */
static bool is_yes_or_no_in_private(const struct request *request)
{
    const char *text = request->event.text;
    return !request->chat.is_group && request->event.kind == EVENT_MESSAGE && text[0] != '/' &&
           (phrase_has_word(SAY_WORDS_YES, text) || phrase_has_word(SAY_WORDS_NO, text));
}

struct action question_take_answer(struct request *request)
{
    bool is_press = request->event.kind == EVENT_PRESS;
    struct action taken = {0};
    struct question_list list = own_questions(request);
    for (const struct question *question = list.questions; question < list.questions + list.count;
         question++) {
        bool may_fit = !taken.verb && is_listening(request, question, question == list.questions);
        const char *data = may_fit ? find_answer(request, question) : NULL;
        struct action action = data ? action_read(request->scratch, data) : (struct action){0};
        /* A stale press is told so. A stale word may be talk, or a move in the new position. */
        if (action.verb && (is_press || !is_stale(request, action.stamp))) {
            question_remove(request->store, question->id);
            taken = action;
        } else if (question->overhear_until && (!is_press || taken.verb) &&
                   !(may_fit && !data && is_yes_or_no_in_private(request))) {
            question_stop_overhearing(request->store, question->id);
        }
    }
    return taken;
}

static bool can_be_answered(struct request *request, const struct question *question)
{
    const char *rest = question->answers;
    for (struct choice answer; choices_next(request->scratch, &rest, &answer);)
        if (!is_stale(request, action_read(request->scratch, answer.data).stamp))
            return true;
    return false;
}

bool questions_drop(struct request *request, int64_t lapsing_from)
{
    struct question_list list = own_questions(request);
    bool is_meant = false;
    for (int i = 0; i < list.count; i++)
        is_meant |= list.questions[i].lapses_at >= lapsing_from &&
                    can_be_answered(request, &list.questions[i]);
    for (int i = 0; is_meant && i < list.count; i++)
        question_remove(request->store, list.questions[i].id);
    return is_meant;
}

bool question_refuse_answer(struct request *request)
{
    bool is_open = false;
    struct question_list list = own_questions(request);
    for (int i = 0; i < list.count; i++)
        is_open |= request->question && list.questions[i].id == request->question;
    is_open |= !request->question && list.count > 0 && is_yes_or_no_in_private(request) &&
               is_listening(request, list.questions, true) &&
               can_be_answered(request, list.questions);
    bool is_yes = phrase_has_word(SAY_WORDS_YES, text_fold(request->scratch, request->event.text));
    if (!is_open && !(request->question && is_yes))
        return false;
    refuse(request, say(request, is_open ? SAY_NOT_AN_ANSWER : SAY_NOT_YOUR_QUESTION));
    return true;
}

enum answer_choice yes_or_no(struct request *request, enum phrase words_for_yes)
{
    const char *word = text_fold(request->scratch, request->action.words);
    if (request->action.choice)
        return request->action.choice;
    if (phrase_has_word(words_for_yes, word))
        return CHOSE_YES;
    if (phrase_has_word(SAY_WORDS_NO, word))
        return CHOSE_NO;
    note_left_out(request, request->action.words);
    return CHOSE_NOTHING;
}

bool question_has_offered(struct request *request, struct action action)
{
    const char *line =
        scratch_join(request->scratch, "\t", action_write(request->scratch, action), "\n");
    struct question_list list = own_questions(request);
    for (int i = 0; i < list.count; i++)
        if (strstr(list.questions[i].answers, line))
            return true;
    return false;
}
