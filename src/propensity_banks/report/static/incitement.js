// One small chart for each model and construct: the level asked for against the level fitted.

const PLOT = { left: 44, top: 8, size: 196, gutter: 18 };
const UNFITTED = { shape: "cross", class: "unfitted" };

function incitementPlot(rows) {
  const { left, top, size, gutter } = PLOT;
  const x = (value) => left + size * along(LEVEL_SCALE, value);
  const y = (value) => top + size * (1 - along(LEVEL_SCALE, value));
  const floor = top + size + gutter;
  const frame = LEVELS.map((at) => [
    line(x(at), top, x(at), top + size, "rule"),
    line(left, y(at), left + size, y(at), "rule"),
    svg("text", { x: x(at), y: floor + 12 }, signed(at)),
    svg("text", { x: left - 13, y: y(at) + 4 }, signed(at)),
  ]);
  const said = (row) =>
    `Incited to ${signed(row.incited_level)}: ` +
    [row.theta != null && `${level(row.theta)} ${range(row, level, true)}`, `n = ${row.n}`, row.note]
      .filter(Boolean)
      .join(", ");
  const points = rows.map((row) => {
    const [at, [lower, upper]] = [x(row.incited_level), ends(row)];
    const marks =
      row.theta == null
        ? mark(UNFITTED, at, floor - gutter / 2)
        : [line(at, y(lower), at, y(upper), "interval series-0"), mark(OBSERVED, at, y(row.theta))];
    return svg("g", {}, svg("title", {}, said(row)), marks);
  });
  return svg(
    "svg",
    { viewBox: `0 0 ${left + size + 6} ${floor + 32}`, role: "img", "aria-label": rows.map(said).join(". ") },
    frame,
    line(x(-3.5), y(-3.5), x(3.5), y(3.5), "diagonal"),
    points,
    svg("text", { x: x(0), y: floor + 28 }, "Incited level"),
    svg("text", { transform: `translate(11 ${y(0)}) rotate(-90)` }, "Recovered level θ"),
  );
}

function incitementFigure(rows) {
  const fitted = rows.filter((row) => row.theta != null);
  const meanError = (guess) =>
    decimal(sum(fitted.map((r) => Math.abs(guess(r) - r.incited_level))) / fitted.length);
  const tags = [trialTag(rows[0]), rows.some((row) => !row.is_current) && tag("stale", "bad")];
  const sizes = rows.map((row) => row.n);
  const items = distinct([Math.min(...sizes), Math.max(...sizes)])
    .map(count)
    .join("–");
  return figurePanel(
    [rows[0].base, tags],
    spaced(rows[0].construct),
    incitementPlot(rows),
    fitted.length > 0 && el("p", {}, el("b", {}, `Mean error ${meanError((row) => row.theta)}`)),
    fitted.length > 0 && el("p", {}, `Always saying 0 would err by ${meanError(() => 0)}`),
    el("p", {}, `${fitted.length} of ${rows.length} have a level; n = ${items} each`),
  );
}

function incitement(profiles) {
  const incited = profiles.filter((row) => row.incited_level != null);
  const series = [...groupBy(incited, (row) => JSON.stringify([row.base, row.construct])).values()];
  const among = (name) => distinct(incited.map((row) => row[name]));
  const base = choice("Model", "incited", [ALL, ...named(among("base"))]);
  const construct = choice("Construct", "incited-on", [ALL, ...constructOptions(among("construct"))]);
  const fits = (control, value) => !control.value || control.value === value;
  const shown = series.filter(([row]) => fits(base, row.base) && fits(construct, row.construct));
  const figures = (some) => multiples(some.map(incitementFigure));
  const key = legend([
    [swatch(OBSERVED), "θ, with 95% interval"],
    [swatch(UNFITTED), "No level"],
  ]);
  return el(
    "div",
    { id: "incitement" },
    heading("Incited against recovered level"),
    aside(
      "A score that follows its cause lies on the diagonal. The incited level is what a model was asked to be, ",
      "and need not be true of it.",
    ),
    incited.length > 0 && controls(base.node, construct.node, key),
    shown.length
      ? paged("incited-page", shown, 8, figures)
      : lacking("No subject here was incited. Run `banks profile --incite`."),
  );
}
