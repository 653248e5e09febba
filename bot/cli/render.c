#include "bot/chat/text/phrases.h"
#include "bot/chat/view/snapshot.h"
#include "bot/cli/cli.h"
#include "render/picture.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int save(const char *path, struct picture picture)
{
    FILE *file = fopen(path, "wbe");
    bool is_saved = file && fwrite(picture.png, 1, picture.size, file) == picture.size;
    if (file && fclose(file) != 0)
        is_saved = false;
    return is_saved ? EXIT_SUCCESS : cli_fail("cannot write %s: %s", path, strerror(errno));
}

int cli_render(const struct call *call)
{
    struct position pos;
    if (!call->output)
        return cli_wrong_call(call, "name the file to write with -o");
    if (!cli_position(call, 0, &pos))
        return EXIT_FAILURE;
    struct painter *painter = painter_open();
    if (!painter)
        return cli_fail("cannot start FreeType");
    struct scratch scratch = {0};
    struct scene scene = scene_of_position(&scratch, &pos);
    for (enum colour side = WHITE; side <= BLACK; side++) {
        scene.side_names[side] = phrases_spell(&scratch, IN_ENGLISH, scene.side_names[side]);
        scene.notes[side] = phrases_spell(&scratch, IN_ENGLISH, scene.notes[side]);
    }
    int status = save(call->output, picture_draw(painter, &scene));
    scratch_free(&scratch);
    painter_close(painter);
    return status;
}
