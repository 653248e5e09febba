#include "bot/chat/people/settings.h"

#include "bot/base/text.h"
#include "bot/base/text_key.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/core/topic.h"
#include "bot/chat/people/membership.h"

#include <string.h>

enum { NO_PREFERENCE = PREFERENCE_COUNT, LANGUAGES_PER_ROW = 3 };

static enum preference end_of_preferences(const struct request *request)
{
    return request->chat.is_group ? PREFERENCE_COUNT : PREFER_BOARDS;
}

static const char *current_text(struct request *request, enum preference preference)
{
    return say(
        request, SAY_SETTING_IS, phrase_plain(preference_kinds[preference].title),
        preference_label(request->scratch, preference, preference_here(request, preference)));
}

static const char *usage_text(struct request *request, enum preference preference)
{
    const char *words = NULL;
    for (int value = 0; preference_word(request->scratch, preference, value); value++)
        words = markup_join(request->scratch, words, " | ",
                            preference_word(request->scratch, preference, value));
    return say(request, SAY_SETTING_USAGE, preference_kinds[preference].name, words);
}

static const char *add_button(struct request *request, const char *choices, const char *label,
                              const char *setting, bool starts_row)
{
    return with_labelled_button(
        request, choices, label,
        (struct action){DO_PANEL, .number = request->person.id, .words = setting}, starts_row);
}

/* The buttons are the settings, or the values of the one that is `open`. */
static struct reply panel(struct request *request, int open)
{
    struct scratch *scratch = request->scratch;
    struct reply reply = {.news = say(request, SAY_SETTINGS_OF, request->person.name)};
    bool has_buttons = traits_of(request->venue, &request->chat).has_buttons;
    for (enum preference each = 0; each < end_of_preferences(request); each++) {
        const struct preference_kind *kind = &preference_kinds[each];
        reply.news = markup_join(scratch, reply.news, "\n",
                                 markup_join(scratch, current_text(request, each), "\n",
                                             has_buttons ? NULL : usage_text(request, each)));
        if (open == NO_PREFERENCE)
            reply.choices = add_button(request, reply.choices, phrase_plain(kind->title),
                                       kind->name, each % 2 == 0);
        for (int value = 0; open == (int)each && preference_word(scratch, each, value); value++)
            reply.choices = add_button(
                request, reply.choices,
                markup_join(scratch, value == preference_here(request, each) ? "✓" : NULL, " ",
                            preference_label(scratch, each, value)),
                markup_join(scratch, kind->name, " ", preference_word(scratch, each, value)),
                each != PREFER_LANGUAGE || value % LANGUAGES_PER_ROW == 0);
    }
    if (open != NO_PREFERENCE)
        reply.choices = add_button(request, reply.choices, phrase_plain(SAY_BUTTON_BACK), "", true);
    if (has_buttons)
        reply.news = markup_join(scratch, reply.news, "\n\n", say(request, SAY_SETTINGS_BY_TYPING));
    return reply;
}

static void redraw_panel(struct request *request, const char *message, int open)
{
    struct reply reply = panel(request, open);
    replace_buttons(request, message, reply.news, reply.choices);
}

static bool has_games_in_other_topics(struct request *request)
{
    struct game_list list = games_live(request->store, request->chat.id, 0);
    for (const struct game *game = list.games; game < list.games + list.count; game++)
        if (!text_equal(game->seats[game->seats[0].chat != request->chat.id].thread,
                        request->event.thread))
            return true;
    return false;
}

/* `message` is the panel that was pressed, if one was. */
static void change(struct request *request, enum preference preference, int value,
                   const char *message)
{
    preference_set(request, preference, value);
    bool has_games_elsewhere =
        preference == PREFER_TOPIC && value == TOPIC_HERE && has_games_in_other_topics(request);
    if (preference == PREFER_TOPIC)
        topic_confine(request, value == TOPIC_HERE);
    if (message)
        redraw_panel(request, message, NO_PREFERENCE);
    if (request->event.kind == EVENT_PRESS)
        request->notice = current_text(request, preference);
    else if (!message)
        respond(request, current_text(request, preference));
    if (has_games_elsewhere)
        show_live_games(request, SAY_GAME_IS_NOW_HERE);
}

