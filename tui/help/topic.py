"""What `?` explains: the nearest widget or screen, from the focus up, that has something to say."""

from typing import NamedTuple


class Topic(NamedTuple):
    """Already in the player's language."""

    title: str
    text: str
    rules: str = ""  # the id of the chapter that says more
