#include "bot/telegram/privacy.h"

static const char admin_in[] = "admin in", joined_in_privacy_mode[] = "joined in privacy mode";

bool privacy_applies(struct telegram *telegram, const char *chat)
{
    struct account account = telegram->platform.account;
    return !account_get(account, admin_in, chat) &&
           (!telegram->privacy_is_off || account_get(account, joined_in_privacy_mode, chat));
}

void privacy_note_joined(struct telegram *telegram, const char *chat)
{
    account_set(telegram->platform.account, joined_in_privacy_mode, chat,
                telegram->privacy_is_off ? NULL : "");
}

void privacy_note_admin(struct telegram *telegram, const char *chat, bool is_admin)
{
    account_set(telegram->platform.account, admin_in, chat, is_admin ? "" : NULL);
}

void privacy_note_moved(struct telegram *telegram, const char *from, const char *to)
{
    struct account account = telegram->platform.account;
    const char *const topics[] = {admin_in, joined_in_privacy_mode};
    for (size_t i = 0; i < sizeof topics / sizeof *topics; i++) {
        if (account_get(account, topics[i], from))
            account_set(account, topics[i], to, "");
        account_set(account, topics[i], from, NULL);
    }
}

void privacy_note_overheard(struct telegram *telegram, const char *chat)
{
    struct account account = telegram->platform.account;
    if (telegram->privacy_is_off && account_get(account, joined_in_privacy_mode, chat) &&
        !account_get(account, admin_in, chat))
        account_set(account, joined_in_privacy_mode, chat, NULL);
}
