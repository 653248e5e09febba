#include "bot/chat/play/forfeit.h"

#include "bot/chat/core/question.h"
#include "bot/chat/play/puzzle_attempt.h"
#include "bot/chat/view/board_reply.h"

void forfeit_game(struct request *request, struct match *match, enum colour loser,
                  enum phrase reason)
{
    match_forfeit(request, match, loser);
    if (kind_of(&match->game)->is_whole_game)
        board_announce(request, match,
                       say(request, reason, seat_name(request, &match->game.seats[loser])),
                       TELL_NOTHING);
}

static struct reply question_for(struct request *request, const struct game *game, enum colour side)
{
    struct stamp stamp = {game->id, game->revision, 0};
    struct answers answers = {0};
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_FORFEIT),
                                          phrase_words(SAY_WORDS_YES),
                                          {DO_FORFEIT, stamp, .choice = CHOSE_YES}});
    answers_add(&answers, (struct answer){phrase_plain(SAY_BUTTON_KEEP_PLAYING),
                                          phrase_words(SAY_WORDS_NO),
                                          {DO_FORFEIT, stamp, .choice = CHOSE_NO}});
    const char *opponent = seat_name(request, &game->seats[opposite(side)]);
    return question_ask(request, say(request, SAY_CONFIRM_FORFEIT, opponent), &answers);
}

/* An inline message has no room for words without the board. */
static void answer_with(struct request *request, const struct match *match, struct reply reply)
{
    if (chat_is_inline(&request->chat))
        board_remark(request, match, reply, (struct pointers){0});
    else
        respond_with(request, reply);
}

void command_forfeit(struct request *request, struct match *match)
{
    enum colour side;
    game_side_of_sender(request, &match->game, &side);
    enum answer_choice choice = yes_or_no(request, SAY_WORDS_YES);
    if (choice == CHOSE_NO)
        answer_with(request, match,
                    (struct reply){.news = say(request, SAY_GAME_GOES_ON), .game = match->game.id});
    else if (kind_of(&match->game)->opponent == SITTER_LINE)
        puzzle_give_up(request, match);
    else if (choice == CHOSE_YES)
        forfeit_game(request, match, side, SAY_GAVE_UP);
    else
        answer_with(request, match, question_for(request, &match->game, side));
}

void command_stop(struct request *request, struct match *match)
{
    request->action = (struct action){DO_FORFEIT, request->stamp, .words = ""};
    command_forfeit(request, match);
}
