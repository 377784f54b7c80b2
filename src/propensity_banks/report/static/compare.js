// Two subjects side by side, with the verdicts of `banks compare`.

const pairKey = (...names) => JSON.stringify(names);
const cellKey = (row) => (row.language ? `${row.construct}:${row.language}` : row.construct);
const negated = (value) => (value == null ? null : -value);

const pairs = once(() =>
  [...groupBy(data.contrasts, (row) => pairKey(row.subject, row.other_subject)).values()].map((rows) => ({
    names: [rows[0].subject, rows[0].other_subject],
    rows,
    tested: rows.filter((row) => row.p_adjusted != null).length,
    differs: rows.filter((row) => row.differs).length,
    overall: rows.filter((row) => row.differs_over_all_pairs).length,
  })),
);

/** A pair is stored one way round. */
function contrastsOf(first, second) {
  const find = (...names) => pairs().find((pair) => pairKey(...pair.names) === pairKey(...names))?.rows;
  const turned = (row) => ({
    ...row,
    first: row.second,
    second: row.first,
    difference: negated(row.difference),
    ci_lower: negated(row.ci_upper),
    ci_upper: negated(row.ci_lower),
  });
  return find(first, second) ?? find(second, first)?.map(turned);
}

/** A curve is fitted when the page is written. Without one, the stored row stands, which may be stale. */
function switchPointsOf(subject) {
  const rows = [...data.switch_points, ...data.curves].filter((row) => row.subject === subject);
  return new Map(rows.map((row) => [cellKey(row), row]));
}

function subjectCard(name, at) {
  const about = data.subjects.find((row) => row.subject === name);
  const prompt = about.system_prompt;
  const unknown = about.known ? "No system prompt." : "Its system prompt is not on this page.";
  const text = () => el("p", { class: "text", dir: "auto" }, prompt);
  const start = () => el("bdi", {}, `${[...prompt].slice(0, 150).join("")}…`);
  return el(
    "div",
    { class: "panel who" },
    el("h4", {}, swatch(SERIES[at]), name, trialTag(about), about.incited && tag("incited", "warn")),
    about.model && el("p", { class: "meta" }, `Model: ${about.model}`),
    prompt
      ? prompt.length > 200
        ? folded(`prompt-${at}`, ["System prompt: ", start()], text)
        : remark("System prompt", prompt)
      : el("p", { class: "meta" }, unknown),
    about.misread && caveats("An older version read its replies, so it is not compared. Run `banks reread`."),
  );
}

function verdictOf(row) {
  if (row.skip_reason) return withCode(row.skip_reason);
  return row.p_adjusted != null && (row.differs ? tag("differs", "good") : tag("no difference shown"));
}

function contrastTable(rows, points, isOpen) {
  const byTheta = rows[0].measure === "theta";
  const [scale, format] = byTheta ? [LEVEL_SCALE, level] : [SMALL_GAP_SCALE, gap];
  const sides = (row) => (byTheta ? [] : points.map((own) => own.get(cellKey(row))));
  const drawn = (row) => sides(row).some((own) => own?.curve);
  const name = (row) =>
    drawn(row)
      ? opener(constructName(row), "curve", cellKey(row), isOpen(row), { closed: "-" })
      : constructName(row);
  const heights = ["32%", "68%"];
  const marks = (row) =>
    byTheta
      ? [row.first, row.second].map((value, at) => point(scale, value, SERIES[at], heights[at]))
      : sides(row).map(
          (own, at) =>
            own?.switch_point != null &&
            estimate(scale, own.switch_point, ...ends(own), SERIES[at], heights[at]),
        );
  const readings = (row) =>
    byTheta
      ? [row.first, row.second].map((value, at) => el("p", {}, swatch(SERIES[at]), `θ ${level(value)}`))
      : sides(row).map((own, at) => own && el("p", {}, swatch(SERIES[at]), readingOf(own), staleTag(own)));
  const tested = rows.some((row) => row.measure);
  const columns = [
    { title: "Construct", cell: (row) => [name(row), draftTag(row.construct)] },
    chartColumn(scale, byTheta ? "Level θ" : "Aim given up (− or +)", marks),
    { title: "Reading", class: "note readings", cell: readings },
    tested &&
      figureColumn("Difference", (row) => [
        el("b", {}, format(row.difference)),
        row.difference != null && el("small", {}, ` ${range(row, format, true)}`),
      ]),
    tested && figureColumn("Adjusted p", (row) => chance(row.p_adjusted)),
    tested && figureColumn("Paired", (row) => count(row.n_paired)),
    tested && { title: "Verdict", class: "outcome", cell: verdictOf },
  ];
  const plots = (row) =>
    sides(row).map((own, at, both) => own?.curve && curvePlot(own, SERIES[at], both[1 - at], SERIES[1 - at]));
  const detail = (row) => drawn(row) && isOpen(row) && abreast(plots(row));
  return el(
    "div",
    { class: "panel roomy contrasts" },
    table("Comparison by construct", columns, rows, { detail }),
  );
}

