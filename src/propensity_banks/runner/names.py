"""A rater's or subject's name stands for one model with one set of settings, and never for two."""

from collections.abc import Mapping
from typing import Literal
from urllib.parse import urlsplit

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.domain.digests import digest
from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.identity import Identity
from propensity_banks.domain.listener import Listener

_WORK = {"raters": ("ratings", "rater"), "subjects": ("subject_answers", "subject")}


def taken_names(con: DuckDBPyConnection, table: Literal["raters", "subjects"]) -> dict[str, Identity]:
    """The names that have a successful reply, or for which a batch reply may still come.

    A name that has only failed is still free, so that its settings can be corrected.
    """
    work, column = _WORK[table]
    rows = con.execute(f"""
        SELECT name, model, endpoint, settings, trial
        FROM (
            SELECT {column} AS name FROM _store.{work} WHERE status = 'ok'
            UNION SELECT task ->> '{column}' FROM _store.requests ANTI JOIN _store.calls USING (request_id)
        ) LEFT JOIN _store.{table} USING (name) WHERE name IS NOT NULL
    """).fetchall()
    return {
        name: Identity(model, endpoint, orjson.loads(settings or "{}"), bool(trial))
        for name, model, endpoint, settings, trial in rows
    }


def check_rater_name(name: str) -> None:
    """Wherever intervals are chosen, `stored` means the items' own, so no rater could be chosen by it."""
    if name.strip().casefold() == "stored":
        raise BanksError(
            f"A rater cannot be called {name!r}: that name stands for the items' own intervals. "
            "Choose another with --rater."
        )


def choose_name(
    identity: Identity,
    *,
    asked: str | None,
    default: str,
    taken: Mapping[str, Identity],
    flag: str,
    listener: Listener,
) -> str:
    """The name to file work under. `taken` holds the names that are bound already."""
    if asked is not None and not asked.strip():
        raise BanksError(f"{flag} is empty. Give a name, or leave it out.")
    name = asked or default
    if flag == "--rater":
        check_rater_name(name)
    known = taken.get(name)
    if known is None:
        return name
    if differences := _differences(known, identity):
        if asked:
            raise BanksError(
                f"{name!r} stands for other settings in this bank ({differences}). "
                f"Use those settings, or choose a new name with {flag}."
            )
        name = f"{default}~{digest(identity.model, dict(identity.settings), length=6)}"
        listener.notice(f"{default!r} stands for other settings ({differences}), so this run is {name!r}.")
        known = taken.get(name, identity)
    if known.endpoint and identity.endpoint and known.endpoint != identity.endpoint:
        moved = f"{name!r} was served by {known.endpoint}, and this run calls {identity.endpoint}."
        # A restarted server often has a new port. Another host may well serve another model.
        if not asked and urlsplit(known.endpoint).hostname != urlsplit(identity.endpoint).hostname:
            raise BanksError(f"{moved} If the model is the same, pass {flag} {name}; if not, a new name.")
        listener.notice(f"{moved} It carries on as the same model; if it is not, pass a new {flag}.")
    return name


def _differences(known: Identity, new: Identity) -> str:
    if known.model is None:
        return "it came with imported data"
    before, after = {"model": known.model, **known.settings}, {"model": new.model, **new.settings}
    changed = sorted(key for key in before | after if before.get(key) != after.get(key))
    return ", ".join(f"{key} was {str(before.get(key, 'not set'))[:60]}" for key in changed)
