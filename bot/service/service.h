/* bot/service/service.h - the loop that runs the bot, on one thread.
 * Each turn takes in what has ended or arrived, commits all its effects together, starts what may
 * start, and sleeps. All that matters is in the store, so starting and recovering are the same.
 *     struct service *service = service_open(&(struct service_settings){.database = path});
 *     service_add(service, telegram_open(service_store(service), service_http(service), ...));
 *     bool ended_well = service_run(service);
 *     service_close(service); */
#ifndef BOT_SERVICE_SERVICE_H
#define BOT_SERVICE_SERVICE_H

#include "bot/base/platform.h"
#include "bot/net/http.h"

struct service;

/* The strings are borrowed. */
struct service_settings {
    const char *database;
    const char *allow;     /* see bot/base/allow.h */
    const char *engine;    /* a command that speaks UCI; NULL for the built-in engine alone */
    bool is_paced;         /* and held to the limits of bot/chat/core/quotas.h */
    const char *operators; /* see bot/base/allow.h */
    const char *proxy;     /* see bot/net/proxy.h; NULL for none */
};

/* NULL after logging why not, with errno as store_open leaves it. From here on, SIGINT and SIGTERM
 * end service_run. */
struct service *service_open(const struct service_settings *settings);
void service_close(struct service *service);

struct store *service_store(struct service *service);
struct http *service_http(struct service *service);

/* The service closes the platform. */
void service_add(struct service *service, struct platform *platform);

/* Runs until a signal comes or no platform is left. False if the last one left by failing. */
bool service_run(struct service *service);

/* After a run that failed: whether another would fail the same way. */
bool service_needs_operator(struct service *service);

#endif
