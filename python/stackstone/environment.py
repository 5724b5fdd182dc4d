"""A PettingZoo environment. It needs the extra `stackstone[pettingzoo]`."""

from copy import deepcopy
from operator import index
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("the environment needs: pip install pettingzoo") from error

from ._native import Game, IllegalMoveError, coordinates, point

Observation = dict[str, NDArray[np.int8]]

_COLOURS = {"player_0": "black", "player_1": "white"}
_AGENTS = {colour: agent for agent, colour in _COLOURS.items()}


class FiveInARow(AECEnv[str, Observation, int | None]):
    """Two agents take turns, and `player_0` is Black. A win gives +1 and a loss -1.

    The action `row * size + column` is a point, from a1 at 0. An illegal one raises. An observation
    has `observation[row, column]`, with a plane for the agent's stones and one for its opponent's,
    and an `action_mask`. The attribute `game` is the game so far, which an `Engine` can be given.
    """

    metadata = {"name": "stackstone_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, rule: str = "freestyle", size: int = 15, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        self.game, self.render_mode = Game(rule, size), render_mode
        self.possible_agents = list(_COLOURS)
        planes = spaces.Box(0, 1, (size, size, 2), np.int8)
        mask = spaces.Box(0, 1, (size * size,), np.int8)
        sights: spaces.Space[Any] = spaces.Dict({"observation": planes, "action_mask": mask})
        actions: spaces.Space[Any] = spaces.Discrete(size * size)
        # A space has its own generator of random numbers.
        self.observation_spaces = {agent: deepcopy(sights) for agent in _COLOURS}
        self.action_spaces = {agent: deepcopy(actions) for agent in _COLOURS}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def action_of(self, name: str) -> int:
        """The action that plays a point such as "h8"."""
        column, row = coordinates(name)
        if max(column, row) >= self.game.size:
            raise IllegalMoveError(f"{name} is off the board")
        return row * self.game.size + column

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game = Game(self.game.rule, self.game.size)
        self.agents = list(self.possible_agents)
        self.agent_selection = _AGENTS[self.game.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        own, size = _COLOURS[agent], self.game.size
        other = "white" if own == "black" else "black"
        planes = np.stack([self._marked(self.game.stones(it)) for it in (own, other)], axis=-1)
        moves = self.game.legal_moves if self.game.turn == own else []
        return {"observation": planes.reshape(size, size, 2), "action_mask": self._marked(moves)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        size = self.game.size
        if action is None or not 0 <= index(action) < size * size:
            raise IllegalMoveError(f"the action must be 0 to {size * size - 1}, not {action}")
        self.game.push(point(action % size, action // size))
        self.agent_selection = _AGENTS[self.game.turn]
        if outcome := self.game.outcome():
            self.terminations = dict.fromkeys(self.agents, True)
            if outcome.winner:
                self.rewards = {**dict.fromkeys(self.agents, -1), _AGENTS[outcome.winner]: 1}
            self._accumulate_rewards()

    def render(self) -> str | None:
        return str(self.game) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""

    def _marked(self, points: list[str]) -> NDArray[np.int8]:
        marks = np.zeros(self.game.size**2, np.int8)
        marks[[self.action_of(name) for name in points]] = 1
        return marks


def env(
    rule: str = "freestyle", size: int = 15, render_mode: str | None = None
) -> AECEnv[str, Observation, int | None]:
    """A `FiveInARow` that insists on `reset` before anything else, as PettingZoo's own games do."""
    return OrderEnforcingWrapper(FiveInARow(rule, size, render_mode))
