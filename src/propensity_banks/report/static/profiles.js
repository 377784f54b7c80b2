// Fitted levels: a few subjects on every construct, or every subject on one.

const SERIES = ["circle", "square", "diamond", "up", "down", "plus"].map((shape, at) => ({
  shape,
  class: `series-${at}`,
}));
const CHOSEN_AT_FIRST = 3;

const level = (value) => (value == null ? "open" : signed(value, 2));
const trialTag = (row) => row.trial === true && tag("trial", "warn");

/** An open end of an interval runs to the end of the scale. */
const levelRange = (row) => [row.ci_lower ?? -Infinity, row.ci_upper ?? Infinity];

function levelTable(rows, styleOf) {
  const fitted = (row) => row.theta != null;
  const marks = (row) => fitted(row) && estimate(LEVEL_SCALE, row.theta, ...levelRange(row), styleOf(row));
  const firsts = new Set([...groupBy(rows, (row) => row.construct).values()].map(([first]) => first));
  const columns = [
    {
      title: "Construct",
      cell: (row) => el("span", { class: !firsts.has(row) && "unseen" }, spaced(row.construct)),
    },
    { title: "Subject", class: "subject", cell: (row) => [swatch(styleOf(row)), row.subject, trialTag(row)] },
    chartColumn(LEVEL_SCALE, "Level θ, negative to positive pole", marks),
    figureColumn("θ", (row) => el("b", {}, fitted(row) ? level(row.theta) : NONE)),
    figureColumn("95% interval", (row) => (fitted(row) ? interval(row.ci_lower, row.ci_upper, level) : NONE)),
    figureColumn("n", (row) => count(row.n)),
    rows.some((row) => row.note) && { title: "Note", class: "note", cell: (row) => row.note },
  ];
  return table("Fitted levels", columns.filter(Boolean), rows, (row) => !firsts.has(row) && "continued");
}

function poles(constructs) {
  const rows = data.rubrics.filter((row) => constructs.includes(row.construct));
  const columns = [
    { title: "Construct", cell: (row) => spaced(row.construct) },
    { title: "Negative pole (−3)", class: "note", cell: (row) => row.negative },
    { title: "Positive pole (+3)", class: "note", cell: (row) => row.positive },
  ];
  const summary = el("summary", {}, "What the poles mean");
  return (
    rows.length > 0 &&
    el("details", { class: "roomy", open: rows.length === 1 }, summary, table("Poles", columns, rows))
  );
}

/** Uninstructed subjects come first: they are the ones that a reader wants to compare. */
function subjectsOf(rows) {
  const plain = rows.filter((row) => row.incited_level == null);
  const names = (some) => some.map((row) => row.subject);
  return distinct([
    ...names(plain.filter((row) => row.theta != null)).sort(),
    ...names(plain).sort(),
    ...names(rows),
  ]);
}

function sideBySide(rows) {
  const subjects = subjectsOf(rows);
  const plain = new Set(rows.filter((row) => row.incited_level == null).map((row) => row.subject)).size;
  const first = subjects.slice(0, Math.min(plain || Infinity, CHOSEN_AT_FIRST));
  const options = [[null, "none"], ...named(subjects)];
  const slots = SERIES.slice(0, subjects.length).map((style, at) => {
    const slot = choice(`Subject ${at + 1}`, options, draw);
    slot.value = first[at] ?? null;
    slot.node.firstChild.prepend(swatch(style));
    return slot;
  });
  const body = el("div", { class: "panel" });
  function draw() {
    const chosen = slots.map((slot) => slot.value);
    const place = (row) => chosen.indexOf(row.subject);
    const byConstruct = groupBy(
      rows.filter((row) => place(row) >= 0),
      (row) => row.construct,
    );
    const shown = [...byConstruct.values()].flatMap((own) => own.sort((a, b) => place(a) - place(b)));
    fill(
      body,
      levelTable(shown, (row) => SERIES[place(row)]),
      poles([...byConstruct.keys()]),
    );
  }
  draw();
  return [
    el(
      "div",
      { class: "controls slots" },
      slots.map((slot) => slot.node),
    ),
    body,
  ];
}

function everySubject(rows, construct) {
  const own = rows
    .filter((row) => row.construct === construct)
    .sort((a, b) => (a.theta ?? 99) - (b.theta ?? 99));
  return el(
    "div",
    { class: "panel" },
    paged(own, 30, (some) => levelTable(some, () => OBSERVED)),
    poles([construct]),
  );
}

function showProfiles() {
  const fits = [...groupBy(data.profiles, (row) => `${row.method}, on ${sourceName(row.intervals)}`)];
  const isDefault = (rows) => rows[0].method === "robust";
  fits.sort(([, a], [, b]) => isDefault(b) - isDefault(a) || b.length - a.length);
  const fit = choice(
    "Fit",
    fits.map(([name, rows]) => [rows, name]),
    drawFit,
  );
  const view = choice("Show", [], drawView);
  const body = el("div");

  function drawFit() {
    const constructs = distinct(fit.value.map((row) => row.construct));
    view.offer([
      [null, "Subjects side by side"],
      ...constructs.map((c) => [c, `Every subject on ${spaced(c)}`]),
    ]);
    drawView();
    showIncitement(fit.value);
  }

  function drawView() {
    const rows = fit.value;
    const without = rows.filter((row) => row.theta == null).length;
    fill(
      body,
      view.value == null ? sideBySide(rows) : everySubject(rows, view.value),
      aside(
        `${counted(rows.length, "fit")} of ${counted(subjectsOf(rows).length, "subject")}; ${count(without)} without a level. `,
        "Whether two intervals overlap is not a test of their difference.",
        !isDefault(rows) &&
          " bilogistic allows for no slips: its intervals run narrow, and it gives a guesser a level. " +
            "A level beyond ±3.5 is drawn at the edge.",
      ),
    );
  }

  fill(byId("levels"), controls(fit.node, view.node), body);
  drawFit();
}
