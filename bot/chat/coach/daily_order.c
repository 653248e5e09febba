#include "bot/chat/coach/daily_order.h"

#include "bot/base/text.h"
#include "bot/chat/coach/daily_card.h"
#include "bot/chat/core/preferences.h"
#include "bot/chat/core/reply.h"
#include "store/schedule.h"

/* These wait in the outbox with an admin check. */
#define CHECK_FOR_ON "daily on"
#define CHECK_FOR_OFF "daily off"

/* Never later today, which would bring the same puzzle twice. */
static void book_tomorrow(struct request *request, const struct daily_order *order)
{
    schedule_add(request->store,
                 (struct appointment){DUE_DAILY_PUZZLE, order->id,
                                      (daily_today(request) + 1) * DAY_MS + order->time_of_day});
}

static void turn(struct request *request, bool is_on)
{
    if (!is_on) {
        daily_order_cancel(request->store, request->chat.id);
        respond(request, say(request, SAY_DAILY_OFF));
        return;
    }
    struct daily_order order = {.chat = request->chat.id,
                                .person = request->chat.is_group ? 0 : request->person.id,
                                .thread = request->event.thread,
                                .time_of_day = request->now % DAY_MS};
    daily_order_save(request->store, &order);
    book_tomorrow(request, &order);
    respond(request, say(request, SAY_DAILY_ON));
    int64_t shown = daily_card_latest(request->store, order.chat).id;
    struct daily_card card = daily_card_today(request);
    if (card.id && card.id != shown && !daily_try_of(request->store, card.day, order.person).game)
        daily_card_show(request, &card);
}

bool daily_order_asked(struct request *request)
{
    /* The words of any setting that is either off or on. */
    int value =
        preference_value_of(PREFER_CONFIRM, text_fold(request->scratch, request->action.words));
    if (value < 0)
        return false;
    if (request->chat.is_group)
        post(request, &(struct reply){.kind = REPLY_ADMIN_CHECK,
                                      .chat = request->chat.id,
                                      .thread = request->event.thread,
                                      .asker = request->person.address,
                                      .news = value ? CHECK_FOR_ON : CHECK_FOR_OFF});
    else
        turn(request, value);
    return true;
}

bool daily_admin_checked(struct request *request)
{
    bool is_on = text_equal(request->event.text, CHECK_FOR_ON);
    if (!is_on && !text_equal(request->event.text, CHECK_FOR_OFF))
        return false;
    if (request->event.kind != EVENT_IS_ADMIN)
        respond(request, say(request, SAY_ADMINS_ONLY));
    else if (request->chat.has_bot)
        turn(request, is_on);
    return true;
}

void daily_is_due(struct request *request, int64_t id)
{
    struct daily_order order;
    if (!daily_order_get(request->store, id, &order))
        return;
    book_tomorrow(request, &order);
    request->chat = chat_get(request->store, order.chat);
    request->person.id = order.person;
    request->event.thread = order.thread;
    /* For a platform that is no longer served, a backlog would grow in the outbox. */
    if (!platform_of(request->venue, &request->chat)->name ||
        daily_try_of(request->store, daily_today(request), order.person).game)
        return;
    struct daily_card card = daily_card_today(request);
    if (card.id)
        daily_card_show(request, &card);
}
