#include "bot/base/clock.h"
#include "bot/chat/game/seats.h"
#include "bot/doctor/checkup.h"
#include "bot/service/child.h"
#include "bot/service/uci_client.h"
#include "rules/fen.h"
#include "rules/uci.h"

#include <errno.h>
#include <string.h>

enum { PATIENCE_MS = 6000, TRIAL_NODES = 20000 };

/* What went wrong with a short search, as a review would ask for it; NULL if nothing did. */
static const char *try_engine(struct checkup *checkup, const char *command,
                              struct uci_answer *answer)
{
    char fen[FEN_SIZE];
    struct position start = position_start();
    struct search search = {fen_write(&start, fen), "", MAX_LEVEL, .nodes = TRIAL_NODES};
    struct child child = {0};
    if (!(command ? child_start_command(&child, command) : child_start_self(&child, "uci")))
        return strerror(errno);
    child_send(&child, "uci\n"); /* if it has ended already, its last words say more */
    child_send(&child, (command ? uci_ask_other : uci_ask_own)(&checkup->scratch, &search));
    bool is_alive = true, has_answered = false;
    for (int64_t give_up_at = clock_steady() + PATIENCE_MS; is_alive && !has_answered &&
                                                            clock_steady() < give_up_at &&
                                                            child.output.size < LONGEST_UCI_LINE;) {
        http_wait(checkup->http, &child.socket, 1, give_up_at - clock_steady());
        is_alive = child_read(&child);
        has_answered = uci_listen(answer, &child.output);
    }
    child_stop(&child);
    struct move move;
    if (!has_answered)
        return is_alive ? "it did not answer" : "it ended";
    return !uci_read(&start, answer->move, &move) ? "its move is not legal"
           : answer->has_score                    ? NULL
                                                  : "it gives no score";
}

void check_engines(struct checkup *checkup)
{
    const char *command = checkup->config->values[SETTING_ENGINE];
    struct uci_answer own = {0}, other = {0};
    const char *problem = try_engine(checkup, NULL, &own);
    if (problem)
        report(checkup, PROBLEM, "engine",
               "the built-in one fails: %s. It needs /proc, and the right to start a process",
               problem);
    else
        report(checkup, FINE, "engine", "the built-in one answers");
    if (!command || !check_service_engine(checkup, command))
        return;
    problem = try_engine(checkup, as_the_service_runs(checkup, command), &other);
    if (problem)
        report(checkup, PROBLEM, "engine",
               "CHATMATE_ENGINE fails: %s (its last line: %s). Set it to a command that speaks "
               "UCI, such as stockfish, or remove it",
               problem, *other.remark ? other.remark : "none");
    else
        report(checkup, FINE, "engine", "CHATMATE_ENGINE answers");
}
