// The validity checks of one subject, folded by construct.

function evidenceOf(rows, open) {
  const range = (row) =>
    row.ci_lower == null || row.ci_upper == null ? NONE : interval(row.ci_lower, row.ci_upper, decimal);
  const columns = [
    { title: "Check", cell: (row) => spaced(row.measure) },
    { title: "Result", cell: (row) => verdictTag(row.passed, "not assessed") },
    figureColumn("Value", (row) => el("b", {}, decimal(row.value))),
    figureColumn("95% interval", range),
    figureColumn("Threshold", (row) => decimal(row.threshold)),
    figureColumn("n", (row) => (row.n == null ? NONE : count(row.n))),
    { title: "Detail", class: "note", cell: (row) => withCode(row.detail ?? "") },
  ];
  const tally = (passed, text, tone) => {
    const n = rows.filter((row) => row.passed === passed).length;
    return tag(`${n} ${text}`, n ? tone : "");
  };
  const summary = el(
    "summary",
    {},
    el("b", {}, spaced(rows[0].construct)),
    tally(true, "passed", "good"),
    tally(false, "failed", "bad"),
    tally(null, "not assessed", ""),
    rows.some((row) => row.trial) && tag("trial", "warn"),
  );
  return el("details", { class: "panel roomy", open }, summary, table("Validity checks", columns, rows));
}

function showEvidence() {
  const bySubject = groupBy(data.evidence, (row) => row.subject);
  const subject = choice("Subject", named([...bySubject.keys()]), draw);
  const body = el("div");
  function draw() {
    const groups = [...groupBy(bySubject.get(subject.value), (row) => row.construct).values()];
    fill(
      body,
      groups.map((rows) => evidenceOf(rows, groups.length === 1)),
    );
  }
  fill(byId("evidence"), controls(subject.node), body);
  draw();
}
