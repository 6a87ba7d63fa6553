// One body of one build: its spheres, the way it faces, its contact plane and its track.

import * as THREE from "three";
import { MAX_TICKS } from "./keys.js";
import { pointOf, solidsMesh, textureOf, turnOf } from "./scenery.js";

const UP = new THREE.Vector3(0, 0, 1);

const DOT = textureOf(32, (pen) => pen.arc(16, 16, 15, 0, 2 * Math.PI));
const STRIPES = textureOf(256, (pen) => [0, 64, 128, 192].forEach((x) => pen.rect(x, 0, 32, 256)));

/**
 * A body's solids, with a nose that shows which way it faces.
 * @param {Solids} solids @param {World} world @param {THREE.Material} material @param {string} edge
 * @param {number} order when to draw it, after the scenery
 * @returns {THREE.Object3D}
 */
function bodyMesh(solids, world, material, edge, order) {
  const [x, y, z, radius] = solids.spheres?.[solids.spheres.length - 1] || [0, 0, 0, 0];
  const nose = new THREE.ConeBufferGeometry(0.3 * radius, 0.7 * radius, 16).translate(
    x,
    y + 1.25 * radius,
    z,
  );
  const mesh = solidsMesh(solids, world, material, edge).add(new THREE.Mesh(nose, material));
  mesh.traverse((part) => part.material && Object.assign(part, { renderOrder: order }));
  return mesh;
}

/**
 * A disc, with a pin for its normal.
 * @param {string} color @returns {THREE.Object3D}
 */
function planeMesh(color) {
  const disc = new THREE.CircleBufferGeometry(0.95, 40).translate(0, 0, 0.015);
  const film = new THREE.MeshBasicMaterial({
    color,
    transparent: true,
    opacity: 0.25,
    depthWrite: false,
    side: THREE.DoubleSide,
  });
  const pin = new THREE.CylinderBufferGeometry(0.012, 0.012, 0.55, 6)
    .rotateX(Math.PI / 2)
    .translate(0.95, 0, 0.275);
  return new THREE.Mesh(disc, film).add(
    new THREE.LineSegments(new THREE.EdgesGeometry(disc, 10), new THREE.LineBasicMaterial({ color })),
    new THREE.Mesh(pin, new THREE.MeshBasicMaterial({ color })),
  );
}

export class Figure {
  /**
   * @param {Solids} solids @param {Scene} scene @param {import("./scenery.js").Palette} palette
   * @param {boolean} isSecond @param {Vector} zero
   */
  constructor(solids, { world, animations }, palette, isSecond, zero) {
    const color = isSecond ? palette.other : palette.retail;
    this.zero = zero;
    this.animations = animations;
    this.parts = solids.parts || [];
    this.lift = isSecond ? 0.05 : 0.04;
    const faint = new THREE.Color(color).lerp(new THREE.Color(palette.stone), 0.6);
    const behindWalls = new THREE.MeshBasicMaterial({
      color: faint,
      depthFunc: THREE.GreaterDepth,
      depthWrite: false,
    });
    this.plain = bodyMesh(solids, world, new THREE.MeshLambertMaterial({ color }), color, 2);
    this.striped = bodyMesh(
      solids,
      world,
      new THREE.MeshLambertMaterial({ color, map: STRIPES, alphaTest: 0.5 }),
      color,
      3,
    );
    this.body = new THREE.Group().add(
      this.plain,
      this.striped,
      bodyMesh(solids, world, behindWalls, color, 1),
    );
    this.height =
      Math.max(0, ...(solids.spheres || []).map(([, , z, radius]) => z + radius)) * (solids.scale ?? 1);
    this.plane = planeMesh(color);
    this.dots = new THREE.Float32BufferAttribute(3 * (MAX_TICKS + 1), 3);
    this.dotCount = 0;
    this.track = new THREE.BufferGeometry().setAttribute("position", this.dots);
    const beads = new THREE.Points(
      this.track,
      new THREE.PointsMaterial({ color, map: DOT, alphaTest: 0.5, size: isSecond ? 0.2 : 0.32 }),
    );
    const thread = new THREE.Line(this.track, new THREE.LineBasicMaterial({ color }));
    beads.frustumCulled = thread.frustumCulled = false;
    this.group = new THREE.Group().add(this.body, this.plane, beads, thread);
  }

  /**
   * Where two bodies coincide, the second is drawn in stripes, so that both show.
   * @param {(tick: number) => State} stateAt @param {number} time in ticks @param {boolean} isStriped
   * @returns {void}
   */
  pose(stateAt, time, isStriped) {
    const tick = Math.ceil(time),
      from = stateAt(Math.floor(time)),
      to = stateAt(tick);
    this.body.position.copy(pointOf(from, this.zero).lerp(pointOf(to, this.zero), time % 1));
    this.body.quaternion.copy(turnOf(from.rotation).slerp(turnOf(to.rotation), time % 1));
    this.body.scale.setScalar((to.scale ?? 1) * (isStriped ? 1.004 : 1));
    this.striped.visible = isStriped;
    this.plain.visible = !isStriped;
    for (; this.dotCount <= tick; this.dotCount++) {
      const { x, y, z } = pointOf(stateAt(this.dotCount), this.zero);
      this.dots.setXYZ(this.dotCount, x, y, z + this.lift).needsUpdate = true;
    }
    this.track.setDrawRange(0, Math.floor(time) + 1);
    this.showContact(to);
    this.poseParts(to);
  }

  /**
   * A door's leaf stands where its animation's frame has it. One entry stands for all frames.
   * @param {State} state @returns {void}
   */
  poseParts({ animation, frame }) {
    const poses = this.animations?.[animation?.[0] ?? ""]?.parts || [],
      pose = poses[Math.min(Math.floor(frame ?? 0), poses.length - 1)];
    this.parts.forEach((part, i) => {
      const [x, y, z, ...turn] = pose?.[i] || [...(part.origin || [0, 0, 0]), ...(part.rotation || [])];
      for (const { children } of this.body.children) {
        children[i].position.set(x, y, z);
        children[i].quaternion.copy(turnOf(turn.length ? turn : undefined));
      }
    });
  }

  /**
   * A contact plane is given in its own cell's landblock.
   * @param {State} state @returns {void}
   */
  showContact({ contact_plane: plane, contact_cell: cell }) {
    this.plane.visible = Boolean(plane && cell);
    if (!plane || !cell) return;
    const normal = new THREE.Vector3().fromArray(plane),
      foot = this.body.position;
    const height = normal.dot(foot.clone().sub(pointOf({ cell, origin: [0, 0, 0] }, this.zero))) + plane[3];
    this.plane.position.copy(foot).addScaledVector(normal, -height);
    this.plane.quaternion.setFromUnitVectors(UP, normal);
  }
}
