"""What a language adds to a launch: `python -m tests.bench.translations`."""

import os
import subprocess
import sys
import tempfile

LOAD = """
import sys, time
import got_tui.tui.settings.store  # read at any launch, whatever the language
from got_tui.tui.i18n import Translator
start = time.process_time()
Translator(sys.argv[1])
print((time.process_time() - start) * 1000)
"""


def load_ms(language, home):
    command = [sys.executable, "-c", LOAD, language]
    return float(subprocess.check_output(command, env={**os.environ, "GOT_TUI_HOME": home}))


def main():
    with tempfile.TemporaryDirectory() as home:
        print(f"English: {load_ms('en', home):.1f} ms of CPU")
        print(f"Russian, the first launch, which compiles it: {load_ms('ru', home):.0f} ms")
        print(f"Russian, later launches: {min(load_ms('ru', home) for _ in range(5)):.0f} ms")


if __name__ == "__main__":
    main()
