/* bot/doctor/samples.h - the pictures that the live check sends, drawn as a game's are. */
#ifndef BOT_DOCTOR_SAMPLES_H
#define BOT_DOCTOR_SAMPLES_H

#include "bot/net/http.h"
#include "store/scratch.h"

/* Each is named as its method wants it. */
struct samples {
    struct http_part board, other_board, animation;
};

/* False if FreeType cannot start or memory is short. The bytes live in `scratch`. */
bool samples_draw(struct scratch *scratch, struct samples *out);

#endif
