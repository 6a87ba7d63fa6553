// Sorting and filtering for tables of class `sortable`.
// A cell sorts by its `data-value`, or by its text. A heading with `data-filter` gets a menu of the
// values that its column's cells list in `data-tags`, separated by bars. The filters and the order are
// kept in the page's address, so a table can be linked to as it is, and Back finds it so.
(function () {
  "use strict";

  const collator = new Intl.Collator("en", { numeric: true });

  const asked = new URLSearchParams(location.search);

  /**
   * @param {string} name
   * @param {string} value "" to remove it
   * @returns {void}
   */
  function keepInAddress(name, value) {
    if (value) asked.set(name, value);
    else asked.delete(name);
    history.replaceState(history.state, "", `?${asked}${location.hash}`);
  }

  /**
   * @param {HTMLTableRowElement} row
   * @param {number} column
   * @returns {string[]}
   */
  function tagsOf(row, column) {
    return (row.cells[column].dataset.tags || "").split("|").filter(Boolean);
  }

  /**
   * @param {HTMLTableElement} table
   * @param {HTMLTableCellElement} heading
   * @param {boolean} descending
   * @returns {void}
   */
  function sortBy(table, heading, descending) {
    const numeric = heading.classList.contains("numeric");
    /** @type {(row: HTMLTableRowElement) => string} */
    const key = (row) => row.cells[heading.cellIndex].dataset.value || row.cells[heading.cellIndex].textContent || "";
    const rows = Array.from(table.tBodies[0].rows).sort((a, b) =>
      (descending ? -1 : 1) * (numeric ? Number(key(a)) - Number(key(b)) : collator.compare(key(a), key(b))));
    table.querySelectorAll("th").forEach((other) => other.removeAttribute("aria-sort"));
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
    table.tBodies[0].append(...rows);
  }

  /**
   * @param {HTMLElement} bar
   * @param {string} name
   * @param {HTMLSelectElement | HTMLInputElement} control
   * @returns {void}
   */
  function addControl(bar, name, control) {
    const label = document.createElement("label");
    control.name = name.toLowerCase();
    control.autocomplete = "off";
    control.value = asked.get(control.name) || "";
    control.addEventListener("change", () => keepInAddress(control.name, control.value));
    label.append(name, control);
    bar.append(label);
  }

  /**
   * On the page of tests, `taken=12T` asks for those in which branch 12 is true. A test's `data-taken`
   * has a digit for each branch, 1 for false plus 2 for true, and the page's template has their links.
   * @returns {(row: HTMLTableRowElement) => boolean}
   */
  function outcomeFilter() {
    const [, number, outcome] = /^(\d+)([TF])$/.exec(asked.get("taken") || "") || [];
    const branch = document.querySelector("template")?.content.children[Number(number)];
    const caption = document.getElementById("taken");
    if (!branch || !caption) return () => true;
    caption.replaceChildren("The tests and scenes in which ", branch.cloneNode(true), outcome === "T" ? " is true." : " is false.");
    return (row) => (Number(row.dataset.taken?.[Number(number)]) & (outcome === "T" ? 2 : 1)) !== 0;
  }

  /**
   * Every word must be there, in any order, in the row's cells or in its unseen `data-text`.
   * @param {HTMLTableRowElement} row
   * @param {string} words
   * @returns {boolean}
   */
  function holdsWords(row, words) {
    const text = `${row.textContent} ${row.dataset.text || ""}`.toLowerCase();
    return words.toLowerCase().split(/\s+/).every((word) => text.includes(word));
  }

  /**
   * @param {HTMLTableElement} table
   * @returns {void}
   */
  function addFilters(table) {
    const rows = Array.from(table.tBodies[0].rows);
    const bar = document.createElement("div");
    const words = document.createElement("input");
    const count = document.createElement("output");
    const menus = Array.from(table.querySelectorAll("th")).filter((th) => th.dataset.filter).map((th) => {
      const menu = document.createElement("select");
      // A value that the address asks for is offered even if no row has it: its list is empty.
      const wanted = asked.getAll((th.dataset.filter || "").toLowerCase()).filter(Boolean);
      const tags = Array.from(new Set([...wanted, ...rows.flatMap((row) => tagsOf(row, th.cellIndex))]));
      menu.append(new Option("any", ""), ...tags.sort(collator.compare).map((tag) => new Option(tag)));
      addControl(bar, th.dataset.filter || "", menu);
      return { menu, column: th.cellIndex };
    });
    const takes = outcomeFilter();
    const apply = () => {
      for (const row of rows) {
        row.hidden = !takes(row) ||
          !holdsWords(row, words.value) ||
          menus.some(({ menu, column }) => menu.value !== "" && !tagsOf(row, column).includes(menu.value));
      }
      count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
    };
    words.type = "search";
    addControl(bar, "Containing", words);
    bar.className = "filters";
    bar.append(count);
    for (const kind of ["input", "change"]) bar.addEventListener(kind, apply);
    (table.closest(".scroll") || table).before(bar);
    apply();
  }

  for (const table of document.querySelectorAll("table")) {
    if (!table.classList.contains("sortable")) continue;
    for (const heading of table.querySelectorAll("th")) {
      const button = document.createElement("button");
      button.append(...heading.childNodes);
      const [up, down] = [`${heading.cellIndex + 1}`, `-${heading.cellIndex + 1}`];
      button.addEventListener("click", () => {
        const was = heading.getAttribute("aria-sort");
        const descending = was ? was === "ascending" : heading.classList.contains("numeric");
        sortBy(table, heading, descending);
        keepInAddress("sort", descending ? down : up);
      });
      heading.append(button);
      if (asked.get("sort") === up || asked.get("sort") === down) sortBy(table, heading, asked.get("sort") === down);
    }
    addFilters(table);
  }
})();
