/* bot/chat/view/snapshot.h - a board's picture as text, so that it can wait in the outbox and be
 * drawn as it was, whatever the game has done since. */
#ifndef BOT_CHAT_VIEW_SNAPSHOT_H
#define BOT_CHAT_VIEW_SNAPSHOT_H

#include "render/graph.h"
#include "render/score_table.h"
#include "store/scratch.h"

/* A position with no game around it: from the side to move, with whose turn it is or the result. */
struct scene scene_of_position(struct scratch *scratch, const struct position *pos);

/* The scene's strings must each be one line. They may hold phrases, and then so does the snapshot.
 */
const char *snapshot_write(struct scratch *scratch, const struct scene *scene);

/* False if the text holds no position. The scene's strings live in `scratch`. */
bool snapshot_read(struct scratch *scratch, const char *snapshot, struct scene *out);

/* The same for a review's graph. Neither reader takes the other's text. */
const char *snapshot_write_graph(struct scratch *scratch, const struct graph *graph);
bool snapshot_read_graph(struct scratch *scratch, const char *snapshot, struct graph *out);

/* And for a page of a tournament's table. */
const char *snapshot_write_table(struct scratch *scratch, const struct score_table *table);
bool snapshot_read_table(struct scratch *scratch, const char *snapshot, struct score_table *out);

#endif
