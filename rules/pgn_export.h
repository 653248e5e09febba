/* rules/pgn_export.h - writing a game in PGN's export format, in UTF-8.
 *     struct pgn_heading heading = {.names = {"Ada", "Bo"}, .result = "*"};
 *     char *text = pgn_export(&heading, &record);
 *     free(text); */
#ifndef RULES_PGN_EXPORT_H
#define RULES_PGN_EXPORT_H

#include "rules/record.h"

/* Any string but the result may be NULL, for unknown. A value is cut to what a tag may hold. */
struct pgn_heading {
    const char *event, *site;
    const char *date; /* "2026.12.25" */
    int round;        /* from 1; 0 outside a tournament */
    const char *names[2];
    const char *result;
    int ratings[2]; /* 0 for none */
    const char *eco, *opening, *termination;
    const char *time_control; /* "600+5" */
    const int64_t *clocks;    /* the mover's milliseconds after each half-move; below 0 for none */
};

/* Ends with a blank line, so games can be joined. The caller frees it. Aborts if memory runs out.
 */
char *pgn_export(const struct pgn_heading *heading, const struct record *record);

#endif
