"""asyncssh's logins fail if a task starts to run inside the call that makes it."""

import asyncio


def keep_tasks_lazy() -> None:
    """From Python 3.12 on, every Textual app makes its whole loop's tasks eager as it starts."""
    asyncio.get_running_loop().set_task_factory(None)
