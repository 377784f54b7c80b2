"""The dataset card and the citation file."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import yaml
from duckdb import DuckDBPyConnection

from propensity_banks.agreement.sentences import FAMILY_NOTE
from propensity_banks.banks.rows import fetch, scalar
from propensity_banks.banks.writers import EDITED
from propensity_banks.domain.figures import counted
from propensity_banks.files.templates import render
from propensity_banks.releases.about import PAPERS, SUMMARY, About, person
from propensity_banks.releases.card_tables import card_tables, plain
from propensity_banks.releases.data_files import DataFile
from propensity_banks.releases.manifest import Manifest
from propensity_banks.releases.separation import MOST_SUBJECTS
from propensity_banks.rubrics.catalog import shipped
from propensity_banks.rubrics.loader import RubricFile

_REASONS = """
    SELECT reason, list(DISTINCT construct ORDER BY construct) FILTER (construct NOTNULL) AS constructs
    FROM all_items WHERE reason NOTNULL GROUP BY reason ORDER BY count(*) DESC, reason"""


class _Quoted(str):
    """Always in double quotes, so that neither YAML 1.1 nor 1.2 reads it as a number, a date or `no`."""


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(_Quoted, lambda d, text: d.represent_scalar("tag:yaml.org,2002:str", str(text), '"'))


def _yaml(value: dict[str, Any]) -> str:
    present = {key: entry for key, entry in value.items() if entry is not None}
    return yaml.dump(present, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)


def card(
    con: DuckDBPyConnection,
    about: About,
    manifest: Manifest,
    files: Sequence[DataFile],
    rubrics: Sequence[RubricFile],
) -> str:
    facts, newest = manifest.facts, {file.rubric.name: file.rubric for file in rubrics}
    versions = Counter((row["construct"], row["rater"]) for row in facts.agreement if row["n"])
    body = render(
        "releases",
        "card.md.jinja",
        text=plain,
        counted=counted,
        summary=SUMMARY,
        papers=PAPERS,
        family_note=FAMILY_NOTE,
        most_subjects=MOST_SUBJECTS,
        about=about,
        manifest=manifest,
        facts=facts,
        tables=card_tables(facts),
        files=[file for file in files if file.view],
        provenance=fetch(con, "FROM provenance ORDER BY ALL"),
        reasons=fetch(con, _REASONS),
        edited=scalar(con, "SELECT count(*) FROM items WHERE edit_of NOTNULL"),
        writing_models=sorted({row.model.removesuffix(EDITED) for row in facts.writers if row.model}),
        superseded=sorted({construct for (construct, _), count in versions.items() if count > 1}),
        rubrics=newest,
        shipped={file.rubric.hash for file in shipped()},
        used=scalar(con, "SELECT list(rubric_hash) FROM rubrics") or (),
    )
    return f"---\n{_front_matter(about, facts.total('in_use'), files)}---\n\n{body}\n"


def _front_matter(about: About, items: int, files: Sequence[DataFile]) -> str:
    sizes = {10**3: "n<1K", 10**4: "1K<n<10K", 10**5: "10K<n<100K", 10**6: "100K<n<1M"}
    return _yaml(
        {
            "pretty_name": _Quoted(about.title),
            "license": about.hub_license or "other",
            "license_name": None if about.hub_license else _Quoted(about.license.lower()),
            "license_link": None if about.hub_license else about.license_url,
            "task_categories": ["multiple-choice"],
            "tags": ["propensity", "psychometrics", "evaluation", *(f"arxiv:{p['arxiv']}" for p in PAPERS)],
            "size_categories": [next((name for top, name in sizes.items() if items < top), "1M<n<10M")],
            "configs": [
                {"config_name": _Quoted(file.config)}
                | ({"default": True} if file.config == "items" else {})
                | {"data_files": [{"split": "test", "path": file.path}]}
                for file in files
                if file.config
            ],
        }
    )


def citation(about: About) -> str:
    def author(creator: str) -> dict[str, str]:
        if names := person(creator):
            return {"family-names": _Quoted(names[0]), "given-names": _Quoted(names[1])}
        return {"name": _Quoted(creator)}

    return _yaml(
        {
            "cff-version": "1.2.0",
            "message": "If you use this dataset, cite it and the papers whose method it follows.",
            "type": "dataset",
            "title": _Quoted(about.title),
            "version": _Quoted(about.version),
            "date-released": _Quoted(about.date),
            # The format needs an author, and this is its word for none.
            "authors": [author(creator) for creator in about.creators] or [{"name": "anonymous"}],
            "license": about.license_url and about.license,
            "url": about.url and _Quoted(about.url),
            "abstract": SUMMARY,
            "references": [
                {
                    "type": "article",
                    "title": paper["title"],
                    "authors": [{"name": paper["authors"]}],
                    "url": f"https://arxiv.org/abs/{paper['arxiv']}",
                }
                for paper in PAPERS
            ],
        }
    )
