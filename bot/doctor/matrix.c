#include "bot/matrix/matrix.h"
#include "bot/base/log.h"
#include "bot/doctor/checkup.h"
#include "bot/matrix/discovery.h"
#include "bot/matrix/stored_keys.h"
#include "bot/matrix/token_login.h"
#include "store/accounts.h"

#include <unistd.h>

/* NULL after reporting why there is none. */
static const char *find_homeserver(struct checkup *checkup)
{
    struct scratch *scratch = &checkup->scratch;
    const char *const *values = checkup->config->values, *user = values[SETTING_MATRIX_USER];
    if (values[SETTING_MATRIX_HOMESERVER])
        return discovery_tidy(scratch, values[SETTING_MATRIX_HOMESERVER]);
    struct reading answer =
        ask_server(checkup, (struct http_request){.url = discovery_url(scratch, user),
                                                  .follows_redirects = true});
    const char *url = discovery_read(scratch, user, answer.status, answer.json);
    if (!url)
        report(checkup, PROBLEM, "homeserver",
               "cannot discover that of %s (%s). Set CHATMATE_MATRIX_HOMESERVER", user,
               answer.reason);
    return url;
}

static struct reading get(struct checkup *checkup, const char *homeserver, const char *path,
                          const char *token)
{
    return ask_server(checkup, (struct http_request){.url = scratch_printf(&checkup->scratch,
                                                                           "%s/_matrix/client/v3%s",
                                                                           homeserver, path),
                                                     .bearer = token});
}

static bool offers_passwords(const cJSON *flows)
{
    const cJSON *flow;
    cJSON_ArrayForEach(flow, flows)
        if (json_text_is(flow, "type", "m.login.password"))
            return true;
    return false;
}

static const char *stored(struct checkup *checkup, const char *topic)
{
    if (!checkup->store)
        return NULL;
    struct account account = account_find(
        checkup->store,
        matrix_account_name(&checkup->scratch, checkup->config->values[SETTING_MATRIX_USER]));
    return account_get(account, topic, "");
}

static void check_token(struct checkup *checkup, const char *homeserver, const char *token)
{
    const char *user = checkup->config->values[SETTING_MATRIX_USER];
    struct reading answer = get(checkup, homeserver, "/account/whoami", token);
    const char *problem =
        json_text(answer.json, "user_id")
            ? token_problem(&checkup->scratch, answer.json, user)
            : scratch_printf(&checkup->scratch, "it is refused (%s)", answer.reason);
    if (problem)
        report(checkup, PROBLEM, "Matrix login", "cannot use CHATMATE_MATRIX_TOKEN: %s", problem);
    else
        report(checkup, FINE, "Matrix login", "the token is that of %s", user);
}

/* The only way to try a password is to log in, and that would make a device. */
static void check_login(struct checkup *checkup, const char *homeserver)
{
    const char *token =
        json_text(json_read(&checkup->scratch, stored(checkup, TOPIC_LOGIN)), "access_token");
    if (!token) {
        report(checkup, NOTE, "Matrix login",
               "the bot has not logged in yet, and trying the password would make a device. Start "
               "the bot, then run this again");
        return;
    }
    log_hide(token);
    struct reading answer = get(checkup, homeserver, "/account/whoami", token);
    if (json_text(answer.json, "user_id"))
        report(checkup, FINE, "Matrix login", "the bot is logged in as %s",
               json_text(answer.json, "user_id"));
    else
        report(checkup, PROBLEM, "Matrix login",
               "it is refused (%s). Check CHATMATE_MATRIX_PASSWORD and start the bot, which logs "
               "in again",
               answer.reason);
}

static void check_key_file(struct checkup *checkup)
{
    const char *key_file =
        matrix_key_file(&checkup->scratch, config_database(checkup->config, false));
    if (stored(checkup, TOPIC_LOGIN) && access(key_file, R_OK) != 0)
        report(checkup, PROBLEM, "Matrix keys",
               "cannot read %s. Put it back, or start once with CHATMATE_MATRIX_RESET_IDENTITY=on",
               key_file);
}

void check_matrix(struct checkup *checkup)
{
    const char *homeserver = find_homeserver(checkup);
    if (!homeserver)
        return;
    struct reading answer = get(checkup, homeserver, "/login", NULL);
    const cJSON *flows = json_array(answer.json, "flows");
    if (!flows) {
        report(checkup, PROBLEM, "homeserver",
               "none answers at %s (%s). Check the network, CHATMATE_MATRIX_HOMESERVER and any "
               "CHATMATE_PROXY",
               homeserver, answer.reason);
        return;
    }
    const char *token = checkup->config->values[SETTING_MATRIX_TOKEN];
    if (token || offers_passwords(flows))
        report(checkup, FINE, "homeserver", "%s answers", homeserver);
    else
        report(checkup, PROBLEM, "homeserver",
               "%s takes no passwords. Set CHATMATE_MATRIX_TOKEN, or use an account elsewhere",
               homeserver);
    if (token)
        check_token(checkup, homeserver, token);
    else
        check_login(checkup, homeserver);
    check_key_file(checkup);
    const char *link = stored(checkup, TOPIC_APPROVAL);
    if (link)
        report(checkup, PROBLEM, "Matrix keys",
               "replacing the cross-signing keys needs approval. While the bot runs with "
               "CHATMATE_MATRIX_RESET_IDENTITY=on, log in as the bot at %s and approve",
               link);
}
