/* bot/doctor/checkup.h - what the doctor's checks share: their findings, and requests that are
 * waited for. A check changes nothing: it does not poll, log in, migrate or write. Only
 * check_live sends messages. */
#ifndef BOT_DOCTOR_CHECKUP_H
#define BOT_DOCTOR_CHECKUP_H

#include "bot/net/http.h"
#include "bot/net/json.h"
#include "bot/service/config.h"
#include "store/store.h"

struct checkup {
    struct config *config;
    struct http *http;
    struct store *store; /* NULL unless the database is there and sound */
    struct scratch scratch;
    int problems;
    bool is_as_service; /* we have the rights of the service's user, and no more */
};

enum verdict { FINE, NOTE, PROBLEM };

/* Prints one line. That of a note or a problem says what to do. */
__attribute__((format(printf, 4, 5))) void report(struct checkup *checkup, enum verdict verdict,
                                                  const char *subject, const char *format, ...);

struct reading {
    int status; /* 0 if no answer came */
    const cJSON *json;
    const char *reason; /* the server's or libcurl's words; never NULL */
};

/* Waits up to ten seconds for the answer, which lives in the scratch. */
struct reading ask_server(struct checkup *checkup, struct http_request request);

/* The same for a method of the Bot API. `body` is JSON. */
struct reading ask_telegram(struct checkup *checkup, const char *method, const char *body);

/* Names the proxy, if there is one. */
void report_proxy(struct checkup *checkup);

/* Each reports what it finds. check_database opens `store`, which check_matrix reads. */
void check_database(struct checkup *checkup);
void check_backups(struct checkup *checkup);
void check_telegram(struct checkup *checkup);
void check_matrix(struct checkup *checkup);
void check_engines(struct checkup *checkup);

/* Parts of check_telegram. */
void check_webhook(struct checkup *checkup);
void check_upload_chat(struct checkup *checkup, const char *chat, const char *bot_id);

/* Sends, edits and deletes a board and an animation in the Telegram chat with that id. Each answer
 * that differs from what bot/telegram/ assumes is a problem. */
void check_live(struct checkup *checkup, const char *chat);

/* For the installed service's settings: whether its user, within its unit's limits, can use that
 * database or see that engine. False after reporting why not. Other settings pass. */
bool check_service_files(struct checkup *checkup, const char *database);
bool check_service_engine(struct checkup *checkup, const char *command);

/* The shell command, with the service's folder and search path if it is the service's. */
const char *as_the_service_runs(struct checkup *checkup, const char *command);

#endif
