// The playground's page: it makes the reader's choice into a take, and runs the clock over it.

import { chooseFile, ordersOf, readChoice, spellChoice, takeOf } from "./choice.js";
import { Controls, offerOrbit } from "./controls.js";
import { MAX_TICKS, TICK } from "./keys.js";
import markup from "./page.html";
import { jsonParcel } from "./parcels.js";
import { causeReport, partingReport } from "./parting.js";
import { PLACES } from "./places.js";
import { branchReport, element, stateReport } from "./report.js";
import { clamp, View } from "./view.js";

/** @typedef {import("./choice.js").Choice} Choice */

/** A written run is slowed down to last at least this many seconds. */
const SHORTEST_RUN = 3;
/** The clock stops when nothing has been held or has moved for this many ticks. */
const IDLE_TICKS = 45;

const root = element("div", { className: "playground", innerHTML: markup });
/** @type {(selector: string) => HTMLInputElement} */
const part = (selector) => /** @type {HTMLInputElement} */ (root.querySelector(selector));
/** @type {(name: string) => HTMLInputElement} */
const named = (name) => part(`[name=${name}]`);

/** @param {string} text @param {boolean} [isError] @returns {void} */
function notify(text, isError) {
  part(".notice p").textContent = text;
  Object.assign(part(".notice"), { hidden: !text }).classList.toggle("error", Boolean(isError));
}

/** @param {string} text @returns {void} */
function hint(text) {
  Object.assign(part(".hint"), { textContent: text, hidden: !text });
}

