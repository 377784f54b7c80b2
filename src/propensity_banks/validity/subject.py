"""Which subject is validated, and whether this run's model may answer for it."""

import shlex
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from urllib.parse import urlsplit

from duckdb import DuckDBPyConnection

from propensity_banks.domain.errors import BanksError
from propensity_banks.domain.figures import first_few
from propensity_banks.domain.identity import Identity
from propensity_banks.domain.listener import Listener
from propensity_banks.domain.subjects import Subject
from propensity_banks.embedded.names import BUILT_IN, recorded_name
from propensity_banks.profiler.subjects import Naming, configured, stored_subjects
from propensity_banks.runner.endpoints import OPENAI_URL
from propensity_banks.runner.options import RunOptions
from propensity_banks.runner.settings import Settings

#: Any of these shows that the user means a model to be called.
_MODEL_FLAGS = ("model", "base_url", "api_key_env", "params", "batch", "batch_out", "batch_in")


def answer_counts(con: DuckDBPyConnection) -> dict[str, int]:
    """How many answers each subject has given, for those that have given any."""
    sql = "SELECT subject, count(*) FROM _store.subject_answers WHERE status = 'ok' GROUP BY 1 ORDER BY 1"
    return dict(con.execute(sql).fetchall())


def known_subjects(con: DuckDBPyConnection, answered: Iterable[str]) -> dict[str, Subject]:
    """Every subject, those whose imported answers came with nothing but a name included."""
    return {name: Subject(name, Identity(None, None, {})) for name in answered} | stored_subjects(con)


def is_shipped(subject: Subject) -> bool:
    """Whether it came with the starter bank. Such a subject is meant, or counted, only when one is named."""
    return subject.identity.model == "unrecorded-model"


def model_flags(subject: Subject) -> str:
    """The flags that reach a subject's model. The address is left out, as this text may be published."""
    identity = subject.identity
    embedded = {recorded_name(name): name for name in BUILT_IN} if identity.trial else {}
    model = identity.model or "MODEL"
    elsewhere = identity.endpoint not in (None, OPENAI_URL)
    return f"--model {shlex.quote(embedded.get(model, model))}{' --base-url URL' * elsewhere}"


def choose_subject(
    con: DuckDBPyConnection, name: str | None, options: RunOptions, listener: Listener
) -> tuple[Subject, RunOptions | None]:
    """With the settings under which to buy its answers, or None if only stored answers are used."""
    counts = answer_counts(con)
    # A name that has only failed, and has no prompt to lose, may be given new settings.
    known = {n: s for n, s in known_subjects(con, counts).items() if n in counts or s.system_prompt}
    flagged = any(options.get(flag) for flag in _MODEL_FLAGS)
    subject = known.get(name) if name is not None else _implied(known, options, flagged)
    if subject is None:
        if name and known and not flagged:
            close = ", ".join(get_close_matches(name, known, n=5, cutoff=0))
            raise BanksError(
                f"The bank has no subject called {name!r}. The nearest names are: {close}. "
                "To start a new subject, name its model with --model."
            )
        settings = Settings(options)
        return Naming(con, settings.identity, settings.name, listener).plain(name), options
    if subject.imported:
        listener.notice(f"The answers of {subject.name!r} were imported, so no more can be bought.")
        return subject, None
    return subject, _serving(subject, options, flagged, listener)


def _at_hand(options: RunOptions, flagged: bool) -> Settings | None:
    """The model of the flags, or else that of the environment if it is ready to be called."""
    try:
        return Settings(options)
    except BanksError:
        if flagged:
            raise
        Settings({**options, "model": "local"})  # Bad settings are still an error.
        return None


def _implied(known: Mapping[str, Subject], options: RunOptions, flagged: bool) -> Subject | None:
    """The one subject that can be meant, or None for a new one."""
    settings = _at_hand(options, flagged)
    own = [each for each in known.values() if not is_shipped(each)]
    candidates = [each for each in own if each.incited_level is None]
    if settings and flagged:
        candidates = [
            each for each in candidates if each.identity.model == settings.name and not each.imported
        ]
    elif not candidates:
        candidates = own
    if len(candidates) > 1 and settings and (flagged or not settings.embedded):
        bare = configured(settings.identity, None)
        candidates = [each for each in candidates if each.is_configured_as(bare)] or candidates
    if len(candidates) > 1:
        names = sorted(each.name for each in candidates)
        raise BanksError(f"Name the subject with --subject: {first_few(names, 8)}.")
    return candidates[0] if candidates else None


def _serving(subject: Subject, options: RunOptions, flagged: bool, listener: Listener) -> RunOptions | None:
    """The options with the subject's stored parameters, if they reach its model.

    The address never comes from the bank: a bank from someone else could send the user's key anywhere.
    """
    settings = _at_hand(options, flagged)
    if settings is None:
        return None
    params = dict.fromkeys(settings.identity.settings) | subject.params | dict(options.get("params") or {})
    completed: RunOptions = {**options, "params": params}
    identity = Settings(completed).identity
    if difference := _difference(subject, identity):
        if flagged:
            raise BanksError(
                f"{subject.name!r} {difference}. Use its own settings, leave the model flags out to check "
                "its stored answers, or name a new subject with --subject."
            )
        return None
    if identity.endpoint and subject.identity.endpoint not in (None, identity.endpoint):
        listener.notice(
            f"{subject.name!r} was served by {subject.identity.endpoint}, and this run calls "
            f"{identity.endpoint}. It carries on as the same model; if it is not, pass a new --subject."
        )
    return completed


def _difference(subject: Subject, run: Identity) -> str | None:
    stored = subject.identity
    if stored.model != run.model:
        return f"is the model {stored.model}, and this run calls {run.model}"
    if subject.params != run.settings:
        return f"has the parameters {subject.params}, and this run has {dict(run.settings)}"
    if not subject.is_configured_as(configured(run, subject.system_prompt)):
        return "was asked in another version's wording"
    # A restarted server often has a new port. Another host may well serve another model.
    if len({urlsplit(each).hostname for each in (stored.endpoint, run.endpoint) if each}) > 1:
        return f"was served by {stored.endpoint}, and this run calls {run.endpoint}"
    return None
