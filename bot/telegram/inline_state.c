#include "bot/telegram/inline_state.h"

#include "bot/base/clock.h"
#include "bot/base/log.h"
#include "bot/base/text.h"

#include <inttypes.h>

/* Each season has a topic, so that an old one can be dropped whole. */
enum { SEASON_DAYS = 90, SEASONS_KEPT = 2, SEASONS_SWEPT = 8 };

static const char *topic(struct scratch *scratch, int seasons_ago)
{
    return scratch_printf(scratch, "inline messages %" PRId64,
                          clock_wall() / HOURS(24 * SEASON_DAYS) - seasons_ago);
}

struct inline_state inline_state_load(struct account account, struct scratch *scratch,
                                      const char *id)
{
    const char *stored = NULL;
    for (int ago = 0; ago < SEASONS_KEPT && !stored; ago++)
        stored = account_get(account, topic(scratch, ago), id);
    const cJSON *state = json_read(scratch, stored);
    return (struct inline_state){(enum inline_form)json_int(state, "form", INLINE_TEXT),
                                 json_text(state, "diagram"), json_text(state, "file_id")};
}

bool inline_state_save(struct account account, const char *id, const struct inline_state *state)
{
    struct scratch scratch = {0};
    const char *value =
        json_print(&scratch, json_build(&scratch, "{'form':%d,'diagram':%s,'file_id':%s}",
                                        (int64_t)state->form, state->diagram, state->file_id));
    const char *stored = account_get(account, topic(&scratch, 0), id);
    bool is_saved = text_equal(stored, value);
    if (!is_saved) {
        store_begin(account.store);
        account_set(account, topic(&scratch, 0), id, value);
        for (int ago = SEASONS_KEPT; !stored && ago < SEASONS_KEPT + SEASONS_SWEPT; ago++)
            account_clear(account, topic(&scratch, ago));
        is_saved = store_commit(account.store);
    }
    if (!is_saved)
        log_error("cannot store what an inline message shows: %s", store_error(account.store));
    scratch_free(&scratch);
    return is_saved;
}
