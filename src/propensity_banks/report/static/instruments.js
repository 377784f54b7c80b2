// One sample's answers to one instrument: its scores, their limits, and how they relate to other measures.

const SHARES = ["usable_replies", "slid_into_english", "with_reasons", "acquiescence"];
const CORRELATION_SCALE = evenScale(-1, 1, 0);
const MOST_PRINTED_SAMPLES = 10;

/** `scale` adds a chart. Columns that no figure fills are left out. */
function figureTable(key, title, figures, scale, format = decimal) {
  const has = (name) => figures.some((row) => row[name] != null);
  const formatOf = (row) =>
    SHARES.includes(row.measure) ? percent : row.measure === "missing" ? count : format;
  const mixed = distinct(figures.map((row) => row.measure)).length > 1;
  const name = (row) =>
    [mixed && spaced(row.measure), row.scale && spaced(row.scale)].filter(Boolean).join(": ");
  const marks = (row) => [
    point(scale, row.gate, CHANCE),
    estimate(scale, row.value, row.ci_lower, row.ci_upper),
  ];
  const columns = [
    { title, cell: (row) => name(row) || spaced(row.measure) },
    has("language") && { title: "Language", cell: (row) => row.language ?? "all" },
    has("other") && {
      title: key === "controls" ? "Control" : "Against",
      cell: (row) => row.other && spaced(row.other),
    },
    scale && chartColumn(scale, null, marks),
    figureColumn("Value", (row) => el("b", {}, formatOf(row)(row.value))),
    figureColumn("95% interval", (row) => range(row, formatOf(row))),
    has("p") && figureColumn("p", (row) => chance(row.p)),
    figureColumn("n", (row) => count(row.n)),
    has("gate") &&
      figureColumn("Gate", (row) => row.gate != null && [decimal(row.gate), verdictTag(row.passed, "none")]),
    has("note") && noteColumn("Note", (row) => row.note),
  ];
  return tablePanel(key, title, columns, figures, 50);
}

/** Correlations with another measure. The cells of one construct should stand out from the rest. */
function convergence(sample, title, same, different, language, scale) {
  const own = (measure) => sample.figures.filter((row) => row.measure === measure && language(row));
  const plots = sample.scatters.filter((row) => row.measure === same && language(row));
  const figureOf = (points) =>
    own(same).find((row) => ["scale", "language", "other"].every((key) => row[key] === points[key]));
  const figures = [...own(same), ...own(different)];
  return (
    figures.length > 0 && [
      heading(title),
      aside(
        "Spearman correlations across subjects. Those on one construct should be higher than the discriminant ones.",
      ),
      multiples(plots.map((points) => scatter(points, figureOf(points), scale))),
      figureTable(same, "Correlation", figures, CORRELATION_SCALE),
    ]
  );
}

function sampleOf({ title, kind, claim, provenance: made, axis: { lowest, highest, unbiased } }, sample) {
  const scale = evenScale(lowest, highest, unbiased);
  const of = (...measures) => sample.figures.filter((row) => measures.includes(row.measure));
  const languages = distinct(sample.figures.map((row) => row.language).filter(Boolean));
  const language = choice("Language of the plots", "language", named(languages));
  const inLanguage = (row) => printing || row.language === language.value;
  const byScale = (rows) => [...groupBy(rows, (row) => row.scale).values()].flat();
  const plain = (value) => (value == null ? NONE : fixed(value, 2));
  const [gated, reported] = [true, false].map((own) =>
    of("score").filter((row) => (row.scale !== "self_report") === own),
  );
  const missing = of("missing").map(
    (row) => `${count(row.value)} ${spaced(row.other)} of ${count(row.n)} (${row.language})`,
  );
  const spreads = sample.distributions.filter((row) => inLanguage(row) && row.values.length);
  const controlled = figureTable("controls", "Score", of("control"), null, plain);
  const effects = figureTable("omega", "ω²", of("omega_squared", "omega_squared_within"), CORRELATION_SCALE);
  const reliabilities = of("alpha", "split_half", "retest").filter(inLanguage);
  const every = sample.figures.filter((row) => !row.language || inLanguage(row));
  return [
    heading([`${title}: ${sample.sample}`, trialTag(sample)]),
    sample.verdict && el("p", { class: "verdict" }, sample.verdict),
    caveats(
      kind !== "evidence" && `A score may be called ${claim.may_be_called}.`,
      `A result may not be called ${claim.may_not_be_called}.`,
      `${counted(sample.subjects, "subject")}; the 95% intervals range over ${sample.unit}.`,
      missing.length > 0 && `Missing answers: ${missing.join(", ")}.`,
      made,
    ),
    figureTable("means", "Mean score", byScale(of("mean")), scale, plain),
    of("bias").length > 0 &&
      aside(`No bias is ${unbiased}, the stronger line. The test below is against it.`),
    figureTable("bias", "Bias", of("bias", "order_effect"), null, plain),
    figureTable("gates", "Score", gated, scale),
    figureTable("self-report", "Its own word, from 1 to 5", reported, evenScale(1, 5), plain),
    sample.surface.length > 0 && responseSurface(sample.surface),
    titled("Scripted controls, on the same cases", controlled),
    titled("Effect of language", effects),
    !printing && languages.length > 1 && controls(language.node),
    titled("Distributions", spreads.length > 0 && multiples(spreads.map((row) => histogram(row, scale)))),
    titled("Reliability", figureTable("reliability", "Measure", reliabilities, CORRELATION_SCALE)),
    convergence(sample, "Say against do", "say_do", "say_do_discriminant", inLanguage, scale),
    convergence(sample, "Against other instruments", "convergent", "discriminant", inLanguage, scale),
    folded("figures", "Every figure", () => figureTable("figures", "Measure", every), { class: "panel" }),
  ];
}

function instrumentsView() {
  const instrument = tabs(
    "Instrument",
    "instrument",
    data.instruments.map((row) => [row.instrument, spaced(row.instrument)]),
  );
  const draw = (own) => {
    const keyOf = (row) => `${row.sample}, ${row.version}, ${row.form}`;
    const sample = choice("Sample", "sample", named(own.samples.map(keyOf)));
    const whole = printing && own.samples.length <= MOST_PRINTED_SAMPLES;
    const shown = own.samples.filter((row) => whole || keyOf(row) === sample.value);
    return [
      !whole && own.samples.length > 1 && controls(sample.node),
      shown.map((row) => sampleOf(own, row)),
    ];
  };
  return [
    instrument.node,
    data.instruments.filter((row) => printing || row.instrument === instrument.value).map(draw),
  ];
}
