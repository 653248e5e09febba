#include "bot/service/delivery_build.h"

#include "bot/base/clock.h"
#include "bot/base/crash_guard.h"
#include "bot/base/markup.h"
#include "bot/base/text.h"
#include "bot/chat/view/snapshot.h"
#include "render/diagram.h"
#include "render/graph_picture.h"
#include "render/graph_text.h"
#include "render/score_picture.h"
#include "render/score_text.h"
#include "store/messages.h"

/* What folding may make of a board's texts. It leaves room in the shortest caption that a platform
 * allows for the bot's name after some commands. */
enum { MOST_FOLDED_UNITS = 900 };

enum { SURELY_DELETABLE_HOURS = 47 };

/* How a game stands, with a picture or in words alone. */
static bool is_board(const struct reply *reply)
{
    return reply->kind == REPLY_MESSAGE && reply->prompt;
}

static void attach(struct delivery *delivery, struct picture picture)
{
    delivery->picture.png =
        scratch_copy(&delivery->scratch, (const char *)picture.png, picture.size);
    delivery->picture.size = picture.size;
    delivery->picture.width = picture.width;
    delivery->picture.height = picture.height;
}

static void draw(struct delivery *delivery, const char *snapshot, struct painter *painter)
{
    struct scratch *scratch = &delivery->scratch;
    enum board_form form = delivery->platform->board_form;
    char *text = scratch_alloc(scratch, DIAGRAM_SIZE);
    struct scene scene;
    struct graph graph;
    struct score_table table;
    if (snapshot_read(scratch, snapshot, &scene)) {
        delivery->diagram =
            diagram_write(&scene, form == BOARD_TERMINAL ? DIAGRAM_TERMINAL : DIAGRAM_PLAIN, text);
        if (form == BOARD_PICTURE)
            attach(delivery, picture_draw(painter, &scene));
    } else if (snapshot_read_graph(scratch, snapshot, &graph)) {
        delivery->diagram = graph_write(&graph, text);
        if (form == BOARD_PICTURE)
            attach(delivery, graph_draw(painter, &graph));
    } else if (snapshot_read_table(scratch, snapshot, &table)) {
        delivery->diagram = score_table_write(&table, text);
        if (form == BOARD_PICTURE)
            attach(delivery, score_table_draw(painter, &table));
    }
}

/* One that may be too old to delete goes alone, so that its refusal can be seen. */
static void gather_deletions(struct delivery *delivery, int64_t chat)
{
    struct deletion_list list = outbox_deletions(delivery->platform->account.store, chat,
                                                 delivery->platform->kind->most_deleted_at_once);
    const char **targets = scratch_alloc(&delivery->scratch, (size_t)list.count * sizeof *targets);
    int count = 0;
    for (; count < list.count &&
           list.deletions[count].sent_at > clock_wall() - HOURS(SURELY_DELETABLE_HOURS);
         count++)
        targets[count] = scratch_string(&delivery->scratch, list.deletions[count].target);
    if (count < 2)
        return;
    delivery->id = list.deletions[count - 1].id;
    delivery->targets = targets;
    delivery->target_count = count;
}

static void aim_at_card(struct delivery *delivery, const struct reply *reply)
{
    const char *card = message_card(delivery->platform->account.store, reply->chat, reply->game);
    if (!card)
        return;
    delivery->kind = REPLY_NEW_CHOICES;
    delivery->target = scratch_string(&delivery->scratch, card);
}

void delivery_build(struct delivery *delivery, const struct reply *reply, const struct chat *chat,
                    struct painter *painter)
{
    struct scratch *scratch = &delivery->scratch;
    delivery->id = reply->id;
    delivery->kind = reply->kind;
    delivery->chat = scratch_string(scratch, chat->address);
    delivery->in_group = chat->is_group;
    delivery->thread = scratch_string(scratch, reply->thread);
    delivery->target = scratch_string(scratch, reply->target);
    delivery->text =
        scratch_string(scratch, markup_join(scratch, reply->news, "\n", reply->prompt));
    delivery->is_board = is_board(reply);
    delivery->hint = scratch_string(scratch, reply->hint);
    delivery->choices = scratch_string(scratch, reply->choices);
    delivery->asker = scratch_string(scratch, reply->asker);
    if (reply->kind == REPLY_DELETION)
        gather_deletions(delivery, chat->id);
    if (reply->tidying == TIDY_IN_PLACE)
        aim_at_card(delivery, reply);
    if (reply->file.bytes)
        delivery->file = (struct file){scratch_copy(scratch, reply->file.bytes, reply->file.size),
                                       reply->file.size, scratch_string(scratch, reply->file.name),
                                       scratch_string(scratch, reply->file.type)};
    if (reply->board && crash_guard_enter("picture", reply->id)) /* else the words go alone */
        draw(delivery, reply->board, painter);
    crash_guard_leave();
}

bool fold_into_newer_board(struct store *store, const struct reply *reply)
{
    struct reply newer;
    if (!is_board(reply) || !outbox_next_of_game(store, reply, &newer) || !is_board(&newer) ||
        !text_equal(reply->thread, newer.thread) ||
        (newer.tidying == TIDY_IN_PLACE && reply->tidying != TIDY_IN_PLACE))
        return false;
    struct scratch scratch = {0};
    const char *news = text_equal(reply->news, newer.news)
                           ? newer.news
                           : markup_join(&scratch, reply->news, "\n", newer.news);
    const char *whole =
        markup_join(&scratch, markup_join(&scratch, news, "\n", newer.prompt), "\n", newer.hint);
    bool is_folded =
        text_units(markup_write(&scratch, whole, &(struct markup_style){0})) <= MOST_FOLDED_UNITS;
    if (is_folded) {
        store_begin(store);
        outbox_overtake(store, reply->id, newer.id, news);
        is_folded = store_commit(store);
    }
    scratch_free(&scratch);
    return is_folded;
}
