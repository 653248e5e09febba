#include "bot/chat/core/quotas.h"

#include "bot/chat/core/post.h"
#include "store/challenges.h"
#include "store/usage.h"

static bool is_limited(const struct request *request)
{
    enum event_kind kind = request->event.kind;
    return request->venue->has_limits &&
           (kind == EVENT_MESSAGE || kind == EVENT_EDIT || kind == EVENT_PRESS ||
            kind == EVENT_UNREADABLE || kind == EVENT_VERIFICATION || kind == EVENT_FILE_READ ||
            kind == EVENT_FILE_READ_AS_1252);
}

static struct usage own_usage(struct request *request)
{
    return usage_of(request->store, request->person.id ? request->person.id : -request->chat.id,
                    request->sent_at, request->now);
}

static bool shares_allowance(const struct request *request)
{
    return traits_of(request->venue, &request->chat).shares_allowance;
}

static void judge(struct request *request)
{
    struct usage usage = own_usage(request);
    if (usage.commands >= COMMANDS_A_MINUTE) {
        request->admission = ADMIT_NOTHING;
        return;
    }
    bool is_noisy = shares_allowance(request) && usage.group_replies >= GROUP_REPLIES_A_MINUTE;
    request->admission = is_noisy || outbox_holds(request->store, request->chat.id, DEEPEST_QUEUE)
                             ? ADMIT_MOVES
                             : ADMIT_ALL;
    usage.commands++;
    usage_save(request->store, &usage);
}

/* A chat that takes no replies at all gets no more warnings either. */
static void warn(struct request *request)
{
    struct usage usage = own_usage(request);
    const char *text =
        say(request, request->admission == ADMIT_MOVES ? SAY_ONLY_MOVES : SAY_TOO_FAST,
            request->person.name);
    if (request->event.kind == EVENT_PRESS) {
        request->notice = text;
    } else if (!usage.was_warned &&
               !outbox_holds(request->store, request->chat.id, 2 * DEEPEST_QUEUE)) {
        post(request, &(struct reply){.kind = REPLY_MESSAGE,
                                      .chat = request->chat.id,
                                      .thread = request->event.thread,
                                      .news = text});
        usage.was_warned = true;
        usage_save(request->store, &usage);
    }
}

bool quota_admit(struct request *request, bool is_move)
{
    if (!is_limited(request))
        return true;
    if (request->admission == NOT_YET_JUDGED)
        judge(request);
    bool is_admitted =
        request->admission == ADMIT_ALL || (request->admission == ADMIT_MOVES && is_move);
    if (!is_admitted)
        warn(request);
    return is_admitted;
}

bool quota_admit_response(struct request *request, bool is_question)
{
    bool is_needed = is_question && own_usage(request).group_replies < 2 * GROUP_REPLIES_A_MINUTE &&
                     !outbox_holds(request->store, request->chat.id, 2 * DEEPEST_QUEUE);
    if (!quota_admit(request, is_needed))
        return false;
    if (is_limited(request) && shares_allowance(request)) {
        struct usage usage = own_usage(request);
        usage.group_replies++;
        usage_save(request->store, &usage);
    }
    return true;
}

void quota_charge(struct request *request, int commands)
{
    if (!is_limited(request))
        return;
    struct usage usage = own_usage(request);
    usage.commands += commands;
    usage_save(request->store, &usage);
}

const char *quota_bars_game(struct request *request)
{
    return request->venue->has_limits &&
                   games_count_live(request->store, request->person.id) >= MOST_LIVE_GAMES
               ? say(request, SAY_TOO_MANY_GAMES, decimal(request, MOST_LIVE_GAMES))
               : NULL;
}

const char *quota_bars_offer(struct request *request)
{
    const char *objection = quota_bars_game(request);
    if (objection || !request->venue->has_limits ||
        challenges_from(request->store, request->person.id).count < MOST_CHALLENGES)
        return objection;
    return say(request, SAY_TOO_MANY_CHALLENGES, decimal(request, MOST_CHALLENGES));
}
