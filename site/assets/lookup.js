// The search box. Its data is a script that weave writes, loaded when the box is first used.

/**
 * @typedef {object} Retail A function or constant of the binary.
 * @property {string} name
 * @property {string} url
 * @property {string[]} addresses one for each build, or "" where it is not known
 * @property {number} size
 * @property {number[]} lines its first and last line in the decompile, or zeros
 * @property {[string, number, string, string][]} branches address, line, URL and text of each
 * @property {[number, number, string, string][]} asides first and last line, URL and reason of each
 *
 * @typedef {object} Lookup
 * @property {string[]} builds
 * @property {string} base the address at which the binary is loaded, or ""
 * @property {string[]} apart the parts that are about something other than the subject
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
  const SMALL_WORDS = new Set(("a an and are at be but by can do does for from how i in into is it its my not " +
    "of on or our so that the their this to what when why with").split(" "));
  // Added to the rank of a hit in a part that is apart, which puts it after the subject's own text.
  const APART = 7;
  const root = document.documentElement.dataset.root || "";
  const box = /** @type {HTMLInputElement} */ (document.getElementById("lookup-box"));
  const list = /** @type {HTMLElement} */ (document.getElementById("lookup-results"));
  /** @type {Promise<Lookup> | null} */
  let loading = null;
  /** @type {string[] | null} each section in lower case, which is too much work to do for every letter */
  let lowered = null;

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
   * `sub_50D1B9`, `.text:0050D1B9`, `eip=0050d1b9`, `module!0050d1b9()`, `module!Name+0x20`, or
   * `module+0x10d1b9` from the binary's base; or as it stands in a citation, after its `@`.
   * @param {Lookup} data
   * @param {string} query
   * @returns {bigint | null}
   */
  function addressIn(data, query) {
    const cited = /@(0x[0-9a-f]+)/.exec(query);
    if (cited) return BigInt(cited[1]);
    const bare = query.replace(/`/g, "").replace(/\s+l\d+$/, "");
    const [, from, offset] = /^(.+?)\s*\+\s*(?:0x)?([0-9a-f]{1,16})h?$/.exec(bare) || [];
    if (from) {
      const retail = data.retail.find(({ name }) => name.toLowerCase() === from);
      return BigInt(retail ? retail.addresses[0] : data.base) + BigInt(`0x${offset}`);
    }
    const parts = /^(?:[\w.]+\s*[:_=]\s*|[@$])?(?:0x)?([0-9a-f]{3,16})h?$/.exec(bare);
    return parts ? BigInt(`0x${parts[1]}`) : null;
  }

  /**
   * A frame of a call stack, less its module and what follows its function. Anything else is as typed.
   * @param {string} typed
   * @returns {string}
   */
  function queryIn(typed) {
    const query = typed.trim().toLowerCase();
    const frame = /(?:^|\s)[\w.]+!([^\s(]+)(?:\([^)]*\))?(\s*\+\s*0x[0-9a-f]+)?/.exec(query);
    return frame ? frame[1] + (frame[2] || "") : query;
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
   * @returns {Hit[]} that hit, now marking the branch in its entry, and one for the branch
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
    return [{ ...entry, url: entry.url.replace("#", `?line=${branch[1]}&branch=${encodeURIComponent(branch[2].split("#")[1])}#`) },
      { rank: entry.rank, kind: "branch", name: branch[3], detail, url: branch[2] }];
  }

  /**
   * @param {Lookup} data
   * @param {string} query
   * @returns {Hit[]}
   */
  function byAddress(data, query) {
    const address = addressIn(data, query);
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
    const parts = /^(?:l|line |[\w.]+\.c:|.*0x[0-9a-f]+\s+l)?(\d+)(?:[\s,]+l\d+)*(?:\s*\*\/)?$/.exec(query);
    const line = parts ? Number(parts[1]) : 0;
    return data.retail.filter(({ lines }) => line > 0 && lines[0] <= line && line <= lines[1]).flatMap((retail) => {
      const branch = nearest(retail.branches, (b) => b[1] - line);
      const exact = branch?.[1] === line;
      const aside = nearest(retail.asides.filter(([first, last]) => first <= line && line <= last), (a) => a[1] - a[0]);
      const hits = [{ rank: 0.3, kind: "retail", name: retail.name, detail: `decompile lines ${retail.lines.join("–")}`, url: retail.url }];
      if (aside && !exact) {
        hits.push({ rank: -1, kind: "set aside", name: `${retail.name} L${line} is set aside`, detail: aside[3], url: aside[2] });
      }
      if (branch) {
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
    /** @type {(text: string) => string} */
    const squashed = (text) => text.replace(/[\s_-]/g, "");
    const retail = data.retail.map((r) => ["retail", r.name, r.addresses[0], r.url]);
    return retail.concat(data.names).flatMap(([kind, name, detail, url]) => {
      const lower = name.toLowerCase();
      if (kind === "row" && squashed(lower) === squashed(query)) return [{ rank: 0, kind, name, detail, url }];
      const searched = kind === "row" ? `${lower} ${detail.toLowerCase()}` : lower;
      if (!words.every((word) => searched.includes(word))) return [];
      const closeness = lower === query ? 1 : lower.endsWith(`::${query}`) ? 2 : kind === "page" ? 3 : lower.startsWith(query) ? 4 : 5;
      return [{ rank: closeness + name.length / 1000, kind, name, detail, url }];
    });
  }

  /**
   * The words of a query that carry its meaning, without their endings, so that a player's complaint
   * ("my player sticks to steep hillsides") finds prose that puts it otherwise.
   * @param {string} query
   * @returns {string[]}
   */
  function stemsIn(query) {
    const words = query.split(/\s+/).map((word) => word.replace(/^["“']|[?.,!"”']+$/g, "")).filter(Boolean);
    const telling = words.filter((word) => !SMALL_WORDS.has(word));
    return (telling.length > 0 ? telling : words).map((word) => word.replace(/^([a-z]{4,}?)(?:ing|ed|es|e|s)$/, "$1"));
  }

  /**
   * A stem weighs more the fewer sections have it. A section must have two thirds of the query's weight;
   * it ranks by that share, and then by how much it dwells on the words.
   * @param {Lookup} data
   * @param {string} query
   * @param {string[]} stems
   * @returns {Hit[]}
   */
  function byWords(data, query, stems) {
    const texts = lowered || data.sections.map(([page, heading, text]) => `${page} ${heading} ${text}`.toLowerCase());
    lowered = texts;
    const weights = stems.map((stem) => Math.log(1 + texts.length / (1 + texts.filter((text) => text.includes(stem)).length)));
    /** @type {(text: string) => number} */
    const shareIn = (text) => weights.filter((_, i) => text.includes(stems[i])).reduce((a, b) => a + b, 0) /
      weights.reduce((a, b) => a + b, 0);
    return data.sections.flatMap(([page, heading, text, url], i) => {
      const share = shareIn(texts[i]);
      if (!(share >= 2 / 3)) return [];
      const times = texts[i].split(query).length - 1;
      const first = [query, ...stems].map((word) => text.toLowerCase().indexOf(word)).find((at) => at >= 0) || 0;
      const from = first <= 50 ? 0 : text.indexOf(" ", first - 50) + 1;
      const detail = `${from > 0 ? "…" : ""}${text.slice(from, from + 150)}…`;
      const titled = shareIn(`${page} ${heading}`.toLowerCase());
      const rank = shareIn(heading.toLowerCase()) === 1 ? 3.5 : 6 + 1 / (1 + times) + 3 * (1 - share) - titled / 2;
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
    if (!option) return;
    // Only the list may move, and scrollIntoView would move the page too.
    const lowest = option.offsetTop + option.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(option.offsetTop, Math.max(list.scrollTop, lowest));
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
    const query = queryIn(box.value);
    const words = query.split(/\s+/);
    const stems = stemsIn(query);
    const hits = query === "" ? [] :
      [...byAddress(data, query), ...byLine(data, query), ...byName(data, query, words), ...byWords(data, query, stems)];
    for (const hit of hits) hit.rank += data.apart.includes(hit.url.split("/")[0]) ? APART : 0;
    list.replaceChildren(...hits.sort((a, b) => a.rank - b.rank).slice(0, MOST_HITS).map((hit, i) => {
      const option = Object.assign(document.createElement("a"), { href: root + hit.url, id: `lookup-hit-${i}`, tabIndex: -1 });
      option.setAttribute("role", "option");
      option.append(marked("b", hit.name, stems[0]), marked("i", hit.kind), marked("span", hit.detail, stems[0]));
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
   * Marks, in the entry that a lookup has led to, the branch that it named, and brings that into view.
   * Of several decisions that cite the branch, it is the last to start at or before the line.
   * @returns {void}
   */
  function markDecision() {
    const asked = new URLSearchParams(location.search);
    const entry = document.getElementById(location.hash.slice(1));
    const rows = Array.from(entry?.querySelectorAll("tr[id]") || []).filter((row) => !asked.has("branch") ||
      Array.from(row.querySelectorAll("a")).some(({ hash }) => decodeURIComponent(hash) === `#${asked.get("branch")}`));
    const row = rows.filter(({ id }) => parseInt(id.slice(1), 10) <= Number(asked.get("line"))).pop();
    document.querySelector(".nearest")?.classList.remove("nearest");
    row?.classList.add("nearest");
    if (row && !history.state?.shown) {
      history.replaceState({ ...history.state, shown: true }, "");
      setTimeout(() => row.scrollIntoView({ block: "center" }));
    }
  }

  addEventListener("load", markDecision);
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
      box.focus({ preventScroll: true });
      box.select();
    }
  });
  box.value = new URLSearchParams(location.search).get("q") || "";
  if (box.value) box.focus();
})();
