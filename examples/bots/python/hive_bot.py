"""A Hive bot that crowds the other queen and keeps its own free."""

import random
import sys

from referee import Referee

# A move's mark and where it puts the piece, as (q, r). East is q + 1, south-east r + 1.
MARKS_BEFORE = {"-": (-1, 0), "/": (-1, 1), "\\": (0, -1)}
MARKS_AFTER = {"-": (1, 0), "/": (1, -1), "\\": (0, 1)}
DIRECTIONS = [*MARKS_BEFORE.values(), *MARKS_AFTER.values()]


def play(cells, move):
    """Each piece's cell after a move such as `wA1 -bQ`, given their cells before."""
    if move == "pass":
        return cells
    piece, _, place = move.partition(" ")
    if not place:
        return {piece: (0, 0)}
    q, r = cells[place.strip("-/\\")]
    east, south = MARKS_BEFORE.get(place[0]) or MARKS_AFTER.get(place[-1]) or (0, 0)
    return {**cells, piece: (q + east, r + south)}


def occupied_around(cells, piece):
    if piece not in cells:
        return 0
    q, r = cells[piece]
    return sum((q + east, r + south) in cells.values() for east, south in DIRECTIONS)


def evaluate(cells, white):
    lead = occupied_around(cells, "bQ") - occupied_around(cells, "wQ")
    return lead if white else -lead


def choose(played, moves):
    cells = {}
    for move in played:
        cells = play(cells, move)
    white = len(played) % 2 == 0
    random.shuffle(moves)
    return max(moves, key=lambda move: evaluate(play(cells, move), white))


def reply(referee):
    return list(iter(referee.read, "ok"))


def ask(referee, command):
    referee.send(command)
    return reply(referee)


def main():
    """Speaks UHP. All but the bot's name and its choice of move is left to the referee."""
    referee = Referee("uhp")
    greeting = ["id Python starter", *reply(referee)[1:]]
    print(*greeting, "ok", sep="\n", flush=True)
    played = []
    for line in sys.stdin:
        command = line.strip().partition(" ")[0]
        if command == "exit":
            break
        if command == "info":
            answer = greeting
        elif command == "bestmove":
            answer = ask(referee, "validmoves")
            if not answer[0].startswith("err"):
                answer = [choose(played, answer[0].split(";"))]
        elif command:
            answer = ask(referee, line.strip())
            # A GameString is the game's type, its state and its turn, and then the moves.
            if answer and answer[0].startswith("Base"):
                played = answer[0].split(";")[3:]
        else:
            continue
        print(*answer, "ok", sep="\n", flush=True)


if __name__ == "__main__":
    main()
