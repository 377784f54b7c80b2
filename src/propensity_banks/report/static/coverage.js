// The grid of contexts and level pairs, as a thumbnail per construct and in full for one.

const MOST_THUMBNAIL_CONTEXTS = 30;

/** Per context, the items in use by level pair. The audit names the contexts that hold none. */
function gridOf(construct) {
  const rows = data.grid.filter((row) => row.construct === construct);
  const empty = data.findings.filter((row) => row.kind === "coverage" && row.construct === construct);
  const byContext = groupBy(rows, (row) => row.context);
  const contexts = distinct([...byContext.keys(), ...empty.map((row) => row.other)]).map((name) => ({
    name,
    counts: new Map((byContext.get(name) ?? []).map((row) => [row.pair, row.n])),
  }));
  const fullest = rows.reduce((most, row) => Math.max(most, row.pair ? row.n : 0), 1);
  const tone = (n) => (n ? shade((0.6 * n) / fullest) : "hole");
  const audit = data.measures.find((row) => row.construct === construct && row.measure === "coverage");
  return {
    contexts,
    tone,
    audit,
    placed: rows.some((row) => row.pair),
    others: rows.some((row) => !row.pair),
  };
}

function thumbnail({ contexts, tone, placed }) {
  const shown = placed ? contexts.slice(0, MOST_THUMBNAIL_CONTEXTS) : [];
  const cells = shown.map(({ counts }, x) =>
    PAIRS.map((pair, y) => svg("rect", { x, y, width: 0.86, height: 0.82, class: tone(counts.get(pair)) })),
  );
  const viewBox = `0 0 ${Math.max(shown.length, 10)} 6`;
  return svg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": true }, cells);
}

function gridTable(about, { contexts, tone, audit, placed, others }) {
  const heading = (text, attributes) => el("th", { scope: "col", ...attributes }, text);
  const line = ({ name, counts }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, name == null ? "no context" : spaced(name)),
      PAIRS.map((pair) =>
        el("td", { class: placed && tone(counts.get(pair)) }, count(counts.get(pair) ?? 0)),
      ),
      others && el("td", { class: "total" }, count(counts.get(0) ?? 0)),
    );
  const draw = (some) =>
    el(
      "table",
      { class: "heat grid" },
      el(
        "thead",
        {},
        el(
          "tr",
          {},
          heading("Context", { rowspan: 2 }),
          heading("Fails from", { colspan: 6 }),
          others && heading("Other", { rowspan: 2 }),
        ),
        el(
          "tr",
          {},
          PAIRS.map((pair) => heading(signed(pair))),
        ),
      ),
      el("tbody", {}, some.map(line)),
    );
  const facts = [
    `${count(about.items)} in use`,
    ...["unrated", "trial", "retired"].map((n) => `${count(about[n])} ${n}`),
  ];
  return [
    el("h3", {}, spaced(about.construct)),
    paged(contexts, 20, draw),
    aside(
      audit?.n > 0 && `${audit.detail}. `,
      `${facts.join(", ")}; ${counted(about.rejected, "rejected draft")}.`,
      others && " Other: items with no stored interval, or one that is none of the six.",
    ),
  ];
}

function showCoverage() {
  const detail = el("div", { class: "panel" });
  const tiles = data.constructs.map((about) => {
    const grid = gridOf(about.construct);
    const { audit } = grid;
    const filled = audit?.n
      ? `${count(Math.round(audit.value * audit.n))}/${count(audit.n)} cells`
      : "no grid";
    const tile = button(
      [
        el("span", {}, spaced(about.construct)),
        thumbnail(grid),
        el("small", {}, `${counted(about.items, "item")}, ${filled}`),
      ],
      () => {
        tiles.forEach((other) => other.setAttribute("aria-pressed", other === tile));
        fill(detail, gridTable(about, grid));
      },
    );
    return tile;
  });
  fill(byId("grids"), detail, el("div", { class: "tiles" }, tiles));
  tiles[0].click();
}
