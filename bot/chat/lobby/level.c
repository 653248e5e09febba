#include "bot/chat/lobby/level.h"

#include "bot/chat/core/button.h"
#include "bot/chat/core/question.h"
#include "bot/chat/game/levels.h"
#include "bot/chat/play/computer.h"
#include "bot/chat/view/board_reply.h"

static void list_levels(struct request *request)
{
    struct reply reply = {0};
    for (int level = 0; level <= MAX_LEVEL; level++) {
        reply.news = markup_join(request->scratch, reply.news, "\n", level_text(request, level));
        reply.choices = with_labelled_button(
            request, reply.choices,
            say(request, SAY_BUTTON_A_LEVEL, decimal(request, level), level_name(level)),
            (struct action){DO_LEVEL, .words = decimal(request, level)}, level % 3 == 0);
    }
    reply.news = markup_join(request->scratch, reply.news, "\n", say(request, SAY_CHOOSE_A_LEVEL));
    respond_with(request, reply);
}

/* Once both have moved, a win would say little about either level. */
static void change_level(struct request *request, const struct game *running, int level)
{
    struct match match;
    if (!match_load(request, running, &match))
        return;
    if (level != game_level(running) && running->plies >= 2)
        game_mark_helped(request->store, &match.game);
    game_set_level(request->store, &match.game, level);
    board_show(request, &match, level_text(request, level));
    match_free(&match);
}

static void start_at(struct request *request, int level)
{
    struct options options;
    request->action = (struct action){DO_PLAY, .words = ""};
    options_read(request, AGAINST_COMPUTER, &options);
    options.level = level;
    computer_start(request, &options);
}

void command_level(struct request *request)
{
    const char *word = request->action.words;
    const struct game *running = computer_game_running(request);
    int level = level_named(word);
    if (level >= 0)
        level_remember(request, level, running ? running->started_at : request->now);
    if (!*word)
        list_levels(request);
    else if (level < 0)
        refuse(request, say(request, SAY_BAD_LEVEL, quoted(request, word)));
    else if (running)
        change_level(request, running, level);
    else
        start_at(request, level);
}

void command_begin(struct request *request)
{
    static const struct {
        enum phrase label;
        int level;
    } skills[] = {
        {SAY_SKILL_NEW, 0}, {SAY_SKILL_SOME, 2}, {SAY_SKILL_GOOD, 4}, {SAY_SKILL_STRONG, 6}};
    if (!level_is_unknown(request)) {
        start_at(request, NO_LEVEL);
        return;
    }
    struct answers answers = {.is_list = true};
    for (size_t i = 0; i < sizeof skills / sizeof *skills; i++)
        answers_add(&answers,
                    (struct answer){phrase_plain(skills[i].label),
                                    phrase_words(skills[i].label),
                                    {DO_LEVEL, .words = decimal(request, skills[i].level)}});
    respond_with(request, question_ask(request, say(request, SAY_HOW_WELL), &answers));
}
