/* render/animation.h - scenes, one after another, as a GIF that loops.
 * Each frame has the pixels of its scene's still picture, and stores only those that changed.
 * Highlight only a winner: bars that light up in turn flash, and double the size. So that 80
 * half-moves stay under 1 MB, a file that grows too fast, or past 1.5 MB, highlights no more bars.
 * A frame takes milliseconds, so keep a whole game out of the service's loop.
 *     struct animation *animation = animation_begin(painter);
 *     animation_add(animation, &scene, 100);
 *     if (animation_end(animation, &bytes, &size)) { fwrite(bytes, 1, size, file); free(bytes); }
 */
#ifndef RENDER_ANIMATION_H
#define RENDER_ANIMATION_H

#include "render/painter.h"

struct animation;

/* Borrows the painter until the end; it may draw other pictures meanwhile. NULL if memory is
 * short, which the others take as a failed animation, so only the end needs checking. */
struct animation *animation_begin(struct painter *painter);

/* Shows the scene for 2 to 65,535 centiseconds; other times become the nearest of those.
 * Every frame is in the theme of the first. Keeps no pointer into the scene. */
void animation_add(struct animation *animation, const struct scene *scene, int centiseconds);

/* Shows the latest scene, if there is one, in one more frame, which takes a few bytes. */
void animation_repeat(struct animation *animation, int centiseconds);

/* Frees the animation, and the caller frees *bytes. False, with NULL and 0, if there was no scene
 * or memory ran short. */
bool animation_end(struct animation *animation, unsigned char **bytes, size_t *size);

#endif
