#include "bot/doctor/checkup.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/net/proxy.h"
#include "bot/telegram/telegram.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void report(struct checkup *checkup, enum verdict verdict, const char *subject, const char *format,
            ...)
{
    static const char *const labels[] = {[FINE] = "ok", [NOTE] = "note", [PROBLEM] = "PROBLEM"};
    char line[2000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    printf("%-8s%s: %s\n", labels[verdict], subject, log_safe_text(&checkup->scratch, line));
    fflush(stdout);
    checkup->problems += verdict == PROBLEM;
}

struct waiting {
    struct scratch *scratch;
    struct reading reading;
};

static void on_answer(void *context, const struct http_response *response)
{
    struct waiting *waiting = context;
    const cJSON *json = json_keep(waiting->scratch, json_parse(response->body, response->size));
    const char *said =
        json_text(json, "description") ? json_text(json, "description") : json_text(json, "error");
    if (response->status == 407)
        said = "the proxy refuses its name or password";
    waiting->reading = (struct reading){
        response->status, json,
        response->error ? scratch_string(waiting->scratch, response->error)
                        : scratch_printf(waiting->scratch, "status %d, %s", response->status,
                                         said ? said : "not the expected answer")};
}

struct reading ask_server(struct checkup *checkup, struct http_request request)
{
    struct waiting waiting = {.scratch = &checkup->scratch};
    request.timeout_ms = SECONDS(10);
    http_start(checkup->http, &request, on_answer, &waiting);
    while (!waiting.reading.reason)
        http_wait(checkup->http, NULL, 0, SECONDS(1));
    return waiting.reading;
}

struct reading ask_telegram(struct checkup *checkup, const char *method, const char *body)
{
    const char *const *values = checkup->config->values;
    const char *url = telegram_method_url(&checkup->scratch, values[SETTING_TELEGRAM_API],
                                          values[SETTING_TELEGRAM_TOKEN]);
    return ask_server(checkup, (struct http_request){
                                   .url = scratch_printf(&checkup->scratch, "%s%s", url, method),
                                   .content_type = "application/json",
                                   .body = body,
                                   .size = strlen(body)});
}

void report_proxy(struct checkup *checkup)
{
    struct proxy proxy;
    const char *text = checkup->config->values[SETTING_PROXY];
    if (text && !proxy_read(&checkup->scratch, text, &proxy))
        report(checkup, FINE, "proxy", "all requests go to %s", proxy.address);
}
