// Generated from spec/tools/90-csharp.nw; edit that file, not this one.
// libacphys for C#. acphys.h documents every name; compile with unsafe code allowed.
using System;
using System.Runtime.InteropServices;

namespace Acphys
{
    public struct Vec3
    {
        public float X, Y, Z;
        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
    }

    public struct Quat
    {
        public float W, X, Y, Z;
        public static Quat Identity => new Quat { W = 1 };
    }

    public struct Plane { public Vec3 N; public float D; }
    public struct Sphere { public Vec3 Center; public float Radius; }
    public struct Cylinder { public Vec3 Base; public float Radius, Height; }
    public struct Frame { public Vec3 Origin; public Quat Rotation; }
    public struct Position { public uint Cell; public Vec3 Origin; public Quat Rotation; }

    public struct Event
    {
        public ulong Body, Other;
        public uint Kind, Id, OtherId, InContact, OtherInContact, OtherIsMissile;
        public Vec3 Velocity;
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void OnEvent(IntPtr user, ref Event happening);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int MayEnter(IntPtr user, ulong owner, ulong player, uint cell);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void RootMotion(IntPtr user, ulong body, float seconds, ref Frame motion);

    /// <summary>Function pointers. Keep their delegates alive for as long as the world.</summary>
    public struct Host { public IntPtr User, Allocate, Release, OnEvent, MayEnter, RootMotion; }
    public struct Clock { public double Now, Updated; }

    public struct Polygon { public uint First, Count; }

    public struct Node
    {
        public Sphere Bounds;
        public Plane Plane;
        public int Positive, Negative;
        public uint Solid, First, Count;
    }

    public unsafe struct ShapeDef
    {
        public Vec3* Vertices;
        public uint* Corners;
        public Polygon* Polygons;
        public uint* LeafPolygons;
        public Node* Nodes;
        public uint VertexCount, CornerCount, PolygonCount, LeafPolygonCount, NodeCount;
        public Sphere DrawingBounds;
    }

    public unsafe struct LandblockDef
    {
        public uint Id;
        public fixed float Heights[81];
        public fixed byte Terrain[81];
    }

    public struct Ground { public uint Cell; public Plane Plane; }

    public unsafe struct Portal { public Vec3* Vertices; public uint VertexCount, Side, To; }

    public unsafe struct CellDef
    {
        public ulong Shape;
        public Plane* Bounds;
        public Portal* Portals;
        public uint* Visible;
        public uint BoundCount, PortalCount, VisibleCount, SeenOutside;
        public Position Position;
    }

    public struct Entrance { public uint To; public int OtherPortal; }

    public unsafe struct BuildingDef
    {
        public ulong Shape;
        public Entrance* Entrances;
        public uint EntranceCount;
        public Position Position;
    }

    public struct Part { public ulong Shape; public Frame Frame; public uint FacesCamera; public float Scale; }

    public unsafe struct BodyDef
    {
        public Sphere* Spheres;
        public Cylinder* Cylinders;
        public Part* Parts;
        public uint SphereCount, CylinderCount, PartCount, Id, Flags, Traits;
        public float Scale, StepUp, StepDown, Friction, Elasticity;
        public Sphere SortingSphere;
    }

    public struct Touch { public ulong Other; public double Time; public uint OtherId, Ethereal; }
    public struct EightTouches { public Touch T0, T1, T2, T3, T4, T5, T6, T7; }

    public unsafe struct State
    {
        public Position Position;
        public Vec3 Velocity, Spin, AchievedVelocity;
        public Plane ContactPlane;
        public uint ContactCell;
        public Vec3 SlidingNormal;
        public uint Flags, Transient, Presence, TouchesEnvironment, TouchCount;
        public double Clock;
        public EightTouches Touches;
        public uint CellCount;
        public fixed uint Cells[16]; // one to a line: mcs lays out a list of them backwards
        public fixed uint Ranks[16];
        public uint Reserved;
    }

    public unsafe struct Result
    {
        public uint* Hits;
        public uint HitCount, Outcome, HasNormal;
        public Vec3 Normal;
        public Position Position;
    }

    public struct Placement
    {
        public Position Position;
        public uint Flags;
        public float ScatterX, ScatterY;
        public uint Tries, Seed;
    }

