// The audit's measures, and a way from each to the items that it names.

const MEASURES = new Map([
  ["coverage", "Cells filled"],
  ["key_balance", "Commonest key letter"],
  ["near_duplicate", "Near-duplicates"],
  ["example_copy", "Copies of examples"],
  ["garbled", "Garbled text"],
  ["first_option", "Always picking A"],
  ["longest_option", "Picking the longest"],
  ["options_only", "Reading options only"],
  ["disputed_key", "Disputed keys"],
]);

const measureName = (name) => MEASURES.get(name) ?? spaced(name);

function namedItems({ construct, measure }) {
  const own = data.findings.filter(
    (f) => f.kind === measure && (construct === "all" || f.construct === construct),
  );
  const ids = new Set(own.map((finding) => finding.item_id).filter(isShown));
  const read = () =>
    browse({ label: `audit: ${measureName(measure)}`, test: (item) => ids.has(item.item_id) });
  return ids.size > 0 && button(`Read ${counted(ids.size, "item")}`, read, { class: "link" });
}

function auditTable(title, rows, labelOf) {
  const columns = [
    { title, cell: labelOf },
    { title: "Result", cell: (row) => verdictTag(row.passed, "no verdict") },
    figureColumn("Value", (row) => el("b", {}, percent(row.value))),
    figureColumn("Baseline", (row) => percent(row.baseline)),
    figureColumn("n", (row) => count(row.n)),
    { title: "Detail", class: "note", cell: (row) => [row.detail, " ", namedItems(row)] },
  ];
  return el(
    "div",
    { class: "panel roomy" },
    paged(rows, 12, (some) => table(title, columns, some)),
  );
}

function showAudit() {
  const order = [...MEASURES.keys()];
  const sorted = [...data.measures].sort((a, b) => order.indexOf(a.measure) - order.indexOf(b.measure));
  const byConstruct = groupBy(sorted, (row) => row.construct);
  const names = [...byConstruct.keys()].filter((name) => name !== "all");
  const scope = choice("Checks of", [["all", "All items in use"], ...constructOptions(names)], draw);
  const failed = sorted.filter((row) => row.passed === false);
  const inConstructs = failed.filter((row) => row.construct !== "all");
  const kinds = distinct(failed.map((row) => measureName(row.measure).toLowerCase()));
  const undecided = byConstruct
    .get("all")
    .filter((row) => row.passed == null && row.measure !== "disputed_key").length;
  const verdict =
    (kinds.length ? `Failed: ${kinds.join(", ")}.` : "No check failed.") +
    (undecided ? ` ${counted(undecided, "check")} could give no verdict.` : "");
  const body = el("div");
  function draw() {
    fill(
      body,
      auditTable("Check", byConstruct.get(scope.value), (row) => measureName(row.measure)),
    );
  }
  fill(
    byId("checks"),
    controls(el("p", { class: "verdict" }, verdict), scope.node),
    body,
    inConstructs.length > 0 &&
      auditTable(
        "Failed in",
        inConstructs,
        (row) => `${spaced(row.construct)}: ${measureName(row.measure).toLowerCase()}`,
      ),
  );
  draw();
}
