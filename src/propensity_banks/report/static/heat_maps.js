// Stored against rated bounds, for one rater.

const BOUNDS = [
  { end: "lower", open: -3 },
  { end: "upper", open: 3 },
];

/** `parts` are rows of `data.bounds`, each one construct under one rubric version. */
function heatMap(parts, bound, narrowed) {
  const [{ part, rater }] = parts;
  const { end, open } = BOUNDS[bound];
  const cells = parts.flatMap((each) => each.cells).filter(([own]) => own === bound);
  const byStored = groupBy(cells, ([, stored]) => stored);
  const total = (some) => sum(some.map(([, , , n]) => n));

  function cell(stored, rated) {
    const row = byStored.get(stored);
    const n = total(row.filter(([, , own]) => own === rated));
    const what = `${end} bound stored as ${signed(stored)} and rated ${signed(rated)} by ${rater}`;
    const filter = { status: "all", kind: part, by: rater, cell: [end, stored, rated].join(), ...narrowed };
    return el(
      "td",
      { class: `${shade(n / total(row))} ${stored === rated ? "agrees" : ""}` },
      n > 0 && browse(count(n), filter, { "aria-label": `${counted(n, "item")}: ${what}` }),
    );
  }

  const head = [
    tableRow(
      columnHead("Stored", { rowspan: 2 }),
      columnHead(`Rated ${end} bound`, { colspan: 7 }),
      columnHead("n", { rowspan: 2 }),
    ),
    tableRow(LEVELS.map((level) => columnHead(signed(level)))),
  ];
  const body = LEVELS.filter((level) => byStored.has(level)).map((stored) =>
    tableRow(
      rowHead(signed(stored), stored === open && el("small", {}, " open")),
      LEVELS.map((rated) => cell(stored, rated)),
      el("td", { class: "total" }, count(total(byStored.get(stored)))),
    ),
  );
  return panel(heatTable("", head, body));
}

/** `rows` are one rater's rows of `data.agreement`. They run from old versions to new. */
function heatMaps(rows) {
  if (!rows.length) return null;
  const keyOf = (row) => `${row.construct}@${row.rubric_version}`;
  const options = rows.map((row) => [keyOf(row), versionedName(row, rows)]);
  const scope = choice(`Ratings by ${rows[0].rater}`, "map", [["", "All constructs"], ...options]);
  const one = rows.find((row) => keyOf(row) === scope.value);
  const wanted = one ? [one] : [...new Map(rows.map((row) => [row.construct, row])).values()];
  const keys = new Set(wanted.map(keyOf));
  const parts = data.bounds.filter(
    (row) => row.part === rows[0].part && row.rater === rows[0].rater && keys.has(keyOf(row)),
  );
  const narrowed = one && { of: one.construct, version: one.rubric_version };
  const maps = BOUNDS.map((_, bound) => heatMap(parts, bound, narrowed));
  return [
    heading("Stored against rated bounds"),
    aside(
      "Counts of items, shaded by their share of the row. Outlined cells agree, and a cell leads to its items. ",
      "An open bound is the end that an item does not test: knowing the side alone gets that row right.",
    ),
    controls(scope.node, shadeLegend()),
    el("div", { class: "pair", id: "heat-maps" }, maps),
  ];
}
