"""A Python function as a Gomocup program, for the arena or any other manager."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout

from ._native import Game, Session


def serve(choose: Callable[[Game], str]) -> None:
    """Plays by the Gomocup protocol on standard input and output, until the manager ends it.

    `choose` is given a game of its own for each move, and returns a point such as "h8". What it
    prints goes to standard error. If it raises or returns an illegal move, this raises too.
    """
    session, manager = Session(choose), sys.stdout
    with redirect_stdout(sys.stderr):
        while True:
            # The end of the input also ends its last line.
            byte = sys.stdin.buffer.read(1)
            reply = session.read(ord(byte or b"\n"))
            if reply:
                print(reply, end="", file=manager, flush=True)
            if reply is None or not byte:
                return
