#include "bot/matrix/compose.h"

#include "bot/base/markup.h"
#include "bot/base/text.h"

enum { GIF_WIDTH_AT = 6, GIF_HEIGHT_AT = 8, GIF_HEADER_SIZE = 10 };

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

struct file compose_upload(const struct delivery *delivery)
{
    if (delivery->file.bytes)
        return delivery->file;
    return (struct file){delivery->picture.png, delivery->picture.size, "board.png", "image/png"};
}

static int gif_number(const struct file *gif, size_t at)
{
    const uint8_t *bytes = gif->bytes;
    return bytes[at] | bytes[at + 1] << 8;
}

static void add_media(struct scratch *scratch, cJSON *content, const struct delivery *delivery,
                      const cJSON *media)
{
    struct file file = compose_upload(delivery);
    bool is_gif = text_equal(file.type, "image/gif") && file.size >= GIF_HEADER_SIZE;
    bool is_image = is_gif || !delivery->file.bytes;
    cJSON *info = json_build(scratch, "{'mimetype':%s,'size':%d}", file.type, (int64_t)file.size);
    if (is_image) {
        cJSON_AddNumberToObject(info, "w",
                                is_gif ? gif_number(&file, GIF_WIDTH_AT) : delivery->picture.width);
        cJSON_AddNumberToObject(
            info, "h", is_gif ? gif_number(&file, GIF_HEIGHT_AT) : delivery->picture.height);
    }
    json_set_text(content, "msgtype", is_image ? "m.image" : "m.file");
    json_set(content, media->child->string, media->child);
    json_set_text(content, "filename", file.name);
    json_set(content, "info", info);
}

static cJSON *words(struct scratch *scratch, const char *text)
{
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
    return content;
}

/* Apps that know no edits show the outer copy, and servers notify by its mentions. */
static cJSON *replacement(struct scratch *scratch, const cJSON *content, const char *target)
{
    cJSON *edit = json_keep(scratch, cJSON_Duplicate(content, true));
    json_set(edit, "m.new_content", content);
    json_set(edit, "m.relates_to",
             json_build(scratch, "{'rel_type':'m.replace','event_id':%s}", target));
    return edit;
}

cJSON *compose_content(struct scratch *scratch, const struct delivery *delivery, const cJSON *media,
                       bool is_notice)
{
    const char *text = delivery->text;
    if (delivery->diagram && !media)
        text = text ? markup_under_block(scratch, delivery->diagram, text)
                    : scratch_join(scratch, MARK_BLOCK, delivery->diagram, MARK_BLOCK);
    /* A body that is the file's name is no caption. */
    cJSON *content =
        text ? words(scratch, text)
             : json_build(scratch, "{'body':%s,'m.mentions':{}}", compose_upload(delivery).name);
    json_set_text(content, "msgtype", is_notice ? "m.notice" : "m.text");
    if (media)
        add_media(scratch, content, delivery, media);
    if (delivery->kind == REPLY_NEW_CHOICES)
        return replacement(scratch, content, delivery->target);
    json_set(content, "m.relates_to", relation(scratch, delivery));
    return content;
}
