/* bot/chat/club/gif.h - /gif: a game as an animation.
 * The drawing is a job for a child process, which gets a script: the last picture's snapshot, and
 * the moves that led to it. */
#ifndef BOT_CHAT_CLUB_GIF_H
#define BOT_CHAT_CLUB_GIF_H

#include "bot/chat/game/match.h"
#include "render/scene.h"

void command_gif(struct request *request, struct match *match);

const char *gif_script(struct request *request, struct match *match);

/* With a size of 0, says that there is none. */
void gif_send(struct request *request, int64_t id, const void *gif, size_t size);

/* Reads a script and calls `show` for each frame, with no scene to repeat the one before. False,
 * before any call, if it is not a script. */
typedef void frame_viewer(void *context, const struct scene *scene, int centiseconds);
bool gif_script_play(const char *script, frame_viewer *show, void *context);

#endif
