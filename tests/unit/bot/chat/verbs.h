/* tests/unit/bot/chat/verbs.h - what each line of a transcript does or expects. */
#ifndef TESTS_UNIT_BOT_CHAT_VERBS_H
#define TESTS_UNIT_BOT_CHAT_VERBS_H

/* Fails the test if the line is of no known kind. */
void act_out(const char *line);

#endif