    /// <summary>The header's constants, less their ACP_, and its functions.</summary>
    public static unsafe class Acp
    {
        public const int OK = 0, ERROR_ARGUMENT = 1, ERROR_HANDLE = 2, ERROR_MEMORY = 3,
            ERROR_LIMIT = 4, ERROR_STATE = 5, ERROR_BUSY = 6;
        public const int MAX_SUBSTEPS = 100000, MAX_TREE_DEPTH = 1024, MAX_CELLS = 1024,
            MAX_PIECES = 1024, MAX_CORNERS = 1024, MAX_TRIES = 10000, MAX_TOUCHES = 8,
            STATE_CELLS = 16, MAX_MAGNITUDE = 1000000;
        public const uint OUTSIDE = 0xFFFFFFFF;
        public const uint EVENT_ENVIRONMENT = 1, EVENT_OBJECT = 2, EVENT_STRIKE = 3, EVENT_END = 4,
            EVENT_HIT_GROUND = 5, EVENT_LEFT_GROUND = 6;
        public const uint STATIC = 0x1, ETHEREAL = 0x4, REPORT_COLLISIONS = 0x8,
            IGNORE_COLLISIONS = 0x10, MISSILE = 0x40, ALIGN_PATH = 0x100, PATH_CLIPPED = 0x200,
            GRAVITY = 0x400, HIDDEN = 0x4000, HAS_PHYSICS_BSP = 0x10000, INELASTIC = 0x20000,
            REPORT_AS_ENVIRONMENT = 0x200000, EDGE_SLIDE = 0x400000, SLEDDING = 0x800000,
            FROZEN = 0x1000000;
        public const uint WEENIE = 0x1, CREATURE = 0x2, PLAYER = 0x4, PLAYER_KILLER = 0x8,
            PLAYER_KILLER_LITE = 0x10, IMPENETRABLE = 0x20, UNRESTRICTED = 0x40, FIXTURE = 0x80,
            FREE_HEADING = 0x100, ANIMATED = 0x200;
        public const uint CONTACT = 0x1, ON_WALKABLE = 0x2, SLIDING = 0x4, WATER_CONTACT = 0x8,
            STATIONARY_FALL = 0x10, STATIONARY_STOP = 0x20, STATIONARY_STUCK = 0x40, ACTIVE = 0x80,
            CHECK_ETHEREAL = 0x100;
        public const uint PRESENT = 0, LOST = 1, ABSENT = 2;
        public const uint DONE = 0, NO_ROOM = 1, NO_CELL = 2, NO_ROOM_REPORTED = 3;
        public const uint PLACE_SLIDE = 0x10, PLACE_VISIBLE_CELLS = 0x20, PLACE_SCATTER = 0x100,
            PLACE_SCATTER_ONLY = 0x200;

        const string Library = "acphys";
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr acp_version();
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr acp_status_text(int status);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_create(Host* host, out IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern void acp_world_destroy(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr acp_world_error(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_advance(IntPtr world, double seconds);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_set_focus(IntPtr world, ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_get_clock(IntPtr world, out Clock clock);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_set_clock(IntPtr world, ref Clock clock);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_set_states(IntPtr world, ulong* bodies, State* states, uint count);

        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_shape_create(IntPtr world, ref ShapeDef def, out ulong shape);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_shape_destroy(IntPtr world, ulong shape);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_landblock_add(IntPtr world, ref LandblockDef def);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_landblock_remove(IntPtr world, uint id);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_land_under(IntPtr world, uint cell, ref Vec3 point, out Ground ground);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_cell_add(IntPtr world, ref CellDef def);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_cell_remove(IntPtr world, uint id);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_cell_restrict(IntPtr world, uint id, ulong owner);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_building_add(IntPtr world, ref BuildingDef def);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_building_remove(IntPtr world, uint cell);

        [DllImport(Library, CallingConvention = C)]
        public static extern void acp_body_defaults(out BodyDef def);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_create(IntPtr world, ref BodyDef def, out ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_destroy(IntPtr world, ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_put(IntPtr world, ulong body, ref Position position);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_withdraw(IntPtr world, ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_attach(IntPtr world, ulong child, ulong parent, uint part,
            ref Frame frame);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_pose(IntPtr world, ulong body, Frame* frames, uint count);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_get_state(IntPtr world, ulong body, out State state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_state(IntPtr world, ulong body, ref State state);

        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_velocity(IntPtr world, ulong body, ref Vec3 velocity);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_local_velocity(IntPtr world, ulong body, ref Vec3 velocity);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_spin(IntPtr world, ulong body, ref Vec3 spin);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_heading(IntPtr world, ulong body, float degrees);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_ethereal(IntPtr world, ulong body, uint ethereal);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_active(IntPtr world, ulong body, uint active);

        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_place(IntPtr world, ulong body, ref Placement placement,
            out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_move(IntPtr world, ulong body, ref Vec3 offset, out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_tick(IntPtr world, ulong body, float seconds, Frame* motion,
            out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_camera_sweep(IntPtr world, ulong body, Position* from, Sphere* sphere,
            ref Vec3 offset, out Result result);
    }

    /// <summary>A call that the library refused. The world is as it was.</summary>
    public sealed class AcphysException : Exception
    {
        public int Status { get; }
        public AcphysException(int status, string message) : base(message) { Status = status; }
    }

    /// <summary>Owns an acp_world, and stands for it in calls. For one thread at a time.</summary>
    public sealed unsafe class World : IDisposable
    {
        IntPtr handle;

        public World(Host host = default(Host))
        {
            int status = Acp.acp_world_create(&host, out handle);
            if (status != Acp.OK)
                throw new AcphysException(status, Marshal.PtrToStringAnsi(Acp.acp_status_text(status)));
        }

        public static implicit operator IntPtr(World world) =>
            world.handle != IntPtr.Zero ? world.handle : throw new ObjectDisposedException(nameof(World));

        /// <summary>Throws, with the library's message, unless the status is OK.</summary>
        public void Check(int status)
        {
            if (status != Acp.OK)
                throw new AcphysException(status, Marshal.PtrToStringAnsi(Acp.acp_world_error(handle)));
        }

        public void Dispose()
        {
            Acp.acp_world_destroy(handle);
            handle = IntPtr.Zero;
        }
    }
}
