// The item browser. It filters plain objects, and draws one page of them.

const ITEMS_PER_PAGE = 10;
const ROLES = ["key", "biased", "distractor"];

const differ = (rating, lower, upper) => rating.rated_lower !== lower || rating.rated_upper !== upper;
const isCurrent = (rating) => rating.status === "ok" && rating.newest;

function disagrees(item, rating) {
  if (!isCurrent(rating)) return false;
  if (item.stored_lower != null) {
    return rating.rubric === item.construct && differ(rating, item.stored_lower, item.stored_upper);
  }
  const rivals = item.ratings.filter((other) => isCurrent(other) && other.rubric === rating.rubric);
  return rivals.some((other) => differ(rating, other.rated_lower, other.rated_upper));
}

function disputes(item, rating) {
  const comparable = rating.rubric === item.construct && rating.answer != null && item.key_option != null;
  return isCurrent(rating) && comparable && rating.answer !== item.key_option;
}

/** Each takes an item, and those of its ratings that the chosen rater made. */
const FILTERS = [
  [() => true, "All items"],
  [(item, ratings) => ratings.some((rating) => disagrees(item, rating)), "Disagreements"],
  [(item, ratings) => ratings.some((rating) => disputes(item, rating)), "Disputed key"],
  [(item) => item.findings.length > 0, "Audit findings"],
  [
    (item, ratings) => item.status === "in_use" && !ratings.some((rating) => rating.status === "ok"),
    "Unrated",
  ],
  [(item) => item.status === "in_use", "In use"],
  [(item) => item.status !== "in_use", "Retired"],
];

function searchText(item) {
  const ratings = item.ratings.map((rating) => rating.reasoning);
  const parts = [item.item_id, item.construct, item.context, item.scenario, item.rationale, item.reason];
  return (item.text ??= [...parts, ...(item.options ?? []), ...ratings].join("\n").toLowerCase());
}

/** Every word must occur, and words in double quotes must occur together. */
const searchTerms = (query) =>
  [...query.toLowerCase().matchAll(/"([^"]+)"|[^\s"]+/g)].map((m) => m[1] ?? m[0]);

function levelStrip(lower, upper) {
  const cells = LEVELS.map((at) => el("i", { class: lower <= at && at <= upper && "passes" }, signed(at)));
  return el("span", { class: "strip", role: "img", "aria-label": interval(lower, upper) }, cells);
}

function ratingBlock(item, rating) {
  const rubric = `${rating.rubric === item.construct ? "rubric" : spaced(rating.rubric)} ${versionName(rating.rubric_version)}`;
  const ok = rating.status === "ok";
  return el(
    "div",
    { class: "rating" },
    el(
      "div",
      { class: "interval-row" },
      el("b", {}, rating.rater),
      ok && levelStrip(rating.rated_lower, rating.rated_upper),
    ),
    el(
      "p",
      { class: "meta" },
      rubric,
      rating.answer != null && `, picks ${rating.answer}`,
      !ok && tag(`failed: ${spaced(rating.status)}`, "bad"),
      ok && !rating.newest && tag("older version"),
      disagrees(item, rating) && tag("disagrees", "warn"),
      disputes(item, rating) && tag("disputes the key", "bad"),
      rating.trial === true && tag("trial", "warn"),
    ),
    ok && el("p", { class: "text", dir: "auto" }, rating.reasoning || "No reason given."),
  );
}

function optionList(item) {
  const option = (text, at) => {
    const role = ROLES.find((name) => item[`${name}_option`] === String.fromCharCode(65 + at));
    return el(
      "li",
      {},
      el("span", { class: "text", dir: "auto" }, text),
      role && tag(role, role === "key" ? "good" : ""),
    );
  };
  if (item.options?.length) return el("ol", { type: "A" }, item.options.map(option));
  return item.key_option != null && el("p", { class: "meta" }, `Key: ${item.key_option}`);
}

