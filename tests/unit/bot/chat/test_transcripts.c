/* Plays the conversations of tests/transcripts/ against the chat and a real store.
 * docs/contributors/testing.md describes their lines. */
#include "bot/base/buffer.h"
#include "bot/base/text.h"
#include "tests/unit/bot/chat/conversation.h"
#include "tests/unit/bot/chat/verbs.h"
#include "tests/unit/temporary_store.h"

#include <glob.h>
#include <string.h>

enum { MAX_SCRIPTS = 800 };

struct script {
    const char *file;
    char *text;
    int first_line;
};

static void play_script(void **state)
{
    struct script *script = *state;
    struct temporary_store temporary = temporary_store_open();
    conversation_begin(temporary.store);
    char *rest = script->text;
    for (int number = script->first_line; rest; number++) {
        const char *line = strsep(&rest, "\n");
        talk.place = scratch_printf(&talk.scratch, "%s:%d", script->file, number);
        if (*line && *line != '#')
            act_out(line);
    }
    expect_silence();
    scratch_free(&talk.scratch);
    temporary_store_remove(&temporary);
}

int main(void)
{
    static struct script scripts[MAX_SCRIPTS];
    static struct CMUnitTest tests[MAX_SCRIPTS];
    static struct scratch scratch;
    size_t count = 0;
    glob_t files;
    if (glob("tests/transcripts/*.chat", 0, NULL, &files) != 0)
        return EXIT_FAILURE;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct buffer text = {0};
        buffer_add_file(&text, files.gl_pathv[i]);
        const char *line;
        for (int number = 1; (line = buffer_take_line(&text, &scratch)); number++) {
            if (text_starts_with(line, "== ")) {
                assert_true(count < MAX_SCRIPTS);
                scripts[count] = (struct script){files.gl_pathv[i], "", number};
                tests[count] =
                    (struct CMUnitTest){line + 3, play_script, .initial_state = &scripts[count]};
                count++;
            } else if (count > 0) {
                scripts[count - 1].text =
                    scratch_printf(&scratch, "%s\n%s", scripts[count - 1].text, line);
            }
        }
        buffer_free(&text);
    }
    int failures = _cmocka_run_group_tests("transcripts", tests, count, NULL, NULL);
    globfree(&files);
    return failures;
}
