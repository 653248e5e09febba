#include "bot/telegram/inline_edit.h"

#include "bot/base/log.h"
#include "bot/base/text.h"
#include "bot/telegram/inline_state.h"
#include "bot/telegram/split.h"
#include "bot/telegram/upload_chats.h"

#include <string.h>

enum { MOST_UPLOADS = 6, MOST_EDITS = 5 };

/* A PNG of 640 by 40 pixels in one colour. Its id is stored before any message becomes a photo, so
 * that an outdated board can always be covered. */
static const unsigned char blank_png[] = {
    0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0x00, 0x00, 0x00, 0x0d, 0x49, 0x48,
    0x44, 0x52, 0x00, 0x00, 0x02, 0x80, 0x00, 0x00, 0x00, 0x28, 0x01, 0x03, 0x00, 0x00,
    0x00, 0x54, 0xd3, 0xd9, 0xca, 0x00, 0x00, 0x00, 0x03, 0x50, 0x4c, 0x54, 0x45, 0xb5,
    0x88, 0x63, 0x43, 0x0e, 0x23, 0x80, 0x00, 0x00, 0x00, 0x1a, 0x49, 0x44, 0x41, 0x54,
    0x78, 0xda, 0xed, 0xc1, 0x31, 0x01, 0x00, 0x00, 0x00, 0xc2, 0xa0, 0xf5, 0x4f, 0x6d,
    0x0d, 0x0f, 0xa0, 0x00, 0x00, 0x00, 0xbe, 0x0c, 0x0c, 0xa8, 0x00, 0x01, 0xef, 0x6c,
    0xcf, 0xea, 0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82};
static const char blank_topic[] = "file ids", blank_key[] = "blank";

/* One try at a delivery. It lives in the delivery's scratch. */
struct edit {
    struct delivery *delivery;
    struct telegram *telegram;
    const char *id;
    const cJSON *keyboard;
    struct inline_state state; /* as it will be */
    struct png picture;        /* the new board, until it is given up */
    const char *blank_id;
    const char *sent_id; /* the photo of the call under way; NULL if it has none */
    int uploads, edits;
};

static void advance(struct edit *edit);

static void finish(struct edit *edit, enum delivery_outcome outcome)
{
    edit->delivery->outcome = outcome;
    edit->delivery->address = outcome == DELIVERY_SENT ? "inline" : NULL;
    upload_release(edit->telegram->upload_chats, edit);
}

static void give_up(struct edit *edit, const char *reason)
{
    log_info("an inline message can no longer be edited: %s", reason);
    finish(edit, DELIVERY_CHAT_CLOSED);
}

static bool may_be_photo(const struct edit *edit)
{
    return edit->state.form == INLINE_MAYBE_PHOTO || edit->state.form == INLINE_PHOTO;
}

static bool save_state(struct edit *edit)
{
    return inline_state_save(edit->telegram->platform.account, edit->id, &edit->state);
}

static void set_blank_id(struct edit *edit, const char *file_id)
{
    struct account account = edit->telegram->platform.account;
    store_begin(account.store);
    account_set(account, blank_topic, blank_key, file_id);
    bool is_stored = store_commit(account.store);
    if (!is_stored)
        log_error("cannot store a picture's file id: %s", store_error(account.store));
    edit->blank_id = is_stored ? scratch_string(&edit->delivery->scratch, file_id) : NULL;
}

static bool says_any(const struct answer *answer, const char *const *words)
{
    while (*words && !answer_says(answer, *words))
        words++;
    return *words;
}

static bool blames_file(const struct answer *answer)
{
    return says_any(answer, (const char *const[]){"file identifier", "file_id", "FILE_REFERENCE",
                                                  "MEDIA_EMPTY", NULL});
}

static bool blames_words_or_buttons(const struct answer *answer)
{
    return says_any(answer, (const char *const[]){"parse", "entit", "too long", "TOO_LONG",
                                                  "button", "markup", NULL});
}

static void drop_picture(struct edit *edit)
{
    edit->picture.bytes = NULL;
    edit->state.file_id = NULL;
}

/* Changes the edit so that it avoids what was refused; false if that cannot be done. The wording of
 * a refusal to make text a photo is not known, so any is taken for one, and the text decides. */
static bool work_around(struct edit *edit, const struct answer *answer)
{
    struct inline_state *state = &edit->state;
    if (!edit->sent_id) {
        if (!answer_says(answer, "no text in the message"))
            return false;
        state->form = INLINE_PHOTO;
    } else if (blames_file(answer)) {
        upload_forget(edit->telegram->upload_chats, edit->sent_id);
        if (text_equal(edit->sent_id, edit->blank_id))
            set_blank_id(edit, NULL);
        if (text_equal(edit->sent_id, state->file_id))
            state->file_id = NULL;
        if (edit->edits > 1) /* so even a new id is no good */
            edit->picture.bytes = NULL;
    } else if (state->form == INLINE_MAYBE_PHOTO && !blames_words_or_buttons(answer)) {
        log_info("an inline message did not become a photo: %s", answer->description);
        state->form = INLINE_TEXT_FOR_GOOD;
        drop_picture(edit);
    } else {
        drop_picture(edit);
        return !text_equal(edit->sent_id, edit->blank_id);
    }
    return true;
}

