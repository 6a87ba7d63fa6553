// Where the two builds part, and what is known of why.

import { decisionsOf, element, lengthText, nameOf, urlOf } from "./report.js";
import { APART, distance } from "./take.js";

/**
 * @typedef {import("./take.js").Take} Take
 * @typedef {import("./report.js").Decision} Decision
 * @typedef {(Node | string)[]} Words
 * @typedef {{catalogue: Catalogue, goTo(tick: number): void, save(side: number): void}} Page
 */

/** How many ticks before a parting are searched. */
const LOOK_BACK = 20;

/**
 * The decisions that both builds come to in a tick and take differently, in retail's order.
 * @param {Take} take @param {number} tick @returns {Decision[][]}
 */
function differences(take, tick) {
  const [ours, theirs] = [0, 1].map((side) => decisionsOf(take, tick, side));
  /** @type {Map<string, Decision[]>} */
  const waiting = new Map(theirs.map(({ key }) => [key, []]));
  for (const decision of theirs.reverse()) waiting.get(decision.key)?.push(decision);
  return ours.flatMap((decision) => {
    const twin = waiting.get(decision.key)?.pop();
    return twin && twin.outcome !== decision.outcome ? [[decision, twin]] : [];
  });
}

/**
 * Two bodies may remember different things for a tick or two before they move apart, so the search
 * begins at the first of those ticks. What a row also decided differently in the ticks before, to no
 * effect, is passed over, and so are loops, which only count.
 * @param {Take} take beside one row @returns {{tick: number, pair?: Decision[]}}
 */
function firstDifference(take) {
  let tick = take.parting;
  while (tick > Math.max(0, take.parting - LOOK_BACK) && !take.agreesAt(tick - 1)) tick--;
  const before = [...Array(tick).keys()].slice(-LOOK_BACK);
  const harmless = new Set(before.flatMap((at) => differences(take, at)).map(([{ key }]) => key));
  return {
    tick,
    pair: differences(take, tick).find(([{ key, site }]) => site.kind !== "loop" && !harmless.has(key)),
  };
}

/**
 * A port takes many decisions differently in every tick, so its trace cannot say which one matters.
 * A row is named only if its own build, given the same steps, puts every body where the port's does.
 * @param {Take} take @param {Catalogue} catalogue @returns {Promise<Take | undefined>} the run beside that row
 */
async function besideTheCause(take, { builds, rows }) {
  const { sides, gap } = take.frames[take.parting];
  for (const row of builds.filter((build) => rows[build]?.ports.includes(take.engines[1].build))) {
    const alone = await take.beside(row),
      { states } = alone.frames[take.parting].sides[1];
    const isSame = states.every((state, body) => distance(state, sides[1].states[body]) < gap / 100);
    if (isSame && alone.parting === take.parting) return alone;
  }
  return undefined;
}

/** @param {string} text @param {() => void} onclick @returns {HTMLElement} */
const button = (text, onclick) => element("button", { type: "button", className: "to-parting", onclick }, text);

/** @param {Take} take beside one row @param {Page} page @returns {Words} */
function decisionReport(take, page) {
  const { tick, pair } = firstDifference(take);
  if (!pair) return ["No decision newly goes another way there."];
  const [{ site, isBranch, outcome }, twin] = pair;
  return [
    ...(tick < take.parting ? ["At ", button(`tick ${tick}`, () => page.goTo(tick)), ", "] : ["There "]),
    element("a", { href: urlOf(site) }, element("code", {}, isBranch ? site.condition : site.within)),
    site.retail ? ` (${site.retail})` : "",
    isBranch ? " is " : " answers ",
    element("code", {}, outcome),
    " in ",
    nameOf(0, take),
    " and ",
    element("code", {}, twin.outcome),
    " in ",
    nameOf(1, take),
    ".",
  ];
}

/** @param {Take} take @param {Page} page @returns {Words} */
export function partingReport(take, page) {
  const tick = take.parting;
  if (take.engines.length < 2) return ["Choose a second build to compare retail with."];
  if (tick < 0)
    return [nameOf(1, take), ` keeps within ${1000 * APART} mm of `, nameOf(0, take), " in this run."];
  const where = button(`tick ${tick}`, () => page.goTo(tick));
  return ["They first part at ", where, `, by ${lengthText(take.frames[tick].gap)}. `];
}

/** @param {Take} take @param {Page} page @returns {Promise<Words>} */
export async function causeReport(take, page) {
  if (take.parting < 0) return [];
  const { build } = take.engines[1];
  if (page.catalogue.rows[build]) return decisionReport(take, page);
  const alone = await besideTheCause(take, page.catalogue),
    row = alone?.engines[1].build;
  if (alone && row)
    return [
      element("a", { href: `../register/${row}.html` }, row),
      " alone does the same. ",
      ...decisionReport(alone, page),
    ];
  return [
    "No row that has a build here does that alone. It takes another of ",
    element("a", { href: `../register/port.${build}.html` }, `${build}’s rows`),
    ", or several. ",
    button(`Save ${build}’s run`, () => page.save(1)),
  ];
}
