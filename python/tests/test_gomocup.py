"""A Python function as a Gomocup program."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[1] / "examples" / "threats.py"


def serve(function: str, commands: str) -> subprocess.CompletedProcess[str]:
    program = [sys.executable, "-c", f"import stackstone; stackstone.serve({function})"]
    return subprocess.run(program, input=commands, text=True, capture_output=True, check=False)


def test_the_example_plays_a_match_in_the_arena(tmp_path: Path) -> None:
    (tmp_path / "openings").write_text("h8i9\nh8h9g7\n")
    match = ["arena", "match", "--openings", "openings", "--rule", "renju", "--nodes", "100"]
    match += ["--engine", shlex.join([sys.executable, str(EXAMPLE)])]
    match += ["--engine", "pbrain-stackstone --level 1", "--out", "games"]
    done = subprocess.run(match, cwd=tmp_path, text=True, capture_output=True, check=True)
    assert "games  4: " in done.stdout
    assert "forfeit:" not in (tmp_path / "games").read_text()


def test_the_function_gets_the_moves_in_order_and_prints_beside_the_protocol() -> None:
    commands = "START 9\r\nINFO rule 4\r\nBOARD\r\n5,5,2\r\n4,4,1\r\n3,3,2\r\nDONE\r\nTURN 2,2"
    done = serve("lambda game: print(repr(game)) or game.legal_moves[0]", commands)
    assert done.stdout == "OK\n0,0\n1,0\n"
    assert done.stderr == "<Game renju 9x9 [f6 e5 d4]>\n<Game renju 9x9 [f6 e5 d4 a1 c3]>\n"


def test_a_board_that_no_game_leads_to_is_given_as_it_stands() -> None:
    commands = "START 9\nBOARD\n0,0,2\n1,1,2\n2,2,2\nDONE\nEND\nBEGIN\n"
    done = serve("lambda game: print(game.stones('black')) or 'e5'", commands)
    assert (done.stdout, done.stderr) == ("OK\n4,4\n", "['a1', 'b2', 'c3']\n")


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        ("lambda game: 'h8'", "IllegalMoveError: h8 is occupied"),
        ("lambda game: None", "must return a point such as 'h8', not None"),
        ("lambda game: 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_failure_of_the_function_ends_the_program_with_its_cause(
    function: str, cause: str
) -> None:
    done = serve(function, "START 15\nTURN 7,7\n")
    assert (done.returncode, done.stdout) == (1, "OK\n") and cause in done.stderr
