"""Igroteka's own engine as a child process. A bot asks it about the rules, never for a move."""

import subprocess
import sys


class Referee:
    def __init__(self, protocol):
        # The bot's arguments say how to start Igroteka.
        command = (sys.argv[1:] or ["./igroteka"]) + [protocol]
        try:
            self.process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
        except OSError as error:
            sys.exit(f"Cannot start {command[0]} ({error.strerror}); give its path.")

    def send(self, line):
        print(line, file=self.process.stdin, flush=True)

    def read(self):
        line = self.process.stdout.readline()
        if not line:
            sys.exit("Igroteka has stopped.")
        return line.strip()
