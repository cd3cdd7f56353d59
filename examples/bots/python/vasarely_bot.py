"""A Vasarely Chess bot that takes whatever it can."""

import random

import uci

VALUES = {"p": 1, "h": 2.5, "n": 3, "b": 3.5, "r": 5.5, "q": 10, "k": 0}


def evaluate(cells, warm):
    """A side's lead in material. Capitals are the warm side's pieces."""
    return sum(
        VALUES[letter.lower()] * (1 if letter.isupper() == warm else -1)
        for letter in cells.values()
    )


def choose(game):
    warm = game.first_side_to_act()
    moves = game.legal_actions()
    random.shuffle(moves)
    return [max(moves, key=lambda move: evaluate(game.cells([move]), warm))]


if __name__ == "__main__":
    uci.run("Python starter", "uci", "vasarely", choose)
