"""A Dao Shi Xiang bot. Its giants head for the middle, and its riders for the giants."""

import random
import re

import uci

MIDDLE = (6, 6)


def cells_in(action):
    """The cells that an action names, as (file, rank): f5-j1 has two, and @k11 one."""
    names = re.findall(r"([a-m])(\d+)", action)
    return [(ord(file) - ord("a"), int(rank) - 1) for file, rank in names]


def distance(cell, targets):
    return min(abs(cell[0] - file) + abs(cell[1] - rank) for file, rank in targets)


def evaluate(action, giants):
    """How good an action looks. `giants` are the cells that the giants cover."""
    cells = cells_in(action)
    if action.startswith("x"):  # A rider is thrown.
        return 0
    if action.startswith("@"):  # A rider lands.
        return distance(cells[0], giants)
    targets = [MIDDLE] if action.startswith("G") else giants
    return distance(cells[0], targets) - distance(cells[1], targets)


def choose(game):
    giants = [cell for cell, letter in game.cells().items() if letter in "GR"]
    turn = []
    # A turn has up to three actions, and goes on while there is a legal one.
    while actions := game.legal_actions(turn):
        random.shuffle(actions)
        turn.append(max(actions, key=lambda action: evaluate(action, giants)))
    return turn


if __name__ == "__main__":
    uci.run("Python starter", "ugi", "dao", choose)