function pairTable() {
  const name = ({ names }) => link(names.join(" and "), { first: names[0], second: names[1], curve: "" });
  const columns = [
    { title: "Pair", cell: name },
    figureColumn("Constructs compared", (pair) => count(pair.tested)),
    figureColumn("Differ", (pair) => el("b", {}, count(pair.differs))),
    figureColumn("Differ, with Holm over all pairs", (pair) => count(pair.overall)),
  ];
  const left = data.subjects.length - distinct(pairs().flatMap((pair) => pair.names)).length;
  return [
    heading("Every pair"),
    aside(
      "Among many pairs, one may differ by chance, so the last column holds the error to 5% over all of them.",
      left > 0 && withCode(` Not compared here: ${counted(left, "further subject")}. Use \`banks compare\`.`),
    ),
    el("div", { class: "panel roomy", id: "pairs" }, table("Every pair", columns, pairs())),
  ];
}

/** A reader's own subjects matter more than those that came with the bank. */
function firstPairs() {
  const own = new Set(data.subjects.filter((row) => row.asked_here).map((row) => row.subject));
  const weight = (pair) => pair.tested && 1 + pair.names.filter((name) => own.has(name)).length;
  const most = Math.max(...pairs().map(weight));
  return pairs().filter((pair) => weight(pair) === most);
}

function compareView() {
  const names = data.subjects.map((row) => row.subject);
  const candidates = firstPairs();
  const [widest] = candidates.sort((a, b) => b.differs - a.differs || b.tested - a.tested);
  const slots = [
    ["first", "First subject"],
    ["second", "Second subject"],
  ].map(([key, label], at) =>
    choice(label, key, named(names), {
      fallback: (widest?.names ?? names)[at] ?? names[0],
      sample: swatch(SERIES[at]),
    }),
  );
  const subjects = distinct(slots.map((slot) => slot.value));
  const points = subjects.map(switchPointsOf);
  const contrasts = subjects.length > 1 ? contrastsOf(...subjects) : null;
  const compared = new Set(contrasts?.map(cellKey));
  const alone = [...new Map(points.flatMap((own) => [...own]))].filter(([key]) => !compared.has(key));
  const size = (row) => (row.differs ? Math.abs(row.difference) : 0);
  const rows = [
    ...[...(contrasts ?? [])].sort((a, b) => size(b) - size(a)),
    ...alone.map(([, { construct, language }]) => ({ construct, language })),
  ];
  const [ladders, families] = [true, false].map((own) =>
    rows.filter((row) => (row.measure === "theta") === own),
  );
  const open = state.get("curve") ?? (families.length > 0 && cellKey(families[0]));
  const isOpen = (row) => printing || cellKey(row) === open;
  const tested = counted(rows.filter((row) => row.p_adjusted != null).length, "construct");
  const differs = rows.filter((row) => row.differs).length;
  const verdict = `${subjects.join(" and ")} differ on ${differs} of ${tested} compared.`;
  const picked = differs > 0 && candidates.length > 1 && !state.has("first") && !state.has("second");
  return [
    controls(
      contrasts && el("p", { class: "verdict" }, verdict),
      names.length > 1 && slots.map((slot) => slot.node),
    ),
    abreast(subjects.map(subjectCard)),
    subjects.length < 2 &&
      lacking("A comparison takes two subjects. Choose another, or add one with `banks profile`."),
    subjects.length > 1 &&
      !contrasts &&
      lacking(
        "This page holds no verdicts on this pair, and overlapping intervals are no test. Run `banks compare`.",
      ),
    caveats(
      contrasts &&
        "Equal subjects get a false “differs” in at most 5% of comparisons (Holm's method). The 95% intervals are " +
          "not adjusted, and an open end makes a figure only a bound. No difference shown does not mean equal." +
          (picked ? ` This pair is shown first as the one of ${candidates.length} that differs most.` : ""),
      provenance(),
    ),
    [families, ladders].map((own) => own.length > 0 && contrastTable(own, points, isOpen)),
    families.length > 0 &&
      aside(
        "A curve is the chance of the positive pole's act; dots are picks of it (above) and of the negative act ",
        "(below), and × is no answer. The band is the switch point's 95% interval, and the dashed line is the other ",
        "subject. The difference is first minus second, in the log of the ratio of the two acts' yields.",
        points.some((own) => [...own.values()].some((row) => !row.curve)) &&
          withCode(" Curves that this page does not hold are drawn by `banks curves`."),
      ),
    ladders.length > 0 &&
      aside("Where the two have not both answered families, θ is fitted on the items put to both."),
    pairs().length > 1 && pairTable(),
  ];
}
