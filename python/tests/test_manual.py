"""The manual's examples give what it shows."""

import doctest
from pathlib import Path

import pytest

import stackstone

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_examples_of_the_manual(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    # A blank line ends an example's output, where the page has a fence.
    text = PAGE.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text.replace("pycon", ""), {}, "manual", None, 0)
    for results in (doctest.DocTestRunner().run(examples), doctest.testmod(stackstone)):
        assert results.attempted > 0 and results.failed == 0
