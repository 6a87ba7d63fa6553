// One body of one build: its spheres, the way it faces, its contact plane and its track.

import * as THREE from "three";
import { MAX_TICKS } from "./keys.js";
import { pointOf, solidsMesh, turnOf } from "./scenery.js";

const UP = new THREE.Vector3(0, 0, 1);
const ABOVE_GROUND = 0.04;

/** @returns {THREE.CanvasTexture} */
function dotTexture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.arc(16, 16, 15, 0, 2 * Math.PI);
  pen.fill();
  return new THREE.CanvasTexture(canvas);
}
const DOT = dotTexture();

/**
 * A disc, with a pin for its normal.
 * @param {string} color @returns {THREE.Object3D}
 */
function planeMesh(color) {
  const disc = new THREE.CircleBufferGeometry(0.95, 40).translate(0, 0, 0.015);
  const film = new THREE.MeshBasicMaterial({ color, transparent: true, opacity: 0.25, depthWrite: false, side: THREE.DoubleSide });
  const pin = new THREE.CylinderBufferGeometry(0.012, 0.012, 0.55, 6).rotateX(Math.PI / 2).translate(0.95, 0, 0.275);
  return new THREE.Mesh(disc, film).add(
    new THREE.LineSegments(new THREE.EdgesGeometry(disc, 10), new THREE.LineBasicMaterial({ color })),
    new THREE.Mesh(pin, new THREE.MeshBasicMaterial({ color })));
}

export class Figure {
  /**
   * The second build's body is a shell round retail's, so that both show while they agree.
   * @param {Solids} solids
   * @param {World} world
   * @param {string} color
   * @param {boolean} isShell
   * @param {Vector} zero
   */
  constructor(solids, world, color, isShell, zero) {
    this.zero = zero;
    this.swell = isShell ? 1.012 : 1;
    this.skin = new THREE.MeshLambertMaterial({ color });
    const mesh = solidsMesh(solids, world, this.skin, color);
    const [x, y, z, radius] = solids.spheres?.[solids.spheres.length - 1] || [0, 0, 0, 0];
    const nose = new THREE.ConeBufferGeometry(0.3 * radius, 0.7 * radius, 16).translate(x, y + 1.25 * radius, z);
    this.body = new THREE.Group().add(mesh.add(new THREE.Mesh(nose, this.skin)));
    this.height = (z + radius) * (solids.scale ?? 1);
    this.plane = planeMesh(color);
    this.dots = new THREE.Float32BufferAttribute(3 * (MAX_TICKS + 1), 3);
    this.dotCount = 0;
    this.track = new THREE.BufferGeometry().setAttribute("position", this.dots);
    const beads = new THREE.Points(this.track, new THREE.PointsMaterial({ color, map: DOT, alphaTest: 0.5, size: isShell ? 0.2 : 0.28 }));
    const thread = new THREE.Line(this.track, new THREE.LineBasicMaterial({ color }));
    beads.frustumCulled = thread.frustumCulled = false;
    this.group = new THREE.Group().add(this.body, this.plane, beads, thread);
  }

  /** @param {(tick: number) => State} stateAt @param {number} time in ticks @param {number} clearness from 0 to 1
   * @returns {void} */
  pose(stateAt, time, clearness) {
    const tick = Math.ceil(time), from = stateAt(Math.floor(time)), to = stateAt(tick);
    this.body.position.copy(pointOf(from, this.zero).lerp(pointOf(to, this.zero), time % 1));
    this.body.quaternion.copy(turnOf(from.rotation).slerp(turnOf(to.rotation), time % 1));
    this.body.scale.setScalar((to.scale ?? 1) * (clearness ? this.swell : 1));
    Object.assign(this.skin, { transparent: clearness > 0, opacity: 1 - clearness });
    for (; this.dotCount <= tick; this.dotCount++) {
      const { x, y, z } = pointOf(stateAt(this.dotCount), this.zero);
      this.dots.setXYZ(this.dotCount, x, y, z + ABOVE_GROUND * this.swell).needsUpdate = true;
    }
    this.track.setDrawRange(0, Math.floor(time) + 1);
    this.showContact(to);
  }

  /**
   * A contact plane is given in its own cell's landblock.
   * @param {State} state @returns {void}
   */
  showContact({ contact_plane: plane, contact_cell: cell }) {
    this.plane.visible = Boolean(plane && cell);
    if (!plane || !cell) return;
    const normal = new THREE.Vector3().fromArray(plane), foot = this.body.position;
    const height = normal.dot(foot.clone().sub(pointOf({ cell, origin: [0, 0, 0] }, this.zero))) + plane[3];
    this.plane.position.copy(foot).addScaledVector(normal, -height);
    this.plane.quaternion.setFromUnitVectors(UP, normal);
  }
}
