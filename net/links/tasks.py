"""asyncssh's logins, and asyncio's own dialling in Python 3.13.0, fail if tasks start eagerly."""

import asyncio


def keep_tasks_lazy() -> None:
    """From Python 3.12 on, every Textual app makes its whole loop's tasks eager as it starts."""
    asyncio.get_running_loop().set_task_factory(None)