static void ask_if_admin(struct request *request, enum preference preference, int value,
                         const char *message)
{
    const char *change =
        scratch_printf(request->scratch, "%s %s", preference_kinds[preference].name,
                       preference_word(request->scratch, preference, value));
    post(request, &(struct reply){.kind = REPLY_ADMIN_CHECK,
                                  .chat = request->chat.id,
                                  .thread = request->event.thread,
                                  .asker = request->person.address,
                                  .news = markup_join(request->scratch, change, " ", message)});
}

/* NO_PREFERENCE if there is none. */
static enum preference preference_named(const char *name)
{
    enum preference preference = 0;
    while (preference < PREFERENCE_COUNT && strcmp(name, preference_kinds[preference].name) != 0 &&
           !phrase_has_word(preference_kinds[preference].title, name))
        preference++;
    return preference;
}

void settings_admin_checked(struct request *request)
{
    char *message = scratch_string(request->scratch, request->event.text);
    enum preference preference = preference_named(strsep(&message, " "));
    int value =
        preference < PREFERENCE_COUNT ? preference_value_of(preference, strsep(&message, " ")) : -1;
    request->person.name = person_name(request->store, request->person.id);
    if (request->event.kind != EVENT_IS_ADMIN)
        respond(request, say(request, SAY_ADMINS_ONLY));
    else if (value != -1 && request->person.name)
        change(request, preference, value, message);
}

static const char *names_text(struct request *request)
{
    const char *names = NULL;
    for (enum preference each = 0; each < end_of_preferences(request); each++)
        names = markup_join(request->scratch, names, ", ", preference_kinds[each].name);
    return names;
}

/* Ends the text after a setting's name, which in its reader's words may be several; else after the
 * first word. Returns the rest, or NULL. */
static char *split_after_name(struct request *request, char *text)
{
    size_t first = strcspn(text, " =:"), end = strnlen(text, TEXT_KEY_SIZE);
    end = end > first ? end : first;
    while (end > first &&
           (!strchr(" =:", text[end]) ||
            preference_named(scratch_copy(request->scratch, text, end)) == PREFERENCE_COUNT))
        end--;
    if (!text[end])
        return NULL;
    text[end] = '\0';
    return text + end + 1;
}

static void run(struct request *request, const char *arguments, const char *message)
{
    char *name = text_fold(request->scratch, arguments), *word = split_after_name(request, name);
    enum preference preference = preference_named(name);
    word = word ? text_fold(request->scratch, word) : NULL;
    int value = preference < PREFERENCE_COUNT ? preference_value_of(preference, word) : -1;
    if (*name && preference == PREFERENCE_COUNT)
        refuse(request,
               say(request, SAY_UNKNOWN_SETTING, quoted(request, name), names_text(request)));
    else if (preference < PREFERENCE_COUNT && preference_kinds[preference].owner == OF_GROUP &&
             !request->chat.is_group)
        refuse(request, say(request, SAY_SETTING_FOR_GROUPS));
    else if (word && value == -1)
        refuse(request, say(request, SAY_UNKNOWN_VALUE, quoted(request, word),
                            usage_text(request, preference)));
    else if (word && preference_is_chats(request, preference) && request->chat.is_group)
        ask_if_admin(request, preference, value, message);
    else if (word)
        change(request, preference, value, message);
    else if (message)
        redraw_panel(request, message, (int)preference);
    else
        respond_with(request, panel(request, (int)preference));
}

void command_settings(struct request *request)
{
    run(request, request->action.words, NULL);
}

void command_panel(struct request *request)
{
    if (request->action.number == request->person.id)
        run(request, request->action.words, request->event.message);
    else
        refuse(request, say(request, SAY_NOT_YOUR_SETTINGS));
}

void command_language(struct request *request)
{
    run(request,
        scratch_join(request->scratch, preference_kinds[PREFER_LANGUAGE].name, " ",
                     request->action.words),
        NULL);
}
