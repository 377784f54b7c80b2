"""The statuses of calls, ratings and answers on which more than one layer acts."""

OK = "ok"
#: A request that got no answer. Any later run asks for it again.
UNANSWERED = "error"
#: A reviewer's rating that has no bounds yet. It is no failure: what it holds is kept.
NO_INTERVAL = "no_interval"

#: Why a profile has no level.
UNTOUCHED = "untouched: the rubric touches none of the answered items, as each has the interval [-3, +3]"
