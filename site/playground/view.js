// The picture: a take's world and bodies, a camera that keeps both builds in sight, and their name tags.

import * as THREE from "three";
import { Figure } from "./figure.js";
import { pointOf, sceneryOf, turnOf } from "./scenery.js";
import { distance, onMap } from "./take.js";

/** Beyond this gap, in metres, the camera stays with retail. */
const FURTHEST = 36;
const MAX_FIGURES = 32;

/** @param {number} value @param {number} least @param {number} most @returns {number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Position} position @returns {boolean} */
const isIndoors = ({ cell }) => (Number(cell) & 0xffff) >= 0x100;

/**
 * The style sheet has the colours, for light and for dark.
 * @param {HTMLElement} probe @returns {import("./scenery.js").Palette}
 */
function paletteOf(probe) {
  const names = ["sky", "land", "steep", "water", "stone", "edge", "retail", "other"];
  return /** @type {import("./scenery.js").Palette} */ (
    Object.fromEntries(
      names.map((name) => {
        probe.style.color = `var(--${name})`;
        return [name, getComputedStyle(probe).color];
      }),
    )
  );
}

export class View {
  /** @param {HTMLCanvasElement} canvas @param {HTMLElement[]} tags one for each build */
  constructor(canvas, tags) {
    this.canvas = canvas;
    this.tags = tags;
    const context = canvas.getContext("webgl", { antialias: true });
    this.renderer = context && new THREE.WebGLRenderer({ canvas, context });
    this.camera = new THREE.PerspectiveCamera(42, 1, 0.2, 600);
    this.camera.up.set(0, 0, 1);
    this.scene = new THREE.Scene();
    /** @type {THREE.Scene[]} freed only once the next is drawn, which so inherits their compiled shaders */
    this.spent = [];
    /** @type {import("./take.js").Take | null} */
    this.take = null;
    /** @type {Map<number, Figure>[]} by build, and by the body's number */
    this.figures = [];
    this.zero = [0, 0, 0];
    this.aim = { heading: 0, pitch: 0.42, zoom: 1, follows: false };
    this.target = new THREE.Vector3();
    this.range = 0;
    this.size = "";
  }

  /** @param {import("./take.js").Take} take @returns {void} */
  show(take) {
    this.spent.push(this.scene);
    const palette = paletteOf(this.canvas),
      { world } = take.scene;
    const start = take.frames[0].sides[0].states[take.lead];
    this.take = take;
    this.zero = start ? onMap({ cell: start.cell, origin: [0, 0, 0] }) : [0, 0, 0];
    const sun = new THREE.DirectionalLight(0xffffff, 0.42);
    sun.position.set(-0.45, -0.6, 1);
    this.scene = new THREE.Scene().add(
      sun,
      new THREE.AmbientLight(0xffffff, 0.66),
      sceneryOf(world, take.engines[0], this.zero, palette),
    );
    this.scene.background = new THREE.Color(palette.sky);
    this.scene.fog = new THREE.Fog(this.scene.background, 20, 90);
    const drawn = [...take.solids().entries()].filter(([body]) => body < MAX_FIGURES || body === take.lead);
    this.figures = take.engines.map(
      (_, side) =>
        new Map(
          drawn.map(([body, solids]) => [body, new Figure(solids, take.scene, palette, side > 0, this.zero)]),
        ),
    );
    for (const figures of this.figures) figures.forEach((figure) => this.scene.add(figure.group));
  }

  /**
   * Starts afresh from a compass heading.
   * @param {number} degrees @param {number} zoom @returns {void}
   */
  lookTowards(degrees, zoom) {
    const start = this.take?.frames[0].sides[0].states[this.take.lead];
    this.aim = {
      heading: (degrees * Math.PI) / 180,
      pitch: start && isIndoors(start) ? 0.95 : 0.33,
      zoom,
      follows: false,
    };
    this.range = 0;
  }

  /** @param {number} right @param {number} down in pixels @returns {void} */
  orbit(right, down) {
    this.aim.heading += right / 160;
    this.aim.pitch = clamp(this.aim.pitch + down / 200, 0.03, 1.5);
    this.aim.follows = false;
  }

  /** @param {number} factor @returns {void} */
  zoom(factor) {
    this.aim.zoom = clamp(this.aim.zoom * factor, 0.2, 6);
  }

