// A scene's world as meshes.

import * as THREE from "three";
import { onMap } from "./take.js";

/** @typedef {Record<"sky" | "land" | "steep" | "water" | "stone" | "edge" | "retail" | "other", string>} Palette */

/** The least upward part of the normal of ground that can be walked on. Steeper land is tinted. */
const WALKABLE = 0.6642;

/** @param {Vector} [rotation] @returns {THREE.Quaternion} */
export function turnOf(rotation) {
  const [w, x, y, z] = rotation || [1, 0, 0, 0];
  return new THREE.Quaternion(x, y, z, w).normalize();
}

/**
 * Single precision is too coarse for the whole map, so everything is drawn relative to a `zero`.
 * @param {Position} position @param {Vector} zero @returns {THREE.Vector3}
 */
export function pointOf(position, zero) {
  return new THREE.Vector3().fromArray(onMap(position).map((part, axis) => part - zero[axis]));
}

/** @param {Vector[]} corners three to a triangle @returns {THREE.BufferGeometry} */
function triangles(corners) {
  const geometry = new THREE.BufferGeometry().setAttribute(
    "position",
    new THREE.Float32BufferAttribute(corners.flat(), 3),
  );
  geometry.computeVertexNormals();
  return geometry;
}

/**
 * A square picture, white where `outline` says.
 * @param {number} size @param {(pen: CanvasRenderingContext2D) => void} outline @param {string} [ground]
 * @returns {THREE.CanvasTexture}
 */
export function textureOf(size, outline, ground = "#fff0") {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = ground;
  pen.fillRect(0, 0, size, size);
  pen.fillStyle = "#fff";
  outline(pen);
  pen.fill();
  return new THREE.CanvasTexture(canvas);
}

const GRID = Object.assign(
  textureOf(128, (pen) => pen.rect(1, 1, 126, 126), "#d6d6d6"),
  { wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping, anisotropy: 8 },
);

/** @param {Landblock} block @param {import("./engine.js").Engine} engine @param {Palette} palette @returns {THREE.Mesh} */
function landMesh(block, engine, palette) {
  /** @type {Vector[]} */
  const corners = [];
  /** @type {number[]} */
  const colours = [];
  for (let cell = 0; cell < 64; cell++) {
    const first = 9 * (cell >> 3) + (cell % 8),
      vertices = [first, first + 9, first + 10, first + 1];
    const [sw, se, ne, nw] = vertices.map((i) => [
      24 * Math.floor(i / 9),
      24 * (i % 9),
      typeof block.heights === "number" ? block.heights : block.heights[i],
    ]);
    const middle = 2 * engine.ground(block.id, sw[0] + 12, sw[1] + 12);
    const rising = Math.abs(sw[2] + ne[2] - middle) < Math.abs(se[2] + nw[2] - middle);
    const wet = vertices.every((i) => block.terrain && block.terrain[i] >= 16 && block.terrain[i] <= 20);
    for (const triangle of rising
      ? [
          [sw, se, ne],
          [sw, ne, nw],
        ]
      : [
          [sw, se, nw],
          [se, ne, nw],
        ]) {
      const [a, b, c] = triangle.map((corner) => new THREE.Vector3().fromArray(corner));
      const steep = b.sub(a).cross(c.sub(a)).normalize().z < WALKABLE;
      const colour = new THREE.Color(wet ? palette.water : steep ? palette.steep : palette.land).toArray();
      corners.push(...triangle);
      colours.push(...colour, ...colour, ...colour);
    }
  }
  const geometry = triangles(corners)
    .setAttribute("color", new THREE.Float32BufferAttribute(colours, 3))
    .setAttribute(
      "uv",
      new THREE.Float32BufferAttribute(
        corners.flatMap(([x, y]) => [x / 2, y / 2]),
        2,
      ),
    );
  return new THREE.Mesh(
    geometry,
    new THREE.MeshLambertMaterial({ vertexColors: THREE.VertexColors, map: GRID }),
  );
}

/** @param {Shape | undefined} shape @param {THREE.Material} material @param {string} edge @returns {THREE.Object3D} */
function shapeMesh(shape, material, edge) {
  if (!shape) return new THREE.Group();
  const geometry = triangles(
    (shape.polygons || []).flatMap((polygon) =>
      polygon
        .slice(2)
        .flatMap((corner, i) => [polygon[0], polygon[i + 1], corner].map((vertex) => shape.vertices[vertex])),
    ),
  );
  const outline = new THREE.LineBasicMaterial({ color: edge, transparent: true, opacity: 0.45 });
  return new THREE.Mesh(geometry, material).add(
    new THREE.LineSegments(new THREE.EdgesGeometry(geometry, 10), outline),
  );
}

/**
 * The parts, cylinders and spheres of a body.
 * @param {Solids} solids
 * @param {World} world
 * @param {THREE.Material} material
 * @param {string} edge
 * @returns {THREE.Group}
 */
export function solidsMesh(solids, world, material, edge) {
  const group = new THREE.Group();
  for (const part of solids.parts || []) {
    const mesh = shapeMesh(world.shapes?.[part.shape], material, edge);
    mesh.position.fromArray(part.origin || [0, 0, 0]);
    mesh.quaternion.copy(turnOf(part.rotation));
    mesh.scale.setScalar(part.scale ?? 1);
    group.add(mesh);
  }
  for (const [x, y, z, radius, height] of solids.cylinders || []) {
    const upright = new THREE.CylinderBufferGeometry(radius, radius, height, 24).rotateX(Math.PI / 2);
    group.add(new THREE.Mesh(upright.translate(x, y, z + height / 2), material));
  }
  for (const [x, y, z, radius] of solids.spheres || []) {
    group.add(new THREE.Mesh(new THREE.SphereBufferGeometry(radius, 32, 20).translate(x, y, z), material));
  }
  group.scale.setScalar(solids.scale ?? 1);
  return group;
}

/** @param {World} world @param {import("./engine.js").Engine} engine @param {Vector} zero @param {Palette} palette
 * @returns {THREE.Group} */
export function sceneryOf(world, engine, zero, palette) {
  const scenery = new THREE.Group();
  const stone = new THREE.MeshLambertMaterial({
    color: palette.stone,
    polygonOffset: true,
    polygonOffsetFactor: 1,
    polygonOffsetUnits: 1,
  });
  /** @type {(mesh: THREE.Object3D, position: Position) => void} */
  const stand = (mesh, position) => {
    mesh.position.copy(pointOf(position, zero));
    mesh.quaternion.copy(turnOf(position.rotation));
    scenery.add(mesh);
  };
  for (const block of world.landblocks || [])
    stand(landMesh(block, engine, palette), { cell: block.id, origin: [0, 0, 0] });
  for (const cell of world.cells || [])
    stand(shapeMesh(world.shapes?.[cell.shape ?? ""], stone, palette.edge), { ...cell, cell: cell.id });
  for (const building of world.buildings || [])
    stand(shapeMesh(world.shapes?.[building.shape], stone, palette.edge), building);
  for (const object of world.objects || []) stand(solidsMesh(object, world, stone, palette.edge), object);
  return scenery;
}
