"""Five-in-a-row (Gomoku, renju and caro): the rules, game records, and a strong engine.

>>> game = Game(rule="renju")
>>> game.push("h8")
>>> game.push(Engine().play(game, level=3))
>>> game.turn
'black'
"""

from typing import Final

from ._native import (
    Game,
    IllegalMoveError,
    InvalidMoveError,
    Outcome,
    RecordError,
    RecordWarning,
    __version__,
    coordinates,
    point,
)
from .engine import Analysis, Engine, Event, Line, Reason, Solution
from .gomocup import serve

BLACK: Final = "black"
WHITE: Final = "white"

__all__ = [
    "BLACK",
    "WHITE",
    "Analysis",
    "Engine",
    "Event",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "Line",
    "Outcome",
    "Reason",
    "RecordError",
    "RecordWarning",
    "Solution",
    "__version__",
    "coordinates",
    "point",
    "serve",
]
