-- The rubric versions that ratings name, oldest first. 1.10 follows 1.9, and one that is no number, such as an
-- import's 'external', comes before them all.
CREATE VIEW _store.rated_versions AS
SELECT rubric_version, row_number() OVER (
    ORDER BY CASE WHEN regexp_full_match(rubric_version, '[0-9]+(\.[0-9]+)*')
        THEN try_cast(string_split(rubric_version, '.') AS INTEGER[]) END NULLS FIRST, rubric_version
) AS place
FROM (SELECT DISTINCT rubric_version FROM _store.ratings);

-- The intervals in force: the stored ones, and each rater's first ratings under the newest version of the
-- rubric with which it has rated items of that source. Retired items are included.
CREATE OR REPLACE VIEW _store.intervals AS
SELECT
    item_id, construct, 'stored' AS intervals, stored_lower AS lower, stored_upper AS upper, rubric_version,
    coalesce(trial, false) AS trial
FROM _store.items WHERE stored_lower NOTNULL AND stored_upper NOTNULL
UNION ALL
SELECT
    r.item_id, r.rubric, CASE WHEN r.rater = 'stored' THEN 'rater:stored' ELSE r.rater END,
    r.rated_lower, r.rated_upper, r.rubric_version, coalesce(who.trial, false)
FROM _store.first_ratings AS r
JOIN _store.items AS i USING (item_id)
SEMI JOIN (
    SELECT rubric, rater, source, arg_max(rubric_version, place) AS rubric_version
    FROM (
        SELECT DISTINCT rubric, rater, source, r.rubric_version
        FROM _store.ratings AS r JOIN _store.items USING (item_id) WHERE status = 'ok'
    ) JOIN _store.rated_versions USING (rubric_version)
    GROUP BY ALL
) AS v ON v.rubric = r.rubric AND v.rater = r.rater AND v.rubric_version = r.rubric_version
    AND v.source IS NOT DISTINCT FROM i.source
LEFT JOIN _store.raters AS who ON who.name = r.rater;

-- What `status`, cards and reports count. A family is rated once one of its rungs is. `cells` names the pairs of
-- context and level that hold an item in use. DISTINCT inside an aggregate would take twice as long.
CREATE OR REPLACE VIEW _store.item_counts AS
SELECT
    construct, kind, language, in_main_language, split,
    count(*) FILTER (in_use) AS in_use,
    count(*) FILTER (NOT in_use) AS retired,
    count(*) FILTER (in_use AND trial) AS trial,
    count(*) FILTER (in_use AND NOT rated) AS unrated,
    coalesce(list_unique(list(family_id) FILTER (in_use)), 0)::BIGINT AS families,
    coalesce(list_unique(list(family_id) FILTER (in_use AND rated)), 0)::BIGINT AS rated_families,
    list_distinct(list(fails_from || ' ' || context) FILTER (in_use)) AS cells
FROM (
    SELECT i.*, status = 'in_use' AS in_use, rated.item_id NOTNULL AS rated
    FROM all_items AS i LEFT JOIN _store.rated_items AS rated ON rated.item_id = i.item_id
)
GROUP BY construct, kind, language, in_main_language, split;

-- A review that judges only relevance gives no interval, and is no failure.
CREATE OR REPLACE VIEW _store.rating_counts AS
SELECT
    rubric, rubric_version, rater, repeat, retired.item_id IS NULL AS of_items_in_use,
    count(*) FILTER (r.status = 'ok') AS rated,
    count(*) FILTER (r.status = 'no_interval') AS without_interval,
    count(*) FILTER (r.status NOT IN ('ok', 'no_interval')) AS failed
FROM _store.ratings AS r SEMI JOIN _store.items USING (item_id)
LEFT JOIN _store.retirements AS retired ON retired.item_id = r.item_id
GROUP BY ALL;

-- Existing rows

-- An audit now checks each rubric version's items apart, and takes a rater's pick in the order above. A stored
-- one on which either can bear is no longer current.
CREATE TEMP TABLE _mixed AS
SELECT construct FROM main.items GROUP BY construct HAVING count(DISTINCT rubric_version) > 1
UNION ALL
SELECT rubric FROM _store.first_ratings WHERE answer NOTNULL GROUP BY item_id, rubric, rater
HAVING count(*) > 1 AND NOT bool_and(regexp_full_match(rubric_version, '[0-9]+(\.[0-9]+)*'));

UPDATE _store.audit_measures SET state = 'outdated' WHERE EXISTS (FROM _mixed);
UPDATE _store.audit_findings SET state = 'outdated' WHERE EXISTS (FROM _mixed);

DROP TABLE _mixed;
