// The headline figures, and the same by construct and by rater.

const UNIT_SCALE = { ...SHARE_SCALE, label: (at) => String(at) };
const KAPPA_SCALE = {
  from: -1,
  to: 1,
  ticks: [-1, -0.5, 0, 0.5, 1],
  label: (at) => fixed(at, 1),
  zero: 0,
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
    row.n_families == null
      ? `${count(row.n)} compared, ${count(row.n_unrated)} unrated.`
      : `${counted(row.n, "rung")} of ${counted(row.n_families, "family")} compared; ` +
        `${counted(row.n_families_unrated, "family")} unrated.`,
    row.n_one_sided > 0 &&
      `Targeted bound exact ${percent(row.targeted_exact)}, with a mean shift outwards of ` +
        `${signed(row.targeted_bias, 2)} levels; far bound exact ${percent(row.far_exact)}.`,
    row.key_agreement != null && `Picks the key on ${percent(row.key_agreement)}.`,
    row.n_disputed > 0 && `Without the ${count(row.n_disputed)} disputed: ${without.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function agreementTable(key, title, rows, metric, labelOf, filterOf) {
  const of = (row) => figuresOf(row, metric);
  const columns = [
    { title, cell: (row) => [labelOf(row), row.n_trial > 0 && tag("trial", "warn")] },
    chartColumn(metric.scale, metric.about, (row) => agreementMarks(of(row), metric.scale)),
    figureColumn(metric.title, (row) => el("b", {}, metric.format(of(row).value))),
    figureColumn("95% interval", (row) => intervalText(of(row), metric)),
    figureColumn("Chance", (row) => metric.format(of(row).chance)),
    figureColumn("Side only", (row) => metric.format(of(row).sideOnly)),
    figureColumn("n", (row) => count(of(row).n ?? 0)),
    figureColumn("Unrated", (row) => count(row.n_families_unrated ?? row.n_unrated)),
    figureColumn("Disagreements", (row) => (row.n ? disagreementLink(row, filterOf(row), count) : NONE)),
  ];
  return tablePanel(key, `${metric.title}: ${title}`, columns, rows, 60);
}

function disagreementLink(row, filter, text) {
  const n = Math.round(row.n * (1 - row.exact));
  return n && filter ? browse(text(n), { show: "disagreements", ...filter }) : text(n);
}

/** A construct that the rater has not begun keeps its row, so that the gap shows. */
function constructRows({ part, rater }) {
  const rows = data.agreement.filter((row) => row.part === part && row.rater === rater);
  const begun = new Set(rows.map((row) => row.construct));
  const waiting = data.part_counts.filter((row) => row.part === part && !begun.has(row.construct));
  const size = part.startsWith("family") ? PAIRS.length : 1;
  return [...rows, ...waiting.map((row) => ({ construct: row.construct, n_unrated: row.items / size }))];
}

function versionedName(row, rows) {
  const several = rows.some((other) => other !== row && other.construct === row.construct);
  return spaced(row.construct) + (several ? ` (${versionName(row.rubric_version)})` : "");
}

function agreementOf({ part, sentence, notes, alpha }) {
  const own = (rows) => rows.filter((row) => row.part === part);
  const weight = (row) => row.n - row.n_trial;
  const headlines = own(data.headlines).sort((a, b) => weight(b) - weight(a) || b.n - a.n);
  const rater = choice("Rater", "rater", named(headlines.map((row) => row.rater)));
  const figure = choice(
    "Figure",
    "figure",
    METRICS.map((each) => [each.name, each.title]),
  );
  const metric = METRICS.find((each) => each.name === figure.value);
  const headline = headlines.find((row) => row.rater === rater.value);
  const rows = headline?.n ? constructRows(headline) : [];
  const byRater = (row) => ({ kind: part, by: row.rater, against: "stored" });
  const byPair = (row) =>
    row.rater !== row.other_rater && { ...byRater(row), against: `by:${row.other_rater}` };
  const isNewest = (row) => rows.findLast((each) => each.construct === row.construct && each.n) === row;
  const inConstruct = (row) => isNewest(row) && { ...byRater(row), of: row.construct };
  const label = (row) => [versionedName(row, rows), draftTag(row.construct)];
  const tables = [
    agreementTable("by-construct", "Construct", rows, metric, label, inConstruct),
    headlines.length > 1 && agreementTable("by-rater", "Rater", headlines, metric, (r) => r.rater, byRater),
    agreementTable("between", "Between raters", own(data.between), metric, (row) => row.who, byPair),
  ];
  const key = legend([
    [swatch(OBSERVED), "Observed, with 95% interval"],
    [el("i", { class: "block gain" }), "Distance from chance"],
    [swatch(CHANCE), "Chance"],
    [swatch(SIDE_ONLY), "Side only"],
  ]);
  const worst = (n) => (n ? `Read the ${counted(n, "disagreement")}, worst first` : "No rating disagrees");
  const cards = () => METRICS.map((each) => headlineCard(headline, each));
  return [
    printing && heading(partName(part)),
    headlines.length > 1 && controls(rater.node),
    el("p", { class: "verdict" }, withCode(headline?.sentence ?? sentence)),
    headline?.n > 0 && el("div", { class: "cards" }, cards()),
    caveats(notes, provenance()),
    headline?.n > 0 && [
      el("p", { class: "next" }, disagreementLink(headline, byRater(headline), worst), "."),
      aside(headlineFacts(headline)),
    ],
    tables.some(Boolean) && [
      controls(heading("By construct and rater"), key, figure.node),
      aside(
        "Chance pairs ratings with intervals at random, within construct and side. Side only is a rater that " +
          "knows which pole an item tests, and nothing of its level. 95% intervals come from a jackknife over " +
          "contexts. There is none under five contexts, or where leaving out any one gives the same figure, " +
          "as at 100%; that does not make the figure certain.",
      ),
      tables,
    ],
    alpha &&
      aside(
        `Krippendorff's alpha over ${counted(alpha.n_ratings, "rating")} of ${counted(alpha.n, "item")}: `,
        `${decimal(alpha.alpha_lower)} on the lower bound and ${decimal(alpha.alpha_upper)} on the upper.`,
      ),
    heatMaps(rows.filter((row) => row.n)),
  ];
}

function agreementView() {
  const options = data.parts.map(({ part }) => [part, partName(part)]);
  const part = tabs("Kind of item", "part", options);
  return [part.node, data.parts.filter((row) => printing || row.part === part.value).map(agreementOf)];
}