class Playground {
  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.catalogue = catalogue;
    /** @type {Choice} */
    this.choice = { versus: "ACE" };
    /** @type {import("./take.js").Take | null} */
    this.take = null;
    this.time = 0; // in ticks
    this.isPlaying = false;
    this.isLive = false; // the reader's keys are making new ticks
    this.idleTicks = 0;
    this.requests = { made: 0, answered: 0 };
    this.lastPicture = 0;
    this.isPictureDue = false;
    this.reported = "";
    this.view = new View(/** @type {HTMLCanvasElement} */ (root.querySelector("canvas")), [
      part(".tag.side-0"),
      part(".tag.side-1"),
    ]);
    this.controls = new Controls(part(".stage"), () => this.takeOver(), {
      p: () => this.toggle(),
      r: () => this.restart(),
      ",": () => this.stepBy(-1),
      ".": () => this.stepBy(1),
      "+": () => this.zoom(0.8),
      "=": () => this.zoom(0.8),
      "-": () => this.zoom(1.25),
    });
  }

  /**
   * Plays a choice. If that fails, the page says why and keeps what it had.
   * @param {Choice | Promise<Choice>} wanted
   * @param {(last: number) => void} then
   * @returns {Promise<void>}
   */
  async choose(wanted, then) {
    const request = ++this.requests.made;
    try {
      const choice = await wanted,
        take = await takeOf(choice);
      if (request !== this.requests.made) return;
      this.view.show(take);
      Object.assign(this, { choice, take, isLive: false, reported: "" });
      this.describe(take);
      then(take.last);
    } catch (fault) {
      notify(/** @type {Error} */ (fault).message, true);
      named("versus").value = this.choice.versus;
    } finally {
      this.requests.answered++;
    }
  }

  /**
   * Goes somewhere else, and plays from the start or stands at a tick.
   * @param {Choice | Promise<Choice>} wanted @param {number} [tick] @returns {Promise<void>}
   */
  visit(wanted, tick) {
    return this.choose(wanted, (last) => {
      const place = PLACES[this.choice.place ?? ""];
      this.view.lookTowards(place?.look ?? this.take?.broadside() ?? 0, place ? 1 : 0.7);
      if (tick !== undefined || matchMedia("(prefers-reduced-motion: reduce)").matches)
        this.goTo(tick ?? last);
      else this.restart();
    });
  }

  /** @param {import("./take.js").Take} take @returns {void} */
  describe(take) {
    const { place: name, scene, run, versus, remark, notice } = this.choice,
      place = PLACES[name ?? ""];
    for (const button of part(".places").children)
      button.setAttribute("aria-pressed", String(button.id === `place-${name}`));
    const row = this.catalogue.rows[versus];
    const about = place
      ? [`${place.about} `, element("a", { href: `../${place.read}` }, "Read why.")]
      : [element("b", {}, `${take.scene.name}. `), typeof scene?.about === "string" ? scene.about : ""];
    part(".about").replaceChildren(
      ...about,
      remark ? ` ${remark}` : "",
      ...(row
        ? [" The second body has ", element("a", { href: `../register/${versus}.html` }, versus), " alone."]
        : []),
    );
    named("run").replaceChildren(
      ...(scene?.runs || []).map(({ name: title }, i) => new Option(title, String(i), false, i === run)),
    );
    named("run").hidden = !scene?.runs.length;
    named("versus").value = part(".tag.side-1").textContent = versus;
    named("differing").disabled = versus === "retail";
    notify(
      notice ||
        (this.view.renderer ? "" : "This browser has no WebGL, so there is no picture. All else works."),
    );
  }

  /** @returns {Choice} the choice, with the keys that have been played */
  played() {
    return { ...this.choice, keys: this.choice.keys && this.take?.keys };
  }

  /**
   * Keeps the address up with the run, so that Back from a chapter returns to this tick.
   * @returns {void}
   */
  remember() {
    const isOwnFile = this.choice.scene && !this.choice.path;
    const query = spellChoice(
      this.played(),
      this.isPlaying || (!this.choice.keys && this.time === this.take?.last) ? undefined : this.time,
    );
    history.replaceState(null, "", isOwnFile ? location.pathname : `${location.pathname}#${query}`);
  }

  /**
   * A key has gone down. The run is cut at the tick on show, and goes on from there.
   * @returns {void}
   */
  takeOver() {
    const { take, choice } = this,
      tick = Math.ceil(this.time);
    const drive = () => {
      this.choice = { ...this.choice, keys: this.take?.keys };
      Object.assign(this, { isLive: true, idleTicks: 0 });
      this.view.aim.follows = true;
      notify("");
      this.run(true);
    };
    if (!take || this.requests.answered < this.requests.made) return;
    const isWritten = choice.scene && !choice.from,
      here = take.frames[tick].sides[0].states[take.lead];
    if (!isWritten && tick === take.last) return drive();
    if (!here) return;
    const from = isWritten
      ? { cell: here.cell, origin: here.origin, rotation: here.rotation ?? undefined }
      : choice.from;
    this.choose({ ...choice, from, keys: take.keys.slice(0, tick), notice: "" }, (last) => {
      this.time = last;
      drive();
    });
  }

  /** @param {boolean} isPlaying @returns {void} */
  run(isPlaying) {
    this.isPlaying = isPlaying;
    this.isLive = this.isLive && isPlaying;
    if (!isPlaying) this.time = Math.ceil(this.time);
    root.classList.toggle("playing", isPlaying);
    named("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
    hint("");
    this.redraw();
  }

  /** @param {number} tick @returns {void} */
  goTo(tick) {
    this.time = clamp(Math.round(tick) || 0, 0, this.take?.last ?? 0);
    this.run(false);
  }

  /** @returns {void} */
  restart() {
    this.goTo(0);
    this.run(true);
  }

  /** @returns {void} */
  toggle() {
    if (!this.isPlaying && this.time === this.take?.last) this.restart();
    else this.run(!this.isPlaying);
  }

  /**
   * A step past the end of a driven run makes a new tick.
   * @param {number} ticks @returns {void}
   */
  stepBy(ticks) {
    const tick = Math.ceil(this.time) + ticks;
    if (this.take && tick > this.take.last && (this.choice.place || this.choice.from)) this.extend(this.take);
    this.goTo(tick);
  }

  /** @param {number} factor @returns {void} */
  zoom(factor) {
    this.view.zoom(factor);
    this.redraw();
  }

  /** @param {import("./take.js").Take} take @returns {boolean} whether there was room for another tick */
  extend(take) {
    if (take.last >= MAX_TICKS) return false;
    take.press(this.controls.read(), ordersOf(this.choice, take.last));
    this.choice.keys = take.keys;
    this.idleTicks = take.isStill() ? this.idleTicks + 1 : 0;
    return true;
  }

  /** @param {import("./take.js").Take} take @param {number} seconds @returns {void} */
  advance(take, seconds) {
    const length =
      take.keys.length || this.isLive
        ? TICK
        : Math.max(take.frames[Math.ceil(this.time)].seconds, SHORTEST_RUN / Math.max(take.last, 6));
    this.time += seconds / length;
    while (this.isLive && this.time > take.last && this.idleTicks < IDLE_TICKS && this.extend(take));
    if (this.time <= take.last) return;
    this.goTo(take.last);
    if (take.last >= MAX_TICKS) hint("A run ends after three minutes. Go back, or choose a place.");
    else if (!this.choice.keys)
      hint(
        matchMedia("(pointer: coarse)").matches
          ? "Your turn: hold ↑ to run."
          : "Your turn: hold W to run, and A or D to turn.",
      );
  }

  /**
   * Nothing is drawn while nothing changes.
   * @returns {void}
   */
  redraw() {
    if (this.isPictureDue) return;
    this.isPictureDue = true;
    this.lastPicture = performance.now();
    requestAnimationFrame(() => this.picture());
  }

  /** @returns {void} */
  picture() {
    const now = performance.now(),
      seconds = Math.min((now - this.lastPicture) / 1000, 0.5),
      { take } = this;
    this.lastPicture = now;
    try {
      if (take && this.isPlaying) this.advance(take, seconds);
    } catch (fault) {
      notify(/** @type {Error} */ (fault).message, true);
      this.goTo(Infinity);
    }
    if (take) this.report(take, Math.ceil(this.time));
    this.isPictureDue = this.view.draw(this.time, seconds) || this.isPlaying;
    if (this.isPictureDue) requestAnimationFrame(() => this.picture());
  }

  /** @param {import("./take.js").Take} take @param {number} tick @returns {void} */
  report(take, tick) {
    const onlyDiffering = named("differing").checked && take.engines.length > 1;
    const subject = [take.parting, tick, this.isPlaying, onlyDiffering].join();
    if (subject === this.reported) return;
    if (!this.reported.startsWith(`${take.parting},`)) this.reportParting(take);
    this.reported = subject;
    Object.assign(named("tick"), { max: take.last, value: tick });
    part(".timeline").style.setProperty(
      "--parted",
      String(take.parting < 0 ? 1 : take.parting / Math.max(take.last, 1)),
    );
    part("output").textContent = `${tick} / ${take.last}`;
    this.controls.light(take.frames[tick].keys);
    part(".states").replaceChildren(...stateReport(take, tick));
    const rows = this.isPlaying ? [] : branchReport(take, tick, onlyDiffering);
    part(".taken table").replaceChildren(...rows);
    part(".taken p").textContent = this.isPlaying
      ? "Pause to read a tick’s branches."
      : rows.length
        ? ""
        : "None in this tick.";
  }

  /**
   * The cause may have to wait for other builds. By then its place may have left the page, which does no harm.
   * @param {import("./take.js").Take} take @returns {void}
   */
  reportParting(take) {
    const cause = element("span", {});
    part(".parting").replaceChildren(...partingReport(take, this), cause);
    causeReport(take, this).then(
      (words) => cause.append(...words),
      (fault) => cause.append(fault.message),
    );
  }

  /** @param {number} side whose results to save @returns {void} */
  save(side) {
    if (!this.take) return;
    const href = URL.createObjectURL(new Blob([this.take.saved(side)], { type: "application/json" }));
    const { build } = this.take.engines[side],
      download = `${this.choice.place ?? "run"}${side ? `-${build}` : ""}.json`;
    element("a", { href, download }).click();
    const use = side ? "To see where retail differs" : "To replay it";
    notify(`Saved with ${build}’s results. ${use}: acphys check ${download}`);
  }

  /** @returns {Promise<void>} */
  async share() {
    if (this.choice.scene && !this.choice.path)
      return notify(
        "Your own scene stays in this browser, so no link can hold it. Save the run, and send the file.",
      );
    this.run(false);
    this.remember();
    try {
      await navigator.clipboard.writeText(location.href);
      notify("The link to this run is copied.");
    } catch (forbidden) {
      notify("The link to this run is in the address bar.");
    }
  }

  /**
   * A figure's link has a query. A shared one has a fragment, which no server sees.
   * @returns {Promise<void>}
   */
  followAddress() {
    const query = new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : location.search);
    return this.visit(
      readChoice(query, this.catalogue),
      query.has("tick") ? Number(query.get("tick")) : undefined,
    );
  }
}

