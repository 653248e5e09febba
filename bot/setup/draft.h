/* bot/setup/draft.h - the settings as the steps of `chatmate setup` change them.
 * A step sets values, tries them with the doctor's requests, and then saves or discards them.
 *     if (draft_set(draft, SETTING_TELEGRAM_TOKEN, token) && works(&draft->checkup))
 *         draft_save(draft); */
#ifndef BOT_SETUP_DRAFT_H
#define BOT_SETUP_DRAFT_H

#include "bot/doctor/checkup.h"

struct draft {
    const char *path;
    bool is_for_service;
    struct config config;
    struct checkup checkup;  /* of `config` */
    struct scratch *scratch; /* lasts as long as the draft */

    const char *in_file[SETTING_COUNT];
    const char *kept[SETTING_COUNT]; /* what draft_discard goes back to */
    bool is_in_environment[SETTING_COUNT];
    bool has_failed; /* a save has, so there is no point in going on */
};

/* Reads the file, which may be missing or have mistakes. The platforms' settings and the proxy are
 * also taken from the environment, to be saved with the rest; every setting is then removed from
 * there. False after logging why the file could not be written. Call draft_close either way. */
bool draft_open(struct draft *draft, const char *path, bool is_for_service);
void draft_close(struct draft *draft);

/* NULL removes the setting. False after telling what is wrong with the value. */
bool draft_set(struct draft *draft, enum setting setting, const char *value);

void draft_save(struct draft *draft);
void draft_discard(struct draft *draft);

/* Why a request failed, with secrets blotted out. */
const char *reason_of(struct draft *draft, struct reading answer);

/* Asks for a proxy, through which the next requests go. False if the operator gives none. */
bool draft_ask_proxy(struct draft *draft);

#endif
