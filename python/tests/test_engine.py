"""The engine, held to the command line."""

import json
import pickle
import signal
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Any

import pytest

import stackstone
from stackstone import Engine, Game

GAMES = ["h8", "h8i9j10h10", "h8i9j10h10g11i7i8g8k9"]
WON_BY_THREATS = "f8a1g8a15h6o1h7o15"


def run(command: str, given: str = "") -> list[str]:
    done = subprocess.run(command.split(), input=given, text=True, capture_output=True, check=True)
    return done.stdout.splitlines()


@pytest.mark.parametrize("profile", ["micro", "tiny", "small", "desktop"])
@pytest.mark.parametrize("level", [1, 4, 9])
def test_a_level_gives_the_moves_of_pbrain(profile: str, level: int) -> None:
    engine, game = Engine(profile), Game.from_record(GAMES[1], rule="renju")
    commands, moves = "START 15\nINFO rule 4\nINFO max_node 1500\n", ["OK"]
    while len(game.move_stack) < 16 and not game.is_game_over():
        stones = [stackstone.coordinates(point) for point in game.move_stack]
        rows = [f"{x},{y},{1 + (len(stones) - at) % 2}\n" for at, (x, y) in enumerate(stones)]
        commands += f"BOARD\n{''.join(rows)}DONE\n"
        game.push(engine.play(game, level=level, nodes=1500, seed=7))
        moves.append("{},{}".format(*stackstone.coordinates(game.peek())))
    options = f"--profile {profile} --seed 7 --level {level}"
    assert run(f"pbrain-stackstone {options}", commands) == moves


def test_play_gives_the_moves_of_the_command_line() -> None:
    engine, game = Engine(), Game.from_record(GAMES[1])
    while len(game.move_stack) < 30 and not game.is_game_over():
        printed = run(f"stackstone-cli analyse --nodes 5000 --seed 3 {game.pos()}")
        game.push(engine.play(game, nodes=5000, seed=3))
        assert printed[0] == f"best {game.peek()}"


@pytest.mark.parametrize("pos", GAMES)
@pytest.mark.parametrize("player", ["modern", "classic", "monte-carlo"])
def test_analyse_gives_what_the_command_line_does(pos: str, player: str) -> None:
    found = Engine(player=player).analyse(Game.from_record(pos), nodes=4000, seed=3, lines=2)
    options = f"--json --player {player} --nodes 4000 --seed 3 --lines 2"
    printed = json.loads(run(f"stackstone-cli analyse {options} {pos}")[0])
    for line in printed["lines"]:
        line["moves"] = line.pop("line")
    assert asdict(found) == {key: printed[key] for key in asdict(found)}


def test_solve_gives_what_the_command_line_does() -> None:
    engine, game = Engine(), Game.from_record(WON_BY_THREATS)
    win = engine.solve(game)
    printed = json.loads(run(f"stackstone-cli solve --json {WON_BY_THREATS}")[0])
    assert win and asdict(win) == {key: printed[key] for key in asdict(win)}
    assert engine.solve(game, attack="vcf").result == "none"
    assert not engine.solve(game, nodes=1) and engine.solve(game, nodes=1).result == "unknown"


@pytest.mark.parametrize(
    ("player", "options", "limits"),
    [
        ("modern", "", {}),
        ("modern", "--depth 4 --without table", {"depth": 4, "without": ["table"]}),
        ("modern", "--vct --nodes 50", {"attack": "vct", "nodes": 50}),
        ("alpha-beta", "--depth 3", {"depth": 3}),
    ],
)
def test_events_are_those_of_trace(player: str, options: str, limits: dict[str, Any]) -> None:
    lines = run(f"stackstone-cli trace --format json --player {player} {options} {GAMES[2]}")
    events = list(Engine(player=player).events(Game.from_record(GAMES[2]), **limits))
    assert len(events) > 10
    for event, line in zip(events, lines[:-1], strict=True):
        reasons = [{"name": it.name, "text": it.text, **it.facts} for it in event.reasons]
        reason = event.reasons[-1].name if reasons else None
        assert {**asdict(event), "reasons": reasons, "reason": reason} == json.loads(line)


@pytest.mark.parametrize("profile", ["tiny", "desktop"])
def test_the_evaluation_is_the_one_that_a_search_starts_from(profile: str) -> None:
    engine = Engine(profile)
    for game in map(Game.from_record, ["", *GAMES]):
        reasons = (reason for event in engine.events(game) for reason in event.reasons)
        first = next(reason for reason in reasons if reason.name == "evaluation")
        engine.play(game, nodes=500)
        assert engine.evaluate(game) == first.facts["value"]
    ahead = Game.from_record(WON_BY_THREATS)
    assert engine.evaluate(Game.from_record("h8a1i8a2j8a3k8a4")) > engine.evaluate(ahead) > 200


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda game: Engine("huge"), "the profile must be one of"),
        (lambda game: Engine(player="me"), "the player must be one of"),
        (lambda game: Engine().play(game, level=10), "the level must be 1 to 9"),
        (lambda game: Engine().play(game, nodes=-1), "nodes must be 0 to"),
        (lambda game: Engine().play(game, nodes=1e4), "nodes must be a whole number"),  # type: ignore[arg-type]
        (lambda game: Engine().play(game, nodes=10**30), "nodes is out of range"),
        (lambda game: Engine().play(game, depth=-1), "depth must be 1 to"),
        (lambda game: Engine().play(game, time=float("nan")), "time must be 0 or more seconds"),
        (lambda game: Engine().events(game, without=["luck"]), "the technique must be one of"),
        (lambda game: Engine("tiny").play(Game(size=19)), "5 to 15, not 19"),
        (lambda game: Engine(player="greedy").play(game, level=1), "for the player modern"),
        (lambda game: Engine().play(Game.from_record("a1b1a2b2a3b3a4b4a5")), "the game is over"),
    ],
)
def test_bad_input_names_its_cause(action: Callable[[Game], object], cause: str) -> None:
    with pytest.raises((ValueError, TypeError), match=cause):
        action(Game.from_record("h8"))


def test_another_thread_runs_during_a_search_and_ctrl_c_stops_it() -> None:
    engine, game = Engine(), Game.from_record(GAMES[1])
    expected = engine.play(game, nodes=500)
    # A shell's background job starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The search has no end in reach, so only the other thread's signal can stop it.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        engine.play(game, nodes=10**12)
    assert engine.play(game, nodes=500) == expected


def test_threads_may_share_an_engine_and_processes_may_copy_it() -> None:
    engine, games = Engine("small"), [Game.from_record(pos) for pos in GAMES * 3]
    with ThreadPoolExecutor(4) as pool:
        shared = list(pool.map(lambda game: engine.analyse(game, nodes=3000), games))
    twin = pickle.loads(pickle.dumps(engine))
    assert shared == [twin.analyse(game, nodes=3000) for game in games]
