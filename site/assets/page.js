// What every page does: light or dark, the place in the contents, and closing what is open.
// This script alone is not deferred, so that a stored scheme applies before the first paint.
(function () {
  "use strict";

  const root = document.documentElement;

  /**
   * Reads the reader's choice of scheme, or stores one. Storage may be forbidden.
   * @param {string} [choice]
   * @returns {string}
   */
  function remembered(choice) {
    try {
      if (choice) localStorage.setItem("plumbline-scheme", choice);
      return localStorage.getItem("plumbline-scheme") || "";
    } catch (forbidden) {
      return choice || "";
    }
  }

  /** @returns {void} */
  function offerSchemes() {
    const button = /** @type {HTMLElement} */ (document.querySelector(".scheme"));
    button.hidden = false;
    button.addEventListener("click", () => {
      const chosen = root.dataset.scheme;
      const dark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
      root.dataset.scheme = remembered(dark ? "light" : "dark");
    });
  }

  /** @returns {void} */
  function revealCurrentPage() {
    const side = /** @type {HTMLElement} */ (document.querySelector(".side"));
    const page = side.querySelector("[aria-current]");
    if (page instanceof HTMLElement && page.offsetTop > side.clientHeight / 2) {
      side.scrollTop = page.offsetTop - side.clientHeight / 4;
    }
    const part = document.querySelector(".sections [aria-current]");
    if (part instanceof HTMLElement && part.parentElement) {
      part.parentElement.scrollLeft = part.offsetLeft - part.parentElement.offsetLeft - 48;
    }
  }

  /**
   * On a phone the contents cover the page. Without a script their links open and close them by changing
   * the address; here that is spared, so that Back still leads to the page before.
   * @returns {void}
   */
  function offerContents() {
    const side = /** @type {HTMLElement} */ (document.querySelector(".side"));
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest(".to-contents, .side a");
      if (!link) return;
      if (link.matches(".to-contents, .side.open .close")) event.preventDefault();
      side.classList.toggle("open", link.matches(".to-contents"));
      if (link.matches(".to-contents")) revealCurrentPage();
    });
  }

  /** @returns {void} */
  function followReader() {
    const links = Array.from(document.querySelectorAll(".side ol ol a"));
    const headings = links.map((link) => document.getElementById(
      decodeURIComponent((link.getAttribute("href") || "").slice(1))));
    const update = () => {
      const passed = headings.filter((h) => h && h.getBoundingClientRect().top < innerHeight / 3);
      links.forEach((link, i) => {
        if (i === passed.length - 1) link.setAttribute("aria-current", "location");
        else link.removeAttribute("aria-current");
      });
    };
    addEventListener("scroll", update, { passive: true });
    update();
  }

  /**
   * Closes the citations' panels, except the one that holds `kept`.
   * @param {EventTarget | null} kept
   * @returns {void}
   */
  function closePanels(kept) {
    for (const panel of document.querySelectorAll(".cite details[open]")) {
      if (!(kept instanceof Node && panel.contains(kept))) panel.removeAttribute("open");
    }
  }

  if (remembered()) root.dataset.scheme = remembered();
  document.addEventListener("DOMContentLoaded", () => {
    offerSchemes();
    offerContents();
    revealCurrentPage();
    followReader();
  });
  document.addEventListener("click", (event) => closePanels(event.target));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") closePanels(null);
  });
})();
