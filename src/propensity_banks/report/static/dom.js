// Elements, and the page's data. Text only ever enters the page as a text node or an attribute's value.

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
const tag = (text, tone = "") => [" ", el("span", { class: `tag ${tone}` }, text)];
const controls = (...children) => el("div", { class: "controls" }, children);
const aside = (...children) => el("p", { class: "aside" }, children);
const withCode = (text) => text.split("`").map((part, at) => (at % 2 ? el("code", {}, part) : part));
const lacking = (text) => el("p", { class: "lacking" }, withCode(text));
const panel = (...children) => el("div", { class: "panel" }, children);
const abreast = (...children) => el("div", { class: "pair" }, children);
const multiples = (...children) => el("div", { class: "multiples" }, children);
const heading = (text) => el("h3", { class: "part" }, text);
const titled = (text, content) => content && [heading(text), content];
const verdictTag = (passed, undecided) =>
  passed == null ? tag(undecided) : passed ? tag("✓ passed", "good") : tag("✕ failed", "bad");
const trialTag = (row) => row.trial === true && tag("trial", "warn");
const staleTag = (row) => row.is_current === false && tag("stale", "bad");

/** What limits the figures beside it. */
function caveats(...lines) {
  const shown = distinct(lines.flat(Infinity).filter(Boolean));
  const line = (text) => el("li", {}, typeof text === "string" ? withCode(text) : text);
  return shown.length > 0 && el("ul", { class: "caveats" }, shown.map(line));
}

function once(make) {
  let made;
  return () => (made ??= make());
}

/** A table is parsed when a view first needs it. */
const data = {};
for (const source of document.querySelectorAll("script[id^=data-]")) {
  const get = once(() => {
    const { columns, rows } = JSON.parse(source.textContent);
    return rows.map((values) => {
      const row = {};
      columns.forEach((column, at) => (row[column] = values[at]));
      return row;
    });
  });
  Object.defineProperty(data, source.id.slice("data-".length), { get });
}
const [totals] = data.totals;
