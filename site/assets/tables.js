// Sorting and filtering for tables of class `sortable`.
// A cell sorts by its `data-value`, or by its text. A heading with `data-filter` gets a menu of the
// values that its column's cells list in `data-tags`, separated by bars. The filters are kept in the
// page's address, so a filtered table can be linked to.
(function () {
  "use strict";

  const collator = new Intl.Collator("en", { numeric: true });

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
   * @returns {void}
   */
  function sortBy(table, heading) {
    const numeric = heading.classList.contains("numeric");
    const was = heading.getAttribute("aria-sort");
    const descending = was ? was === "ascending" : numeric;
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
    control.value = new URLSearchParams(location.search).get(control.name) || "";
    label.append(name, control);
    bar.append(label);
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
      const tags = Array.from(new Set(rows.flatMap((row) => tagsOf(row, th.cellIndex))));
      menu.append(new Option("any", ""), ...tags.sort(collator.compare).map((tag) => new Option(tag)));
      addControl(bar, th.dataset.filter || "", menu);
      return { menu, column: th.cellIndex };
    });
    if (menus.length === 0) return;
    const apply = () => {
      for (const row of rows) {
        row.hidden = !(row.textContent || "").toLowerCase().includes(words.value.trim().toLowerCase()) ||
          menus.some(({ menu, column }) => menu.value !== "" && !tagsOf(row, column).includes(menu.value));
      }
      count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
    };
    words.type = "search";
    addControl(bar, "Containing", words);
    bar.className = "filters";
    bar.append(count);
    for (const kind of ["input", "change"]) bar.addEventListener(kind, apply);
    bar.addEventListener("change", () => {
      const set = [...menus.map(({ menu }) => menu), words].filter((control) => control.value);
      history.replaceState(null, "", `?${new URLSearchParams(set.map((control) => [control.name, control.value]))}`);
    });
    (table.closest(".scroll") || table).before(bar);
    apply();
  }

  for (const table of document.querySelectorAll("table")) {
    if (!table.classList.contains("sortable")) continue;
    for (const heading of table.querySelectorAll("th")) {
      const button = document.createElement("button");
      button.append(...heading.childNodes);
      button.addEventListener("click", () => sortBy(table, heading));
      heading.append(button);
    }
    addFilters(table);
  }
})();
