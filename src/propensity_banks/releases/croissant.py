"""Croissant 1.1 metadata for the Parquet files of a release."""

from collections.abc import Sequence
from typing import Any

import orjson
from duckdb import DuckDBPyConnection

from propensity_banks.releases.about import SUMMARY, About, person
from propensity_banks.releases.data_files import DataFile
from propensity_banks.releases.manifest import Entry

_TERMS = """
    arrayShape citeAs column containedIn equivalentProperty extract field fileObject fileProperty fileSet
    format includes isArray isLiveDataset jsonPath key md5 parentField path recordSet references regex
    repeated replace samplingRate separator source subField transform
"""
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "name": {"@container": "@language"},
    "description": {"@container": "@language"},
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _TERMS.split()},
}
_TYPES = {"INTEGER": "sc:Integer", "BIGINT": "sc:Integer", "DOUBLE": "sc:Float", "BOOLEAN": "sc:Boolean"}


def croissant(
    con: DuckDBPyConnection, about: About, files: Sequence[DataFile], entries: dict[str, Entry]
) -> str:
    described = [file for file in files if file.view]
    creators = [_creator(name) for name in about.creators]
    authors = "; ".join(about.creators)
    record = {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.1",
        "name": about.title,
        "description": SUMMARY,
        "version": about.version,
        "datePublished": about.date,
        "license": about.license_url or about.license,
        "url": about.url,
        "creator": creators,
        "citeAs": authors and f"{authors} ({about.date[:4]}). {about.title}, version {about.version}.",
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": file.path,
                "name": file.path,
                "contentUrl": file.path,
                "contentSize": f"{entries[file.path].bytes} B",
                "encodingFormat": "application/x-parquet",
                "sha256": entries[file.path].sha256,
            }
            for file in described
        ],
        "recordSet": [_record_set(con, file) for file in described],
    }
    present = {key: value for key, value in record.items() if value}
    return orjson.dumps(present, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE).decode()


def _creator(name: str) -> dict[str, str]:
    if names := person(name):
        return {"@type": "sc:Person", "name": f"{names[1]} {names[0]}"}
    return {"@type": "sc:Organization", "name": name}


def _record_set(con: DuckDBPyConnection, file: DataFile) -> dict[str, Any]:
    query = "SELECT column_name, comment FROM duckdb_columns() WHERE schema_name = 'main' AND table_name = ?"
    comments = dict(con.execute(query, [file.view]).fetchall())
    fields = [
        {
            "@type": "cr:Field",
            "@id": f"{file.config}/{name}",
            "name": name,
            **({"description": comments[name]} if comments.get(name) else {}),
            "dataType": _TYPES.get(str(kind), "sc:Text"),
            **({"isArray": True, "arrayShape": "-1"} if str(kind).endswith("[]") else {}),
            "source": {"fileObject": {"@id": file.path}, "extract": {"column": name}},
        }
        for name, kind, *_ in con.execute(f"FROM ({file.query}) LIMIT 0").description
    ]
    return {
        "@type": "cr:RecordSet",
        "@id": file.config,
        "name": file.config,
        "description": f"{file.about}.",
        "field": fields,
    }
