/* render/fitting.h - names and notes made to fit their room: first smaller, and only then cut.
 * A cut ends in an ellipsis, and never parts a letter from its marks or splits a conjunct.
 *     struct fitted name = fit_name(assets, &label, room, height);
 *     lettering_draw(name.lettering, canvas, &name.lines[0], box, ramp); */
#ifndef RENDER_FITTING_H
#define RENDER_FITTING_H

#include "render/assets.h"

struct fitted {
    struct lettering *lettering;
    int count; /* of lines */
    struct label lines[2];
    int widths[2], width; /* of each line, and of the wider */
};

/* One line, in large text or else small. */
struct fitted fit_name(struct assets *assets, const struct label *name, int room, int height);

/* The same in small text or else tiny, for a row of a table. */
struct fitted fit_listed_name(struct assets *assets, const struct label *name, int room,
                              int height);

/* One line in small text or else tiny, or else two tiny ones. Words and isolates stay whole unless
 * one is wider than the room. */
struct fitted fit_note(struct assets *assets, const struct label *note, int room);

#endif
