// The headline figures, and the same by construct and by rater.

const UNIT_SCALE = { ...SHARE_SCALE, label: (at) => String(at) };
const KAPPA_SCALE = {
  from: -1,
  to: 1,
  ticks: [-1, -0.5, 0, 0.5, 1],
  label: (at) => fixed(at, 1),
  zero: true,
};
const METRICS = [
  { name: "exact", title: "Exact", about: "Both bounds equal", format: percent, scale: SHARE_SCALE },
  {
    name: "within_one",
    title: "Within one",
    about: "Both bounds off by 1 at most",
    format: percent,
    scale: SHARE_SCALE,
  },
  {
    name: "jaccard",
    title: "Jaccard",
    about: "Overlap of the two intervals",
    format: precise,
    scale: UNIT_SCALE,
  },
  {
    name: "targeted_kappa",
    title: "Targeted kappa",
    about: "On the bound that is tested",
    format: decimal,
    scale: KAPPA_SCALE,
  },
];

function figuresOf(row, { name }) {
  // Kappa measures from chance, so both baselines are 0 wherever it is defined.
  const kappa = name === "targeted_kappa";
  const baseline = (kind) => (kappa && row[name] != null ? 0 : row[`${kind}_${name}`]);
  return {
    value: row[name],
    lower: row[`${name}_ci_lower`],
    upper: row[`${name}_ci_upper`],
    chance: baseline("chance"),
    sideOnly: baseline("side_only"),
    n: kappa ? row.n_one_sided : row.n,
  };
}

function agreementMarks(figures, scale) {
  return [
    figures.chance != null && span(scale, figures.chance, figures.value, "gain"),
    point(scale, figures.sideOnly, SIDE_ONLY),
    point(scale, figures.chance, CHANCE),
    estimate(scale, figures.value, figures.lower, figures.upper),
  ];
}

function intervalText(figures, metric) {
  if (figures.value == null) return NONE;
  return figures.lower == null ? "none" : interval(figures.lower, figures.upper, metric.format);
}

function headlineCard(row, metric) {
  const figures = figuresOf(row, metric);
  const fact = (name, text) => el("div", {}, el("dt", {}, name), el("dd", {}, text));
  return el(
    "div",
    { class: "panel card" },
    el("h3", {}, metric.title, el("small", {}, metric.about)),
    el("p", { class: "big" }, metric.format(figures.value), " ", el("small", {}, `n = ${count(figures.n)}`)),
    el(
      "div",
      { class: "chart" },
      track(metric.scale, agreementMarks(figures, metric.scale)),
      axis(metric.scale),
    ),
    el(
      "dl",
      {},
      fact([swatch(OBSERVED), "95% interval"], intervalText(figures, metric)),
      fact([swatch(CHANCE), "Chance"], metric.format(figures.chance)),
      fact([swatch(SIDE_ONLY), "Side only"], metric.format(figures.sideOnly)),
    ),
  );
}

function headlineFacts(row) {
  const without = METRICS.map((m) => `${m.title} ${m.format(row[`undisputed_${m.name}`])}`);
  return [
    `${count(row.n)} compared, ${count(row.n_unrated)} unrated.`,
    row.n_one_sided > 0 &&
      `Targeted bound exact ${percent(row.targeted_exact)}, with a mean shift outwards of ` +
        `${signed(row.targeted_bias, 2)} levels; far bound exact ${percent(row.far_exact)}.`,
    row.key_agreement != null && `Picks the key on ${percent(row.key_agreement)}.`,
    row.n_disputed > 0 && `Without the ${count(row.n_disputed)} disputed: ${without.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function agreementTable(title, rows, metric, labelOf) {
  const of = (row) => figuresOf(row, metric);
  const columns = [
    { title, cell: (row) => [labelOf(row), row.n_trial > 0 && tag("trial", "warn")] },
    chartColumn(metric.scale, metric.about, (row) => agreementMarks(of(row), metric.scale)),
    figureColumn(metric.title, (row) => el("b", {}, metric.format(of(row).value))),
    figureColumn("95% interval", (row) => intervalText(of(row), metric)),
    figureColumn("Chance", (row) => metric.format(of(row).chance)),
    figureColumn("Side only", (row) => metric.format(of(row).sideOnly)),
    figureColumn("n", (row) => count(of(row).n ?? 0)),
    figureColumn("Unrated", (row) => count(row.n_unrated)),
  ];
  const draw = (some) => table(`${metric.title}: ${title}`, columns, some);
  return rows.length > 0 && el("div", { class: "panel" }, paged(rows, 60, draw));
}

/** A construct that the rater has not begun keeps its row, so that the gap shows. */
function constructRows(rater) {
  const rows = data.agreement.filter((row) => row.rater === rater);
  const begun = new Set(rows.map((row) => row.construct));
  const waiting = data.constructs.filter((row) => row.construct && row.items && !begun.has(row.construct));
  return [...rows, ...waiting.map((row) => ({ construct: row.construct, n_unrated: row.items }))];
}

function versionedName(row, rows) {
  const several = rows.some((other) => other !== row && other.construct === row.construct);
  return spaced(row.construct) + (several ? ` (${versionName(row.rubric_version)})` : "");
}

function showAgreement() {
  const weight = (row) => row.n - row.n_trial;
  const headlines = [...data.headlines].sort((a, b) => weight(b) - weight(a) || b.n - a.n);
  const rater = choice(
    "Rater",
    headlines.map((row) => [row, row.rater]),
    drawRater,
  );
  const metric = choice(
    "Figure",
    METRICS.map((own) => [own, own.title]),
    drawTables,
  );
  const [summary, tables] = [el("div"), el("div")];

  function drawRater() {
    const row = rater.value;
    const cards = () =>
      el(
        "div",
        { class: "cards" },
        METRICS.map((own) => headlineCard(row, own)),
      );
    fill(
      summary,
      el("p", { class: "verdict" }, row.sentence),
      row.n > 0 && [cards(), aside(headlineFacts(row))],
    );
    drawTables();
    showHeatMaps(row.rater);
  }

  function drawTables() {
    const rows = rater.value?.n ? constructRows(rater.value.rater) : [];
    fill(
      tables,
      agreementTable(
        headlines.length > 1 ? `Construct, by ${rater.value.rater}` : "Construct",
        rows,
        metric.value,
        (row) => versionedName(row, rows),
      ),
      headlines.length > 1 && agreementTable("Rater", headlines, metric.value, (row) => row.rater),
      agreementTable("Between raters", data.between, metric.value, (row) => row.who),
    );
  }

  if (data.between.length || headlines.some((row) => row.n)) {
    const key = legend([
      [swatch(OBSERVED), "Observed, with 95% interval"],
      [el("i", { class: "block gain" }), "Distance from chance"],
      [swatch(CHANCE), "Chance"],
      [swatch(SIDE_ONLY), "Side only"],
    ]);
    const title = el("h3", {}, headlines.length === 1 ? "By construct" : "By construct and rater");
    fill(byId("by-construct"), controls(title, key, metric.node), tables);
  }
  if (!headlines.length) return drawTables();
  fill(byId("headline"), headlines.length > 1 && controls(rater.node), summary);
  drawRater();
}
