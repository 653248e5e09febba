#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/matrix/discovery.h"
#include "bot/matrix/token_login.h"
#include "bot/setup/pasted.h"
#include "bot/setup/steps.h"
#include "bot/setup/terminal.h"

#include <string.h>

/* A POST if there is a body. */
static struct reading call(struct draft *draft, const char *homeserver, const char *path,
                           const char *token, const cJSON *json)
{
    const char *body = json ? json_print(draft->scratch, json) : NULL;
    const char *url = scratch_join(draft->scratch, homeserver, "/_matrix/client/v3", path);
    return ask_server(&draft->checkup,
                      (struct http_request){.url = url,
                                            .bearer = token,
                                            .content_type = body ? "application/json" : NULL,
                                            .body = body,
                                            .size = body ? strlen(body) : 0});
}

/* NULL after telling why none answers. */
static const char *try_homeserver(struct draft *draft)
{
    const char *user = draft->config.values[SETTING_MATRIX_USER];
    const char *url = draft->config.values[SETTING_MATRIX_HOMESERVER];
    struct reading answer = {0};
    tell("Asking the homeserver...");
    if (!url) {
        answer = ask_server(&draft->checkup,
                            (struct http_request){.url = discovery_url(draft->scratch, user),
                                                  .follows_redirects = true});
        url = discovery_read(draft->scratch, user, answer.status, answer.json);
    }
    if (!url) {
        tell("Cannot discover the homeserver of %s (%s).", user, reason_of(draft, answer));
        return NULL;
    }
    url = discovery_tidy(draft->scratch, url);
    answer = call(draft, url, "/login", NULL, NULL);
    if (json_array(answer.json, "flows"))
        return url;
    tell("No homeserver answers at %s (%s).", url, reason_of(draft, answer));
    return NULL;
}

static bool ask_way_to_homeserver(struct draft *draft)
{
    for (;;) {
        const char *url =
            pasted_value(draft->scratch, ask(draft->scratch, ANSWER_SHOWN,
                                             "The homeserver's URL, or Enter if that is right"));
        if (!*url)
            return draft_ask_proxy(draft);
        if (draft_set(draft, SETTING_MATRIX_HOMESERVER,
                      strstr(url, "://") ? url : scratch_join(draft->scratch, "https://", url)))
            return true;
    }
}

static const char *reach_homeserver(struct draft *draft)
{
    const char *url = try_homeserver(draft);
    while (!url && ask_way_to_homeserver(draft))
        url = try_homeserver(draft);
    return url;
}

/* These two return why it does not work, or NULL. Logging out removes the trial's device. */
static const char *try_password(struct draft *draft, const char *homeserver, const char *password)
{
    struct reading answer =
        call(draft, homeserver, "/login", NULL,
             json_build(draft->scratch,
                        "{'type':'m.login.password','identifier':{'type':'m.id.user','user':%s},"
                        "'password':%s,'initial_device_display_name':'chatmate setup'}",
                        draft->config.values[SETTING_MATRIX_USER], password));
    const char *token = json_text(answer.json, "access_token");
    if (!token)
        return reason_of(draft, answer);
    log_hide(token);
    if (call(draft, homeserver, "/logout", token, json_build(draft->scratch, "{}")).status != 200)
        tell("The trial's device, \"chatmate setup\", could not be logged out. Any client can.");
    return NULL;
}

static const char *try_token(struct draft *draft, const char *homeserver, const char *token)
{
    struct reading answer = call(draft, homeserver, "/account/whoami", token, NULL);
    return json_text(answer.json, "user_id")
               ? token_problem(draft->scratch, answer.json,
                               draft->config.values[SETTING_MATRIX_USER])
               : reason_of(draft, answer);
}

static bool login_works(struct draft *draft, const char *homeserver)
{
    const char *token = draft->config.values[SETTING_MATRIX_TOKEN];
    const char *password = draft->config.values[SETTING_MATRIX_PASSWORD];
    if (!token && !password)
        return false;
    const char *problem =
        token ? try_token(draft, homeserver, token) : try_password(draft, homeserver, password);
    if (problem && !token) { /* spaces and quotes round a password may or may not belong to it */
        const char *bare = pasted_value(draft->scratch, password);
        if (*bare && !text_equal(bare, password) && draft_set(draft, SETTING_MATRIX_PASSWORD, bare))
            problem = try_password(draft, homeserver, bare);
    }
    if (problem)
        tell("That %s does not work: %s.", token ? "access token" : "password", problem);
    return !problem;
}

/* False if the operator gives neither. */
static bool ask_login(struct draft *draft)
{
    for (;;) {
        const char *password =
            ask(draft->scratch, ANSWER_SECRET, "Password, or Enter to use an access token");
        const char *token =
            *password ? ""
                      : pasted_value(draft->scratch, ask(draft->scratch, ANSWER_SECRET,
                                                         "Access token, or Enter to go back"));
        if (text_starts_with(token, "Bearer "))
            token += strlen("Bearer ");
        if (!*password && !*token)
            return false;
        if (draft_set(draft, SETTING_MATRIX_PASSWORD, *password ? password : NULL) &&
            draft_set(draft, SETTING_MATRIX_TOKEN, *token ? token : NULL))
            return true;
    }
}

static bool log_in(struct draft *draft)
{
    const char *homeserver = reach_homeserver(draft);
    if (!homeserver)
        return false;
    while (!login_works(draft, homeserver))
        if (!ask_login(draft))
            return false;
    return true;
}

/* Another account's login and server are never tried with this one. */
static bool ask_account(struct draft *draft)
{
    const char *old = draft->config.values[SETTING_MATRIX_USER], *user = NULL;
    do {
        user = pasted_matrix_id(
            draft->scratch, ask(draft->scratch, ANSWER_SHOWN,
                                "The bot's account, like @chess:example.org, or Enter to skip"));
        if (!*user)
            return false;
    } while (!draft_set(draft, SETTING_MATRIX_USER, user));
    draft_set(draft, SETTING_MATRIX_PASSWORD, NULL);
    draft_set(draft, SETTING_MATRIX_TOKEN, NULL);
    if (old && !text_equal(strchr(old, ':'), strchr(user, ':')))
        draft_set(draft, SETTING_MATRIX_HOMESERVER, NULL);
    return true;
}

const char *set_up_matrix(struct draft *draft, bool is_needed)
{
    const char *const *user = &draft->config.values[SETTING_MATRIX_USER];
    tell("\n== Matrix");
    if (!*user && !is_needed && !ask_yes_or_no("Play on Matrix too?", false))
        return NULL;
    bool is_in = *user && ask_yes_or_no(scratch_printf(draft->scratch, "Keep %s?", *user), true) &&
                 log_in(draft);
    if (!is_in)
        tell("The bot needs an account of its own, which you can register with any client.");
    while (!is_in && ask_account(draft))
        is_in = log_in(draft);
    if (!is_in) {
        draft_discard(draft);
        return NULL;
    }
    tell("The login of %s works.", *user);
    draft_save(draft);
    return scratch_join(draft->scratch, "https://matrix.to/#/", *user);
}
