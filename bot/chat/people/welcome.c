#include "bot/chat/people/welcome.h"

#include "bot/base/text.h"
#include "bot/chat/core/button.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/reply.h"
#include "bot/chat/game/which_game.h"
#include "bot/chat/lobby/invitation.h"
#include "bot/chat/play/status.h"

#include <stdlib.h>
#include <string.h>

/* Where the platform does not say what its people read, each language speaks for itself. */
static const char *languages_on_offer(struct request *request)
{
    if (platform_of(request->venue, &request->chat)->tells_language ||
        language_of_chat(request, &request->chat) != IN_ENGLISH || catalogue_count == 1)
        return NULL;
    const char *list = NULL;
    for (int i = 1; i < catalogue_count; i++)
        list =
            markup_join(request->scratch, list, ", ",
                        scratch_join(request->scratch, MARK_CODE, catalogues[i].code, MARK_CODE " ",
                                     preference_label(request->scratch, PREFER_LANGUAGE, i)));
    return say(request, SAY_WELCOME_LANGUAGES, list);
}

void greet(struct request *request)
{
    bool in_group = request->chat.is_group;
    const struct {
        enum phrase label;
        enum verb verb;
    } buttons[] = {{SAY_BUTTON_PLAY, DO_BEGIN},
                   {SAY_BUTTON_FRIEND, in_group ? DO_CHALLENGE : DO_INVITE},
                   {SAY_BUTTON_PUZZLE, DO_PUZZLE},
                   {SAY_BUTTON_LEARN, DO_RULES}};
    const char *welcome = in_group ? say(request, SAY_WELCOME_GROUP)
                                   : say(request, SAY_WELCOME_PRIVATE, request->person.name);
    struct reply reply = {
        .news = markup_join(request->scratch, welcome, "\n\n", languages_on_offer(request))};
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        reply.choices = with_labelled_button(request, reply.choices, phrase_plain(buttons[i].label),
                                             (struct action){.verb = buttons[i].verb}, i % 2 == 0);
    respond_with(request, reply);
}

/* The links under an inline game: "game-12", and "invite" above a query's results. */
static bool follow_link(struct request *request)
{
    const char *words = request->action.words;
    struct match match;
    if (text_equal(words, "invite") && request->person.id) {
        request->action = (struct action){DO_INVITE, .words = ""};
        command_invite(request);
        return true;
    }
    int64_t game = text_starts_with(words, "game-") ? strtoll(strchr(words, '-') + 1, NULL, 10) : 0;
    if (game <= 0)
        return false;
    request->action = (struct action){DO_STATUS, .game = game, .words = ""};
    if (which_game(request, NEEDS_ANY_GAME, &match)) {
        command_status(request, &match);
        match_free(&match);
    }
    return true;
}

void command_start(struct request *request)
{
    if (follow_link(request))
        return;
    if (is_invitation_code(request, request->action.words) && request->person.id) {
        command_join(request);
        return;
    }
    note_left_out(request, request->action.words);
    greet(request);
}
