#include "bot/chat/dispatch/command_table.h"

#include "bot/base/text.h"
#include "bot/chat/club/annulment.h"
#include "bot/chat/club/gif.h"
#include "bot/chat/club/pgn_export.h"
#include "bot/chat/club/results.h"
#include "bot/chat/club/standings.h"
#include "bot/chat/club/tournament/command.h"
#include "bot/chat/club/tournament/table_reply.h"
#include "bot/chat/club/vote/vote.h"
#include "bot/chat/coach/daily.h"
#include "bot/chat/coach/explore.h"
#include "bot/chat/coach/hint.h"
#include "bot/chat/coach/lessons.h"
#include "bot/chat/coach/puzzle.h"
#include "bot/chat/coach/review.h"
#include "bot/chat/coach/undo.h"
#include "bot/chat/lobby/challenge.h"
#include "bot/chat/lobby/inline_offer.h"
#include "bot/chat/lobby/invitation.h"
#include "bot/chat/lobby/level.h"
#include "bot/chat/lobby/opponent.h"
#include "bot/chat/lobby/proposal.h"
#include "bot/chat/lobby/rematch.h"
#include "bot/chat/lobby/seek.h"
#include "bot/chat/operators/announce.h"
#include "bot/chat/operators/ban.h"
#include "bot/chat/operators/health.h"
#include "bot/chat/people/blocking.h"
#include "bot/chat/people/forgetme.h"
#include "bot/chat/people/help.h"
#include "bot/chat/people/ids.h"
#include "bot/chat/people/settings.h"
#include "bot/chat/people/talk.h"
#include "bot/chat/people/vacation.h"
#include "bot/chat/people/welcome.h"
#include "bot/chat/play/abort.h"
#include "bot/chat/play/draw_offer.h"
#include "bot/chat/play/forfeit.h"
#include "bot/chat/play/if.h"
#include "bot/chat/play/menu.h"
#include "bot/chat/play/move.h"
#include "bot/chat/play/pieces.h"
#include "bot/chat/play/played.h"
#include "bot/chat/play/status.h"
#include "bot/chat/play/tapped_move.h"

enum {
    ON_A_RECORD = NUMBERED | TAKES_WORDS | TAKES_PGN | ON_BUTTONS,
    ON_A_PERSON = TAKES_WORDS | TAKES_PERSON | NAMES_GAME | ON_BUTTONS
};

static struct help_entry help_entry_of(const struct request *request, const struct command *command)
{
    return (struct help_entry){command->verb,
                               command->topic,
                               command->about,
                               command->details,
                               command->flags &
                                   (request->chat.is_group ? LISTED_IN_GROUPS : LISTED_IN_PRIVATE),
                               command->flags & FIRST};
}

static void command_help(struct request *request)
{
    const char *words = request->action.words;
    const struct command *asked =
        command_named(text_fold(request->scratch, words + (*words == '/')));
    struct help_entry *entries =
        scratch_alloc(request->scratch, (size_t)command_count * sizeof *entries);
    for (int i = 0; i < command_count; i++)
        entries[i] = help_entry_of(request, &commands[i]);
    if (asked && asked->verb == DO_STOP)
        asked = command_for(DO_FORFEIT);
    if (asked && asked->about)
        help_on_command(request, &entries[asked - commands]);
    else
        help_show(request, entries, command_count);
}

static void command_join_anything(struct request *request)
{
    if (!tournament_takes_join(request))
        command_join(request);
}

