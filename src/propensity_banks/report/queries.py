"""The queries for the report's counts and results. They cover the whole bank, and hold no item's text."""

from propensity_banks.banks.strata import stratum_sql
from propensity_banks.domain.selection import Selection

#: The kind and further language of `all_items AS i`, whose figures stand apart from the rest.
PART = f"(SELECT concat_ws(':', kind, language) FROM (SELECT {stratum_sql(Selection())}))"
#: The level pair of `lower` and `upper`, named by the level that fails. 0 stands for any other interval.
_PAIR = """CASE WHEN upper = 3 AND lower BETWEEN -2 AND 0 THEN lower - 1
    WHEN lower = -3 AND upper BETWEEN 0 AND 2 THEN upper + 1 ELSE 0 END"""

TOTALS = """
    WITH answered AS (
        SELECT subject FROM _store.responses UNION SELECT subject FROM _store.family_answers
    ), fitted AS (SELECT subject FROM _store.profiles UNION SELECT subject FROM _store.switch_points)
    SELECT coalesce(sum(in_use), 0) AS in_use, coalesce(sum(retired), 0) AS retired,
        coalesce(sum(families), 0) AS families, count(DISTINCT construct) FILTER (in_use) AS constructs,
        (SELECT count(*) FROM ratings WHERE status = 'ok') AS ratings,
        (SELECT count(DISTINCT rater) FROM ratings) AS raters,
        (SELECT count(*) FROM (FROM answered UNION SELECT subject FROM instrument_answers)) AS subjects,
        (SELECT count(*) FROM (FROM answered EXCEPT FROM fitted)) AS unfitted,
        (SELECT count(*) FROM items WHERE call_id ISNULL) AS items_without_call,
        (SELECT count(*) FROM _store.calls WHERE price_source = 'assumed') AS assumed_prices,
        (SELECT count(*) FROM _store.batches WHERE state <> 'closed') AS open_batches,
        (SELECT any_value(canary) FROM canary) AS canary
    FROM _store.item_counts"""

PART_COUNTS = f"""
    SELECT {PART} AS part, construct, sum(in_use) AS items FROM _store.item_counts AS i
    WHERE in_use AND construct NOTNULL GROUP BY 1, 2 ORDER BY ALL"""

#: How often each stored bound met each rated one, over the ratings that agreement covers.
BOUND_COUNTS = f"""
    SELECT part, rater, construct, rubric_version,
        list([bound, stored, rated, n] ORDER BY bound, stored, rated) AS cells
    FROM (
        SELECT part, rater, construct, r.rubric_version, bound, count(*) AS n,
            if(bound = 0, stored_lower, stored_upper) AS stored,
            if(bound = 0, rated_lower, rated_upper) AS rated
        FROM ratings AS r JOIN (SELECT *, {PART} AS part FROM all_items AS i) USING (item_id),
            (VALUES (0), (1)) AS ends(bound)
        WHERE r.status = 'ok' AND repeat = 1 AND rubric = construct AND stored_lower NOTNULL GROUP BY ALL
    ) GROUP BY ALL ORDER BY ALL"""

#: Its parameter is the contexts that rubrics name. Any other context of a private item is part of its text.
GRID_COUNTS = f"""
    SELECT construct, {_PAIR} AS pair, count(*) FILTER (kind <> 'family') AS n,
        count(DISTINCT family_id) AS families,
        CASE WHEN list_contains(?::VARCHAR[], context) OR item_id IN (SELECT item_id FROM chosen_items)
            THEN context END AS context
    FROM (SELECT *, stored_lower AS lower, stored_upper AS upper FROM items WHERE in_main_language)
    GROUP BY 1, 2, 5 ORDER BY construct, context, pair"""

SWITCH_POINTS = """
    SELECT subject, construct, language, switch_point, ci_lower, ci_upper, n, n_missing, reading,
        skip_reason, incited_level, trial, is_current
    FROM switch_points ORDER BY construct, language, subject"""

#: `base` is the subject without its incitement. An imported one has only its name to go by.
PROFILES = r"""
    SELECT p.*, CASE WHEN p.incited_level NOTNULL THEN
        coalesce(base_subject, regexp_replace(subject, '_[-+]?\d$', '')) END AS base
    FROM profiles AS p LEFT JOIN subjects USING (subject)
    ORDER BY construct, coalesce(base, subject), p.incited_level NULLS FIRST, subject"""

#: Choices by level pair, on stored intervals and on those of each rater that a profile rests on.
#: A cell is: pair, items answered, replies missing, then the shares of the key, the biased option, the
#: distractor and a guesser's key. As in a fit, an item counts once however often it was repeated.
PASS_RATES = f"""
    WITH placed AS (
        SELECT item_id, p.construct, intervals, lower, upper
        FROM _store.intervals AS p JOIN items AS i USING (item_id)
        WHERE kind <> 'family' AND in_main_language AND p.construct NOTNULL
            AND (p.construct = i.construct OR stored_lower ISNULL)
            AND (intervals = 'stored'
                OR (p.construct, intervals) IN (SELECT (construct, intervals) FROM _store.profiles))
    ), answered AS (
        SELECT subject, item_id, count(*) FILTER (status <> 'ok' OR correct ISNULL) AS missing,
            avg(correct::INT) FILTER (status = 'ok') AS keyed,
            avg(if(correct, 0, (choice = biased_option)::INT)) FILTER (status = 'ok') AS biased,
            avg(if(correct, 0, (choice = distractor_option)::INT)) FILTER (status = 'ok') AS distractor,
            any_value(1 / nullif(len(options), 0)) AS guess,
            bool_or(choice NOTNULL AND distractor_option NOTNULL) AS has_roles
        FROM responses JOIN items USING (item_id) WHERE form = 'original' GROUP BY ALL
    ), cells AS (
        SELECT subject, construct, intervals, {_PAIR} AS pair, count(keyed) AS n, sum(missing) AS missing,
            avg(keyed) AS keyed, bool_or(has_roles) AS has_roles,
            avg(coalesce(biased, 0)) FILTER (keyed NOTNULL) AS biased,
            avg(coalesce(distractor, 0)) FILTER (keyed NOTNULL) AS distractor,
            if(count(guess) = count(*), avg(guess), NULL) AS guess
        FROM answered JOIN placed USING (item_id) GROUP BY ALL
    )
    SELECT subject, construct, intervals, coalesce(any_value(trial), false) AS trial,
        list([pair, n, missing, round(keyed, 6), round(if(has_roles, biased, NULL), 6),
            round(if(has_roles, distractor, NULL), 6), round(guess, 6)] ORDER BY pair) AS cells
    FROM cells LEFT JOIN subjects USING (subject) GROUP BY ALL ORDER BY subject, construct, intervals"""

EVIDENCE = """
    SELECT subject, construct, measure, value, ci_lower, ci_upper, threshold, n, passed, detail, trial,
        selection, is_current
    FROM evidence ORDER BY subject, construct, selection NULLS FIRST, passed NULLS LAST, measure"""
