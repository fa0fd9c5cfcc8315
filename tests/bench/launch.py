"""From starting the process to its first frame, on a pseudo-terminal of 140×40."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.tui.cli.programs import GOT_TUI, PATIENCE, Terminal, environment

BARE_TEXTUAL = """
from textual.app import App
from textual.widgets import Static
class Bare(App):
    def compose(self):
        yield Static("Bare")
Bare().run()
"""
# What is run, and a word that only its first whole frame has.
LAUNCHES = {
    "an empty Textual app, as a yardstick": ((sys.executable, "-c", BARE_TEXTUAL), b"Bare"),
    "got-tui": (GOT_TUI, b"Settings"),
    "got-tui play": ((*GOT_TUI, "play", "--seed", "1"), b"Hand"),
    "got-tui host": ((*GOT_TUI, "host", "--bind", "127.0.0.1", "--port", "0"), b"Friends type"),
}


def first_frame(home, program, word):
    """Wall and CPU seconds."""
    began = time.perf_counter()
    with Terminal(home, program=program, size=(140, 40)) as terminal:
        while word not in terminal.output:
            if not terminal.read(PATIENCE):
                sys.exit(f"no frame came:\n{terminal.output.decode()}")
        wall = time.perf_counter() - began
        return wall, sum(psutil.Process(terminal.process.pid).cpu_times()[:2])


def help_time(home):
    began = time.perf_counter()
    subprocess.run([*GOT_TUI, "--help"], env=environment(home), capture_output=True, check=True)
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        # An installed copy has its bytecode, whatever this shell says.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(home / "bytecode"))
        print(f"First frame after launch, median of {runs} runs (the aim is 600 ms)")
        for name, (program, word) in LAUNCHES.items():
            first_frame(home, program, word)  # compiles the bytecode
            walls, cpus = zip(*(first_frame(home, program, word) for _ in range(runs)), strict=True)
            wall, cpu = statistics.median(walls), statistics.median(cpus)
            print(f"  {name:38}{wall * 1000:6.0f} ms{cpu * 1000:6.0f} ms of CPU")
        wall = statistics.median(help_time(home) for _ in range(runs))
        print(f"  {'got-tui --help, to its exit':38}{wall * 1000:6.0f} ms")


if __name__ == "__main__":
    main()
