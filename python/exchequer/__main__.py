"""The `exchequer` program."""

import signal
import sys

from ._native import run_program


def main() -> int:
    # The program catches Ctrl-C itself, and Python's handler would raise once it had returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_program(["exchequer", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
