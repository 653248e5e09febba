#include "store/contacts.h"

#include "store/sql.h"

#define NAME "iif(is_stranger, alias, name)"
#define SELECT_CONTACT                                                                             \
    "SELECT c.id, person, other, " NAME ", is_stranger, is_muted, is_blocked"                      \
    " FROM contact c CROSS JOIN person p ON p.id = other WHERE person = ?1 AND "

static void read_contact(struct row *row, void *out)
{
    struct contact *contact = out;
    contact->id = row_int(row);
    contact->person = row_int(row);
    contact->other = row_int(row);
    contact->name = row_text(row);
    contact->is_stranger = row_int(row);
    contact->is_muted = row_int(row);
    contact->is_blocked = row_int(row);
}

struct contact contact_of(struct store *store, int64_t person, int64_t other)
{
    struct contact contact = {0};
    sql_one(store, SELECT_CONTACT "other = ?2", ARGS(INT(person), INT(other)), read_contact,
            &contact);
    return contact;
}

struct contact contact_numbered(struct store *store, int64_t person, int64_t id)
{
    struct contact contact = {0};
    sql_one(store, SELECT_CONTACT "c.id = ?2", ARGS(INT(person), INT(id)), read_contact, &contact);
    return contact;
}

struct contact contact_open(struct store *store, int64_t person, int64_t other)
{
    struct contact contact = contact_of(store, person, other);
    if (contact.id)
        return contact;
    sql_run(store, "INSERT INTO contact (person, other) VALUES (?, ?)",
            ARGS(INT(person), INT(other)));
    contact = contact_of(store, person, other);
    contact.name = contact.name ? contact.name : ""; /* the store has failed */
    return contact;
}

void contact_save(struct store *store, const struct contact *contact)
{
    sql_run(store, "UPDATE contact SET is_stranger = ?, is_muted = ?, is_blocked = ? WHERE id = ?",
            ARGS(INT(contact->is_stranger), INT(contact->is_muted), INT(contact->is_blocked),
                 INT(contact->id)));
}

static struct contact_list list_contacts(struct store *store, const char *sql,
                                         const struct sql_value *arguments)
{
    struct contact_list list;
    list.contacts =
        sql_list(store, sql, arguments, read_contact, sizeof *list.contacts, &list.count);
    return list;
}

struct contact_list contacts_called(struct store *store, int64_t person, const char *name,
                                    int limit)
{
    return list_contacts(store,
                         SELECT_CONTACT "(" NAME " = ?2 COLLATE NOCASE OR NOT is_stranger AND"
                                        " handle = ?2 COLLATE NOCASE) ORDER BY c.id DESC LIMIT ?3",
                         ARGS(INT(person), TEXT(name), INT(limit)));
}

struct contact_list contacts_barred(struct store *store, int64_t person, bool blocked, int limit)
{
    return list_contacts(store,
                         SELECT_CONTACT "iif(?2, is_blocked, is_muted) ORDER BY c.id DESC LIMIT ?3",
                         ARGS(INT(person), INT(blocked), INT(limit)));
}

/* A span that ends too far ahead was begun before the wall clock was put back. */
bool contact_take_ration(struct store *store, int64_t id, struct ration ration, int64_t now)
{
    const struct sql_value *arguments =
        ARGS(INT(id), INT(ration.kind), INT(now), INT(ration.span_ms));
    sql_run(store,
            "DELETE FROM contact_count WHERE contact = ?1 AND kind = ?2"
            " AND until NOT BETWEEN ?3 + 1 AND ?3 + 2 * ?4",
            arguments);
    sql_run(store,
            "INSERT INTO contact_count VALUES (?1, ?2, ?3 + ?4, 1)"
            " ON CONFLICT DO UPDATE SET used = used + 1",
            arguments);
    return sql_int(store, "SELECT used FROM contact_count WHERE contact = ? AND kind = ?",
                   ARGS(INT(id), INT(ration.kind))) <= ration.most;
}
