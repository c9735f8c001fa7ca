"""Two queues for the server's threads, so that nobody's tap waits behind pages that keep up."""

import sys
from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import ThreadedTaskDispatcher

# live.js sends this header with what nobody is waiting for. Waitress writes its name like this.
_IN_THE_BACKGROUND = "QUESTLEDGER_LIVE"


class CalmChannel(HTTPChannel):
    """Waitress's own loop spins for as long as a thread is sending, and so holds that thread up."""

    def writable(self) -> bool:
        # That thread sends what it can, and wakes the loop when it is done or can hold no more.
        is_the_threads = self.requests and self.total_outbufs_len < self.adj.outbuf_high_watermark
        return super().writable() and (self.will_close or not is_the_threads)


class Lanes(ThreadedTaskDispatcher):
    def __init__(self, threads: int) -> None:
        super().__init__()
        self.set_thread_count(threads)
        # One thread is enough: Python runs one at a time, and more would only crowd out the taps.
        self._background = ThreadedTaskDispatcher()
        self._background.set_thread_count(1)
        # A tap gives way at each of its queries, and by default then waits 5 ms for its turn.
        sys.setswitchinterval(0.0005)

    def add_task(self, task: Any) -> None:
        if task.requests and _IN_THE_BACKGROUND in task.requests[0].headers:
            self._background.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self._background.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)
