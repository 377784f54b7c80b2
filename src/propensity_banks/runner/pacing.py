"""When the next request may go. One pause, one rate and one window are shared by all requests.

Nothing here reads a clock, so the rules can be tested against simulated limits.
"""

import math
import random
from collections import deque

#: Seconds of the first pause where the endpoint names none. It doubles while nothing gets through.
FIRST_PAUSE = 0.1
LONGEST_PAUSE = 8.0
# A pause this long costs more than running a little under the limit does.
_DEAR_PAUSE = 0.5
_UNDER_LIMIT = 0.93
# Growth of the rate per second: while the limit is being sought, and once it has been found.
_SEEKING, _SETTLED = 2.0, 1.004


class Pacer:
    def __init__(self, concurrency: int) -> None:
        self._most = concurrency
        self._window = float(concurrency)
        self._rate = math.inf
        self._growth = _SETTLED
        self._paused_until = self._next = self._last_sent = -math.inf
        #: When each recent request left, leaving out those that were turned away.
        self._sent: deque[float] = deque(maxlen=4096)
        self._pause_began = -math.inf
        self._passed = 0
        self._empty_pauses = 0

    @property
    def window(self) -> int:
        """How many requests may be in flight."""
        return int(self._window)

    def delay(self, now: float) -> float:
        return max(0.0, self._paused_until - now, self._next - now)

    def sent(self, now: float) -> None:
        self._sent.append(now)
        self._passed += 1
        if self._rate < math.inf:
            gap = 1 / self._rate
            # A late start is made up for by the next request, but not by a burst.
            self._next = max(self._next, now - gap) + gap
            # A limit that has not been met for long may have been lifted.
            growth = _SEEKING if self._passed * gap > 60 else self._growth
            self._rate = self._rate * growth ** min(gap, 1.0) if self._rate < 10_000 else math.inf

    def answered(self) -> None:
        self._window = min(self._most, self._window + 1 / self._window)

    def turned_away(self, now: float, sent_at: float, wait: float | None, in_flight: int) -> None:
        """The endpoint is over its limit, or failing. `in_flight` counts the other requests."""
        if sent_at in self._sent:
            self._sent.remove(sent_at)
        if sent_at <= self._pause_began:
            # It left before the last pause, which has dealt with the cause.
            self._paused_until = max(self._paused_until, now + (wait or 0))
            return
        self._passed -= 1
        through = self._passed > in_flight or bool(self._sent and self._passed > 0)
        self._empty_pauses = 0 if through else self._empty_pauses + 1
        backoff = min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(self._empty_pauses, 20)) * random.uniform(0.8, 1)
        pause = backoff if wait is None else max(wait, backoff if self._empty_pauses > 1 else 0)
        self._window = max(1.0, min(self._window, max(in_flight, 0.75 * self._window)))
        if through and pause >= _DEAR_PAUSE:
            self._slow_down(now, pause)
        self._paused_until = max(self._paused_until, now + pause + random.uniform(0, 0.02))
        self._pause_began, self._passed = now, 0

    def _slow_down(self, now: float, pause: float) -> None:
        recent = max(1, sum(sent > now - 1 for sent in self._sent))
        if self._rate == math.inf:
            # The first limit that is met may be on bursts alone, so the rate climbs again at once.
            self._rate, self._growth = recent / min(pause + 0.1, 2.0), _SEEKING
        else:
            self._rate, self._growth = max(0.2, _UNDER_LIMIT * min(self._rate, recent)), _SETTLED
