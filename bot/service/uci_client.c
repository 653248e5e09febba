#include "bot/service/uci_client.h"

#include "bot/chat/game/accuracy.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_SCORE = 8000, NODES_PER_MS = 400, OTHER_MOVE_MS = 1000 };

static const char *ask(struct scratch *scratch, const struct search *search, const char *limit)
{
    return scratch_printf(scratch, "ucinewgame\nisready\nposition fen %s%s%s\ngo%s\n",
                          search->start_fen, *search->moves ? " moves " : "", search->moves, limit);
}

const char *uci_ask_own(struct scratch *scratch, const struct search *search)
{
    return scratch_printf(
        scratch, "setoption name Level value %d\nsetoption name Seed value %" PRId64 "\n%s",
        search->level, search->seed,
        ask(scratch, search,
            search->nodes ? scratch_printf(scratch, " nodes %d", search->nodes) : ""));
}

int uci_other_ms(const struct search *search)
{
    return search->nodes ? search->nodes / NODES_PER_MS : OTHER_MOVE_MS;
}

const char *uci_ask_other(struct scratch *scratch, const struct search *search)
{
    return ask(scratch, search, scratch_printf(scratch, " movetime %d", uci_other_ms(search)));
}

static const char *next_word(char **rest)
{
    const char *word = strtok_r(*rest, " \t\r", rest);
    return word ? word : "";
}

static void read_line(struct uci_answer *answer, char **rest)
{
    char line[sizeof answer->line] = "";
    size_t size = 0;
    for (int count = 0; count < LONGEST_LINE; count++) {
        *rest += strspn(*rest, " \t");
        size_t length = strspn(*rest, "abcdefgh12345678nrq");
        if (length < 4 || length >= UCI_SIZE || !strchr(" \t\r", (*rest)[length]))
            break;
        size += (size_t)snprintf(line + size, sizeof line - size, "%s%s", count ? " " : "",
                                 next_word(rest));
    }
    /* A search that is cut short may repeat only the start of its last line. */
    if (strncmp(answer->line, line, size) != 0)
        memcpy(answer->line, line, sizeof line);
}

const char *uci_sequel(const struct uci_answer *answer)
{
    size_t length = strlen(answer->move);
    return strncmp(answer->line, answer->move, length) == 0 && answer->line[length] == ' '
               ? answer->line + length + 1
               : NULL;
}

static void read_info(struct uci_answer *answer, char *rest)
{
    for (const char *word; *(word = next_word(&rest)) && strcmp(word, "string") != 0;) {
        if (strcmp(word, "multipv") == 0 && strcmp(next_word(&rest), "1") != 0)
            return;
        if (strcmp(word, "pv") == 0)
            read_line(answer, &rest);
        if (strcmp(word, "score") != 0)
            continue;
        const char *unit = next_word(&rest);
        long value = strtol(next_word(&rest), NULL, 10);
        if (strcmp(unit, "mate") == 0)
            answer->score = value > 0 ? MATE_SCORE : -MATE_SCORE;
        else if (strcmp(unit, "cp") == 0)
            answer->score = value > LARGEST_SCORE    ? LARGEST_SCORE
                            : value < -LARGEST_SCORE ? -LARGEST_SCORE
                                                     : (int)value;
        else
            return;
        answer->has_score = true;
    }
}

bool uci_listen(struct uci_answer *answer, struct buffer *output)
{
    struct scratch scratch = {0};
    bool is_answered = false;
    for (const char *line; !is_answered && (line = buffer_take_line(output, &scratch));) {
        char *rest = scratch_string(&scratch, line);
        const char *word = next_word(&rest);
        is_answered = strcmp(word, "bestmove") == 0;
        if (is_answered)
            snprintf(answer->move, sizeof answer->move, "%s", next_word(&rest));
        if (strcmp(word, "info") == 0)
            read_info(answer, rest);
        else if (*word)
            snprintf(answer->remark, sizeof answer->remark, "%s", line);
    }
    scratch_free(&scratch);
    return is_answered;
}
