// Chunks expand where they are used, and a click on a name marks its other uses in the chunk.
// Every piece of a chunk's code is an element with `data-chunk`; pieces from other documents wait in
// a template, because a page opened from a file cannot fetch its neighbours.
(function () {
  "use strict";

  /** @type {Map<string, Node[]>} Each chunk's lines as woven, before any button was added. */
  const linesOf = new Map();

  /**
   * The open expansions, each as the positions of the buttons that lead to it. They are kept in the
   * history's entry, so that Back finds the page as long as it was, and so at the same place.
   * @type {Set<string>}
   */
  const opened = new Set(history.state?.opened);
  let saving = 0;

  /** @returns {void} */
  function remember() {
    clearTimeout(saving);
    saving = setTimeout(() => history.replaceState({ ...history.state, opened: [...opened] }, ""));
  }

  /**
   * @param {ParentNode} scope
   * @returns {void}
   */
  function collect(scope) {
    for (const piece of scope.querySelectorAll("[data-chunk]")) {
      const name = piece.getAttribute("data-chunk") || "";
      const lines = Array.from(piece.children, (line) => line.cloneNode(true));
      linesOf.set(name, (linesOf.get(name) || []).concat(lines));
    }
  }

  /**
   * @param {HTMLElement} line the line that uses the chunk
   * @param {Node[]} lines
   * @param {string} path
   * @returns {HTMLElement}
   */
  function expansionUnder(line, lines, path) {
    const expansion = document.createElement("div");
    const style = getComputedStyle(line);
    const shift = Number(style.getPropertyValue("--shift")) + Number(style.getPropertyValue("--indent"));
    expansion.className = "expansion";
    expansion.style.setProperty("--shift", String(shift + 1));
    expansion.append(...lines.map((node) => node.cloneNode(true)));
    expansion.querySelectorAll("[id]").forEach((copy) => copy.removeAttribute("id"));
    line.after(expansion);
    addButtons(expansion, path);
    return expansion;
  }

  /**
   * @param {ParentNode} scope
   * @param {string} within the path of the expansion that the scope is, or ""
   * @returns {void}
   */
  function addButtons(scope, within) {
    for (const [position, use] of scope.querySelectorAll(".line [data-use]").entries()) {
      const path = `${within}/${position}`;
      const lines = linesOf.get(use.getAttribute("data-use") || "");
      if (!lines) continue;
      const line = /** @type {HTMLElement} */ (use.closest(".line"));
      const button = document.createElement("button");
      /** @type {HTMLElement | null} */
      let expansion = null;
      button.className = "expand";
      button.setAttribute("aria-label", `Expand ${use.textContent}`);
      button.setAttribute("aria-expanded", "false");
      const toggle = () => {
        if (expansion) expansion.remove();
        expansion = expansion ? null : expansionUnder(line, lines, path);
        button.setAttribute("aria-expanded", String(expansion !== null));
      };
      button.addEventListener("click", () => {
        if (!opened.delete(path)) opened.add(path);
        for (const inner of opened) if (inner.startsWith(`${path}/`)) opened.delete(inner);
        toggle();
        remember();
      });
      use.after(button);
      if (opened.has(path)) toggle();
    }
  }

  /**
   * @param {Element} chunk
   * @returns {void}
   */
  function offerExpandAll(chunk) {
    const links = chunk.querySelector(".chunk-links");
    if (!links || !chunk.querySelector(".expand")) return;
    const button = document.createElement("button");
    button.className = "expand-all";
    button.textContent = "expand all";
    button.addEventListener("click", () => {
      const opening = button.textContent === "expand all";
      const pending = () => chunk.querySelector(`.expand[aria-expanded="${!opening}"]`);
      for (let next = pending(); next instanceof HTMLElement; next = pending()) next.click();
      button.textContent = opening ? "collapse all" : "expand all";
    });
    links.append(button);
  }

  /**
   * @param {MouseEvent} event
   * @returns {void}
   */
  function markSameName(event) {
    // Browsers without the highlight interface simply go without this.
    const { CSS: { highlights }, Highlight } = /** @type {any} */ (window);
    const selection = getSelection();
    if (!highlights || !selection) return;
    highlights.delete("same-name");
    const code = event.target instanceof Element && event.target.closest(".code");
    if (!code || !(selection.anchorNode instanceof Text) || !selection.isCollapsed) return;
    const clicked = Array.from(selection.anchorNode.data.matchAll(/[A-Za-z_]\w*/g)).find((word) =>
      Number(word.index) <= selection.anchorOffset && selection.anchorOffset <= Number(word.index) + word[0].length);
    if (!clicked) return;
    const marks = new Highlight();
    const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const same of (text.textContent || "").matchAll(new RegExp(`\\b${clicked[0]}\\b`, "g"))) {
        const range = new Range();
        range.setStart(text, Number(same.index));
        range.setEnd(text, Number(same.index) + same[0].length);
        marks.add(range);
      }
    }
    highlights.set("same-name", marks);
  }

  collect(document);
  document.querySelectorAll("template").forEach((template) => collect(template.content));
  addButtons(document, "");
  addEventListener("hashchange", remember);
  document.querySelectorAll(".chunk").forEach(offerExpandAll);
  document.addEventListener("click", markSameName);
})();