const struct command commands[] = {
    /* clang-format off */
    {DO_PLAY, LISTED | FIRST | ON_BUTTONS | TAKES_WORDS | TAKES_PERSON | TAKES_PGN | NAMES_GAME,
     ON_COMPUTER, SAY_ABOUT_PLAY, SAY_DETAILS_PLAY, .plain_words = SAY_WORDS_PLAY,
     .other_names = "new|newgame", .run = command_play_anyone},
    {DO_CHALLENGE, LISTED_IN_GROUPS | FIRST | ON_BUTTONS | TAKES_WORDS | TAKES_PERSON, ON_FRIENDS,
     SAY_ABOUT_CHALLENGE, SAY_DETAILS_CHALLENGE, .run = command_challenge},
    {DO_ACCEPT, LISTED_IN_GROUPS | ON_BUTTONS | TAKES_PERSON, ON_FRIENDS, SAY_ABOUT_ACCEPT,
     .run = command_accept},
    {DO_DECLINE, LISTED_IN_GROUPS | ON_BUTTONS | TAKES_PERSON, ON_FRIENDS, SAY_ABOUT_DECLINE,
     .run = command_decline},
    {DO_INVITE, LISTED | FIRST | ON_BUTTONS | TAKES_WORDS | TAKES_PERSON, ON_FRIENDS,
     SAY_ABOUT_INVITE, SAY_DETAILS_INVITE, .plain_words = SAY_WORDS_FRIEND, .run = command_invite},
    {DO_JOIN, LISTED | TAKES_WORDS, ON_FRIENDS, SAY_ABOUT_JOIN, .run = command_join_anything},
    {DO_TOURNAMENT, LISTED_IN_GROUPS | ON_BUTTONS | TAKES_WORDS, ON_FRIENDS, SAY_ABOUT_TOURNAMENT,
     SAY_DETAILS_TOURNAMENT, .run = command_tournament},
    {DO_SEEK, LISTED_IN_PRIVATE | ON_BUTTONS | TAKES_WORDS, ON_FRIENDS, SAY_ABOUT_SEEK,
     SAY_DETAILS_SEEK, .run = command_seek},
    {DO_CANCEL, LISTED | TAKES_PERSON, ON_FRIENDS, SAY_ABOUT_CANCEL,
     .plain_words = SAY_WORDS_CANCEL, .run = command_cancel},
    {DO_MOVE, LISTED_IN_GROUPS | TAKES_WORDS, ON_TYPING, SAY_ABOUT_MOVE, .need = NEEDS_OWN_TURN,
     .run_on_game = command_move},
    {DO_STATUS, LISTED | FIRST | FOR_ANYONE | ON_BUTTONS | NUMBERED, ON_POSITION, SAY_ABOUT_STATUS,
     SAY_DETAILS_STATUS, .plain_words = SAY_WORDS_BOARD, .need = NEEDS_ANY_GAME,
     .other_names = "board|clock", .run_on_game = command_status},
    {DO_MOVES, LISTED | FOR_ANYONE | TAKES_WORDS, ON_TYPING, SAY_ABOUT_MOVES, SAY_DETAILS_MOVES,
     .plain_words = SAY_WORDS_LEGAL_MOVES, .need = NEEDS_ANY_GAME, .run_on_game = command_moves},
    {DO_PLAYED, LISTED | FOR_ANYONE | ON_BUTTONS | TAKES_WORDS, ON_POSITION, SAY_ABOUT_PLAYED,
     SAY_DETAILS_PLAYED, .plain_words = SAY_WORDS_PLAYED, .need = NEEDS_ANY_GAME,
     .other_names = "movelist|sofar|scoresheet", .run_on_game = command_played},
    {DO_PIECES, LISTED | FOR_ANYONE | ON_BUTTONS | TAKES_WORDS, ON_POSITION, SAY_ABOUT_PIECES,
     SAY_DETAILS_PIECES, .need = NEEDS_ANY_GAME, .run_on_game = command_pieces},
    {DO_FLIP, LISTED | ON_BUTTONS | NUMBERED, ON_POSITION, SAY_ABOUT_FLIP,
     .plain_words = SAY_WORDS_FLIP, .need = NEEDS_ANY_GAME, .run_on_game = command_flip},
    {DO_FEN, LISTED | FOR_ANYONE | NUMBERED, ON_POSITION, SAY_ABOUT_FEN, .need = NEEDS_ANY_GAME,
     .run_on_game = command_fen},
    {DO_GAMES, LISTED, ON_POSITION, SAY_ABOUT_GAMES, .run = command_games},
    {DO_FORFEIT, LISTED | FINAL | TAKES_WORDS, ON_POSITION, SAY_ABOUT_FORFEIT,
     .need = NEEDS_OWN_CERTAIN, .other_names = "leave|resign", .run_on_game = command_forfeit},
    {DO_ABORT, LISTED | FINAL | ON_BUTTONS | NUMBERED, ON_POSITION, SAY_ABOUT_ABORT,
     .plain_words = SAY_WORDS_ABORT, .need = NEEDS_UNBEGUN, .run_on_game = command_abort},
    {DO_DRAW, LISTED | FINAL | ON_BUTTONS | TAKES_WORDS | NAMES_GAME, ON_FRIENDS, SAY_ABOUT_DRAW,
     .plain_words = SAY_WORDS_DRAW, .run = command_draw},
    {DO_TAKEBACK, LISTED | ON_BUTTONS | TAKES_WORDS | NAMES_GAME | NUMBERED, ON_FRIENDS,
     SAY_ABOUT_TAKEBACK, .run = command_takeback},
    {DO_PAIR, LISTED_IN_GROUPS | TAKES_TEXT, ON_FRIENDS, SAY_ABOUT_PAIR, SAY_DETAILS_PAIR,
     .run = command_pair, .run_as_admin = pair_as_admin},
    {DO_REMATCH, LISTED | ON_BUTTONS | TAKES_WORDS | TAKES_PERSON | NUMBERED, ON_FRIENDS,
     SAY_ABOUT_REMATCH, .plain_words = SAY_WORDS_REMATCH, .need = NEEDS_OWN_FINISHED,
     .run_on_game = command_rematch},
    {DO_IF, LISTED_IN_PRIVATE | ON_BUTTONS | TAKES_WORDS | NAMES_GAME, ON_FRIENDS, SAY_ABOUT_IF,
     SAY_DETAILS_IF, .run = command_if},
    {DO_VACATION, LISTED | TAKES_WORDS, ON_FRIENDS, SAY_ABOUT_VACATION, SAY_DETAILS_VACATION,
     .other_names = "holiday", .run = command_vacation},
    {DO_SAY, LISTED_IN_PRIVATE | ON_BUTTONS | TAKES_TEXT, ON_FRIENDS, SAY_ABOUT_SAY,
     .run = command_say},
    {DO_PHRASE, NOT_TYPED | ON_BUTTONS, .run = command_phrase},
    {DO_VOTE, LISTED_IN_GROUPS | TAKES_WORDS, ON_COMPUTER, SAY_ABOUT_VOTE, SAY_DETAILS_VOTE,
     .other_names = "votechess", .run = command_vote},
    {DO_LEVEL, LISTED | ON_BUTTONS | TAKES_WORDS, ON_COMPUTER, SAY_ABOUT_LEVEL, SAY_DETAILS_LEVEL,
     .plain_words = SAY_WORDS_LEVEL, .run = command_level},
    {DO_HINT, LISTED | ON_BUTTONS, ON_COMPUTER, SAY_ABOUT_HINT, .plain_words = SAY_WORDS_HINT,
     .need = NEEDS_OWN_SOLO, .run_on_game = command_hint},
    {DO_UNDO, LISTED | ON_BUTTONS, ON_COMPUTER, SAY_ABOUT_UNDO, .plain_words = SAY_WORDS_UNDO,
     .need = NEEDS_OWN_SOLO, .run_on_game = command_undo},
    {DO_REVIEW, LISTED | ON_A_RECORD, ON_LEARNING, SAY_ABOUT_REVIEW, SAY_DETAILS_REVIEW,
     .plain_words = SAY_WORDS_REVIEW, .need = NEEDS_FINISHED, .other_names = "analyse|analyze",
     .run_on_game = command_review},
    {DO_EXPLORE, LISTED | ON_BUTTONS | TAKES_WORDS | NAMES_GAME, ON_LEARNING, SAY_ABOUT_EXPLORE,
     SAY_DETAILS_EXPLORE, .run = command_explore},
    {DO_PUZZLE, LISTED | FIRST | ON_BUTTONS | TAKES_WORDS, ON_LEARNING, SAY_ABOUT_PUZZLE,
     SAY_DETAILS_PUZZLE, .plain_words = SAY_WORDS_PUZZLE, .run = command_puzzle},
    {DO_DAILY, LISTED | ON_BUTTONS | TAKES_WORDS, ON_LEARNING, SAY_ABOUT_DAILY, SAY_DETAILS_DAILY,
     .plain_words = SAY_WORDS_DAILY, .run = command_daily},
    {DO_PGN, LISTED | TAKES_WORDS | NAMES_GAME | NUMBERED, ON_RECORDS, SAY_ABOUT_PGN,
     SAY_DETAILS_PGN, .run = command_pgn},
    {DO_GIF, LISTED | ON_A_RECORD, ON_RECORDS, SAY_ABOUT_GIF, .need = NEEDS_RECORD,
     .run_on_game = command_gif},
    {DO_HISTORY, LISTED, ON_RECORDS, SAY_ABOUT_HISTORY, .run = command_history},
    {DO_STATS, LISTED | TAKES_WORDS | TAKES_PERSON, ON_RECORDS, SAY_ABOUT_STATS,
     .run = command_stats},
    {DO_TOP, LISTED | FOR_ANYONE, ON_RECORDS, SAY_ABOUT_TOP, .other_names = "leaderboard",
     .run = command_top},
    {DO_RESULTS, LISTED_IN_GROUPS | TAKES_WORDS, ON_RECORDS, SAY_ABOUT_RESULTS,
     SAY_DETAILS_RESULTS, .run = command_results, .run_as_admin = results_as_admin},
    {DO_VOID, LISTED_IN_GROUPS | FINAL | TAKES_WORDS | NAMES_GAME | NUMBERED, ON_RECORDS,
     SAY_ABOUT_VOID, SAY_DETAILS_VOID, .run = command_void, .run_as_admin = void_as_admin},
    {DO_STANDINGS, LISTED_IN_GROUPS | FOR_ANYONE | ON_BUTTONS | TAKES_WORDS, ON_RECORDS,
     SAY_ABOUT_STANDINGS, SAY_DETAILS_STANDINGS, .other_names = "crosstable", .run = command_standings},
    {DO_RULES, LISTED | FIRST | FOR_ANYONE | ON_BUTTONS | TAKES_WORDS, ON_LEARNING,
     SAY_ABOUT_RULES, .plain_words = SAY_WORDS_RULES, .run = command_rules},
    {DO_SETTINGS, LISTED | FIRST | ON_BUTTONS | TAKES_WORDS, ON_PREFERENCES, SAY_ABOUT_SETTINGS,
     SAY_DETAILS_SETTINGS, .plain_words = SAY_WORDS_SETTINGS, .run = command_settings},
    {DO_LANGUAGE, LISTED | TAKES_WORDS, ON_PREFERENCES, SAY_ABOUT_LANGUAGE,
     .plain_words = SAY_WORDS_LANGUAGE, .other_names = "lang", .run = command_language},
    {DO_MUTE, LISTED_IN_PRIVATE | ON_A_PERSON, ON_PREFERENCES, SAY_ABOUT_MUTE,
     .run = command_bar},
    {DO_UNMUTE, LISTED_IN_PRIVATE | ON_A_PERSON, ON_PREFERENCES, SAY_ABOUT_UNMUTE,
     .run = command_bar},
    {DO_BLOCK, LISTED_IN_PRIVATE | ON_A_PERSON, ON_PREFERENCES, SAY_ABOUT_BLOCK,
     .run = command_bar},
    {DO_UNBLOCK, LISTED_IN_PRIVATE | ON_A_PERSON, ON_PREFERENCES, SAY_ABOUT_UNBLOCK,
     .run = command_bar},
    {DO_FORGETME, LISTED | FINAL | TAKES_WORDS, ON_PREFERENCES, SAY_ABOUT_FORGETME,
     .run = command_forgetme},
    {DO_HELP, LISTED | FOR_ANYONE | ON_BUTTONS | TAKES_WORDS, NO_TOPIC, SAY_ABOUT_HELP,
     .plain_words = SAY_WORDS_HELP, .run = command_help},
    {DO_START, FOR_ANYONE | TAKES_WORDS, .plain_words = SAY_WORDS_HELLO, .run = command_start},
    {DO_STOP, FINAL | ON_BUTTONS, .plain_words = SAY_WORDS_GIVE_UP, .need = NEEDS_OWN_CERTAIN,
     .other_names = "giveup|quit", .run_on_game = command_stop},
    {DO_ID, FOR_ANYONE, NO_TOPIC, SAY_ABOUT_ID, .run = command_id},
    {DO_BAN, FOR_OPERATORS | TAKES_WORDS | TAKES_PERSON | NAMES_GAME, .run = command_ban},
    {DO_UNBAN, FOR_OPERATORS | TAKES_WORDS | TAKES_PERSON | NAMES_GAME, .run = command_unban},
    {DO_ANNOUNCE, FOR_OPERATORS | TAKES_TEXT, .run = command_announce},
    {DO_HEALTH, FOR_OPERATORS, .run = command_health},
    {DO_SIT, NOT_TYPED, .run = inline_join},
    {DO_BEGIN, NOT_TYPED | ON_BUTTONS, .run = command_begin},
    {DO_MENU, NOT_TYPED | ON_BUTTONS, .need = NEEDS_OWN_CERTAIN, .run_on_game = command_menu},
    {DO_PICK, NOT_TYPED | ON_BUTTONS, .need = NEEDS_OWN_TURN, .run_on_game = command_pick},
    {DO_PANEL, NOT_TYPED | ON_BUTTONS, .run = command_panel},
    {DO_CHECK_TRY, NOT_TYPED | ON_BUTTONS, .run = command_check_try},
    {DO_CONFIRM, NOT_TYPED, .need = NEEDS_OWN_TURN, .run_on_game = command_confirm},
    {DO_CHOOSE, NOT_TYPED, .need = NEEDS_OWN_TURN, .run_on_game = command_choose},
    /* clang-format on */
};

