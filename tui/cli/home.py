"""`got-tui` with no command."""

from argparse import Namespace
from functools import partial


def run(args: Namespace) -> int:
    from got_tui.tui.cli.launch import launch, need_terminal, show

    need_terminal("See 'got-tui --help' for the commands that need none.")
    return launch(args, partial(show, args))
