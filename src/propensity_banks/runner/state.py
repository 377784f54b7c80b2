"""Whether a run goes on, and what its user has been told."""

from propensity_banks.domain.listener import Listener


class RunState:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        #: Why no more requests are sent. `error` is raised once what is in flight has been saved.
        self.stopped: str | None = None
        self.error: BaseException | None = None
        #: Requests that are left to a batch.
        self.pending = 0
        self._told: set[str] = set()

    def stop(self, why: str | BaseException) -> None:
        """Text ends the run with work left. An exception ends it with that exception."""
        if isinstance(why, BaseException):
            self.error = self.error or why
        self.stopped = self.stopped or str(why) or type(why).__name__

    def notice_once(self, text: str, topic: str | None = None) -> None:
        if (topic or text) not in self._told:
            self._told.add(topic or text)
            try:
                self._listener.notice(text)
            except Exception as error:
                # Notices are given while a reply is being filed, and a closed pipe must not cost it.
                self.stop(error)