const int command_count = sizeof commands / sizeof *commands;

const struct command *command_named(const char *name)
{
    for (const struct command *command = commands; command < commands + command_count; command++)
        if (!(command->flags & NOT_TYPED) &&
            (is_one_of(name, verb_name(command->verb)) ||
             (command->other_names && is_one_of(name, command->other_names))))
            return command;
    return NULL;
}

const struct command *command_for(enum verb verb)
{
    for (const struct command *command = commands; command < commands + command_count; command++)
        if (command->verb == verb)
            return command;
    return NULL;
}

const struct command *command_for_plain_words(const char *text)
{
    for (const struct command *command = commands; command < commands + command_count; command++)
        if (command->plain_words && phrase_has_word(command->plain_words, text))
            return command;
    return NULL;
}

static const char *plain_text(struct scratch *scratch, const struct catalogue *language,
                              enum phrase id)
{
    return markup_write(scratch, phrases_spell(scratch, language, phrase_plain(id)),
                        &(struct markup_style){0});
}

static struct menu menu_in(struct scratch *scratch, const struct catalogue *language)
{
    struct menu_entry *entries = scratch_alloc(scratch, (size_t)command_count * sizeof *entries);
    int count = 0;
    for (const struct command *command = commands; command < commands + command_count; command++)
        if (command->flags & LISTED)
            entries[count++] = (struct menu_entry){
                verb_name(command->verb), plain_text(scratch, language, command->about),
                command->flags & LISTED_IN_PRIVATE, command->flags & LISTED_IN_GROUPS};
    return (struct menu){language == IN_ENGLISH ? NULL : language->code,
                         plain_text(scratch, language, SAY_BOT_DESCRIPTION),
                         plain_text(scratch, language, SAY_BOT_SHORT_DESCRIPTION), entries, count};
}

struct menus command_menus(struct scratch *scratch)
{
    struct menu *each = scratch_alloc(scratch, (size_t)catalogue_count * sizeof *each);
    for (int i = 0; i < catalogue_count; i++)
        each[i] = menu_in(scratch, &catalogues[i]);
    return (struct menus){each, catalogue_count};
}
