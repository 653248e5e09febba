"""Someone uses every feature and sends /forgetme; then the raw bytes of the files are searched."""

import sqlite3
from contextlib import closing

from harness import eventually
from homeserver.steps import group, let_pass, private_chat, serve

NAME = "Zoltana"
PATIENCE = 180  # seconds; many replies may wait, and a busy log is emptied a minute later

# Each has a row that leads to her, so that a feature which stores nothing cannot pass unnoticed.
HER_ROWS = """seat.person rating.person tally.person standing.person person_setting.person
    game.owner attempt.person exploration.person daily_try.person daily_order.person seek.person
    contact.person contact.other challenge.challenger question.person tournament.organiser
    entrant.person vacation.person ballot.starter vote.person""".split()


def traces(bot, *words):
    """Those of the words that are anywhere in the database's files, in any case."""
    # In this order, a checkpoint between the two hides nothing.
    files = [bot.database.with_name(bot.database.name + "-wal"), bot.database]
    data = b"".join(path.read_bytes() for path in files if path.exists()).lower()
    return [word for word in words if word.lower().encode() in data]


def settle(bot):
    eventually(lambda: not bot.query("SELECT 1 FROM inbox UNION SELECT 1 FROM outbox"), PATIENCE)


def rows_of(bot, person):
    """Every column that the schema, as it is today, says is a person, and that holds this one."""
    with closing(sqlite3.connect(bot.database, timeout=10)) as db:
        columns = db.execute(
            "SELECT t.name, k.\"from\" FROM sqlite_schema t, pragma_foreign_key_list(t.name) k"
            " WHERE k.\"table\" = 'person' UNION VALUES ('person', 'id'), ('tally', 'person'),"
            " ('tally', 'opponent'), ('standing', 'person')").fetchall()
        return {f"{table}.{column}" for table, column in columns
                if db.execute(f"SELECT 1 FROM {table} WHERE {column} = ?", [person]).fetchone()}


def uses_every_feature(bot, send, her, friend, third):
    """`send(person, text, in_group)` returns once that is stored. Returns her number."""
    def does(person, *texts, in_group=False):
        for text in texts:
            send(person, text, in_group)

    def stores(rows):
        return eventually(lambda: bot.query(f"SELECT {rows}"), PATIENCE)

    def play_rated_game():
        does(her, "/challenge white", in_group=True)
        does(friend, "/accept", in_group=True)
        does(her, "/move e4", in_group=True)
        does(friend, "/move e5", in_group=True)
        does(friend, "/forfeit yes", in_group=True)

    for person in (her, friend):
        does(person, "/settings pictures off")
    does(her, "/seek white")
    does(friend, "/seek black")
    stores("1 FROM seat")
    does(her, "e4", "/if e5 Nf3", "/say hello from Zoltana")
    stores("1 FROM conditional")
    does(friend, "/say hello", "/mute")
    does(her, "/mute")
    play_rated_game()
    play_rated_game()
    [(second,)] = stores("id FROM game WHERE result NOTNULL ORDER BY id LIMIT 1 OFFSET 1")
    does(her, f"/void #{second}", in_group=True)
    stores("1 FROM game WHERE ending = 'annulled'")
    does(her, "/seek 3d", "/invite", "/vacation 3d", "/puzzle", "/daily", "/daily on",
         f'[White "{NAME}"] 1. d4 d5', "/explore")
    does(her, "/vote 1 1d", "/vote e4", "/tournament roundrobin", "/join", in_group=True)
    for person in (friend, third):
        does(person, "/join", in_group=True)
    does(her, "/tournament start", in_group=True)
    stores("1 FROM tournament_board WHERE game")
    does(third, ["/challenge ", her], in_group=True)
    does(her, "/forgetme")
    settle(bot)
    [(number,)] = bot.query("SELECT id FROM person WHERE name = ?", NAME)
    assert set(HER_ROWS) - rows_of(bot, number) == set()
    return number


def leaves_no_trace(bot, *words):
    try:
        eventually(lambda: not traces(bot, *words), PATIENCE)
    except AssertionError:
        with closing(sqlite3.connect(bot.database)) as db:
            rows = [row for row in db.iterdump() if any(word in row for word in words)]
        raise AssertionError(f"the files have {traces(bot, *words)}, in {rows}") from None


