"""The PettingZoo environment."""

import pytest
from pettingzoo.test import api_test, seed_test

from stackstone import IllegalMoveError
from stackstone.environment import FiveInARow, env


# It warns of any game whose observation has a mask, or starts empty, unless the game is its own.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
@pytest.mark.parametrize(("rule", "size"), [("freestyle", 15), ("renju", 7), ("caro", 5)])
def test_it_passes_the_tests_of_pettingzoo(rule: str, size: int) -> None:
    api_test(env(rule, size), num_cycles=300)
    seed_test(lambda: env(rule, size))


def test_a_game_gives_planes_masks_and_rewards() -> None:
    table = FiveInARow("renju", render_mode="ansi")
    table.reset()
    for point in ["f8", "a1", "g8", "a2", "h6", "a3", "h7", "a4"]:
        table.step(table.action_of(point))
    black, white = table.observe("player_0"), table.observe("player_1")
    assert list(black["observation"][7, 5]) == [1, 0] and list(white["observation"][7, 5]) == [0, 1]
    assert (black["action_mask"].sum(), white["action_mask"].sum()) == (225 - 8 - 1, 0)
    for action in (table.action_of("h8"), 0, -1, 225):
        with pytest.raises(IllegalMoveError):
            table.step(action)
    table.step(table.action_of("o15"))
    table.step(table.action_of("a5"))
    assert table.rewards == {"player_0": -1, "player_1": 1} and all(table.terminations.values())
    assert table.render() == str(table.game)
