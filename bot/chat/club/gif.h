/* bot/chat/club/gif.h - /gif: a game as an animation.
 * The drawing is a job for a child process, which gets a script: the last picture's snapshot, and
 * the moves that led to it. */
#ifndef BOT_CHAT_CLUB_GIF_H
#define BOT_CHAT_CLUB_GIF_H

#include "bot/chat/game/match.h"
#include "render/scene.h"

void command_gif(struct request *request, struct match *match);

/* Reads a script and calls `show` for each frame. False, before any call, if it is not a script. */
typedef void film_viewer(void *context, const struct scene *scene, int centiseconds);
bool film_play(const char *script, film_viewer *show, void *context);

#endif
