"""A Gomocup program that makes or stops the greatest threat, and else stays near the last move."""

import math

import stackstone

WORTH = {None: 0, "three": 1, "four": 2, "open-four": 10, "five": 100}


def choose(game: stackstone.Game) -> str:
    other = stackstone.WHITE if game.turn == stackstone.BLACK else stackstone.BLACK
    last = stackstone.coordinates(game.peek() if game.move_stack else "h8")

    def score(point: str) -> tuple[float, float]:
        worth = 1.5 * WORTH[game.threat(point)] + WORTH[game.threat(point, other)]
        return worth, -math.dist(stackstone.coordinates(point), last)

    return max(game.legal_moves, key=score)


if __name__ == "__main__":
    stackstone.serve(choose)
