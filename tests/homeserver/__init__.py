"""A real Synapse on loopback, and people on it who use real Matrix clients.

    cy, di = matrix.player("Cy"), matrix.player("Di")
    room = matrix.room(cy, di, encrypted=True)      # Cy makes it and invites Di and the bot
    room.hears("I run chess games here")
    cy.says(room, ["!challenge ", di, " white"])
    di.says(room, "!accept", reply_to=room.hears("challenges"))
    assert room.hears("New game").picture

Every wait raises AssertionError when its time runs out.

    installing.py   the cache folder, which install.sh fills
    synapse.py      the server
    federation.py   two servers that federate
    accounts.py     an account's requests in raw HTTP: membership, state and odd events
    world.py        what one test has: the bot's account, players and rooms
    rooms.py        what the bot has said in a room
    players.py      what a player can say, whatever the client
    nio_player.py, strict_player.py     a player on matrix-nio, and one on matrix-js-sdk
    proxy.py        stands between the bot and Synapse, to record and to fail
    steps.py        starting the bot, a chat or a game
"""