def test_on_telegram(tg, idle_bot, ada, bo):
    tg.inline_mode = True
    bot = idle_bot.start()
    zoe = tg.user(NAME, username="quixotic_z", id=7654321987, language_code="en")
    words = [NAME, zoe.username, str(zoe.id)]
    club = tg.group("Club", zoe, ada, bo)
    club.hears("I run chess games here")
    club.promote_bot()

    def send(person, text, in_group):
        person.says(club if in_group else person.private, text)
        tg.wait_until(tg.all_confirmed)

    number = uses_every_feature(bot, send, zoe, ada, bo)
    family = tg.group("Family", zoe, bo, bot=False)
    for host, guest in [(zoe, bo), (bo, zoe)]:
        game = host.queries(family, "white").send()
        guest.presses(game, "Join")
        game.shows("Your turn", NAME)
    assert traces(bot, *words) == words

    send(zoe, "/forgetme yes", False)
    game.shows("Anonymous")
    leaves_no_trace(bot, *words)
    eventually(lambda: not rows_of(bot, number), PATIENCE)


def test_in_encrypted_rooms_which_go_on_working(matrix, matrix_bot, cy, di):
    bot, zoe = matrix_bot, matrix.player(NAME)
    club = group(matrix, zoe, cy, di, encrypted=True)
    own = {player: private_chat(matrix, player, encrypted=True) for player in (zoe, cy)}

    def send(person, text, in_group):
        event = person.says(club if in_group else own[person], text)
        eventually(lambda: bot.query("SELECT 1 FROM seen WHERE key = ?", event.id), PATIENCE)

    def reads_latest(*players):
        settle(bot)
        event = [event for event in matrix.synapse.events_in(club)
                 if event["sender"] == matrix.bot.id and event["type"] == "m.room.encrypted"][-1]
        for player in players:
            eventually(lambda: player.can_decrypt(club, event), PATIENCE)
        return event["content"]["session_id"]

    def reads(room, words, times=1):
        eventually(lambda: zoe.sync(wait=True) or times <= sum(
            words in message.text for message in zoe.timeline(room) if message.content), PATIENCE)

    number = uses_every_feature(bot, send, zoe, cy, di)
    assert bot.query("SELECT 1 FROM account_state WHERE topic LIKE 'reactions %'")
    words = [NAME, zoe.id, zoe.device, *zoe.client.olm.account.identity_keys.values()]
    assert traces(bot, *words) == words
    key = reads_latest(zoe, cy, di)

    send(zoe, "!forgetme yes", False)
    reads(own[zoe], "Done")
    leaves_no_trace(bot, *words)
    eventually(lambda: not rows_of(bot, number), PATIENCE)

    send(zoe, "!stats", False)  # with her Megolm key of before
    reads(own[zoe], f"{NAME}\nNo rating yet")
    send(zoe, "!forgetme yes", False)
    reads(own[zoe], "Done", times=2)
    send(cy, "!top", True)
    assert reads_latest(zoe, cy, di) == key

    phone = matrix.new_device(zoe)
    matrix.stir(club)
    send(cy, "!top", True)
    assert reads_latest(zoe, phone, cy, di) != key
    leaves_no_trace(bot, *words, phone.device)

    zoe.rotates_key(club)  # the new one comes by her Olm session of before
    send(zoe, "!tournament cancel", True)  # now only as an admin
    reads(club, "The tournament is cancelled")
    send(zoe, "!challenge black", True)
    send(di, "!accept", True)
    reads(club, f"Di has White, {NAME} has Black")
    assert "cannot decrypt" not in bot.log


def test_a_forgotten_member_outlasts_the_key_file_and_is_seen_to_leave(matrix, matrix_bot, cy):
    bot, zoe = matrix_bot, matrix.player(NAME)
    club, own = group(matrix, cy, zoe, encrypted=True), private_chat(matrix, zoe)
    zoe.says(own, "!forgetme yes")
    own.hears("Done")
    leaves_no_trace(bot, NAME, zoe.id)
    zoe.leaves(own)
    let_pass(bot, "away")
    matrix.stir(club)
    eventually(lambda: matrix.bots_membership(own) != "join", PATIENCE)

    assert bot.stop() == 0
    bot.database.with_name(bot.database.name + ".key").unlink()
    serve(bot)
    cy.sends_raw(club, "m.room.message", {"msgtype": "m.text", "body": "!help"})
    eventually(lambda: zoe.sync(wait=True) or any(
        "encrypt" in message.text for message in zoe.timeline(club)
        if message.content and message.sender == matrix.bot.id), PATIENCE)
    leaves_no_trace(bot, NAME, zoe.id)
