/* store/contacts.h - what someone in another chat is to a person: a stranger, muted or blocked.
 * A contact goes one way. Two people who have met by a seek stay strangers for good, and outside a
 * game that they agreed in another way each sees only the other's alias. */
#ifndef STORE_CONTACTS_H
#define STORE_CONTACTS_H

#include "store/store.h"

struct contact {
    int64_t id, person, other;
    const char *name; /* the other's, as the person may see it */
    bool is_stranger, is_muted, is_blocked;
};

struct contact_list {
    struct contact *contacts;
    int count;
};

/* Zeroed if there is none. */
struct contact contact_of(struct store *store, int64_t person, int64_t other);
struct contact contact_numbered(struct store *store, int64_t person, int64_t id);

/* Finds or adds it. */
struct contact contact_open(struct store *store, int64_t person, int64_t other);

/* Stores the three marks. */
void contact_save(struct store *store, const struct contact *contact);

/* Those with that name or, unless they are strangers, that handle. The newest come first. */
struct contact_list contacts_called(struct store *store, int64_t person, const char *name,
                                    int limit);

/* Those who are blocked, or else those who are muted. Likewise. */
struct contact_list contacts_barred(struct store *store, int64_t person, bool blocked, int limit);

/* These numbers are stored. */
enum ration_kind { TALK_A_MINUTE = 1, TALK_A_DAY = 2, INVITATIONS_A_DAY = 3 };

struct ration {
    enum ration_kind kind;
    int most;
    int64_t span_ms; /* from the first that is counted */
};

/* Counts one more thing that comes from the contact's `other`. False if it is one too many. */
bool contact_take_ration(struct store *store, int64_t id, struct ration ration, int64_t now);

#endif
