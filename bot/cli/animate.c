#include "bot/base/buffer.h"
#include "bot/chat/club/gif.h"
#include "bot/cli/cli.h"
#include "render/animation.h"

#include <stdio.h>
#include <stdlib.h>

static void add_frame(void *animation, const struct scene *scene, int centiseconds)
{
    if (scene)
        animation_add(animation, scene, centiseconds);
    else
        animation_repeat(animation, centiseconds);
}

int cli_animate(__attribute__((unused)) const struct call *call)
{
    struct painter *painter = painter_open();
    if (!painter)
        return cli_fail("cannot start FreeType");
    struct buffer script = {0};
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, stdin)) > 0;)
        buffer_add_bytes(&script, block, size);
    struct animation *animation = animation_begin(painter);
    unsigned char *gif = NULL;
    size_t size = 0;
    gif_script_play(buffer_text(&script), add_frame, animation);
    bool is_made = animation_end(animation, &gif, &size);
    if (is_made)
        fwrite(gif, 1, size, stdout);
    free(gif);
    buffer_free(&script);
    painter_close(painter);
    return is_made ? EXIT_SUCCESS : cli_fail("cannot make an animation of that script");
}
