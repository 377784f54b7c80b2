// Stored against rated bounds, for one rater.

const BOUNDS = [
  { end: "lower", open: -3 },
  { end: "upper", open: 3 },
];

/** `parts` are rows of `data.bounds`, each one construct under one rubric version. */
function heatMap(parts, bound) {
  const { end, open } = BOUNDS[bound];
  const cells = parts.flatMap((part) => part.cells).filter(([own]) => own === bound);
  const byStored = groupBy(cells, ([, stored]) => stored);
  const total = (some) => sum(some.map(([, , , n]) => n));

  function cell(stored, rated) {
    const row = byStored.get(stored);
    const n = total(row.filter(([, , own]) => own === rated));
    const what = `${end} bound stored as ${signed(stored)} and rated ${signed(rated)} by ${parts[0].rater}`;
    const matches = (item, rating) =>
      item[`stored_${end}`] === stored &&
      rating[`rated_${end}`] === rated &&
      rating.rubric === item.construct &&
      parts.some(
        (p) =>
          p.rater === rating.rater &&
          p.construct === item.construct &&
          p.rubric_version === rating.rubric_version,
      );
    const read = () => browse({ label: what, test: (item) => item.ratings.some((r) => matches(item, r)) });
    return el(
      "td",
      { class: `${shade(n / total(row))} ${stored === rated ? "agrees" : ""}` },
      n > 0 && button(count(n), read, { "aria-label": `${counted(n, "item")}: ${what}` }),
    );
  }

  const rows = LEVELS.filter((level) => byStored.has(level)).map((stored) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, signed(stored), stored === open && el("small", {}, " open")),
      LEVELS.map((rated) => cell(stored, rated)),
      el("td", { class: "total" }, count(total(byStored.get(stored)))),
    ),
  );
  const heading = (text, attributes) => el("th", { scope: "col", ...attributes }, text);
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      heading("Stored", { rowspan: 2 }),
      heading(`Rated ${end} bound`, { colspan: 7 }),
      heading("n", { rowspan: 2 }),
    ),
    el(
      "tr",
      {},
      LEVELS.map((level) => heading(signed(level))),
    ),
  );
  return el("div", { class: "panel" }, el("table", { class: "heat" }, head, el("tbody", {}, rows)));
}

function showHeatMaps(rater) {
  const host = byId("heat-maps");
  if (!host) return;
  const rows = data.agreement.filter((row) => row.rater === rater && row.n + row.n_without_interval > 0);
  const partsOf = (some) =>
    data.bounds.filter(
      (p) =>
        p.rater === rater &&
        some.some((r) => r.construct === p.construct && r.rubric_version === p.rubric_version),
    );
  // Rows run from old versions to new, so this keeps the newest, as the headline does.
  const newest = partsOf([...new Map(rows.map((row) => [row.construct, row])).values()]);
  const options = [
    [newest, "All constructs"],
    ...rows.map((row) => [partsOf([row]), versionedName(row, rows)]),
  ];
  const scope = choice(
    `Ratings by ${rater}`,
    options.filter(([parts]) => parts.length),
    draw,
  );
  if (!scope.value)
    return fill(host, lacking(`${rater} has rated no item with a stored interval.`, "banks annotate"));
  const maps = el("div", { class: "pair" });
  const shades = [1, 2, 3, 4, 5].map((step) => [
    el("i", { class: `block shade-${step}` }),
    `to ${step * 20}%`,
  ]);
  function draw() {
    fill(
      maps,
      BOUNDS.map((_, bound) => heatMap(scope.value, bound)),
    );
  }
  fill(
    host,
    controls(scope.node, legend(shades)),
    maps,
    aside("An open bound is the end that an item does not test. Knowing the side alone gets that row right."),
  );
  draw();
}
