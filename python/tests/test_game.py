"""The rules and the records, as `Game` gives them."""

import copy
import pickle
import random
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

import pytest

import stackstone
from stackstone import Game, IllegalMoveError, InvalidMoveError, RecordError, RecordWarning

FIVE = "h8a1i8a2j8a3k8a4l8"
DOUBLE_THREE_AT_H8 = "f8a1g8a15h6o1h7o15"


def test_a_five_ends_the_game_and_pop_takes_it_back() -> None:
    game = Game.from_record(FIVE)
    outcome = game.outcome()
    assert outcome and (outcome.termination, outcome.winner) == ("five", stackstone.BLACK)
    assert outcome.points == ["h8", "i8", "j8", "k8", "l8"]
    assert game.legal_moves == []
    assert game.pop() == "l8"
    assert (game.outcome(), game.turn, game.peek()) == (None, "black", "a4")
    assert (game.threat("l8"), game.threat("a5", "white")) == ("five", "five")
    assert (game.stone_at("a1"), game.stones("white")) == ("white", ["a1", "a2", "a3", "a4"])


def test_a_foul_is_listed_and_refused_but_loses_in_a_record() -> None:
    game = Game.from_record(DOUBLE_THREE_AT_H8, rule="renju")
    assert game.fouls == {"h8": "double-three"}
    assert len(game.legal_moves) == 225 - 8 - 1 and not game.is_legal("h8")
    with pytest.raises(IllegalMoveError, match="h8 is a foul for Black: a double three"):
        game.push("h8")
    outcome = Game.from_record(DOUBLE_THREE_AT_H8 + "h8", rule="renju").outcome()
    assert outcome and (outcome.termination, outcome.winner) == ("foul", "white")
    assert Game.from_record(DOUBLE_THREE_AT_H8).fouls == {}


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju", "caro", "caro-overline"])
def test_legal_moves_are_those_that_push_takes(rule: str) -> None:
    chance, game = random.Random(1), Game(rule, 7)
    while not game.is_game_over():
        taken = []
        for point in (stackstone.point(column, row) for row in range(8) for column in range(8)):
            try:
                game.push(point)
                taken.append(game.pop())
            except IllegalMoveError:
                pass
        assert game.legal_moves == taken
        game.push(chance.choice(taken))
    assert Game.from_record(game.sgf()) == game


@pytest.mark.parametrize(
    ("action", "kind", "cause"),
    [
        (lambda game: game.push("h8"), IllegalMoveError, "h8 is occupied"),
        (lambda game: game.push("p1"), IllegalMoveError, "p1 is off the board"),
        (lambda game: game.push("8h"), InvalidMoveError, 'such as h8, not "8h"'),
        (lambda game: game.push((7, 7)), TypeError, "tuple"),
        (lambda game: game.stones("red"), ValueError, "black or white"),
        (lambda game: game.save("game.doc"), ValueError, "must end in .sgf"),
        (lambda _: Game().pop(), IndexError, "no move"),
        (lambda _: Game("chess"), ValueError, "the rule must be one of: freestyle"),
        (lambda _: Game(size=300), ValueError, "size must be 5 to 22, not 300"),
        (lambda _: Game.from_record(FIVE).push("o15"), IllegalMoveError, "the game is over"),
        (lambda _: Game.from_record("h8h8"), RecordError, "h8 is occupied"),
        (lambda _: Game.from_record(b"\0" * 9), RecordError, "."),
        (lambda _: Game.load("missing.sgf"), FileNotFoundError, "missing.sgf"),
    ],
)
def test_bad_input_names_its_cause(
    action: Callable[[Game], object], kind: type[Exception], cause: str
) -> None:
    game = Game.from_record("h8")
    with pytest.raises(kind, match=cause):
        action(game)
    assert game.move_stack == ["h8"]


@pytest.mark.filterwarnings("ignore:lib. this format cannot hold the rule")
@pytest.mark.parametrize("suffix", ["sgf", "psq", "pos", "lib"])
def test_a_saved_game_loads_again(suffix: str, tmp_path: Path) -> None:
    game, path = Game.from_record("H8, i9 j10"), tmp_path / f"五子棋.{suffix}"
    game.save(path)
    assert Game.load(path, rule="freestyle") == game
    assert Game.from_record(path.read_bytes(), rule="freestyle").pos() == "h8i9j10"


def test_what_a_record_loses_is_warned_of(tmp_path: Path) -> None:
    with pytest.warns(RecordWarning, match="renju"):
        Game.from_record("h8", rule="renju").save(tmp_path / "game.pos")
    with pytest.warns(RecordWarning, match="main line"):
        assert Game.from_record("(;B[hh](;W[hg])(;W[ig]))").move_stack == ["h8", "h9"]
    with pytest.warns(RecordWarning, match="first of 2 games"):
        Game.from_record("(;B[hh])(;B[aa])")
    assert Game.from_record("(;B[hh])(;B[aa])", number=2).move_stack == ["a15"]


def test_copies_keep_the_rule_the_set_up_and_the_passes() -> None:
    game = Game.from_record("(;SZ[9]RU[Renju]AB[aa][bb];W[cc])")
    game.push("pass")
    for original in (game, Game("caro", 20)):
        for twin in (
            original.copy(),
            copy.deepcopy(original),
            pickle.loads(pickle.dumps(original)),
        ):
            assert twin == original
            twin.push("e5")
            assert twin != original
    assert Game.from_record(Game().pos()) == Game()


def test_a_board_draws_itself() -> None:
    game = Game.from_record("a1b2", size=5)
    assert str(game).splitlines()[-3:] == [" 2 . O . . .", " 1 X . . . .", "   a b c d e"]
    assert repr(game) == "<Game freestyle 5x5 [a1 b2]>"
    before = game._repr_svg_()
    game.push("c3")
    assert ElementTree.fromstring(before).tag.endswith("svg")
    assert game._repr_svg_().count("<circle") > before.count("<circle")
