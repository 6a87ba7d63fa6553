// Steps through a figure's run, one tick at a time, listing the branches that the tick took.
// The figure's template holds a link for each branch, and a paragraph for each tick whose `data-taken`
// lists, in the order first met, `link:outcome:times`. Its pictures hold a `data-tick` group a tick.
(function () {
  "use strict";

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {string} className
   * @param {...(Node | string)} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
  }

  /**
   * @param {HTMLElement | undefined} tick
   * @returns {number[][]} triples of link, outcome and times
   */
  function takenIn(tick) {
    const words = tick ? (tick.dataset.taken || "").split(" ") : [];
    return words.filter(Boolean).map((word) => word.split(":").map(Number));
  }

  /**
   * Lists a tick's branches under their functions, marking those that the tick before did not take.
   * @param {HTMLElement[]} links
   * @param {number[][]} taken
   * @param {number[][]} before
   * @param {boolean} onlyNew
   * @returns {HTMLElement[]}
   */
  function listBranches(links, taken, before, onlyNew) {
    const known = new Set(before.map(([link, outcome]) => `${link}:${outcome}`));
    const items = [];
    let within = "";
    for (const [link, outcome, times] of taken) {
      if (onlyNew && known.has(`${link}:${outcome}`)) continue;
      if (links[link].dataset.within !== within) {
        within = links[link].dataset.within || "";
        items.push(element("li", "within", within));
      }
      items.push(element("li", before.length > 0 && !known.has(`${link}:${outcome}`) ? "fresh" : "",
        element("span", outcome ? "outcome taken" : "outcome false", outcome ? "T" : "F"),
        links[link].cloneNode(true), element("small", "", times > 1 ? `×${times}` : "")));
    }
    return items;
  }

  /**
   * @param {HTMLInputElement} slider
   * @param {string} face
   * @param {string} label
   * @param {number} stride
   * @returns {HTMLElement}
   */
  function stepButton(slider, face, label, stride) {
    const button = element("button", "", face);
    button.setAttribute("aria-label", label);
    button.addEventListener("click", () => {
      slider.valueAsNumber += stride;
      for (const kind of ["input", "change"]) slider.dispatchEvent(new Event(kind));
    });
    return button;
  }

  /**
   * @param {Element} figure
   * @param {HTMLTemplateElement} template
   * @returns {void}
   */
  function addStepper(figure, template) {
    const links = Array.from(template.content.querySelectorAll("a"));
    const ticks = Array.from(template.content.querySelectorAll("p"));
    const slider = Object.assign(element("input", ""), { type: "range", min: "1", max: String(ticks.length) });
    const position = element("output", "");
    const state = element("p", "tick-state");
    const summary = element("summary", "");
    const list = element("ol", "");
    const onlyNew = Object.assign(element("input", ""), { type: "checkbox" });
    const show = () => {
      const now = slider.valueAsNumber - 1;
      for (const group of figure.querySelectorAll("[data-tick]")) {
        group.classList.toggle("shown", group.getAttribute("data-tick") === String(now));
      }
      list.replaceChildren(...listBranches(links, takenIn(ticks[now]), takenIn(ticks[now - 1]), onlyNew.checked));
      const fresh = list.querySelectorAll(".fresh").length;
      position.value = `step ${now} of 0–${ticks.length - 1}`;
      state.textContent = ticks[now].textContent;
      summary.textContent = `${takenIn(ticks[now]).length} branch outcomes in this step` +
        (fresh > 0 ? `, ${fresh} of them new since the last` : "");
    };
    // The step is kept in the history's entry. The browser would restore the slider alone.
    const remember = () => history.replaceState({ ...history.state, [figure.id]: slider.value }, "");
    slider.autocomplete = onlyNew.autocomplete = "off";
    slider.value = history.state?.[figure.id] ?? String(Number(template.dataset.first) + 1);
    slider.addEventListener("change", remember);
    addEventListener("hashchange", remember);
    slider.setAttribute("aria-label", "Step");
    slider.addEventListener("input", show);
    onlyNew.addEventListener("change", show);
    template.before(
      element("div", "stepper", stepButton(slider, "←", "Previous step", -1), stepButton(slider, "→", "Next step", 1), slider, position),
      state, element("details", "tick-branches", summary,
        element("label", "", onlyNew, " only those that the step before did not take"), list));
    show();
  }

  for (const figure of document.querySelectorAll(".figure")) {
    const template = figure.querySelector("template");
    if (template) addStepper(figure, template);
  }
})();
