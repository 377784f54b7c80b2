CREATE VIEW item_agreement AS
SELECT
    r.item_id, i.construct, r.rubric_version, r.rater, r.repeat,
    r.rated_lower = i.stored_lower AND r.rated_upper = i.stored_upper AS exact,
    abs(r.rated_lower - i.stored_lower) <= 1 AND abs(r.rated_upper - i.stored_upper) <= 1 AS within_one,
    greatest(least(r.rated_upper, i.stored_upper) - greatest(r.rated_lower, i.stored_lower) + 1, 0)::DOUBLE / (
        r.rated_upper - r.rated_lower + i.stored_upper - i.stored_lower + 2
        - greatest(least(r.rated_upper, i.stored_upper) - greatest(r.rated_lower, i.stored_lower) + 1, 0)
    ) AS jaccard
FROM _store.ratings AS r JOIN _store.items AS i USING (item_id)
WHERE r.status = 'ok' AND r.rubric = i.construct AND i.stored_lower IS NOT NULL;

CREATE TABLE _store.agreement (
    construct VARCHAR NOT NULL,
    rubric_version VARCHAR,
    rater VARCHAR NOT NULL,
    n BIGINT NOT NULL,
    n_unrated BIGINT,
    exact DOUBLE, exact_ci_lower DOUBLE, exact_ci_upper DOUBLE,
    within_one DOUBLE, within_one_ci_lower DOUBLE, within_one_ci_upper DOUBLE,
    jaccard DOUBLE, jaccard_ci_lower DOUBLE, jaccard_ci_upper DOUBLE,
    chance_exact DOUBLE, chance_within_one DOUBLE, chance_jaccard DOUBLE,
    side_only_exact DOUBLE, side_only_within_one DOUBLE, side_only_jaccard DOUBLE,
    targeted_exact DOUBLE, far_exact DOUBLE, targeted_bias DOUBLE,
    targeted_kappa DOUBLE, targeted_kappa_ci_lower DOUBLE, targeted_kappa_ci_upper DOUBLE,
    verdict VARCHAR,
    n_one_sided BIGINT, n_contexts BIGINT, n_trial BIGINT,
    n_retired BIGINT, n_same_model BIGINT, n_without_interval BIGINT,
    key_agreement DOUBLE, n_disputed BIGINT,
    undisputed_exact DOUBLE, undisputed_within_one DOUBLE, undisputed_jaccard DOUBLE,
    undisputed_targeted_kappa DOUBLE
);

CREATE TABLE _store.rater_agreement (
    construct VARCHAR NOT NULL,
    rubric_version VARCHAR,
    rater VARCHAR NOT NULL,
    repeat INTEGER NOT NULL,
    other_rater VARCHAR NOT NULL,
    other_repeat INTEGER NOT NULL,
    other_rubric_version VARCHAR,
    n BIGINT NOT NULL,
    n_unrated BIGINT,
    exact DOUBLE, exact_ci_lower DOUBLE, exact_ci_upper DOUBLE,
    within_one DOUBLE, within_one_ci_lower DOUBLE, within_one_ci_upper DOUBLE,
    jaccard DOUBLE, jaccard_ci_lower DOUBLE, jaccard_ci_upper DOUBLE,
    chance_exact DOUBLE, chance_within_one DOUBLE, chance_jaccard DOUBLE,
    side_only_exact DOUBLE, side_only_within_one DOUBLE, side_only_jaccard DOUBLE,
    targeted_exact DOUBLE, far_exact DOUBLE, targeted_bias DOUBLE,
    targeted_kappa DOUBLE, targeted_kappa_ci_lower DOUBLE, targeted_kappa_ci_upper DOUBLE,
    verdict VARCHAR,
    n_one_sided BIGINT, n_contexts BIGINT, n_trial BIGINT,
    same_pick DOUBLE,
    alpha_lower DOUBLE, alpha_upper DOUBLE
);

CREATE TABLE _store.rater_alpha (
    construct VARCHAR NOT NULL,
    rubric_version VARCHAR,
    n BIGINT NOT NULL,
    n_ratings BIGINT NOT NULL,
    alpha_lower DOUBLE, alpha_upper DOUBLE
);

-- Per rater, a digest of what its stored figures were computed from.
CREATE TABLE _store.agreement_inputs (rater VARCHAR NOT NULL, digest VARCHAR NOT NULL);

CREATE VIEW agreement AS SELECT * FROM _store.agreement;
CREATE VIEW rater_agreement AS SELECT * FROM _store.rater_agreement;
CREATE VIEW rater_alpha AS SELECT * FROM _store.rater_alpha;
