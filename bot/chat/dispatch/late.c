#include "bot/chat/dispatch/late.h"

#include "bot/chat/core/reply.h"
#include "bot/chat/game/which_game.h"
#include "store/questions.h"

#include <inttypes.h>
#include <string.h>

/* A note is a row of marks, such as "?0;#12@5;#14@1;". */
static const char *question_mark(struct request *request)
{
    struct question_list open =
        questions_open(request->store, request->chat.id, request->person.id, request->sent_at);
    return scratch_printf(request->scratch, "?%" PRId64 ";", open.count ? open.questions->id : 0);
}

static const char *game_mark(struct request *request, const struct game *game)
{
    return scratch_printf(request->scratch, "#%" PRId64 "@", game->id);
}

static const char *revision_mark(struct request *request, const struct game *game)
{
    return scratch_printf(request->scratch, "%s%" PRId64 ";", game_mark(request, game),
                          game->revision);
}

static struct account account_of(const struct request *request)
{
    return (struct account){request->store, request->event.account};
}

static const char *key_of(struct request *request)
{
    const char *message = request->event.message;
    return scratch_printf(request->scratch, "held:%s", message ? message : "");
}

void late_note(struct request *request)
{
    const char *note = question_mark(request);
    struct game_list list = games_of_sender(request);
    for (int i = 0; i < list.count; i++)
        note = markup_join(request->scratch, note, "", revision_mark(request, &list.games[i]));
    inbox_first_sight(account_of(request), key_of(request), note, request->now);
}

void late_recall(struct request *request)
{
    const char *note = inbox_author(account_of(request), key_of(request));
    request->stood_then = scratch_string(request->scratch, note ? note : "");
    request->event.kind = EVENT_MESSAGE;
}

bool late_may_answer(struct request *request)
{
    return !request->stood_then || strstr(request->stood_then, question_mark(request));
}

static bool has_begun_a_game(struct request *request)
{
    struct game_list list = games_of_sender(request);
    for (int i = 0; i < list.count; i++)
        if (!strstr(request->stood_then, game_mark(request, &list.games[i])))
            return true;
    return false;
}

bool late_refuse(struct request *request, const struct game *game)
{
    if (!request->stood_then)
        return false;
    bool is_stale = game && !game->result
                        ? !strstr(request->stood_then, revision_mark(request, game))
                        : has_begun_a_game(request);
    if (is_stale)
        refuse(request, say(request, SAY_READ_TOO_LATE, quoted(request, request->event.text)));
    return is_stale;
}
