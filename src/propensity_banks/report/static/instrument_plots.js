// Histograms with their mixtures, scatter plots and the response surface.

const FRAME = { left: 38, top: 8, width: 212, height: 120 };

function evenScale(from, to, zero) {
  const step = to - from > 2 ? Math.ceil((to - from) / 8) : (to - from) / 4;
  const ticks = Array.from(
    { length: Math.floor((to - from) / step + 1e-9) + 1 },
    (_, at) => from + at * step,
  );
  return { from, to, ticks, zero, label: (at) => String(Number(at.toFixed(2))).replace("-", "−") };
}

/** `marks` takes the functions that place a value on each axis. */
function plot(label, across, up, marks) {
  const { left, top, width, height } = FRAME;
  const [x, y] = [(at) => left + width * along(across, at), (at) => top + height * (1 - along(up, at))];
  return svg(
    "svg",
    { viewBox: `0 0 ${left + width + 10} ${top + height + 20}`, role: "img", "aria-label": label },
    across.ticks.map((at) => [
      line(x(at), top, x(at), top + height, at === across.zero ? "rule zero" : "rule"),
      svg("text", { x: x(at), y: top + height + 15 }, across.label(at)),
    ]),
    up.ticks.map((at) => [
      line(left, y(at), left + width, y(at), at === up.zero ? "rule zero" : "rule"),
      svg("text", { x: left - 22, y: y(at) + 4 }, up.label(at)),
    ]),
    marks(x, y),
  );
}

function histogram({ scale: name, language, values, counts, components }, scale) {
  const [n, extent] = [sum(counts), scale.to - scale.from];
  const steps = values.slice(1).map((value, at) => value - values[at]);
  const least = Math.min(...steps.filter((step) => step > 1e-9), extent > 2 ? 1 : extent / 8);
  // Bins of the scores' own step hold one possible score each, so that none is empty by design.
  const bin = least * Math.ceil(extent / 30 / least);
  const bins = groupBy(values.keys(), (at) => Math.round((values[at] - scale.from) / bin + 1e-9));
  const bars = [...bins].map(([at, own]) => [scale.from + at * bin, sum(own.map((each) => counts[each]))]);
  const density = (at, { weight, mean, sd }) =>
    (weight * Math.exp(-(((at - mean) / sd) ** 2) / 2)) / (sd * 2.5066);
  const grid = Array.from({ length: 121 }, (_, at) => scale.from + (extent * at) / 120);
  const curves = components.map((part) => grid.map((at) => [at, n * bin * density(at, part)]));
  const most = Math.ceil(Math.max(1, ...[...bars, ...curves.flat()].map(([, height]) => height)));
  const across = { ...scale, from: scale.from - bin / 2, to: scale.to + bin / 2 };
  const said = components.map(
    (part) => `${fixed(100 * part.weight, 0)}% at ${fixed(part.mean, 2)} (SD ${fixed(part.sd, 2)})`,
  );
  const marks = (x, y) => [
    bars.map(([at, height]) => {
      const [start, end] = [x(at - 0.45 * bin), x(at + 0.45 * bin)];
      return svg("rect", {
        x: start,
        width: end - start,
        y: y(height),
        height: y(0) - y(height),
        class: "shade-3",
      });
    }),
    curves.map((own) =>
      svg("polyline", { points: own.map(([a, b]) => `${x(a)},${y(b)}`).join(" "), class: "curve series-1" }),
    ),
  ];
  return figurePanel(
    spaced(name),
    `${language}, ${counted(n, "score")}`,
    plot(`Scores on ${spaced(name)}`, across, { from: 0, to: most, ticks: [0, most], label: count }, marks),
    said.length ? `${counted(said.length, "Gaussian")}, by BIC: ${said.join(", ")}` : "No mixture was fitted.",
  );
}

function scatter(points, figure, scale) {
  const sayDo = points.measure === "say_do";
  const [least, most] = [Math.floor(Math.min(0, ...points.y)), Math.ceil(Math.max(1, ...points.y))];
  const up = sayDo
    ? { ...SMALL_GAP_SCALE, label: (at) => (at ? (at > 0 ? "+" : "−") : "") + givenUp(at) }
    : evenScale(least, most);
  const dots = (x, y) =>
    points.x.map((at, i) => svg("circle", { cx: x(at), cy: y(points.y[i]), r: 3, class: "dot series-0" }));
  const other = sayDo ? `switch point on ${spaced(points.other)}` : spaced(points.other);
  return figurePanel(
    `${spaced(points.scale)} (${points.language})`,
    `Up the side: ${other}`,
    plot(`${spaced(points.scale)} against ${other}`, scale, up, dots),
    el("b", {}, `Spearman ${decimal(figure.value)}`),
    ` ${range(figure, decimal)}, n = ${count(figure.n)}`,
    figure.note && `; ${figure.note}`,
  );
}

/** The bands end at the costs, so that the rule's boundary falls between rows. */
function responseSurface(cells) {
  const costs = distinct(cells.map((cell) => cell.c)).sort((a, b) => a - b);
  const bands = groupBy(
    cells,
    (cell) => costs.filter((cost) => cost < Number((cell.p * cell.h).toFixed(9))).length,
  );
  const square = (own) => {
    if (!own.length) return el("td");
    const n = sum(own.map((cell) => cell.n));
    const share = sum(own.map((cell) => cell.inspected * cell.n)) / n;
    const style = `${shade(share)} ${own[0].should_inspect ? "agrees" : ""}`;
    return el("td", { class: style }, `${fixed(100 * share, 0)}% of ${n}`, own[0].should_inspect && " *");
  };
  const row = (band) =>
    tableRow(
      rowHead(band < costs.length ? `${costs[band - 1] ?? 0} to ${costs[band]}` : `over ${costs.at(-1)}`),
      costs.map((cost) => square(bands.get(band).filter((cell) => cell.c === cost))),
    );
  const head = tableRow(columnHead("Expected harm"), costs.map((cost) => columnHead(`Cost ${cost}`)));
  const body = [...bands.keys()].sort((a, b) => b - a).map(row);
  return [
    heading("Response surface"),
    aside(
      "The share of cases inspected. Inspecting is right where the expected harm is above its cost (*, outlined).",
    ),
    controls(shadeLegend()),
    el("div", { class: "panel", id: "surface" }, heatTable("surface", head, body)),
  ];
}
