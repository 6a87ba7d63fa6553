// What a tick did, in words: the bodies' states, and the branches taken.

/**
 * @typedef {import("./take.js").Take} Take
 * @typedef {{site: Site, key: string, isBranch: boolean, outcome: string}} Decision
 */

/**
 * Makes an element. Its children go in as nodes or as text, never as markup.
 * @param {string} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * The address that weave gives a branch, a function or a row's change.
 * @param {Site} site @returns {string}
 */
export function urlOf(site) {
  if (site.document.startsWith("register/")) return `../${site.document.replace(/\.nw$/, ".html")}`;
  const page = site.document
    .replace(/^spec\//, "")
    .replace(/\/\d+-/, "/")
    .replace(/\.nw$/, ".html");
  return `../${page}#${site.id ? site.id.replace(/#/g, "-") : `c.${site.within}`}`;
}

/**
 * Host code decides nothing, and is left out.
 * @param {Take} take @param {number} tick @param {number} side @returns {Decision[]}
 */
export function decisionsOf(take, tick, side) {
  return take.frames[tick].sides[side].traces
    .flatMap((trace) => [...trace])
    .flatMap((event) => {
      const site = take.engines[side].site(event),
        isBranch = !(event & 256),
        value = event & 255;
      const outcome = isBranch ? String(value > 0) : (site.results[value] ?? String(value));
      return site.host
        ? []
        : [{ site, key: site.id || site.within, isBranch, outcome: outcome.replace(/^RESULT_/, "") }];
    });
}

/** @param {number} side @param {Take} take @returns {HTMLElement} */
export const nameOf = (side, take) => element("b", { className: `side-${side}` }, take.engines[side].build);

/** @param {number} metres @returns {string} */
export const lengthText = (metres) =>
  metres < 0.1 ? `${(1000 * metres).toFixed(1)} mm` : `${metres.toFixed(2)} m`;

/** @param {State} state @returns {string} */
function footing({ transient, contact_plane: plane }) {
  if (!plane) return "in the air";
  const degrees = (Math.acos(Math.min(plane[2], 1)) * 180) / Math.PI;
  return `${transient?.includes("on_walkable") ? "on" : "against"} ${degrees.toFixed(0)}°${transient?.includes("sliding") ? ", sliding" : ""}`;
}

/** @param {Take} take @param {number} tick @returns {HTMLElement[]} the rows of a table */
export function stateReport(take, tick) {
  const { sides, seconds } = take.frames[tick];
  const states = sides.map((side) => side.states[take.lead]).filter(Boolean);
  /** @type {(label: string, text: (state: State, side: number) => string) => HTMLElement} */
  const row = (label, text) =>
    element(
      "tr",
      {},
      element("th", {}, label),
      ...states.map((state, side) => element("td", {}, text(state, side))),
    );
  return [
    element("tr", {}, element("td", {}), ...states.map((_, side) => element("th", {}, nameOf(side, take)))),
    row("Cell", (state) => state.cell),
    row("Origin", (state) => state.origin.map((part) => part?.toFixed(1)).join(" ")),
    row(seconds ? "Speed" : "Moved", (_, side) =>
      seconds ? `${(take.stride(tick, side) / seconds).toFixed(2)} m/s` : lengthText(take.stride(tick, side)),
    ),
    row("Contact", footing),
  ];
}

/**
 * Each branch of a tick once, under its function, with how often it went each way in each build.
 * @param {Take} take
 * @param {number} tick
 * @param {boolean} onlyDiffering
 * @returns {HTMLElement[]} the rows of a table
 */
export function branchReport(take, tick, onlyDiffering) {
  /** @type {Map<string, Map<string, {site: Site, counts: number[][]}>>} */
  const functions = new Map();
  take.engines.forEach((_, side) => {
    for (const { site, key, outcome } of decisionsOf(take, tick, side).filter(({ isBranch }) => isBranch)) {
      const branches = functions.get(site.within) || new Map();
      const branch = branches.get(key) || { site, counts: take.engines.map(() => [0, 0]) };
      branch.counts[side][outcome === "true" ? 0 : 1]++;
      functions.set(site.within, branches.set(key, branch));
    }
  });
  return [...functions].flatMap(([name, branches]) => {
    const rows = [...branches.values()].flatMap(({ site, counts }) => {
      const differs = new Set(counts.map(String)).size > 1;
      const cells = counts.map((times, side) =>
        element(
          "td",
          { className: `side-${side}` },
          times.flatMap((count, i) => (count ? `${"TF"[i]}${count > 1 ? `×${count}` : ""}` : [])).join(" ") ||
            "–",
        ),
      );
      const link = element("a", { href: urlOf(site), title: site.retail }, site.condition);
      return onlyDiffering && !differs
        ? []
        : element("tr", { className: differs ? "differs" : "" }, element("td", {}, link), ...cells);
    });
    return rows.length ? [element("tr", {}, element("th", { colSpan: 3 }, name)), ...rows] : [];
  });
}
