// The search box. Its data is a script that weave writes, loaded when the box is first used.

/**
 * @typedef {object} Retail A function or constant of the binary.
 * @property {string} name
 * @property {string} url
 * @property {string[]} addresses one for each build, or "" where it is not known
 * @property {number} size
 * @property {number[]} lines its first and last line in the decompile, or zeros
 * @property {[string, number, string, string][]} branches address, line, URL and text of each
 *
 * @typedef {object} Lookup
 * @property {string[]} builds
 * @property {string} base the address at which the binary is loaded, or ""
 * @property {Retail[]} retail
 * @property {[string, string, string, string][]} names kind, name, detail and URL
 * @property {[string, string, string, string][]} sections page, heading, text and URL
 *
 * @typedef {object} Hit
 * @property {number} rank lower is better
 * @property {string} kind
 * @property {string} name
 * @property {string} detail
 * @property {string} url
 */
(function () {
  "use strict";

  const MOST_HITS = 40;
  const root = document.documentElement.dataset.root || "";
  const box = /** @type {HTMLInputElement} */ (document.getElementById("lookup-box"));
  const list = /** @type {HTMLElement} */ (document.getElementById("lookup-results"));
  /** @type {Promise<Lookup> | null} */
  let loading = null;

  /** @returns {Promise<Lookup>} */
  function load() {
    loading = loading || new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = `${root}lookup-data.js`;
      script.onload = () => resolve(/** @type {any} */ (window).plumblineLookup);
      document.head.append(script);
    });
    return loading;
  }

  /**
   * Reads an address as debuggers and disassemblers print it: `0x0050D1B9`, `50d1b9`, `0050D1B9h`,
   * `@0x50d1b9`, `sub_50D1B9`, `.text:0050D1B9`, or `module+0x10d1b9` from the binary's base.
   * @param {string} query
   * @param {string} base
   * @returns {bigint | null}
   */
  function addressIn(query, base) {
    const parts = /^([\w.]+\s*\+\s*|[\w.]+[:_]|[@$])?(?:0x)?([0-9a-f]{3,16})h?(?:\s+l\d+)?$/.exec(query.replace(/`/g, ""));
    if (!parts) return null;
    return BigInt(`0x${parts[2]}`) + BigInt((parts[1] || "").includes("+") ? base : 0);
  }

  /**
   * @template Item
   * @param {Item[]} items
   * @param {(item: Item) => number} distance
   * @returns {Item | undefined}
   */
  function nearest(items, distance) {
    return items.slice().sort((a, b) => Math.abs(distance(a)) - Math.abs(distance(b)))[0];
  }

  /**
   * Finds the branch nearest to an offset. One that cites only the function's entry has no address
   * of its own, and is placed by how far through the function's lines it stands.
   * @param {Retail} retail
   * @param {number} offset
   * @param {Hit} entry the hit for the function itself
   * @returns {Hit[]} that hit, now marking the branch's decision, and one for the branch
   */
  function withNearestBranch(retail, offset, entry) {
    const [first, last] = retail.lines;
    /** @type {(branch: Retail["branches"][0]) => number} */
    const cited = (branch) => Number(BigInt(branch[0]) - BigInt(retail.addresses[0]));
    const branch = nearest(retail.branches, (b) =>
      (cited(b) || retail.size * (b[1] - first) / Math.max(1, last - first)) - offset);
    if (!branch) return [entry];
    const how = cited(branch) === offset ? "cites this instruction" :
      cited(branch) ? `nearest cited branch, at ${branch[0]}` : "nearest cited branch, estimated from its line";
    const detail = `${retail.name}${branch[1] ? ` L${branch[1]}` : ""}: ${how}`;
    return [{ ...entry, url: entry.url.replace("#", `?line=${branch[1]}#`) },
      { rank: entry.rank, kind: "branch", name: branch[3], detail, url: branch[2] }];
  }

  /**
   * @param {Lookup} data
   * @param {string} query
   * @returns {Hit[]}
   */
  function byAddress(data, query) {
    const address = addressIn(query, data.base);
    if (address === null) return [];
    return data.retail.flatMap((retail) => retail.addresses.flatMap((entry, build) => {
      const offset = entry ? Number(address - BigInt(entry)) : -1;
      if (offset < 0 || offset >= Math.max(1, retail.size)) return [];
      const exact = offset === 0 || (build === 0 && retail.branches.some((b) => BigInt(b[0]) === address));
      const rank = (exact ? 0 : 0.4) + Math.min(build, 1) / 10;
      const place = offset === 0 ? entry : `${entry} + 0x${offset.toString(16)}`;
      const detail = data.builds[build] ? `${place} in build ${data.builds[build]}` : place;
      const hit = { rank, kind: "retail", name: retail.name, detail, url: retail.url };
      return offset === 0 ? [hit] : withNearestBranch(retail, offset, hit);
    }));
  }

  /**
   * @param {Lookup} data
   * @param {string} query
   * @returns {Hit[]}
   */
  function byLine(data, query) {
    const parts = /^(?:l|line |[\w.]+\.c:|@?0x[0-9a-f]+\s+l)?(\d+)$/.exec(query);
    const line = parts ? Number(parts[1]) : 0;
    return data.retail.filter(({ lines }) => line > 0 && lines[0] <= line && line <= lines[1]).flatMap((retail) => {
      const branch = nearest(retail.branches, (b) => b[1] - line);
      const hits = [{ rank: 0.3, kind: "retail", name: retail.name, detail: `decompile lines ${retail.lines.join("–")}`, url: retail.url }];
      if (branch) {
        const exact = branch[1] === line;
        const detail = `${retail.name} L${branch[1]}: ${exact ? "cites this line" : "nearest cited branch"}`;
        hits.push({ rank: exact ? -1 : 0.3, kind: "branch", name: branch[3], detail, url: branch[2] });
      }
      return hits;
    });
  }

  /**
   * @param {Lookup} data
   * @param {string} query
   * @param {string[]} words
   * @returns {Hit[]}
   */
  function byName(data, query, words) {
    const retail = data.retail.map((r) => ["retail", r.name, r.addresses[0], r.url]);
    return retail.concat(data.names).flatMap(([kind, name, detail, url]) => {
      const lower = name.toLowerCase();
      const searched = kind === "row" ? `${lower} ${detail.toLowerCase()}` : lower;
      if (!words.every((word) => searched.includes(word))) return [];
      const closeness = lower === query ? 1 : lower.endsWith(`::${query}`) ? 2 : kind === "page" ? 3 : lower.startsWith(query) ? 4 : 5;
      return [{ rank: closeness + name.length / 1000, kind, name, detail, url }];
    });
  }

  /**
   * @param {Lookup} data
   * @param {string} query
   * @param {string[]} words
   * @returns {Hit[]}
   */
  function byWords(data, query, words) {
    return data.sections.flatMap(([page, heading, text, url]) => {
      const lower = `${heading} ${text}`.toLowerCase();
      if (!words.every((word) => lower.includes(word))) return [];
      const times = lower.split(query).length - 1;
      const start = Math.max(0, text.toLowerCase().indexOf(times > 0 ? query : words[0]) - 50);
      const from = start === 0 ? 0 : text.indexOf(" ", start) + 1;
      const detail = `${from > 0 ? "…" : ""}${text.slice(from, from + 150)}…`;
      const rank = heading.toLowerCase().includes(query) ? 3.5 : 6 + 1 / (1 + times);
      return [{ rank, kind: "text", name: heading ? `${page} › ${heading}` : page, detail, url }];
    });
  }

  /**
   * @param {string} tag
   * @param {string} text
   * @param {string} [word] marked where it first occurs
   * @returns {HTMLElement}
   */
  function marked(tag, text, word) {
    const made = document.createElement(tag);
    const at = word ? text.toLowerCase().indexOf(word) : -1;
    if (!word || at < 0) made.append(text);
    else made.append(text.slice(0, at), marked("mark", text.slice(at, at + word.length)), text.slice(at + word.length));
    return made;
  }

  /**
   * @param {number} chosen counted round the list
   * @returns {void}
   */
  function select(chosen) {
    const options = Array.from(list.querySelectorAll("a"));
    const option = options[(chosen + options.length) % options.length];
    options.forEach((other) => other.setAttribute("aria-selected", String(other === option)));
    box.setAttribute("aria-activedescendant", option ? option.id : "");
    if (option) option.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {boolean} open
   * @returns {void}
   */
  function setOpen(open) {
    list.hidden = !open;
    box.setAttribute("aria-expanded", String(open));
  }

  /** @returns {Promise<void>} */
  async function search() {
    const data = await load();
    const query = box.value.trim().toLowerCase();
    const words = query.split(/\s+/);
    const hits = query === "" ? [] :
      [...byAddress(data, query), ...byLine(data, query), ...byName(data, query, words), ...byWords(data, query, words)];
    list.replaceChildren(...hits.sort((a, b) => a.rank - b.rank).slice(0, MOST_HITS).map((hit, i) => {
      const option = Object.assign(document.createElement("a"), { href: root + hit.url, id: `lookup-hit-${i}`, tabIndex: -1 });
      option.setAttribute("role", "option");
      option.append(marked("b", hit.name, words[0]), marked("i", hit.kind), marked("span", hit.detail, words[0]));
      return option;
    }));
    if (hits.length === 0) {
      list.append(marked("p", query ? "Nothing here has that word, name, line or address." :
        "Type a word, a C or retail name, a row’s id, a line of the decompile or an address."));
    }
    setOpen(document.activeElement === box);
    select(0);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {Promise<void>}
   */
  async function steer(event) {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      const now = Array.from(list.children).findIndex((option) => option.getAttribute("aria-selected") === "true");
      select(now + (event.key === "ArrowDown" ? 1 : -1));
    } else if (event.key === "Escape") {
      box.blur();
    } else if (event.key === "Enter") {
      await load(); // after any search that is still waiting for the data
      const chosen = list.querySelector("[aria-selected='true']");
      if (chosen instanceof HTMLElement) chosen.click();
    }
  }

  /**
   * Marks, in the entry that a lookup has led to, the decision that holds the nearest branch's line.
   * @returns {void}
   */
  function markDecision() {
    const line = Number(new URLSearchParams(location.search).get("line"));
    const entry = document.getElementById(location.hash.slice(1));
    const rows = entry ? Array.from(entry.querySelectorAll("tr[id]")) : [];
    const row = rows.filter(({ id }) => parseInt(id.slice(1), 10) <= line).pop();
    if (row) row.classList.add("nearest");
  }

  markDecision();
  /** @type {HTMLElement} */ (box.parentElement).hidden = false;
  box.addEventListener("input", search);
  box.addEventListener("focus", search);
  box.addEventListener("keydown", steer);
  box.addEventListener("blur", () => setOpen(false));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => box.blur());
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement && event.target.type !== "range";
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      box.focus();
      box.select();
    }
  });
  box.value = new URLSearchParams(location.search).get("q") || "";
  if (box.value) box.focus();
})();
