#include "bot/telegram/menus.h"

#include "bot/base/clock.h"
#include "bot/base/command_mark.h"
#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/net/digest.h"

#include <string.h>

/* Under a part's key and a language: a menu's digest, or a description's text. */
static const char published[] = "published";

/* The menus come first, since players need them more. */
static const struct part {
    const char *key; /* a menu's scope, or a description's field */
    const char *setter, *getter;
} parts[] = {{"default", "setMyCommands", NULL},
             {"all_group_chats", "setMyCommands", NULL},
             {"description", "setMyDescription", "getMyDescription"},
             {"short_description", "setMyShortDescription", "getMyShortDescription"}};

enum { PRIVATE_MENU, GROUP_MENU, DESCRIPTION, SHORT_DESCRIPTION, PARTS };

/* One part in one language. Its strings live in the scratch that it was made with. */
struct step {
    const struct part *part;
    const char *language, *key;
    cJSON *parameters;    /* of the setter; NULL if there is nothing to publish */
    const char *own_text; /* our description, even where it is to be withdrawn */
    const char *wanted, *stored;
};

static const struct menu *default_menu(struct menus menus)
{
    static const struct menu none;
    for (int i = 0; i < menus.count; i++)
        if (!menus.each[i].language)
            return &menus.each[i];
    return &none;
}

static bool takes_language(const char *language)
{
    return language && strlen(language) == 2 && strspn(language, "abcdefghijklmnopqrstuvwxyz") == 2;
}

static const char *description_in(const struct menu *menu, int part)
{
    return part == DESCRIPTION ? menu->description : menu->short_description;
}

static bool has_any_description(struct menus menus, int part)
{
    for (int i = 0; i < menus.count; i++)
        if (description_in(&menus.each[i], part))
            return true;
    return false;
}

static cJSON *menu_parameters(struct scratch *scratch, const struct menu *menu, int part)
{
    cJSON *parameters = json_build(scratch, "{'scope':{'type':%s}}", parts[part].key);
    cJSON *commands = cJSON_AddArrayToObject(parameters, "commands");
    for (int i = 0; i < menu->count; i++) {
        const struct menu_entry *entry = &menu->entries[i];
        if (!(part == GROUP_MENU ? entry->in_groups : entry->in_private))
            continue;
        cJSON *command = cJSON_CreateObject();
        json_add_text(command, "command", entry->name);
        json_add_text(command, "description", entry->about);
        cJSON_AddItemToArray(commands, command);
    }
    return parameters;
}

/* Place 0 is for the default language, whose description decides about the others. */
static struct step current_step(struct telegram *telegram, struct scratch *scratch)
{
    const struct publishing *at = &telegram->publishing;
    const struct menu *menu = at->place ? &at->menus.each[at->place - 1] : default_menu(at->menus);
    struct step step = {.part = &parts[at->part], .language = menu->language};
    if (at->place && !takes_language(menu->language))
        return step;
    step.key = scratch_join(scratch, step.part->key, " ", menu->language ? menu->language : "");
    step.stored =
        scratch_string(scratch, account_get(telegram->platform.account, published, step.key));
    if (!step.part->getter && menu->count > 0) {
        step.parameters = menu_parameters(scratch, menu, at->part);
        step.wanted = digest_of(scratch, json_print(scratch, step.parameters));
    } else if (step.part->getter && (step.own_text = description_in(menu, at->part))) {
        step.wanted = at->place && at->default_is_theirs ? "" : step.own_text;
        step.parameters = json_build(scratch, "{%s:%s}", step.part->key, step.wanted);
    }
    if (step.parameters)
        json_add_text(step.parameters, "language_code", step.language);
    return step;
}

static void move_on(struct publishing *at)
{
    at->may_write = false;
    if (at->place++ < at->menus.count)
        return;
    at->place = 0;
    if (++at->part < PARTS)
        return;
    at->part = DESCRIPTION;
    at->next_round_at = clock_steady() + HOURS(1);
}

