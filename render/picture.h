/* render/picture.h - a scene as an opaque palette PNG of at most 60 KB, made for a phone.
 * A board so crowded with marks that it would be larger gets rougher edges instead.
 *     struct painter *painter = painter_open();
 *     struct picture picture = picture_draw(painter, &scene);
 *     fwrite(picture.png, 1, picture.size, file);
 *     painter_close(painter); */
#ifndef RENDER_PICTURE_H
#define RENDER_PICTURE_H

#include "render/painter.h"

/* Cannot fail. The same scene always gives the same bytes. A theme's first picture also builds
 * its tiles, which are then kept. An unknown theme is drawn as THEME_WOOD. */
struct picture picture_draw(struct painter *painter, const struct scene *scene);

#endif
