"""The ways in which servers enforce a rate. Each `admit(now)` returns None, or the true seconds to wait."""

import math
from collections import deque


class FixedWindow:
    def __init__(self, rate):
        self.rate, self.second, self.count = rate, None, 0

    def admit(self, now):
        if int(now) != self.second:
            self.second, self.count = int(now), 0
        self.count += 1
        return None if self.count <= self.rate else math.floor(now) + 1 - now


class SlidingWindow:
    def __init__(self, rate, *, rejections_count=False):
        self.rate, self.rejections_count, self.times = rate, rejections_count, deque()

    def admit(self, now):
        while self.times and self.times[0] <= now - 1:
            self.times.popleft()
        full = len(self.times) >= self.rate
        if self.rejections_count or not full:
            self.times.append(now)
        return self.times[-self.rate] + 1 - now if full else None


class TokenBucket:
    def __init__(self, rate, burst):
        self.rate, self.burst, self.tokens, self.filled = rate, burst, burst, -math.inf

    def admit(self, now):
        self.tokens, self.filled = min(self.burst, self.tokens + (now - self.filled) * self.rate), now
        if self.tokens < 1:
            return (1 - self.tokens) / self.rate
        self.tokens -= 1
        return None


LIMITS = {
    "fixed window": FixedWindow,
    "sliding window": SlidingWindow,
    "sliding window, rejections count": lambda rate: SlidingWindow(rate, rejections_count=True),
    "token bucket": lambda rate: TokenBucket(rate, rate),
    "token bucket, bursts of 5": lambda rate: TokenBucket(rate, 5),
}

#: What a server says in Retry-After, given the true wait.
HINTS = {"whole seconds": math.ceil, "exact": lambda wait: wait, "none": lambda wait: None}
