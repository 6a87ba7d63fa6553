// Small worlds, and positions in them, as a scene file has them.

/** @param {number} degrees @returns {Vector} */
export function facing(degrees) {
  const half = (-degrees * Math.PI) / 360;
  return [Math.cos(half), 0, 0, Math.sin(half)].map((part) => Number(part.toFixed(7)));
}

/**
 * A position on the land.
 * @param {number} x
 * @param {number} y
 * @param {number} z
 * @param {number} [heading]
 * @param {string} [landblock]
 * @returns {Position}
 */
export function outdoors(x, y, z, heading = 0, landblock = "0xA9B40000") {
  const cell = Number(landblock) + 8 * Math.floor(x / 24) + Math.floor(y / 24) + 1;
  return {
    cell: `0x${cell.toString(16).toUpperCase().padStart(8, "0")}`,
    origin: [x, y, z],
    rotation: facing(heading),
  };
}

/**
 * Level ground with blocks on it. A block is its south-west corner, its sizes, and the heights of its
 * underside and of its top in the south and the north.
 * @param {number[][]} blocks @returns {World}
 */
export function yard(blocks) {
  const polygons = [
    [3, 2, 1, 0],
    [4, 5, 6, 7],
    [0, 1, 5, 4],
    [1, 2, 6, 5],
    [2, 3, 7, 6],
    [3, 0, 4, 7],
  ];
  const shapes = blocks.map(([, , w, d, low, south, north = south]) => ({
    vertices: [
      [0, 0, low],
      [w, 0, low],
      [w, d, low],
      [0, d, low],
      [0, 0, south],
      [w, 0, south],
      [w, d, north],
      [0, d, north],
    ],
    polygons,
  }));
  return {
    landblocks: [{ id: "0xA9B40000", heights: 20 }],
    shapes: Object.fromEntries(shapes.map((shape, i) => [`block ${i}`, shape])),
    objects: blocks.map(([x, y], i) => ({
      id: i + 1,
      ...outdoors(x, y, 20),
      parts: [{ shape: `block ${i}` }],
    })),
  };
}

/** @param {number} room @returns {string} */
export const roomId = (room) => `0x01DD010${room}`;

const ROOM_HEIGHT = 3;

/**
 * Rooms in a row from south to north, with a gap 2 m wide between each and the next.
 * @param {number[][]} rooms each one's width, its depth, and how much its floor rises
 * @returns {World}
 */
export function dungeon(rooms) {
  /** @type {Required<Pick<World, "shapes" | "cells">>} */
  const world = { shapes: {}, cells: [] };
  let origin = [80, 80, 0];
  rooms.forEach(([width, depth, rise], room) => {
    const x = width / 2,
      length = Math.hypot(depth, rise),
      id = roomId(room);
    /** @type {(east: number, north: number, up?: number) => Vector} */
    const corner = (east, north, up = 0) => [east, north, (rise * north) / depth + up];
    // A wall has the room on its right.
    /** @type {(x0: number, y0: number, x1: number, y1: number) => Vector[]} */
    const wall = (x0, y0, x1, y1) => [
      corner(x0, y0),
      corner(x1, y1),
      corner(x1, y1, ROOM_HEIGHT),
      corner(x0, y0, ROOM_HEIGHT),
    ];
    const floor = [corner(-x, 0), corner(x, 0), corner(x, depth), corner(-x, depth)];
    const ceiling = floor.map(([east, north]) => corner(east, north, ROOM_HEIGHT)).reverse();
    const faces = [floor, ceiling, wall(-x, 0, -x, depth), wall(x, depth, x, 0)],
      portals = [];
    for (const [next, y, way] of [
      [room - 1, 0, 1],
      [room + 1, depth, -1],
    ]) {
      if (rooms[next]) portals.push({ vertices: wall(way, y, -way, y), side: 0, to: roomId(next) });
      else faces.push(wall(way, y, -way, y));
      if (x > 1) faces.push(wall(way * x, y, way, y), wall(-way, y, -way * x, y));
    }
    const [ny, nz] = [-rise / length, depth / length];
    const bounds = [
      [1, 0, 0, x],
      [-1, 0, 0, x],
      [0, 1, 0, 0],
      [0, -1, 0, depth],
      [0, ny, nz, 0],
      [0, -ny, -nz, ROOM_HEIGHT * nz],
    ];
    const visible = rooms.map((_, other) => roomId(other)).filter((other) => other !== id);
    world.shapes[id] = {
      vertices: faces.flat(),
      polygons: faces.map((face, i) => face.map((_, j) => 4 * i + j)),
    };
    world.cells.push({ id, origin, shape: id, bounds, portals, visible });
    origin = [origin[0], origin[1] + depth, origin[2] + rise];
  });
  return world;
}
