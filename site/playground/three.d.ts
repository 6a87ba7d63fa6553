// What the playground uses of three.js, since Debian's package has no declarations.
declare module "three" {
  export const DoubleSide: number, GreaterDepth: number, RepeatWrapping: number, VertexColors: number;
  export class Vector3 {
    constructor(x?: number, y?: number, z?: number);
    x: number; y: number; z: number;
    set(x: number, y: number, z: number): this;
    setScalar(value: number): this;
    fromArray(values: number[]): this;
    toArray(): number[];
    copy(other: Vector3): this;
    clone(): Vector3;
    add(other: Vector3): this;
    sub(other: Vector3): this;
    addScaledVector(other: Vector3, scale: number): this;
    cross(other: Vector3): this;
    lerp(other: Vector3, share: number): this;
    normalize(): this;
    project(camera: PerspectiveCamera): this;
    applyQuaternion(turn: Quaternion): this;
    dot(other: Vector3): number;
    distanceTo(other: Vector3): number;
  }
  export class Quaternion {
    constructor(x?: number, y?: number, z?: number, w?: number);
    copy(other: Quaternion): this;
    normalize(): this;
    slerp(other: Quaternion, share: number): this;
    setFromUnitVectors(from: Vector3, to: Vector3): this;
  }
  export class Color { constructor(value: string); toArray(): number[]; lerp(other: Color, share: number): this }
  export class Object3D {
    children: Object3D[];
    position: Vector3; quaternion: Quaternion; scale: Vector3; up: Vector3;
    visible: boolean; frustumCulled: boolean; renderOrder: number;
    geometry?: BufferGeometry;
    material?: Material;
    add(...children: Object3D[]): this;
    lookAt(point: Vector3): void;
    traverse(visit: (object: Object3D) => void): void;
  }
  export class Group extends Object3D {}
  export class Fog { constructor(colour: Color, near: number, far: number); near: number; far: number }
  export class Scene extends Object3D { background: Color; fog: Fog }
  export class PerspectiveCamera extends Object3D {
    constructor(degrees: number, aspect: number, near: number, far: number);
    aspect: number;
    updateProjectionMatrix(): void;
  }
  export class AmbientLight extends Object3D { constructor(colour: number, strength: number) }
  export class DirectionalLight extends AmbientLight {}
  export class Float32BufferAttribute {
    constructor(values: number[] | number, width: number);
    needsUpdate: boolean;
    setXYZ(index: number, x: number, y: number, z: number): this;
  }
  export class BufferGeometry {
    setAttribute(name: string, values: Float32BufferAttribute): this;
    setDrawRange(first: number, count: number): void;
    computeVertexNormals(): void;
    translate(x: number, y: number, z: number): this;
    rotateX(radians: number): this;
    dispose(): void;
  }
  export class SphereBufferGeometry extends BufferGeometry { constructor(radius: number, around: number, down: number) }
  export class ConeBufferGeometry extends BufferGeometry { constructor(radius: number, height: number, sides: number) }
  export class CylinderBufferGeometry extends BufferGeometry {
    constructor(top: number, bottom: number, height: number, sides: number);
  }
  export class CircleBufferGeometry extends BufferGeometry { constructor(radius: number, sides: number) }
  export class EdgesGeometry extends BufferGeometry { constructor(of: BufferGeometry, degrees: number) }
  export class CanvasTexture { constructor(canvas: HTMLCanvasElement); wrapS: number; wrapT: number; anisotropy: number }
  export interface Look {
    color?: Color | string; vertexColors?: number; map?: CanvasTexture; side?: number; size?: number;
    transparent?: boolean; opacity?: number; alphaTest?: number; depthWrite?: boolean; depthFunc?: number;
    polygonOffset?: boolean; polygonOffsetFactor?: number; polygonOffsetUnits?: number;
  }
  export class Material { constructor(look: Look); dispose(): void }
  export class MeshBasicMaterial extends Material {}
  export class MeshLambertMaterial extends Material {}
  export class LineBasicMaterial extends Material {}
  export class PointsMaterial extends Material {}
  export class Mesh extends Object3D { constructor(geometry: BufferGeometry, material: Material) }
  export class Line extends Mesh {}
  export class LineSegments extends Mesh {}
  export class Points extends Mesh {}
  export class WebGLRenderer {
    constructor(options: { canvas: HTMLCanvasElement; context: WebGLRenderingContext });
    setPixelRatio(ratio: number): void;
    setSize(width: number, height: number, setsStyle: boolean): void;
    render(scene: Scene, camera: PerspectiveCamera): void;
  }
}