static void on_edited(void *context, const struct http_response *response)
{
    struct edit *edit = context;
    struct answer answer = telegram_answer(response);
    if (answer.is_ok || answer_says(&answer, "not modified")) {
        if (edit->sent_id)
            edit->state.form = INLINE_PHOTO;
        finish(edit, save_state(edit) ? DELIVERY_SENT : DELIVERY_RETRY);
    } else if (!answer_is_final(&answer)) {
        answer_end_delivery(&answer, edit->delivery);
        finish(edit, DELIVERY_RETRY);
    } else if (edit->edits < MOST_EDITS && work_around(edit, &answer)) {
        advance(edit);
    } else if (blames_words_or_buttons(&answer)) {
        log_warning("Telegram refused an inline message's edit: %s", answer.description);
        finish(edit, DELIVERY_REFUSED);
    } else {
        give_up(edit, answer.description);
    }
    cJSON_Delete(answer.root);
}

/* What does not fit is left out, since there is only the one message. */
static void add_words(struct edit *edit, cJSON *object, bool with_diagram)
{
    struct scratch *scratch = &edit->delivery->scratch;
    struct markup_style style = {.mention_url = MENTION_URL};
    const char *text = edit->delivery->text;
    if (with_diagram && edit->state.diagram)
        text = markup_under_block(scratch, edit->state.diagram, text ? text : "");
    if (!text)
        return;
    text = split_off(scratch, &text, style, edit->sent_id ? MAX_CAPTION_UNITS : MAX_TEXT_UNITS);
    style.html = true;
    telegram_add_html(object, markup_write(scratch, text, &style), edit->sent_id);
}

/* With no `file_id`, as text. */
static void send_edit(struct edit *edit, const char *file_id)
{
    edit->sent_id = file_id;
    edit->edits++;
    if (file_id && !may_be_photo(edit)) { /* ahead, in case the answer is lost */
        edit->state.form = INLINE_MAYBE_PHOTO;
        if (!save_state(edit)) {
            finish(edit, DELIVERY_RETRY);
            return;
        }
    }
    const char *method = "editMessageReplyMarkup";
    cJSON *parameters = cJSON_Duplicate(edit->keyboard, true);
    json_add_text(parameters, "inline_message_id", edit->id);
    if (file_id) {
        cJSON *media = cJSON_AddObjectToObject(parameters, "media");
        json_add_text(media, "type", "photo");
        json_add_text(media, "media", file_id);
        add_words(edit, media, text_equal(file_id, edit->blank_id));
        method = "editMessageMedia";
    } else if (edit->delivery->text || edit->delivery->diagram) {
        add_words(edit, parameters, true);
        method = "editMessageText";
    }
    telegram_call(edit->telegram, method, parameters, on_edited, edit);
}

static void on_uploaded(void *context, __attribute__((unused)) const char *file_id,
                        bool may_try_again)
{
    struct edit *edit = context;
    if (!may_try_again)
        edit->uploads = MOST_UPLOADS;
    advance(edit);
}

static void on_blank_uploaded(void *edit, const char *file_id, bool may_try_again)
{
    if (file_id)
        set_blank_id(edit, file_id);
    on_uploaded(edit, file_id, may_try_again);
}

static bool upload(struct edit *edit, struct png picture, upload_callback *done)
{
    return edit->uploads++ < MOST_UPLOADS &&
           upload_start(edit->telegram->upload_chats, picture, done, edit);
}

/* Starts the next call, or ends the delivery. */
static void advance(struct edit *edit)
{
    struct upload_chats *chats = edit->telegram->upload_chats;
    struct inline_state *state = &edit->state;
    if (!edit->blank_id && (edit->picture.bytes || may_be_photo(edit)) &&
        upload(edit, (struct png){blank_png, sizeof blank_png}, on_blank_uploaded))
        return;
    if (edit->picture.bytes && edit->blank_id) {
        state->file_id = upload_find(chats, &edit->delivery->scratch, edit->picture);
        if (!state->file_id && upload(edit, edit->picture, on_uploaded))
            return;
    }
    if (state->file_id)
        send_edit(edit, state->file_id);
    else if (!may_be_photo(edit))
        send_edit(edit, NULL);
    else if (edit->blank_id)
        send_edit(edit, edit->blank_id);
    else if (upload_chats_are_usable(chats))
        finish(edit, DELIVERY_RETRY);
    else
        give_up(edit, "it is a photo, and no upload chat can give it another");
}

static void take_board(struct edit *edit)
{
    const struct delivery *delivery = edit->delivery;
    edit->state.diagram = delivery->diagram;
    edit->state.file_id = NULL;
    if (edit->state.form != INLINE_TEXT_FOR_GOOD)
        edit->picture = (struct png){delivery->picture.png, delivery->picture.size};
}

void inline_edit(struct delivery *delivery, cJSON *parameters)
{
    struct scratch *scratch = &delivery->scratch;
    struct account account = delivery->platform->account;
    struct edit *edit = scratch_alloc(scratch, sizeof *edit);
    *edit = (struct edit){delivery, (struct telegram *)delivery->platform,
                          delivery->chat + strlen(INLINE_PREFIX),
                          .keyboard = json_keep(scratch, parameters)};
    if (delivery->kind != REPLY_MESSAGE && delivery->kind != REPLY_NEW_CHOICES) {
        delivery->outcome = delivery->kind == REPLY_DELETION ? DELIVERY_SENT : DELIVERY_REFUSED;
        return;
    }
    edit->state = inline_state_load(account, scratch, edit->id);
    edit->blank_id = scratch_string(scratch, account_get(account, blank_topic, blank_key));
    if (store_failed(account.store)) {
        finish(edit, DELIVERY_RETRY);
    } else if (delivery->text || delivery->diagram) {
        if (delivery->diagram || delivery->is_board)
            take_board(edit);
        advance(edit);
    } else {
        send_edit(edit, NULL);
    }
}
