#include "bot/matrix/profile.h"

#include "bot/base/text.h"
#include "bot/matrix/client.h"

#define DISPLAY_NAME "chatmate"

static const char *path_of(struct matrix *matrix, const char *field)
{
    return scratch_join(matrix->scratch, "/profile/", escaped(matrix, matrix->user), field);
}

/* A server may forbid changes, as where profiles come from a directory. That settles it too. */
static void end(struct matrix *matrix, const struct response *response)
{
    matrix->profile.is_over = true;
    if (!response->is_ok)
        matrix_log_failure("setting the bot's name and avatar", response);
    if (!response->is_ok && !response->is_final)
        return;
    store_begin(matrix->store);
    state_set_text(matrix, TOPIC_PROFILE, "", "");
    matrix_commit(matrix);
}

static void on_avatar_set(struct matrix *matrix, const struct response *response,
                          UNUSED void *context)
{
    end(matrix, response);
}

static void on_uploaded(struct matrix *matrix, const struct response *response,
                        UNUSED void *context)
{
    const char *address = json_text(response->root, "content_uri");
    if (response->is_ok && address)
        matrix_call(matrix, "PUT", path_of(matrix, "/avatar_url"),
                    json_build(matrix->scratch, "{'avatar_url':%s}", address), on_avatar_set, NULL);
    else
        end(matrix, response);
}

static void after_name(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    const struct file *avatar = &matrix->platform.avatar;
    if (!matrix->profile.lacks_avatar || !(response->is_ok || response->is_final)) {
        end(matrix, response);
        return;
    }
    matrix_send(matrix,
                &(struct http_request){
                    .url = scratch_join(matrix->scratch, matrix->base_url,
                                        "/_matrix/media/v3/upload?filename=", avatar->name),
                    .bearer = matrix->token,
                    .content_type = avatar->type,
                    .body = avatar->bytes,
                    .size = avatar->size},
                on_uploaded, NULL, 0);
}

/* A server gives a new account the first part of its id as a name. */
static bool is_chosen_name(struct matrix *matrix, const char *name)
{
    return name && *name &&
           !text_starts_with(matrix->user, scratch_join(matrix->scratch, "@", name, ":"));
}

static void on_profile(struct matrix *matrix, const struct response *response, UNUSED void *context)
{
    const char *avatar = json_text(response->root, "avatar_url");
    matrix->profile.lacks_avatar = !avatar || !*avatar;
    if (!response->is_ok && !text_equal(response->code, "M_NOT_FOUND"))
        end(matrix, response);
    else if (is_chosen_name(matrix, json_text(response->root, "displayname")))
        after_name(matrix, response, NULL);
    else
        matrix_call(matrix, "PUT", path_of(matrix, "/displayname"),
                    json_build(matrix->scratch, "{'displayname':%s}", DISPLAY_NAME), after_name,
                    NULL);
}

bool profile_tick(struct matrix *matrix)
{
    if (!matrix->profile.is_begun) {
        matrix->profile.is_begun = true;
        matrix->profile.is_over =
            !matrix->platform.avatar.bytes || state_text(matrix, TOPIC_PROFILE, "");
        if (!matrix->profile.is_over)
            matrix_call(matrix, "GET", path_of(matrix, ""), NULL, on_profile, NULL);
    }
    return matrix->profile.is_over;
}
