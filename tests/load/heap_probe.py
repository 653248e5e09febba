"""The asking end of heap_probe.c."""

import socket
import tempfile
from contextlib import contextmanager

from locations import BUILD


@contextmanager
def started_with_probe(bot):
    """Starts the bot, and gives a function that tells how many KB of its heap are in use."""
    # pytest's own folders can be too long for a socket's address.
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(f"{folder}/probe")
        listener.listen()
        listener.settimeout(60)
        bot.start(LD_PRELOAD=BUILD / "tests/load/heap_probe.so", HEAP_PROBE=f"{folder}/probe")
        with listener.accept()[0] as probe:
            def heap_kb():
                probe.sendall(b"?")
                return int(probe.recv(64)) // 1024
            yield heap_kb
