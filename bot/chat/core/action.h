/* bot/chat/core/action.h - something that a person wants done, as a value.
 * A command, a button and a plain answer are three ways to an action, and
 * bot/chat/dispatch/commands.h performs it. Buttons and open questions keep theirs as text, in a
 * form that only this module knows. They outlive releases, so that form never changes.
 *     with_button(request, NULL, label, (struct action){DO_DRAW, stamp, .choice = CHOSE_YES}); */
#ifndef BOT_CHAT_CORE_ACTION_H
#define BOT_CHAT_CORE_ACTION_H

#include "rules/typed.h"
#include "store/scratch.h"

/* The names are typed and stored. The numbers are not. */
/* clang-format off */
#define VERBS(VERB)                                                                                \
    VERB(EXPLORE, "explore") VERB(DAILY, "daily") VERB(CHECK_TRY, "checktry")                      \
    VERB(ID, "id") VERB(BAN, "ban") VERB(UNBAN, "unban") VERB(ANNOUNCE, "announce")                \
    VERB(HEALTH, "health")                                                                         \
    VERB(VOTE, "vote")                                                                             \
    VERB(PLAY, "play") VERB(CHALLENGE, "challenge") VERB(ACCEPT, "accept")                         \
    VERB(DECLINE, "decline") VERB(INVITE, "invite") VERB(JOIN, "join") VERB(CANCEL, "cancel")      \
    VERB(TOURNAMENT, "tournament") VERB(STANDINGS, "standings")                                    \
    VERB(SEEK, "seek") VERB(SAY, "say") VERB(PHRASE, "phrase") VERB(MUTE, "mute")                  \
    VERB(UNMUTE, "unmute") VERB(BLOCK, "block") VERB(UNBLOCK, "unblock")                           \
    VERB(IF, "if") VERB(VACATION, "vacation")                                                      \
    VERB(MOVE, "move") VERB(STATUS, "status") VERB(MOVES, "moves") VERB(PIECES, "pieces")          \
    VERB(FEN, "fen") VERB(GAMES, "games") VERB(FORFEIT, "forfeit") VERB(DRAW, "draw")              \
    VERB(REMATCH, "rematch") VERB(HINT, "hint") VERB(UNDO, "undo") VERB(REVIEW, "review")          \
    VERB(ABORT, "abort") VERB(TAKEBACK, "takeback") VERB(PAIR, "pair") VERB(VOID, "void")          \
    VERB(RESULTS, "results")                                                                       \
    VERB(PUZZLE, "puzzle") VERB(PGN, "pgn") VERB(GIF, "gif") VERB(HISTORY, "history")              \
    VERB(STATS, "stats") VERB(TOP, "top") VERB(RULES, "rules") VERB(SETTINGS, "settings")          \
    VERB(FORGETME, "forgetme") VERB(HELP, "help") VERB(START, "start") VERB(PICK, "pick")          \
    VERB(PANEL, "panel") VERB(CONFIRM, "confirm") VERB(CHOOSE, "choose")                         \
    VERB(LANGUAGE, "language") VERB(BEGIN, "begin") VERB(LEVEL, "level") VERB(FLIP, "flip")        \
    VERB(PLAYED, "played") VERB(MENU, "menu") VERB(STOP, "stop") VERB(SIT, "sit")

enum verb {
    DO_NOTHING,
#define VERB(verb, name) DO_##verb,
    VERBS(VERB)
#undef VERB
    VERB_COUNT
};
/* clang-format on */

/* What an action is about, where a button, an answer or a reply tells us. Any part may be 0. */
struct stamp {
    int64_t game;
    int64_t revision; /* the game's, when the button or question was made */
    int64_t challenge;
};

/* Yes to DO_PLAY or DO_REMATCH gives up the running game against the computer. Yes to DO_ACCEPT
 * or DO_JOIN takes private boards. */
enum answer_choice { CHOSE_NOTHING, CHOSE_YES, CHOSE_NO, CHOSE_TO_WITHDRAW, CHOICE_COUNT };

enum { NO_SUCH_GAME = -1 };

struct action {
    enum verb verb;
    struct stamp stamp;
    enum answer_choice choice;
    int64_t game;        /* named by its number, which outranks the stamp; 0 for none */
    int64_t number;      /* which draw offer is answered; whose panel; which tournament */
    const char *squares; /* a move in UCI or its start, for DO_PICK, DO_CONFIRM and DO_CHOOSE */
    const char *words;   /* what the person typed after the command, or a topic's name */
    const struct utterance *utterance; /* `words` as a move, if they have been parsed; not kept */
};

const char *verb_name(enum verb verb);

/* Moves a word like "#12" out of the action's words, into its game. */
void action_take_game_number(struct scratch *scratch, struct action *action);

const char *action_write(struct scratch *scratch, struct action action);

/* The verb is DO_NOTHING if `data` is not of that form. The strings are never NULL. */
struct action action_read(struct scratch *scratch, const char *data);

/* The same two without the stamp. */
const char *action_write_bare(struct scratch *scratch, struct action action);
struct action action_read_bare(struct scratch *scratch, const char *text);

#endif
