/* bot/engine/quiescence.h - plays out captures and promotions, so that only quiet positions are
 * evaluated. */
#ifndef BOT_ENGINE_QUIESCENCE_H
#define BOT_ENGINE_QUIESCENCE_H

#include "bot/engine/path.h"

/* The score of the frame at `ply`: exact between alpha and beta, and a bound outside them. */
int quiesce(struct searcher *searcher, int ply, int alpha, int beta);

#endif
