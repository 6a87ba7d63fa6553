// The parts of a scene that the page looks at. The C reader has accepted a scene before it is drawn.

type Vector = number[];
interface Position { cell: string; origin: Vector; rotation?: Vector }
interface Shape { vertices: Vector[]; polygons: number[][] }
interface Part { shape: string; origin?: Vector; rotation?: Vector; scale?: number }
interface Solids { spheres?: Vector[]; cylinders?: Vector[]; parts?: Part[]; scale?: number }
interface Landblock { id: string; heights: number | number[]; terrain?: number[] }
interface World {
  landblocks?: Landblock[];
  shapes?: Record<string, Shape>;
  cells?: (Omit<Position, "cell"> & { id: string; shape?: string; bounds: Vector[]; portals: object[]; visible: string[] })[];
  buildings?: (Position & { shape: string })[];
  objects?: (Position & Solids & { id: number })[];
}

interface State extends Position {
  velocity?: Vector;
  transient?: string[];
  contact_plane?: Vector;
  contact_cell?: string;
  sliding_normal?: Vector;
  scale?: number;
  animation?: [string, number, number];
  frame?: number;
}
interface Result extends Partial<State> { bodies?: Record<string, Partial<State>> }
interface Step { advance?: number; tick?: number; expect?: Result; [key: string]: unknown }
interface SceneBody extends Position { id: number; kind: string; setup: string; [key: string]: unknown }
interface Run { name: string; steps: Step[]; mover?: Solids; start?: State; bodies?: SceneBody[]; expect?: Result }
interface Scene {
  format?: string;
  name: string;
  about?: string;
  world: World;
  animations?: Record<string, { parts?: Vector[][] }>;
  setups?: Record<string, Solids>;
  runs: Run[];
  [key: string]: unknown;
}

/** A branch, or a function that returns a word. */
interface Site {
  id: string; kind: string; retail: string; within: string; condition: string; document: string;
  host: boolean; results: string[];
}
interface Catalogue {
  builds: string[];
  rows: Record<string, { title: string; ports: string[] }>;
  scenes: string[];
}

interface Window { deliverParcel(name: string, text: string): void }
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> { constructor(format: string) }
declare module "*.html" { const text: string; export default text }