/** @param {Playground} page @returns {void} */
function offerChoices(page) {
  const { builds, rows } = page.catalogue,
    focus = () => part(".stage").focus({ preventScroll: true });
  /** @type {(choice: Choice | Promise<Choice>) => Promise<void>} */
  const visit = (choice) =>
    page
      .visit(choice)
      .then(() => page.remember())
      .then(focus);
  part(".places").append(
    ...Object.entries(PLACES).map(([place, { title }]) =>
      element(
        "button",
        { type: "button", id: `place-${place}`, onclick: () => visit({ place, versus: page.choice.versus }) },
        title,
      ),
    ),
  );
  named("versus").append(
    ...builds.map(
      (build) =>
        new Option(
          rows[build]
            ? `${build}: ${rows[build].title}`
            : build === "retail"
              ? "nothing"
              : `${build}, with all its rows`,
          build,
        ),
    ),
  );
  named("versus").onchange = () =>
    page.choose({ ...page.played(), versus: named("versus").value, remark: "", notice: "" }, () => {
      page.restart();
      page.remember();
    });
  named("run").onchange = () =>
    visit({ ...page.choice, run: Number(named("run").value), from: undefined, keys: undefined });
  /** @type {(files?: FileList | null) => unknown} */
  const open = (files) => files?.[0] && visit(chooseFile(files[0], page.choice.versus));
  const picker = part("[type=file]");
  named("open").onclick = () => picker.click();
  picker.onchange = () => {
    open(picker.files);
    picker.value = "";
  };
  root.ondragover = (event) => event.preventDefault();
  root.ondrop = (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  };
}

