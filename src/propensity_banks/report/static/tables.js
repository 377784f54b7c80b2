// Tables, their pages and the rows that open.

/** More rows than this would be a book, so paper takes the first of them and says so. */
const MOST_PRINTED = 500;

const tableRow = (...cells) => el("tr", {}, cells);
const rowHead = (...children) => el("th", { scope: "row" }, children);
const columnHead = (text, attributes) => el("th", { scope: "col", ...attributes }, text);
const figureColumn = (title, cell) => ({ title, cell, class: "figure" });
const noteColumn = (title, cell) => ({ title, cell, class: "note" });

/**
 * Columns are `{ title, cell(row), class }`, and the first one heads its row.
 * `detail(row)` gives what stands under a row that is open.
 */
function table(label, wanted, rows, { rowClass, detail } = {}) {
  const columns = wanted.filter(Boolean);
  const head = columns.map((column) => columnHead(column.title, { class: column.class }));
  const cell = (row, column, at) =>
    el(
      at ? "td" : "th",
      { scope: !at && "row", class: column.class, "data-label": column.class === "figure" && column.title },
      column.cell(row),
    );
  const body = rows.map((row) => {
    const [cells, under] = [columns.map((column, at) => cell(row, column, at)), detail?.(row)];
    return [
      el("tr", { class: under ? "opened" : rowClass?.(row) }, cells),
      under && el("tr", { class: "detail" }, el("td", { colspan: columns.length }, under)),
    ];
  });
  const parts = [el("thead", {}, tableRow(head)), el("tbody", {}, body)];
  return el("table", { class: "rows", "aria-label": label }, parts);
}

/** A table in a panel of its own, `size` rows at a time. Without rows there is none. */
function tablePanel(id, label, columns, rows, size, style = "") {
  const pages = () => paged(`${id}-page`, rows, size, (some) => table(label, columns, some));
  return rows.length > 0 && el("div", { class: `panel ${style}`, id }, pages());
}

/** A table of shaded cells, from the rows of its head and its body. */
const heatTable = (style, head, body) =>
  el("table", { class: `heat ${style}` }, el("thead", {}, head), el("tbody", {}, body));

/** Opens the row `name`, or closes it. `closed` is what the address then holds. */
function opener(text, key, name, isOpen, { closed = "", keep } = {}) {
  const attributes = { class: "opener", "aria-expanded": String(isOpen), "data-focus": `${key}=${name}` };
  return link(text, { ...keep, [key]: isOpen ? closed : name }, view, attributes);
}

/** A closed section. The address names those that are open. */
function folded(name, summary, content, attributes = {}) {
  const names = () => state.get("open")?.split("~") ?? [];
  const click = (event) => {
    event.preventDefault();
    const open = names().includes(name) ? names().filter((own) => own !== name) : [...names(), name];
    go(address({ open: open.join("~") }));
  };
  const open = printing || names().includes(name);
  const head = el("summary", { click, "data-focus": `open=${name}` }, summary);
  return el("details", { open, ...attributes }, head, open && content());
}

/** Draws one page of `rows` at a time, so that a long list costs no more than a short one. */
function paged(key, rows, size, drawRows, { page = Number.parseInt(state.get(key)) || 1, resets } = {}) {
  if (printing) size = Math.max(size, MOST_PRINTED);
  if (rows.length <= size) return drawRows(rows);
  const last = Math.ceil(rows.length / size);
  const at = printing ? 1 : Math.min(Math.max(page, 1), last);
  const [start, end] = [(at - 1) * size, Math.min(at * size, rows.length)];
  // A button that was truly disabled would drop the keyboard's focus.
  const turn = (text, to) => {
    const off = to < 1 || to > last;
    const click = () => off || go(address({ ...resets, [key]: to }));
    return button(text, click, { "aria-disabled": String(off), "data-focus": key + text });
  };
  const place = `${count(start + 1)}–${count(end)} of ${count(rows.length)}`;
  const pager = () =>
    el("div", { class: "pager" }, turn("← Previous", at - 1), place, turn("Next →", at + 1));
  return [pager(), drawRows(rows.slice(start, end)), pager()];
}

/** How the bank's data was made. It limits every figure, so it stands beside them. */
function provenance() {
  return data.provenance.map(({ source, statement }) => {
    const [first, ...rest] = statement.split(/\n+/);
    const more = () => rest.map((text) => el("p", {}, text));
    return el(
      "div",
      {},
      first,
      rest.length > 0 && folded(`made-${source}`, `How it was made (${source})`, more),
    );
  });
}

function draftTag(construct) {
  const model = data.rubrics.find((row) => row.construct === construct)?.drafted_by;
  return model ? tag(`rubric is a model's draft (${model})`, "warn") : null;
}
