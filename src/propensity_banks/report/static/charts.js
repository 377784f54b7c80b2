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
const LEVEL_SCALE = { from: -3.5, to: 3.5, ticks: LEVELS, label: (at) => signed(at), zero: 0 };

const SERIES = ["circle", "square", "diamond", "up", "down", "plus"].map((shape, at) => ({
  shape,
  class: `series-${at}`,
}));

/** Where a value lies, from 0 to 1. A scale with `stretch` is not even. */
function along({ from, to, stretch = (value) => value }, value) {
  return Math.min(Math.max((stretch(value) - stretch(from)) / (stretch(to) - stretch(from)), 0), 1);
}

const position = (scale, value) => `${100 * along(scale, value)}%`;

/** An open end of an interval runs to the end of the scale. */
const ends = (row) => [row.ci_lower ?? -Infinity, row.ci_upper ?? Infinity];
const line = (x1, y1, x2, y2, name) => svg("line", { x1, y1, x2, y2, class: name });

const mark = (style, x, y = "50%") =>
  svg("svg", { x, y, class: `mark ${style.class}` }, svg("path", { d: SHAPES[style.shape] }));

const swatch = (style) => svg("svg", { class: "swatch", "aria-hidden": true }, mark(style, "50%"));

const legend = (entries) => el("ul", { class: "legend" }, entries.map((entry) => el("li", {}, entry)));

/** A drawing between its title and its caption. */
function figurePanel(title, subtitle, drawing, ...caption) {
  const head = el("h4", {}, title, el("small", {}, subtitle));
  return el("figure", { class: "panel" }, head, drawing, el("figcaption", {}, caption));
}

const span = (scale, from, to, name, y = "50%") =>
  line(position(scale, from), y, position(scale, to), y, name);

/** One row of a chart. The figures stand beside it as text, so a screen reader can skip it. */
function track(scale, ...marks) {
  const rules = scale.ticks.map((at) => {
    const x = position(scale, at);
    return line(x, 0, x, "100%", at === scale.zero ? "rule zero" : "rule");
  });
  return svg("svg", { class: "track", "aria-hidden": true }, rules, marks);
}

const point = (scale, value, style, y) => value != null && mark(style, position(scale, value), y);

function estimate(scale, value, lower, upper, style = OBSERVED, y = "50%") {
  const bar = lower != null && span(scale, lower, upper, `interval ${style.class}`, y);
  return [bar, point(scale, value, style, y)];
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
const shadeLegend = () =>
  legend([1, 2, 3, 4, 5].map((step) => [el("i", { class: `block shade-${step}` }), `to ${step * 20}%`]));
