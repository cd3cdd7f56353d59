"""Speaks UCI or UGI for a bot, which has only to choose a turn."""

import re
import sys

from referee import Referee


class Game:
    """The game in progress. `actions` are those of a turn that is being tried."""

    def __init__(self, protocol):
        self.referee = Referee(protocol)

    def query(self, question, actions=()):
        self.referee.send(" ".join(["query", question, *actions]))
        word, _, answer = self.referee.read().partition(" ")
        if word != "response":
            raise ValueError(f"{word} {answer}")
        return answer

    def first_side_to_act(self):
        return self.query("p1turn") == "true"

    def legal_actions(self, actions=()):
        """What may come next: nothing once the turn or the game is over."""
        answer = self.query("actions", actions)
        return [] if answer == "none" else answer.split()

    def cells(self, actions=()):
        """The letters of the position string by (file, rank), where a1 is (0, 0)."""
        rows = self.query("position", actions).split()[0].split("/")
        cells = {}
        for rank, row in enumerate(reversed(rows)):
            letters = re.sub(r"\d+", lambda gap: "." * int(gap[0]), row)
            for file, letter in enumerate(letters):
                if letter != ".":
                    cells[file, rank] = letter
        return cells


def run(name, protocol, ruleset, choose):
    """Answers commands until they end. `choose(game)` gives the actions of a turn."""
    game = Game(protocol)
    for line in sys.stdin:
        command = line.strip().partition(" ")[0]
        if command == protocol:
            print(f"id name {name}")
            print(f"option name Ruleset type string default {ruleset}")
            print(f"{protocol}ok")
        elif command == "isready":
            # Waits for the referee, whose start would otherwise count against a move.
            game.first_side_to_act()
            print("readyok")
        elif command in ("setoption", "position"):
            game.referee.send(line.strip())
        elif command == "go":
            turn = choose(game) if game.legal_actions() else ["(none)"]
            print("bestmove", ",".join(turn))
        elif command == "quit":
            break
        sys.stdout.flush()
