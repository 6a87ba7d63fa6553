# Generated from spec/tools/92-python.nw; edit that file, not this one.
"""Walks a character up a slope with libacphys, through ctypes."""

import ctypes
from ctypes import POINTER, Structure, byref
from ctypes import c_char_p, c_float, c_int32, c_uint8, c_uint32, c_uint64, c_void_p

ACP_OK = 0
ACP_DONE = 0
ACP_GRAVITY = 0x400
ACP_EDGE_SLIDE = 0x400000
ACP_PLAYER = 0x4
ACP_ANIMATED = 0x200
ACP_PLACE_SLIDE = 0x10


class acp_vec3(Structure):
    _fields_ = [("x", c_float), ("y", c_float), ("z", c_float)]


class acp_quat(Structure):
    _fields_ = [("w", c_float), ("x", c_float), ("y", c_float), ("z", c_float)]


class acp_sphere(Structure):
    _fields_ = [("center", acp_vec3), ("radius", c_float)]


class acp_frame(Structure):
    _fields_ = [("origin", acp_vec3), ("rotation", acp_quat)]


class acp_position(Structure):
    _fields_ = [("cell", c_uint32), ("origin", acp_vec3), ("rotation", acp_quat)]


class acp_landblock_def(Structure):
    _fields_ = [("id", c_uint32), ("heights", c_float * 81), ("terrain", c_uint8 * 81)]


class acp_body_def(Structure):
    _fields_ = [
        ("spheres", POINTER(acp_sphere)), ("cylinders", c_void_p), ("parts", c_void_p),
        ("sphere_count", c_uint32), ("cylinder_count", c_uint32), ("part_count", c_uint32),
        ("id", c_uint32), ("flags", c_uint32), ("traits", c_uint32),
        ("scale", c_float), ("step_up", c_float), ("step_down", c_float),
        ("friction", c_float), ("elasticity", c_float), ("sorting_sphere", acp_sphere),
    ]


class acp_placement(Structure):
    _fields_ = [
        ("position", acp_position), ("flags", c_uint32), ("scatter_x", c_float),
        ("scatter_y", c_float), ("tries", c_uint32), ("seed", c_uint32),
    ]


class acp_result(Structure):
    _fields_ = [
        ("hits", POINTER(c_uint32)), ("hit_count", c_uint32), ("outcome", c_uint32),
        ("has_normal", c_uint32), ("normal", acp_vec3), ("position", acp_position),
    ]


class World:
    """An acp_world, for use in a `with` statement."""

    def __init__(self) -> None:
        self.library = ctypes.CDLL("libacphys.so.1")
        self.library.acp_world_error.restype = c_char_p
        self.handle = c_void_p()
        if self.library.acp_world_create(None, byref(self.handle)) != ACP_OK:
            raise MemoryError

    def __enter__(self) -> "World":
        return self

    def __exit__(self, *exception: object) -> None:
        self.library.acp_world_destroy(self.handle)

    def call(self, name: str, *arguments: object) -> None:
        """Calls a function on this world, and raises the library's message if it refuses."""
        function = getattr(self.library, name)
        function.restype = c_int32
        if function(self.handle, *arguments) != ACP_OK:
            raise ValueError(self.library.acp_world_error(self.handle).decode())


def add_slope(world: World) -> None:
    block = acp_landblock_def(id=0xA9B40000)
    block.heights[:] = [20 + 6 * x for x in range(9) for _ in range(9)]
    world.call("acp_landblock_add", byref(block))


def add_human(world: World) -> c_uint64:
    human = acp_body_def()
    world.library.acp_body_defaults(byref(human))
    human.spheres = (acp_sphere * 2)(acp_sphere((0, 0, 0.475), 0.48), acp_sphere((0, 0, 1.35), 0.48))
    human.sphere_count = 2
    human.flags = ACP_GRAVITY | ACP_EDGE_SLIDE
    human.traits = ACP_PLAYER | ACP_ANIMATED
    human.step_up, human.step_down = 0.6, 1.5
    body = c_uint64()
    world.call("acp_body_create", byref(human), byref(body))
    return body


def main() -> None:
    with World() as world:
        add_slope(world)
        body, result = add_human(world), acp_result()
        start = acp_placement(acp_position(0xA9B40013, (60, 60, 35.05), (1, 0, 0, 0)), ACP_PLACE_SLIDE)
        world.call("acp_body_place", body, byref(start), byref(result))
        if result.outcome != ACP_DONE:
            raise SystemExit("there is no room at the start")
        stride = acp_frame((0.125, 0, 0), (1, 0, 0, 0))
        for second in range(1, 6):
            for _ in range(30):
                world.call("acp_body_tick", body, c_float(1 / 30), byref(stride), byref(result))
            at = result.position.origin
            print(f"{second} s: cell 0x{result.position.cell:08X} at {at.x:.2f} {at.y:.2f} {at.z:.2f}")


if __name__ == "__main__":
    main()
