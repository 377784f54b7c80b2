"""The DuckDB store: schema, migrations, views, journal, imports, exports and releases."""
