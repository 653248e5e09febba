/* bot/engine/protocol.h - the engine as a UCI program.
 * docs/contributors/computer.md lists the commands.
 * Commands are answered in the order sent. During a search `isready` and `stop` act at once, and
 * the rest wait for its `bestmove`. `quit` and the end of input stop an infinite search.
 *     return engine_serve_uci(STDIN_FILENO, stdout); */
#ifndef BOT_ENGINE_PROTOCOL_H
#define BOT_ENGINE_PROTOCOL_H

#include <stdio.h>

/* Speaks UCI until `quit` or the end of input, and closes neither stream. Returns an exit status:
 * 0, or 1 if reading or writing failed or memory ran out. */
int engine_serve_uci(int input_fd, FILE *output);

#endif
