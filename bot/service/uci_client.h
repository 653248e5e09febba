/* bot/service/uci_client.h - our side of UCI: asking an engine for a search, and reading its
 * answer. */
#ifndef BOT_SERVICE_UCI_CLIENT_H
#define BOT_SERVICE_UCI_CLIENT_H

#include "bot/base/buffer.h"
#include "bot/chat/dispatch/jobs.h"
#include "rules/uci.h"
#include "store/analysis.h"

/* For the built-in engine, which is limited by nodes so that load cannot change its play. */
const char *uci_ask_own(struct scratch *scratch, const struct search *search);

/* For any other, which is limited by time because a node is not the same work in every engine. */
const char *uci_ask_other(struct scratch *scratch, const struct search *search);
int uci_other_ms(const struct search *search);

/* An engine whose unfinished line is longer has gone wrong. */
enum { LONGEST_UCI_LINE = 1 << 16 };

/* A zeroed struct has heard nothing. */
struct uci_answer {
    char move[8]; /* as it came; it may be anything */
    int score;
    bool has_score;
    char line[LONGEST_LINE * UCI_SIZE]; /* the start of its latest "pv", as it came */
    char remark[160]; /* the latest line that was no "info", to explain a failure */
};

/* Takes the whole lines out of `output`. True once the best move has come. */
bool uci_listen(struct uci_answer *answer, struct buffer *output);

/* The moves of its line after the best move; NULL if it gave none that begins with that. */
const char *uci_sequel(const struct uci_answer *answer);

#endif
