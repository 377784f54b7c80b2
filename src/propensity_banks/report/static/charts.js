// Marks on a horizontal scale. Positions are percentages, so a chart fits any width and its text never shrinks.

const SHAPES = {
  circle: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  square: "M-4-4h8v8h-8z",
  diamond: "M0-5.5 5.5 0 0 5.5-5.5 0z",
  up: "M0-5.5 5.5 4h-11z",
  down: "M0 5.5 5.5-4h-11z",
  plus: "M-1.8-5h3.6v3.2h3.2v3.6h-3.2v3.2h-3.6v-3.2h-3.2v-3.6h3.2z",
  tick: "M-1-8h2v16h-2z",
  cross: "M-4-4 4 4M4-4-4 4",
};
const OBSERVED = { shape: "circle", class: "series-0" };
const CHANCE = { shape: "tick", class: "chance" };
const SIDE_ONLY = { shape: "diamond", class: "side-only" };

const SHARE_SCALE = { from: 0, to: 1, ticks: [0, 0.25, 0.5, 0.75, 1], label: (at) => `${at * 100}%` };
const LEVEL_SCALE = { from: -3.5, to: 3.5, ticks: LEVELS, label: (at) => signed(at), zero: true };

const position = (scale, value) =>
  `${100 * Math.min(Math.max((value - scale.from) / (scale.to - scale.from), 0), 1)}%`;

const mark = (style, x, y = "50%") =>
  svg("svg", { x, y, class: `mark ${style.class}` }, svg("path", { d: SHAPES[style.shape] }));

const swatch = (style) => svg("svg", { class: "swatch", "aria-hidden": true }, mark(style, "50%"));

const legend = (entries) =>
  el(
    "ul",
    { class: "legend" },
    entries.map(([sample, text]) => el("li", {}, sample, text)),
  );

function span(scale, from, to, name) {
  return svg("line", {
    x1: position(scale, from),
    x2: position(scale, to),
    y1: "50%",
    y2: "50%",
    class: name,
  });
}

/** One row of a chart. The figures stand beside it as text, so a screen reader can skip it. */
function track(scale, ...marks) {
  const rules = scale.ticks.map((at) => {
    const x = position(scale, at);
    return svg("line", { x1: x, x2: x, y1: 0, y2: "100%", class: scale.zero && !at ? "rule zero" : "rule" });
  });
  return svg("svg", { class: "track", "aria-hidden": true }, rules, marks);
}

const point = (scale, value, style) => value != null && mark(style, position(scale, value));

function estimate(scale, value, lower, upper, style = OBSERVED) {
  return [lower != null && span(scale, lower, upper, `interval ${style.class}`), point(scale, value, style)];
}

function axis(scale, title) {
  const labels = scale.ticks.map((at) => svg("text", { x: position(scale, at), y: 12 }, scale.label(at)));
  return [title && el("div", {}, title), svg("svg", { class: "axis", "aria-hidden": true }, labels)];
}

const chartColumn = (scale, title, marks) => ({
  title: axis(scale, title),
  class: "chart",
  cell: (row) => track(scale, marks(row)),
});

/** One of five shades for a share. Any share above 0 gets at least the first. */
const shade = (share) => `shade-${Math.ceil(share * 5)}`;
