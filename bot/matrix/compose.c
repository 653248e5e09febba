#include "bot/matrix/compose.h"

#include "bot/base/markup.h"

static const cJSON *relation(struct scratch *scratch, const struct delivery *delivery)
{
    const char *target = delivery->target, *thread = delivery->thread;
    if (!thread)
        return target ? json_build(scratch, "{'m.in_reply_to':{'event_id':%s}}", target) : NULL;
    cJSON *threaded =
        json_build(scratch, "{'rel_type':'m.thread','event_id':%s,'m.in_reply_to':{'event_id':%s}}",
                   thread, target ? target : thread);
    cJSON_AddBoolToObject(threaded, "is_falling_back", !target);
    return threaded;
}

cJSON *compose_content(struct scratch *scratch, const struct delivery *delivery, const cJSON *media)
{
    const char *text = delivery->text;
    if (delivery->diagram && !media)
        text = scratch_printf(scratch, MARK_BLOCK "%s" MARK_BLOCK "\n%s", delivery->diagram, text);
    const struct markup_style plain = {.command_prefix = "!"};
    const struct markup_style html = {.html = true,
                                      .command_prefix = "!",
                                      .mention_url = "https://matrix.to/#/",
                                      .line_break = "<br>"};
    /* Even when empty, m.mentions keeps a name such as "@room" from notifying anyone. */
    cJSON *content = json_build(
        scratch,
        "{'body':%s,'format':'org.matrix.custom.html','formatted_body':%s,'m.mentions':{}}",
        markup_write(scratch, text, &plain), markup_write(scratch, text, &html));
    cJSON *mentioned = NULL;
    for (const char *user; (user = markup_next_mention(scratch, &text));) {
        mentioned = mentioned
                        ? mentioned
                        : cJSON_AddArrayToObject(json_child(content, "m.mentions"), "user_ids");
        cJSON_AddItemToArray(mentioned, cJSON_CreateString(user));
    }
    /* A notice keeps other bots quiet, but notifies nobody. */
    json_set_text(content, "msgtype", media ? "m.image" : mentioned ? "m.text" : "m.notice");
    json_set(content, "m.relates_to", relation(scratch, delivery));
    if (media) {
        json_set(content, media->child->string, media->child);
        json_set_text(content, "filename", "board.png");
        json_set(content, "info",
                 json_build(scratch, "{'mimetype':'image/png','w':%d,'h':%d,'size':%d}",
                            (int64_t)delivery->picture.width, (int64_t)delivery->picture.height,
                            (int64_t)delivery->picture.size));
    }
    return content;
}
