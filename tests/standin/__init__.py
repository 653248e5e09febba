"""A strict stand-in for Telegram's Bot API, and the people and chats behind it.

It serves real HTTP on 127.0.0.1 from threads of the calling process.

    with Telegram(spec_path) as tg:                 # start the bot on tg.url with tg.token
        ada, bo = tg.user("Ada", username="ada"), tg.user("Bo")
        club = tg.group("Club", ada, bo)
        ada.says(club, [f"/challenge@{tg.bot.username} ", bo, " white"])
        bo.presses(club.hears("challenges"), "Accept").answer()
        ada.says(club, "e4", reply_to=club.hears("White to move"))
        assert club.hears("1. e4").photo
        assert tg.violations == []

Every wait takes `timeout=10` and raises AssertionError when it runs out.

The server
    Telegram(spec_path=None, privacy_mode=True, enforce_rate_limits=False), and .close()
        With the path of bot-api.json, every request is validated against it as well.
    .url .token .bot
    .violations     a line for each request that was refused through the bot's own fault
    .calls          every Call: .method .params .time .status .description; status is None while
                    unanswered and for a dropped call. .calls_to(method) picks from them.
    .commands       the default language's menus, as {scope type: {name: description}}
    .commands_in    the same for the others, under each one's code
    .avatars                            the bytes of the bot's pictures; a test may add one
    .descriptions .short_descriptions   {language code, or "" for the default: text}; a test writes
                    into them as an operator would at BotFather
    .wait_until(predicate), .all_confirmed()        often tg.wait_until(tg.all_confirmed)
    .advance(seconds)   moves Telegram's clock. A press can be answered for 15 s and stays queued
                    for 150 s, other updates for a day; a message can be deleted for two days.
    .privacy_mode   BotFather's setting; a group notices a change when the bot is added again
    .enforce_rate_limits    429 past 20 sends and edits a minute in a group, 1 a second in a chat
                    after a burst of 5, or 30 a second in all
    .throttle_repeats   True: an offset repeated at once gets a 3 s poll and a single update

Failures. `method` is a name, a tuple of names or "*", and "download" stands for fetching a file;
`times=None` means until released.
    .fail(method, status=500, description=, parameters=, body=, times=1, chat=None)
    .drop(method, after=False, times=1, chat=None)  hangs up before or after the call takes effect
    .hold(method, after=False, times=1, chat=None)  stalls the call, or only its answer
        Each also catches a poll that is already waiting, and returns a Fault: .wait() for the
        Call that it caught, .release() to end it, .caught; `with` releases it too.
    .log_out(status=400)    every call gets "Logged out", or a 401, until the Fault is released
    .redeliver(count=1)     the latest updates come once more, whatever the offset
    .restart_update_ids(first=None)     waits until all is confirmed, then numbers from lower down
    .push(update)           a dict or JSON bytes, unchecked; update_id is added if it is missing
    .revoke_token() -> the new one; .set_webhook(url); .forget_files()

People: tg.user(name, username=None, id=None, is_bot=False, **other fields of User)
    .id .name .username .private
    .says(chat, text, reply_to=None) -> Message     a user in a list of parts is a text_mention
    .sends(chat, reply_to=None, **content)          a message without text, such as sticker={...}
    .uploads(chat, filename, data, caption="", reply_to=None, **fields of Document or File)
        The fields replace the true ones, as file_size=1 or file_path="/srv/a.pgn" would.
    .edits(message, text), .deletes(message), .forwards(chat, message)
    .reacts(message)        reaches the bot as an edit that changes nothing
    .presses(message, label) or (message, data=...) -> Press: .answer(), .alert, .expire()
        A button that was edited away can still be pressed, as on a client that lags. A deleted
        message, or inaccessible=True, gives the bot only a stub.
    .joins(group), .leaves(group, announce=True)
    .blocks(announce=True), .unblocks(), .deactivates()

Chats: user.private, tg.group(title, creator, *others, supergroup=True, forum=False), or a topic;
       tg.channel(title, owner), with the bot as an admin; and without the bot,
       tg.conversation(one, other) and tg.group(..., bot=False)
    .id .thread             what the bot must send to; a forum itself stands for its General topic
    .hears(*fragments) -> the next unread Message of the bot, which must contain every fragment
    .unread() -> those not yet heard; .catch_up() -> the same, and marks them read
  groups
    .add_bot(), .remove_bot(announce=True), .promote_bot(), .promote(user), .kick(user), .delete()
    .upgrade(announce=True)     takes a new .id and keeps .old_id; "old" or "new" tells one side
    .anonymous_admin_says(text), .channel_says(text), both with reply_to= and topic=
    .photos_allowed .documents_allowed .animations_allowed .text_allowed
    .topic(name) -> a topic, with .closed and .deleted to set; .general_closed
    .channel_posts(text) -> a linked channel's post; a reply to it is a comment
  channels are groups with .posts_allowed, whose posts do not reach the bot
    .messages               in any chat: all of them, the deleted too

Message
    .id .chat .sender .text (or caption, without markup) .html
    .photo .document .animation (bytes or None) .filename
    .buttons (rows of (label, data)) .force_reply .mentions (user ids) .thread (topic id)
    .chain (the Message that its replies go back to, such as a post)
    .reply_to (Message) .silent .deleted .edits (a count) .delivered (whether the bot was told)
    .shows(*fragments, button=None) -> itself, once its text has them and it has that button
    .inline_id              its inline_message_id, or None

Inline mode
    tg.inline_mode = True                           # off at first, as at BotFather
    game = ada.queries(tg.conversation(ada, bo), "white").send("White")
    bo.presses(game, "Join").answer()
    assert game.shows("White to move").photo

    tg.inline_feedback = True       sending a result also gives chosen_inline_result
    tg.inline_text_to_photo = False     such an edit gets 400 MEDIA_PREV_INVALID
    user.queries(chat, text="") -> Query, which can be answered for 10 s and stays queued for 30 s
    user.switches(message, label, chat=None) -> Query   taps a switch_inline_query button of any
        of the three kinds. While inline mode is off, sending one gets 400 BUTTON_TYPE_INVALID.
    Query
        .results() -> a list, each with .id .title .description .text .buttons
        .cache_time .is_personal .button    from the answer; .answered, .expire()
        .send(index or part of a title, chat=None) -> a new Message each time, from the user
    A press on that message has inline_message_id and no message. An edit by that id returns true,
    counts against its chat's rate limits, meets the faults ordered for that chat, and cannot
    upload. After user.deletes(message) it gets 400 MESSAGE_ID_INVALID. Editing a photo's text or a
    text's caption is refused, but is no violation here. The wording of these errors is a guess.

In privacy mode a reply carries reply_to_message unless the original is deleted or another bot's,
and a plain /command arrives only once the bot has posted in that group.

Stricter than Telegram, because each hides a bug: unknown parameters, nulls, repeated keys, a bare
"&" or ">" in HTML, more than 8 buttons a row or 100 in all, photos other than PNG, animations
other than GIF, and ids of chats, presses or files that Telegram never gave out are all violations.

Not modelled: Markdown, the cache of inline results, results other than articles and cached photos,
topics in private chats, the pacing of large uploads and the delay on repeated 409s.
"""

from .telegram import Telegram

__all__ = ["Telegram"]
