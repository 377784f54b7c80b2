// The grid of contexts and level pairs: a thumbnail for each construct, which opens to its counts.

const MOST_THUMBNAIL_CONTEXTS = 30;

/** Per context, the items in use by level pair. The audit names the contexts that hold none. */
function gridOf(about) {
  const own = (rows) => rows.filter((row) => row.construct === about.construct);
  const rows = own(data.grid);
  const empty = own(data.findings).filter((row) => ["coverage", "family_coverage"].includes(row.kind));
  const byContext = groupBy(rows, (row) => row.context);
  const contexts = distinct([...byContext.keys(), ...empty.map((row) => row.other)]).map((name) => {
    const cells = byContext.get(name) ?? [];
    const families = Math.max(0, ...cells.map((row) => row.families));
    return { name, families, counts: new Map(cells.map((row) => [row.pair, row.n])) };
  });
  const fullest = rows.reduce((most, row) => Math.max(most, row.pair ? row.n : 0), 1);
  return {
    ...about,
    contexts,
    tone: (n) => (n ? shade((0.6 * n) / fullest) : "hole"),
    audit: own(data.measures).find((row) => row.measure === "coverage"),
    placed: rows.some((row) => row.pair && row.n),
    others: rows.some((row) => !row.pair),
  };
}

function thumbnail({ contexts, tone, placed }) {
  const shown = placed ? contexts.slice(0, MOST_THUMBNAIL_CONTEXTS) : [];
  const cells = shown.map(({ counts }, x) =>
    PAIRS.map((pair, y) => svg("rect", { x, y, width: 0.86, height: 0.82, class: tone(counts.get(pair)) })),
  );
  const viewBox = `0 0 ${Math.max(shown.length, 10)} 6`;
  return svg("svg", { viewBox, preserveAspectRatio: "none", class: "thumbnail", "aria-hidden": true }, cells);
}

function gridTable({ contexts, tone, audit, placed, others, families }) {
  const row = (context) =>
    tableRow(
      rowHead(context.name == null ? "no context" : spaced(context.name)),
      PAIRS.map((pair) =>
        el("td", { class: placed && tone(context.counts.get(pair)) }, count(context.counts.get(pair) ?? 0)),
      ),
      others && el("td", { class: "total" }, count(context.counts.get(0) ?? 0)),
      families > 0 && el("td", { class: context.families ? "total" : "hole" }, count(context.families)),
    );
  const titles = [
    "Context",
    ...PAIRS.map((pair) => signed(pair)),
    others && "Other",
    families > 0 && "Families",
  ];
  const head = () => tableRow(titles.filter(Boolean).map((title) => columnHead(title)));
  const drawRows = (some) => heatTable("grid", head(), some.map(row));
  return [
    paged("context-page", contexts, 20, drawRows),
    aside(audit?.n > 0 && `${audit.detail}. `, others && "Other: no stored interval, or none of the six."),
  ];
}

function coverageView() {
  const rows = data.constructs.map(gridOf);
  const isOpen = (row) => state.get("grid") === (row.construct ?? "-");
  const name = (row) => [
    opener(spaced(row.construct), "grid", row.construct ?? "-", isOpen(row)),
    draftTag(row.construct),
  ];
  const filled = ({ audit }) =>
    audit?.n ? `${count(Math.round(audit.value * audit.n))}/${count(audit.n)}` : NONE;
  const counts = {
    "In use": "items",
    Families: "families",
    Unrated: "unrated",
    "Other languages": "in_other_languages",
    Private: "private",
    Trial: "trial",
    Retired: "retired",
    "Rejected drafts": "rejected",
  };
  const columns = [
    { title: "Construct", cell: name },
    { title: "Ladders' grid", class: "picture", cell: thumbnail },
    figureColumn("Cells filled", filled),
    ...Object.entries(counts).map(
      ([title, key]) => rows.some((row) => row[key]) && figureColumn(title, (row) => count(row[key])),
    ),
  ];
  // Paper has every construct's row first, and then the grids, two abreast.
  const grids = (row) =>
    el("figure", { class: "panel" }, el("h4", {}, spaced(row.construct)), gridTable(row));
  return [
    panel(table("Coverage", columns, rows, { detail: (row) => !printing && isOpen(row) && gridTable(row) })),
    totals.families > 0 && aside("In use and Unrated count each of a family's six rungs as an item."),
    printing && abreast(rows.map(grids)),
  ];
}