  /** @param {THREE.Vector3} point @returns {number} the height of the land there */
  landAt({ x, y }) {
    for (const { id } of this.take?.scene.world.landblocks || []) {
      const corner = pointOf({ cell: id, origin: [0, 0, 0] }, this.zero),
        east = x - corner.x,
        north = y - corner.y;
      if (Math.min(east, north) >= 0 && Math.max(east, north) < 192)
        return this.take?.engines[0].ground(id, east, north) ?? 0;
    }
    return -Infinity;
  }

  /**
   * Eases the camera towards its place.
   * @param {Figure[]} leads
   * @param {State} state retail's
   * @param {number} seconds
   * @returns {boolean} whether it has yet to get there
   */
  moveCamera(leads, state, seconds) {
    const { aim, camera } = this,
      ease = this.range ? 1 - Math.exp(-7 * seconds) : 1;
    const here = leads[0].body.position,
      near = [...this.figures.flatMap((figures) => [...figures.values()])]
        .map((figure) => figure.body.position)
        .filter((point) => point.distanceTo(here) < FURTHEST);
    const furthest = near.reduce(
      (one, other) => (other.distanceTo(here) > one.distanceTo(here) ? other : one),
      here,
    );
    const target = here.clone().lerp(furthest, aim.follows ? 0.2 : 0.5);
    target.z += 0.9;
    const range = aim.zoom * (9 + 0.8 * furthest.distanceTo(here)) * Math.max(1, 1.25 / camera.aspect);
    const ahead = new THREE.Vector3(0, 1, 0).applyQuaternion(turnOf(state.rotation));
    const wrong = Math.atan2(ahead.x, ahead.y) - aim.heading;
    const turn = aim.follows ? Math.atan2(Math.sin(wrong), Math.cos(wrong)) : 0;
    aim.heading += (turn * ease) / 2;
    this.range += (range - this.range) * ease;
    this.target.lerp(target, ease);
    const back = new THREE.Vector3(
      -Math.sin(aim.heading),
      -Math.cos(aim.heading),
      Math.tan(aim.pitch),
    ).normalize();
    camera.position.copy(this.target).addScaledVector(back, this.range);
    if (!isIndoors(state)) camera.position.z = Math.max(camera.position.z, this.landAt(camera.position) + 1);
    camera.lookAt(this.target);
    Object.assign(this.scene.fog, { near: this.range + 6, far: 2 * this.range + 55 });
    return Math.abs(turn) + Math.abs(range - this.range) + target.distanceTo(this.target) > 0.02;
  }

  /**
   * Hangs each build's name over its body, one above the other where they would overlap.
   * @param {Figure[]} leads @returns {void}
   */
  hangTags(leads) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    let taken = [NaN, NaN];
    this.tags.forEach((tag, side) => {
      const top = leads[side]?.body.position
        .clone()
        .addScaledVector(this.camera.up, leads[side].height)
        .project(this.camera);
      tag.hidden = !top || Math.max(Math.abs(top.x), Math.abs(top.y), Math.abs(top.z)) > 1;
      if (!top) return;
      const x = ((1 + top.x) * width) / 2,
        y = ((1 - top.y) * height) / 2;
      taken = [x, Math.abs(x - taken[0]) < 64 && Math.abs(y - taken[1]) < 24 ? taken[1] - 24 : y];
      tag.style.translate = `${taken[0]}px ${taken[1]}px`;
    });
  }

  /** @param {number} time in ticks @param {number} seconds since the last picture
   * @returns {boolean} whether another picture is due */
  draw(time, seconds) {
    const { take, renderer, canvas } = this;
    if (!take || !renderer || !canvas.clientWidth) return false;
    const size = `${canvas.clientWidth} ${canvas.clientHeight}`;
    if (size !== this.size) {
      this.size = size;
      renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
      renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.aspect = canvas.clientWidth / canvas.clientHeight;
      this.camera.updateProjectionMatrix();
    }
    this.figures.forEach((figures, side) =>
      figures.forEach((figure, body) => {
        const { sides } = take.frames[Math.ceil(time)];
        const coincides = side > 0 && distance(sides[0].states[body], sides[1].states[body]) < 0.05;
        figure.pose((tick) => take.frames[tick].sides[side].states[body], time, coincides);
      }),
    );
    const leads = this.figures.flatMap((figures) => figures.get(take.lead) || []);
    const moving =
      leads.length > 0 &&
      this.moveCamera(leads, take.frames[Math.ceil(time)].sides[0].states[take.lead], seconds);
    renderer.render(this.scene, this.camera);
    for (const scene of this.spent.splice(0))
      scene.traverse(({ geometry, material }) => [geometry, material].forEach((part) => part?.dispose()));
    this.hangTags(leads);
    return moving;
  }
}