/* If the store fails, the worst is a call that is made again after a restart. */
static void remember(struct telegram *telegram, const struct step *step)
{
    struct account account = telegram->platform.account;
    if (text_equal(step->stored, step->wanted))
        return;
    store_begin(account.store);
    account_set(account, published, step->key, step->wanted);
    if (!store_commit(account.store))
        log_warning("cannot note what Telegram has published: %s", store_error(account.store));
}

/* Telegram tidies white space and direction marks. */
static bool reads_alike(struct scratch *scratch, const char *shown, const char *text)
{
    return text &&
           text_equal(text_clean(scratch, without_direction_marks(scratch, shown), SIZE_MAX),
                      text_clean(scratch, without_direction_marks(scratch, text), SIZE_MAX));
}

static void judge(struct telegram *telegram, struct scratch *scratch, const struct step *step,
                  const char *shown)
{
    struct publishing *at = &telegram->publishing;
    /* A language that has no description of its own may be answered with the default one. */
    const char *fallback = description_in(default_menu(at->menus), at->part);
    bool is_ours = !*shown || reads_alike(scratch, shown, step->stored) ||
                   reads_alike(scratch, shown, step->own_text) ||
                   reads_alike(scratch, shown, fallback);
    if (at->place == 0)
        at->default_is_theirs = !is_ours;
    if (!is_ours || !step->wanted) {
        move_on(at);
    } else if (reads_alike(scratch, shown, step->wanted)) {
        remember(telegram, step);
        move_on(at);
    } else {
        at->may_write = true;
    }
}

static void on_answered(void *context, const struct http_response *response)
{
    struct telegram *telegram = context;
    struct publishing *at = &telegram->publishing;
    struct scratch scratch = {0};
    struct step step = current_step(telegram, &scratch);
    struct answer answer = telegram_answer(response);
    bool was_reading = step.part->getter && !at->may_write;
    const char *shown = json_text(answer.result, step.part->key);
    /* A 404 comes from an old self-hosted server that lacks the method. */
    bool is_settled = answer.is_ok || answer_is_final(&answer) ||
                      (answer.status == 404 && json_text(answer.root, "description"));
    if (!answer.is_ok && answer.status != 429)
        log_warning("Telegram's %s failed for the language \"%s\": %s",
                    was_reading ? step.part->getter : step.part->setter,
                    step.language ? step.language : "default", answer.description);
    if (answer.is_ok && was_reading && shown) {
        judge(telegram, &scratch, &step, shown);
    } else if (is_settled) {
        if (answer.is_ok && !was_reading)
            remember(telegram, &step);
        if (was_reading && at->place == 0) /* there is no telling what the others would hide */
            at->place = at->menus.count;
        move_on(at);
    }
    retry_loop_end(&at->calls, is_settled, answer.retry_after_ms);
    cJSON_Delete(answer.root);
    scratch_free(&scratch);
}

static bool needs_call(const struct publishing *at, const struct step *step)
{
    if (step->part->getter && at->place == 0)
        return has_any_description(at->menus, at->part);
    return step->parameters && !text_equal(step->stored, step->wanted);
}

static void call(struct telegram *telegram, const struct step *step)
{
    if (!step->part->getter || telegram->publishing.may_write) {
        telegram_call(telegram, step->part->setter, cJSON_Duplicate(step->parameters, true),
                      on_answered, telegram);
        return;
    }
    cJSON *parameters = cJSON_CreateObject();
    json_add_text(parameters, "language_code", step->language);
    telegram_call(telegram, step->part->getter, parameters, on_answered, telegram);
}

void menus_tick(struct telegram *telegram)
{
    struct publishing *at = &telegram->publishing;
    int64_t *wake_at = &telegram->platform.wake_at;
    while (clock_steady() >= at->next_round_at && retry_loop_begin(&at->calls, wake_at)) {
        struct scratch scratch = {0};
        struct step step = current_step(telegram, &scratch);
        if (needs_call(at, &step)) {
            call(telegram, &step);
        } else {
            move_on(at);
            retry_loop_end(&at->calls, true, 0);
        }
        scratch_free(&scratch);
    }
    if (at->next_round_at > clock_steady())
        *wake_at = earlier(*wake_at, at->next_round_at);
}
