/* bot/service/alerts.h - telling the operators once when a platform, the disk or the daily backup
 * fails, and once more when it works again.
 * Alerts go through the outbox, to the operators' private chats on the platforms that work. But one
 * about a database that cannot be written is sent from memory. What has been told is kept in a
 * small file beside the database, which is overwritten in place, and so needs no room on a full
 * disk. */
#ifndef BOT_SERVICE_ALERTS_H
#define BOT_SERVICE_ALERTS_H

#include "bot/chat/core/venue.h"

struct alerts;

/* Borrows the venue. If that has no operators, nothing here does anything. */
struct alerts *alerts_open(const struct venue *venue);

/* Only after the last transfer has ended or been dropped. */
void alerts_close(struct alerts *alerts);

void alerts_watch(struct alerts *alerts, struct platform *platform);

/* The first is for each turn's transaction, and the second follows if that was committed. */
void alerts_record(struct alerts *alerts);
void alerts_settle(struct alerts *alerts);

/* For a turn that failed, outside a transaction. One failure may be a passing one, so the alert
 * goes only if `is_lasting`. Each such call tries again to reach whom it has not. */
void alerts_store_failed(struct alerts *alerts, bool is_lasting);

/* Whether an alert from memory is on its way. */
bool alerts_are_sending(const struct alerts *alerts);

#endif
