// Elements and controls. Text only ever enters the page as a text node or an attribute's value.

const data = Object.fromEntries(
  Object.entries(JSON.parse(document.getElementById("data").textContent)).map(([name, { columns, rows }]) => [
    name,
    rows.map((values) => {
      const row = {};
      columns.forEach((column, at) => (row[column] = values[at]));
      return row;
    }),
  ]),
);

const byId = (id) => document.getElementById(id);
const distinct = (values) => [...new Set(values)];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const isShown = (value) => value != null && value !== false;

function groupBy(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const key = keyOf(row);
    if (groups.has(key)) groups.get(key).push(row);
    else groups.set(key, [row]);
  }
  return groups;
}

function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(isShown));
  return node;
}

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (isShown(value)) node.setAttribute(name, value);
  }
  return fill(node, children);
}

const el = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const button = (text, click, attributes = {}) => el("button", { type: "button", click, ...attributes }, text);
const tag = (text, tone = "") => el("span", { class: `tag ${tone}` }, text);
const controls = (...children) => el("div", { class: "controls" }, children);
const aside = (...children) => el("p", { class: "aside" }, children);
const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? el("code", {}, part) : part));
const lacking = (text, command) =>
  el("p", { class: "lacking" }, `${text} Run `, el("code", {}, command), ".");
const verdictTag = (passed, undecided) =>
  passed == null ? tag(undecided) : passed ? tag("✓ passed", "good") : tag("✕ failed", "bad");

/** A labelled drop-down over `[value, text]` pairs. Values may be of any type. */
function choice(label, options, change) {
  const select = el("select", { change, "aria-label": label });
  const control = {
    node: el("label", {}, el("span", {}, label), select),
    get value() {
      return options[select.selectedIndex]?.[0];
    },
    set value(value) {
      select.selectedIndex = Math.max(
        options.findIndex(([own]) => own === value),
        0,
      );
    },
    offer(others) {
      const kept = control.value;
      options = others;
      fill(
        select,
        options.map(([, text]) => el("option", {}, text)),
      );
      control.value = kept;
    },
  };
  control.offer(options);
  return control;
}

/** Columns are `{ title, cell(row), class }`. The first one heads its row; `title` may be an element. */
function table(label, columns, rows, rowClass = () => null) {
  const head = columns.map((column) => el("th", { scope: "col", class: column.class }, column.title));
  const cell = (row, column, at) =>
    el(
      at ? "td" : "th",
      { scope: !at && "row", class: column.class, "data-label": column.class === "figure" && column.title },
      column.cell(row),
    );
  const body = rows.map((row) =>
    el(
      "tr",
      { class: rowClass(row) },
      columns.map((c, at) => cell(row, c, at)),
    ),
  );
  return el(
    "table",
    { class: "rows", "aria-label": label },
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, body),
  );
}

const figureColumn = (title, cell) => ({ title, cell, class: "figure" });

/** Draws one page of `rows` at a time, so that a long list costs no more than a short one. */
function paged(rows, size, draw) {
  if (rows.length <= size) return draw(rows);
  const [body, place] = [el("div", { class: "page" }), el("span", { role: "status" })];
  const back = button("← Previous", () => turn(-size));
  const forward = button("Next →", () => turn(size));
  let start = 0;
  function turn(step) {
    if (start + step < 0 || start + step >= rows.length) return;
    start += step;
    fill(body, draw(rows.slice(start, start + size)));
    place.textContent = `${count(start + 1)}–${count(Math.min(start + size, rows.length))} of ${count(rows.length)}`;
    // A button that was truly disabled would drop the keyboard's focus.
    back.setAttribute("aria-disabled", start === 0);
    forward.setAttribute("aria-disabled", start + size >= rows.length);
    if (step && body.getBoundingClientRect().top < 0) body.scrollIntoView();
  }
  turn(0);
  return [body, el("div", { class: "pager" }, back, place, forward)];
}