/** @param {Playground} page @returns {void} */
function offerButtons(page) {
  named("restart").onclick = () => page.restart();
  named("back").onclick = () => page.stepBy(-1);
  named("play").onclick = () => page.toggle();
  named("step").onclick = () => page.stepBy(1);
  named("tick").oninput = () => page.goTo(named("tick").valueAsNumber);
  named("differing").onchange = () => page.redraw();
  named("dismiss").onclick = () => notify("");
  named("save").onclick = () => page.save(0);
  named("share").onclick = () => page.share();
  root.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) page.remember();
  });
}

/** @param {Playground} page @returns {void} */
function watchWindow(page) {
  const recolour = () => {
    if (page.take) page.view.show(page.take);
    page.redraw();
  };
  new MutationObserver(recolour).observe(document.documentElement, { attributeFilter: ["data-scheme"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", recolour);
  new ResizeObserver(() => page.redraw()).observe(part(".stage"));
  window.addEventListener("hashchange", () => location.hash.includes("=") && page.followAddress());
  offerOrbit(page.view, () => page.redraw());
}

/** @returns {Promise<void>} */
async function start() {
  await new Promise((onload) =>
    document.head.append(element("link", { rel: "stylesheet", href: "index.css", onload })),
  );
  document.querySelector("main h1")?.after(root);
  const page = new Playground(await jsonParcel("catalogue"));
  offerChoices(page);
  offerButtons(page);
  watchWindow(page);
  await page.followAddress();
  if (!page.take)
    await page.visit({ place: "hillside", versus: "ACE", notice: part(".notice p").textContent || "" });
}

start().catch((fault) => notify(fault.message, true));
