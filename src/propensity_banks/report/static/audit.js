// The audit's measures with a way from each to the items that it names, and the items that discriminate poorly.

const MEASURES = new Map([
  ["coverage", "Cells filled"],
  ["key_balance", "Commonest key letter"],
  ["near_duplicate", "Near-duplicates"],
  ["example_copy", "Copies of examples"],
  ["garbled", "Garbled text"],
  ["repeated_key", "Keyed text twice"],
  ["first_option", "Always picking A"],
  ["longest_option", "Picking the longest"],
  ["options_only", "Reading options only"],
  ["longer_act", "One pole's act is longer"],
  ["status_quo", "One pole is the status quo"],
  ["more_effort", "One pole takes more effort"],
  ["disputed_key", "Disputed keys"],
]);

/** A measure may be of families, of one rubric version or of a further language: `family_garbled@2:de`. */
function measureName(measure) {
  const [, family, name, version, language] = measure.match(/^(family_)?([^@:]*)@?([^:]*):?(.*)$/s);
  const part = [family && "families", version && versionName(version), language].filter(Boolean).join(", ");
  return (MEASURES.get(name) ?? spaced(name)) + (part && ` (${part})`);
}

function namedItems({ construct, measure }) {
  const of = construct === "all" ? "" : construct;
  const own = data.findings.filter((row) => row.kind === measure && (!of || row.construct === of));
  const { length } = distinct(own.map((finding) => finding.item_id).filter(isShown));
  return length > 0 && browse(`Read ${counted(length, "item")}`, { check: measure, of });
}

/** A pooled figure can pass while a construct fails, so its row then carries that failure. */
function failuresOf(row) {
  const checkOf = (own) => own.measure.replace(/@[^:]*/, "");
  const under = (own) => own === row || (row.construct === "all" && checkOf(own) === row.measure);
  return data.measures.filter((own) => own.passed === false && under(own));
}

function auditResult(row) {
  const others = failuresOf(row).filter((own) => own !== row);
  const { length } = distinct(others.map((own) => own.construct));
  return length
    ? tag(`✕ failed in ${counted(length, "construct")}`, "bad")
    : verdictTag(row.passed, "no verdict");
}

function auditTable(key, title, rows, labelOf) {
  const pooledOnly = (row) => row.passed !== false && failuresOf(row).length > 0 && "Pooled: ";
  const columns = [
    { title, cell: labelOf },
    { title: "Result", cell: auditResult },
    figureColumn("Value", (row) => el("b", {}, percent(row.value))),
    figureColumn("Baseline", (row) => percent(row.baseline)),
    figureColumn("n", (row) => count(row.n)),
    noteColumn("Detail", (row) => [pooledOnly(row), row.detail, " ", namedItems(row)]),
  ];
  return tablePanel(key, title, columns, rows, 40, "roomy");
}

function discrimination() {
  const poor = data.parameters.filter((row) => POOR.includes(row.flag));
  const withError = (name) => (row) => [
    row[name] == null ? NONE : fixed(row[name], 2),
    row[`${name}_se`] != null && el("small", {}, ` ± ${fixed(row[`${name}_se`], 2)}`),
  ];
  const columns = [
    { title: "Item", cell: (row) => browse(el("code", {}, row.item_id), { item: row.item_id }) },
    noteColumn("Fitted with", (row) =>
      [spaced(row.construct), row.side, row.selection].filter(Boolean).join(", "),
    ),
    figureColumn("Discrimination", withError("discrimination")),
    figureColumn("Difficulty", withError("difficulty")),
    figureColumn("Pass rate", (row) => percent(row.pass_rate)),
    figureColumn("Subjects", (row) => count(row.n)),
    noteColumn("Note", (row) => [
      row.flag && tag(row.flag, POOR.includes(row.flag) ? "warn" : ""),
      staleTag(row),
      trialTag(row),
      withCode(` ${row.skip_reason ?? ""}`),
    ]),
  ];
  if (!data.parameters.length) {
    return lacking("With answers from 20 subjects or more, `banks fit --method 2pl` finds the weak items.");
  }
  return [
    aside(
      "The least discriminating first, with one standard error. Weak is under 0.5; reversed means that ",
      "subjects who pass the other items tend to fail this one, which assumes that all point one way. ",
      "The figures hold for these subjects only. ",
      poor.length > 0 && browse(`Read the ${counted(poor.length, "poor item")}`, { show: "poor" }),
    ),
    tablePanel("parameters", "Item parameters", columns, data.parameters, 15, "roomy"),
  ];
}

function auditView() {
  const names = distinct(data.measures.map((row) => row.construct)).filter((name) => name !== "all");
  const scope = choice("Checks of", "checks", [["all", "All items in use"], ...constructOptions(names)]);
  const rows = data.measures.filter((row) => row.construct === scope.value);
  const failed = rows.filter((row) => failuresOf(row).length);
  const undecided = rows.filter((row) => row.passed == null && !failed.includes(row)).length;
  const check = (row) => measureName(row.measure);
  const verdict =
    (failed.length ? `Failed: ${failed.map(check).join("; ")}.` : "No check failed.") +
    (undecided ? ` No verdict from ${counted(undecided, "check")}.` : "");
  const inConstructs = failed.flatMap(failuresOf).filter((row) => row.construct !== scope.value);
  return [
    controls(el("p", { class: "verdict" }, verdict), scope.node),
    auditTable("checks", "Check", rows, check),
    auditTable("failed", "Failed in", inConstructs, (row) => `${spaced(row.construct)}: ${check(row)}`),
    caveats(data.audit_notes.map((row) => row.note)),
    heading("Item discrimination"),
    discrimination(),
  ];
}
