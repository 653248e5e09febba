/* bot/setup/terminal.h - questions at a terminal.
 * Echo is on only while a question that is no secret waits, and what was typed before a question
 * is dropped, so the tail of a paste neither shows nor answers the next one. The terminal is put
 * back at exit and on a signal. The end of input, as from Ctrl-D, exits with status 1. */
#ifndef BOT_SETUP_TERMINAL_H
#define BOT_SETUP_TERMINAL_H

#include "store/scratch.h"

#include <stdbool.h>

/* False if standard input is no terminal. */
bool terminal_open(void);

/* Prints a line, cleaned for the terminal. */
__attribute__((format(printf, 1, 2))) void tell(const char *format, ...);

enum answer_kind {
    ANSWER_SHOWN,
    ANSWER_SECRET,
    ANSWER_SECRET_LINES, /* with the further lines of the same paste */
};

/* As typed, without its line end. One of over 4,000 bytes is asked for again. */
const char *ask(struct scratch *scratch, enum answer_kind kind, const char *question);

bool ask_yes_or_no(const char *question, bool by_default);

#endif
