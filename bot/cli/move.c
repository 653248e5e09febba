#include "bot/base/text.h"
#include "bot/chat/text/illegal_move.h"
#include "bot/cli/cli.h"
#include "rules/encoding.h"
#include "rules/fen.h"
#include "rules/typed.h"
#include "rules/uci.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_reading(struct scratch *scratch, const struct position *pos, const char *text,
                          const struct reader *reader)
{
    static const char *const verdicts[] = {[TYPED_TALK] = "chatter",
                                           [TYPED_MOVE] = "ok",
                                           [TYPED_AMBIGUOUS] = "ask",
                                           [TYPED_ILLEGAL] = "illegal"};
    struct typed typed;
    typed_read(pos, text, reader->letters, &typed);
    fputs(verdicts[typed.verdict], stdout);
    for (int i = 0; i < typed.fits.count; i++)
        printf(" %s", uci_write(typed.fits.moves[i], (char[UCI_SIZE]){0}));
    if (typed.verdict == TYPED_ILLEGAL) {
        const char *reason =
            illegal_move_explain(scratch, reader, pos, text_clean(scratch, text, MAX_QUOTED),
                                 &typed.said)
                .text;
        printf(" %s", markup_write(scratch, phrases_spell(scratch, IN_ENGLISH, reason),
                                   &(struct markup_style){0}));
    }
    putchar('\n');
}

/* Returns what is wrong with the line, or NULL. */
static const char *answer_line(struct scratch *scratch, char *line)
{
    const char *fen = strsep(&line, "\t"), *text = strsep(&line, "\t");
    const char *code = text_clean(scratch, strsep(&line, "\t"), MAX_QUOTED);
    struct reader reader = {0};
    struct position pos;
    if (!text)
        return "expected a FEN, a tab and the typed text";
    enum fen_error error = fen_read(fen, &pos);
    if (error != FEN_OK)
        return scratch_printf(scratch, "bad FEN: %s", fen_error_text(error));
    if (*code && !language_read(code, &reader.letters))
        return scratch_printf(
            scratch,
            "the language \"%s\" is not one of en, de, es, fr, it, nl, pt, ru, uk, fa and hi",
            code);
    print_reading(scratch, &pos, text_clean(scratch, text, SIZE_MAX), &reader);
    return NULL;
}

int cli_move(__attribute__((unused)) const struct call *call)
{
    int status = EXIT_SUCCESS;
    bool has_warned = false;
    char *bytes = NULL;
    size_t capacity = 0;
    ssize_t size;
    for (long number = 1; (size = getline(&bytes, &capacity, stdin)) >= 0; number++) {
        if (memchr(bytes, '\0', (size_t)size)) {
            status = cli_fail("line %ld: the input looks like UTF-16; save it as UTF-8", number);
            break;
        }
        struct scratch scratch = {0};
        struct encoding encoding = {0};
        char *rest =
            scratch_adopt(&scratch, encoding_to_utf8(&encoding, bytes, (size_t)size), free);
        if (encoding.used_1252 && !has_warned)
            cli_fail(
                "line %ld is not Unicode, so it was read as Windows-1252; save the input as UTF-8",
                number);
        has_warned |= encoding.used_1252;
        for (char *line; (line = strsep(&rest, "\n"));) { /* several, if lone CRs end them */
            const char *problem = line[strspn(line, " \t")] ? answer_line(&scratch, line) : NULL;
            if (problem) {
                printf("error %s\n", problem);
                status = cli_fail("line %ld: %s", number, problem);
            }
        }
        fflush(stdout);
        scratch_free(&scratch);
    }
    free(bytes);
    return status;
}