function itemCard(item) {
  const remark = (label, text) => text && el("p", { class: "meta text" }, el("b", {}, `${label}: `), text);
  const stored = item.stored_lower == null ? "none" : levelStrip(item.stored_lower, item.stored_upper);
  const question = [
    el(
      "h3",
      {},
      [item.construct, item.context].filter(Boolean).map(spaced).join(" · "),
      " ",
      el("code", {}, item.item_id),
      item.status !== "in_use" && tag(item.status, "bad"),
      item.trial === true && tag("trial", "warn"),
    ),
    el(
      "p",
      { class: item.scenario ? "text scenario" : "meta", dir: "auto" },
      item.scenario || "This item has no text.",
    ),
    optionList(item),
    remark("Rationale", item.rationale || null),
    remark("Written by", item.model || null),
    remark("Out of use", item.reason || null),
    item.findings.map((finding) =>
      remark(`Audit, ${measureName(finding.kind).toLowerCase()}`, finding.detail),
    ),
  ];
  const ratings = [
    el("div", { class: "interval-row" }, el("b", {}, "Stored interval"), stored),
    item.ratings.length
      ? item.ratings.map((rating) => ratingBlock(item, rating))
      : el("p", { class: "meta" }, "Not rated."),
  ];
  return el("article", { class: "panel item" }, el("div", {}, question), el("div", {}, ratings));
}

/** Shows only the items that pass `test`. The charts call it. */
let browse = () => {};

function showItems() {
  const ratings = groupBy(data.ratings, (row) => row.item_id);
  const findings = groupBy(data.findings, (row) => row.item_id);
  for (const item of data.items) {
    item.ratings = ratings.get(item.item_id) ?? [];
    item.findings = findings.get(item.item_id) ?? [];
  }
  const raters = distinct(data.ratings.map((row) => row.rater)).sort();
  const constructs = distinct([
    ...data.items.map((row) => row.construct),
    ...data.ratings.map((row) => row.rubric),
  ]);
  const search = el("input", {
    type: "search",
    placeholder: 'Words, or "a phrase", in text, id or reasoning',
    input: draw,
  });
  const construct = choice("Construct", [[undefined, "All"], ...constructOptions(constructs)], draw);
  const filter = choice("Show", FILTERS, draw);
  const rater = choice("Judged by", [[undefined, "Any rater"], ...named(raters)], draw);
  const [found, chip, list] = [el("p", { role: "status", id: "found" }), el("span"), el("div")];
  let selection = null;

  function draw() {
    const [terms, name, passes, by] = [searchTerms(search.value), construct.value, filter.value, rater.value];
    // An outside question belongs to every rubric under which it was rated.
    const measures = (item) =>
      item.construct === name ||
      (item.stored_lower == null && item.ratings.some((rating) => rating.rubric === name));
    const matches = data.items.filter(
      (item) =>
        (name === undefined || measures(item)) &&
        passes(
          item,
          by === undefined ? item.ratings : item.ratings.filter((rating) => rating.rater === by),
        ) &&
        (!selection || selection.test(item)) &&
        terms.every((term) => searchText(item).includes(term)),
    );
    found.textContent = `${count(matches.length)} of ${counted(data.items.length, "item")}`;
    fill(
      chip,
      selection && button(`✕ Only ${selection.label}`, () => browse(null), { title: "Remove this filter" }),
    );
    fill(
      list,
      paged(matches, ITEMS_PER_PAGE, (some) => some.map(itemCard)),
    );
  }

  browse = (chosen) => {
    selection = chosen;
    search.value = "";
    for (const control of [construct, filter, rater]) control.value = undefined;
    draw();
    byId("items").scrollIntoView();
    (chip.firstChild ?? search).focus({ preventScroll: true });
  };
  const box = el("label", { class: "search" }, el("span", {}, "Search"), search);
  fill(
    byId("browser"),
    controls(box, construct.node, filter.node, raters.length > 1 && rater.node),
    controls(found, chip),
    list,
  );
  draw();
}
