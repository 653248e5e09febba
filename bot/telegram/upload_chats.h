/* bot/telegram/upload_chats.h - getting a file id for a picture, since an inline edit cannot
 * upload. The picture is sent silently to whichever of the operator's chats has most allowance
 * left, and is deleted there once it has been used. A chat that fails is given a rest. All of this
 * is in memory. const char *file_id = upload_find(chats, scratch, picture); if (!file_id &&
 * upload_start(chats, picture, on_uploaded, edit)) ... upload_release(chats, edit);
 */
#ifndef BOT_TELEGRAM_UPLOAD_CHATS_H
#define BOT_TELEGRAM_UPLOAD_CHATS_H

#include "bot/telegram/api.h"

struct png {
    const void *bytes;
    size_t size;
};

/* `file_id` is valid during the call, and NULL after a failure. `may_try_again` is false if the
 * failure was not that one chat's. */
typedef void upload_callback(void *user, const char *file_id, bool may_try_again);

enum { MOST_UPLOAD_CHATS = 20 };

struct chat_ids {
    const char *each[MOST_UPLOAD_CHATS];
    int count;
};

/* `list` has chats' ids between commas or spaces, and may be NULL. Repeats are left out. */
struct chat_ids upload_chats_parse(struct scratch *scratch, const char *list);

/* Of such a list. The result lives in the platform's scratch. */
struct upload_chats *upload_chats_open(struct telegram *telegram, const char *list);

/* Deletes the pictures that have been released, as the account's allowance permits. */
void upload_chats_tick(struct upload_chats *chats);

/* False if there is none, or each has lately refused the bot. */
bool upload_chats_are_usable(const struct upload_chats *chats);

/* The id of an equal picture among the latest uploads, or NULL. */
const char *upload_find(const struct upload_chats *chats, struct scratch *scratch,
                        struct png picture);

/* The file id of a message's photo; NULL if it has none that can be kept. */
const char *upload_file_id(const cJSON *message);

/* Telegram no longer knows that id. */
void upload_forget(struct upload_chats *chats, const char *file_id);

/* False, and no callback, if no chat can take it now or the account has no call to spare. */
bool upload_start(struct upload_chats *chats, struct png picture, upload_callback *done,
                  void *user);

/* What was uploaded for `user` may be deleted now. */
void upload_release(struct upload_chats *chats, const void *user);

#endif
