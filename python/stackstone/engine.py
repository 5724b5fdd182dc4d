"""The engine: its moves, its analysis, its solver, and the steps of its search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from numbers import Integral, Real
from threading import Lock
from typing import Literal

from ._native import Game, Searcher

_DEFAULT_NODES = 1_000_000
_EVENTS_DEPTH = 3
_EVENTS_NODES = 2_000


@dataclass(frozen=True)
class Line:
    """A first move, with the play that is expected to follow. Its numbers are the mover's."""

    moves: list[str]
    score: int
    """0 is even, and +200 is a 73% chance of winning. A teaching player has its own scale."""
    win_in: int | None
    """The plies to a proven win, negative for a loss, or None where nothing is proven."""
    win_probability: float | None
    """From 0 to 1, or None from a teaching player."""


@dataclass(frozen=True)
class Analysis:
    """What `Engine.analyse` found."""

    best: str
    lines: list[Line]
    """The best first. There is none if the search was stopped before it had valued a move."""
    depth: int
    nodes: int


@dataclass(frozen=True)
class Solution:
    """What `Engine.solve` found. It is true if there is a win."""

    result: Literal["win", "none", "unknown"]
    """It is "unknown" if a limit was met first."""
    line: list[str]
    """The win, against one of the defences."""
    win_in: int | None
    """The plies to the five, against the longest defence."""
    nodes: int

    def __bool__(self) -> bool:
        return self.result == "win"


@dataclass(frozen=True)
class Reason:
    """Why the engine did something."""

    name: str
    text: str
    facts: dict[str, int | float | str]
    """The numbers and points in the text, by name."""


@dataclass(frozen=True)
class Event:
    """One step of a search. Its values are those of MAX, the side to move at the root."""

    event: Literal["enter", "leaf", "bound", "cutoff", "pruned", "return"]
    level: int
    """The node's place on the node stack, from 0 at the root."""
    move: str | None
    """The move that led to the node."""
    side: Literal["MAX", "MIN"]
    alpha: int | None
    beta: int | None
    best: int | None
    child: str | None
    """The move that raised the bound, caused the cut-off or was pruned."""
    value: int | None
    """What a leaf is worth, or a node returns."""
    depth: float | None
    """The plies that the player modern has left."""
    reasons: list[Reason]


@dataclass(frozen=True)
class _Limits:
    nodes: int | None = None
    depth: int | None = None
    time: float | None = None
    seed: int = 0
    level: int | None = None
    lines: int | None = None
    without: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            kind = Real if name == "time" else Integral
            if name != "without" and value is not None and not isinstance(value, kind):
                wanted = "a number of seconds" if name == "time" else "a whole number"
                raise TypeError(f"{name} must be {wanted}, not {value!r}")
            if isinstance(value, int) and value.bit_length() > 63:
                raise ValueError(f"{name} is out of range: {value}")

    def is_endless(self) -> bool:
        return (self.nodes, self.depth, self.time, self.level) == (None,) * 4


class Engine:
    """Chooses moves, analyses and solves.

    `profile` is the engine's memory: "micro", "tiny", "small" or "desktop". `player` may name a
    teaching player instead: "greedy", "monte-carlo", "minimax", "alpha-beta" or "classic".

    A search stops at the first of its limits: `nodes`, `depth` in plies, or `time` in seconds.
    With none it takes at most a million nodes, and a teaching player runs to its own depth. Each
    search starts afresh, so without `time` the same call always gives the same answer.

    Other threads run during a search, and Ctrl+C stops it. An engine does one search at a time.
    """

    def __init__(self, profile: str = "desktop", *, player: str = "modern") -> None:
        self._profile, self._player = profile.lower(), player.lower()
        self._searcher = Searcher(self._profile, self._player)
        self._lock = Lock()

    def __repr__(self) -> str:
        return f"Engine({self._profile!r}, player={self._player!r})"

    def __getstate__(self) -> tuple[str, str]:
        return self._profile, self._player

    def __setstate__(self, state: tuple[str, str]) -> None:
        Engine.__init__(self, state[0], player=state[1])

    def play(
        self,
        game: Game,
        *,
        level: int | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        time: float | None = None,
        seed: int = 0,
    ) -> str:
        """The move for the side to move, which is not played. `level` is 1 to 9."""
        if level is not None:
            self._check_modern("level")
        # With no level it is the command line's analysis, in which the solver has a share.
        limits = _Limits(nodes, depth, time, seed, level, lines=1 if level is None else None)
        with self._lock:
            return self._search(game, limits).best

    def analyse(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        time: float | None = None,
        seed: int = 0,
        lines: int = 1,
    ) -> Analysis:
        """The best `lines` first moves, or as many as the profile holds, with their scores."""
        is_fitted = self._player == "modern"
        with self._lock:
            done = self._search(game, _Limits(nodes, depth, time, seed, lines=lines))
            found = [
                Line(moves, score, win_in, chance if is_fitted else None)
                for moves, score, win_in, chance in done.lines
            ]
            return Analysis(done.best, found, done.depth, done.nodes)

    def solve(
        self,
        game: Game,
        *,
        attack: Literal["vcf", "vct"] = "vct",
        nodes: int | None = None,
        depth: int | None = None,
        time: float | None = None,
    ) -> Solution:
        """Looks for a forced win for the side to move: by fours alone, or by any threats."""
        self._check_modern("solve")
        with self._lock:
            done = self._search(game, _Limits(nodes, depth, time), attack)
            line, _, win_in, _ = done.lines[0] if done.lines else ([], 0, None, 0.0)
            return Solution(done.verdict, line, win_in, done.nodes)

    def evaluate(self, game: Game) -> int:
        """What the board looks to be worth to the side to move, with no search.

        It is on the scale of `Line.score`, and sees no win but a five that is there to be made.
        """
        self._check_modern("evaluate")
        with self._lock:
            return self._searcher.evaluate(game)

    def events(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        seed: int = 0,
        attack: Literal["vcf", "vct"] | None = None,
        without: Iterable[str] = (),
    ) -> Iterator[Event]:
        """The steps of a search, or with an `attack` of the solver, as they are asked for.

        `without` names techniques to switch off. With no limit, modern stops at depth 3 and the
        solver after 2,000 nodes. The engine is free for other searches meanwhile.
        """
        names = (without,) if isinstance(without, str) else tuple(without)
        limits = _Limits(nodes, depth, seed=seed, without=names)
        if names:
            self._check_modern("without")
        if limits.is_endless() and attack:
            limits = replace(limits, nodes=_EVENTS_NODES)
        elif limits.is_endless() and self._player == "modern":
            limits = replace(limits, depth=_EVENTS_DEPTH)
        searcher = Searcher(self._profile, self._player)
        searcher.start(game, limits, attack)
        return _events_of(searcher)

    def _check_modern(self, what: str) -> None:
        if self._player != "modern":
            raise ValueError(f"{what} is for the player modern, not {self._player}")

    def _search(self, game: Game, limits: _Limits, attack: str | None = None) -> Searcher:
        if limits.is_endless() and self._player == "modern":
            limits = replace(limits, nodes=_DEFAULT_NODES)
        self._searcher.start(game, limits, attack)
        self._searcher.finish()
        return self._searcher


def _events_of(searcher: Searcher) -> Iterator[Event]:
    is_done = False
    while not is_done:
        events, is_done = searcher.step()
        for fields in events:
            reasons = [Reason(*reason) for reason in fields.pop("reasons")]
            yield Event(**fields, reasons=reasons)
