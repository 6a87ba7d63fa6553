// Generated from spec/tools/91-csharp-replay.nw; edit that file, not this one.
// Usage: mono Replay.exe SCENE...   Exits with 1 unless every step has the scene's bits.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Runtime.Serialization.Json;
using System.Xml;
using System.Xml.Linq;
using Acphys;

static unsafe class Replay
{
    static IEnumerable<XElement> Items(this XElement e, string key) =>
        e.Element(key)?.Elements() ?? Enumerable.Empty<XElement>();
    static bool Has(this XElement e, string key) => e.Element(key)?.Value == "true";
    static uint Id(XElement e) => e.Value == "outside" ? Acp.OUTSIDE : Convert.ToUInt32(e.Value, 16);

    static float Number(XElement e)
    {
        float size = (float)double.Parse(e.Value.TrimStart('-'), CultureInfo.InvariantCulture);
        return e.Value[0] == '-' ? -size : size;
    }

    static float Number(XElement e, float absent) => e == null ? absent : Number(e);
    static float At(XElement list, int i) => Number(list?.Elements().ElementAt(i), 0);
    static Vec3 Vector(XElement e) => new Vec3(At(e, 0), At(e, 1), At(e, 2));
    static Plane PlaneOf(XElement e) => new Plane { N = Vector(e), D = At(e, 3) };
    static Sphere SphereOf(XElement e) => new Sphere { Center = Vector(e), Radius = At(e, 3) };
    static Quat Rotation(XElement e) => e == null ? Quat.Identity
        : new Quat { W = At(e, 0), X = At(e, 1), Y = At(e, 2), Z = At(e, 3) };

    static uint Flags(XElement list, uint absent) => list == null ? absent : list.Elements().Aggregate(0u,
        (set, flag) => set | (uint)typeof(Acp).GetField(flag.Value.ToUpperInvariant()).GetValue(null));

    static Position PositionOf(XElement e, string cellKey = "cell") => new Position {
        Cell = Id(e.Element(cellKey)),
        Origin = Vector(e.Element("origin")),
        Rotation = Rotation(e.Element("rotation")),
    };

    static readonly List<GCHandle> pins = new List<GCHandle>();

    static IntPtr Pin<T>(IEnumerable<T> items, out uint count) where T : struct
    {
        T[] array = items.ToArray();
        count = (uint)array.Length;
        pins.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
        return pins.Last().AddrOfPinnedObject();
    }

    static void Unpin()
    {
        pins.ForEach(pin => pin.Free());
        pins.Clear();
    }

    static int AddNode(XElement e, List<Node> nodes, List<uint> leaves)
    {
        int index = nodes.Count;
        var node = new Node { Bounds = SphereOf(e.Element("sphere")), Positive = -1, Negative = -1 };
        nodes.Add(node);
        if (e.Element("plane") != null) {
            node.Plane = PlaneOf(e.Element("plane"));
            node.Positive = AddNode(e.Element("pos"), nodes, leaves);
            node.Negative = AddNode(e.Element("neg"), nodes, leaves);
        } else {
            node.Solid = e.Has("solid") ? 1u : 0u;
            node.First = (uint)leaves.Count;
            leaves.AddRange(e.Items("polygons").Select(i => (uint)i));
            node.Count = (uint)leaves.Count - node.First;
        }
        nodes[index] = node;
        return index;
    }

    static ulong AddShape(World world, XElement e)
    {
        List<uint> corners = new List<uint>(), leaves = new List<uint>();
        var polygons = new List<Polygon>();
        var nodes = new List<Node>();
        foreach (XElement polygon in e.Items("polygons")) {
            polygons.Add(new Polygon { First = (uint)corners.Count, Count = (uint)polygon.Elements().Count() });
            corners.AddRange(polygon.Elements().Select(i => (uint)i));
        }
        if (e.Element("bsp") != null)
            AddNode(e.Element("bsp"), nodes, leaves);
        var def = new ShapeDef();
        def.Vertices = (Vec3*)Pin(e.Items("vertices").Select(Vector), out def.VertexCount);
        def.Corners = (uint*)Pin(corners, out def.CornerCount);
        def.Polygons = (Polygon*)Pin(polygons, out def.PolygonCount);
        def.LeafPolygons = (uint*)Pin(leaves, out def.LeafPolygonCount);
        def.Nodes = (Node*)Pin(nodes, out def.NodeCount);
        def.DrawingBounds = SphereOf(e.Element("drawing_sphere"));
        bool isBare = e.Element("bsp") == null && e.Element("drawing_sphere") == null;
        return isBare ? world.ShapeBuild(def) : world.ShapeCreate(def);
    }

    static void AddLandblock(World world, XElement e)
    {
        var def = new LandblockDef { Id = Id(e.Element("id")) };
        XElement heights = e.Element("heights");
        for (int i = 0; i < 81; i++) {
            def.Heights[i] = heights.HasElements ? At(heights, i) : Number(heights);
            def.Terrain[i] = (byte)At(e.Element("terrain"), i);
        }
        world.Check(Acp.acp_landblock_add(world, ref def));
    }

    static Portal PortalOf(XElement e)
    {
        var portal = new Portal { Side = (uint)e.Element("side"), To = Id(e.Element("to")) };
        portal.Vertices = (Vec3*)Pin(e.Items("vertices").Select(Vector), out portal.VertexCount);
        return portal;
    }

    static void AddCell(World world, XElement e, ulong shape)
    {
        var def = new CellDef { Shape = shape, Position = PositionOf(e, "id") };
        def.SeenOutside = e.Has("seen_outside") ? 1u : 0u;
        def.Bounds = (Plane*)Pin(e.Items("bounds").Select(PlaneOf), out def.BoundCount);
        def.Portals = (Portal*)Pin(e.Items("portals").Select(PortalOf), out def.PortalCount);
        def.Visible = (uint*)Pin(e.Items("visible").Select(Id), out def.VisibleCount);
        world.Check(Acp.acp_cell_add(world, ref def));
    }

    static void AddBuilding(World world, XElement e, ulong shape)
    {
        var def = new BuildingDef { Shape = shape, Position = PositionOf(e) };
        def.Entrances = (Entrance*)Pin(e.Items("portals").Select(p => new Entrance {
            To = Id(p.Element("to")), OtherPortal = (int)p.Element("other_portal") }), out def.EntranceCount);
        world.Check(Acp.acp_building_add(world, ref def));
    }

    static BodyDef BodyOf(XElement e)
    {
        Acp.acp_body_defaults(out BodyDef def);
        def.Spheres = (Sphere*)Pin(e.Items("spheres").Select(SphereOf), out def.SphereCount);
        def.Cylinders = (Cylinder*)Pin(e.Items("cylinders").Select(c => new Cylinder {
            Base = Vector(c), Radius = At(c, 3), Height = At(c, 4) }), out def.CylinderCount);
        def.Flags = Flags(e.Element("state"), Acp.STATIC);
        def.Traits = (e.Has("creature") ? Acp.CREATURE : 0) | (e.Has("player") ? Acp.PLAYER : 0) |
            ((def.Flags & Acp.STATIC) == 0 ? Acp.WEENIE : 0);
        def.Scale = Number(e.Element("scale"), def.Scale);
        def.StepUp = Number(e.Element("step_up"), def.StepUp);
        def.StepDown = Number(e.Element("step_down"), def.StepDown);
        def.Friction = Number(e.Element("friction"), def.Friction);
        def.Elasticity = Number(e.Element("elasticity"), def.Elasticity);
        return def;
    }

    static void AddObject(World world, XElement e, Func<XElement, ulong> shapeOf)
    {
        BodyDef def = BodyOf(e);
        def.Id = (uint)e.Element("id");
        def.Parts = (Part*)Pin(e.Items("parts").Select(p => new Part {
            Shape = shapeOf(p),
            Frame = new Frame { Origin = Vector(p.Element("origin")), Rotation = Rotation(p.Element("rotation")) },
            Scale = Number(p.Element("scale"), 1),
            FacesCamera = p.Has("faces_camera") ? 1u : 0u,
        }), out def.PartCount);
        def.Flags |= def.PartCount > 0 ? Acp.HAS_PHYSICS_BSP : 0;
        world.Check(Acp.acp_body_create(world, ref def, out ulong body));
        Position position = PositionOf(e);
        world.Check(Acp.acp_body_put(world, body, ref position));
    }

    static void Build(World world, XElement e)
    {
        Dictionary<string, ulong> shapes = e.Items("shapes").ToDictionary(
            s => s.Attribute("item")?.Value ?? s.Name.LocalName, s => AddShape(world, s));
        Func<XElement, ulong> shapeOf = user => shapes[user.Element("shape").Value];
        foreach (XElement block in e.Items("landblocks"))
            AddLandblock(world, block);
        foreach (XElement cell in e.Items("cells"))
            AddCell(world, cell, shapeOf(cell));
        foreach (XElement building in e.Items("buildings"))
            AddBuilding(world, building, shapeOf(building));
        foreach (XElement thing in e.Items("objects"))
            AddObject(world, thing, shapeOf);
    }

    static ulong AddMover(World world, XElement run)
    {
        BodyDef def = BodyOf(run.Element("mover"));
        def.Traits |= Acp.WEENIE | Acp.ANIMATED;
        world.Check(Acp.acp_body_create(world, ref def, out ulong mover));
        Unpin();
        XElement start = run.Element("start");
        var state = new State {
            Position = PositionOf(start),
            Velocity = Vector(start.Element("velocity")),
            Flags = Flags(start.Element("state"), def.Flags),
            Transient = Flags(start.Element("transient"), 0) | Acp.ACTIVE,
            ContactPlane = PlaneOf(start.Element("contact_plane")),
            ContactCell = start.Element("contact_cell") == null ? 0 : Id(start.Element("contact_cell")),
            SlidingNormal = Vector(start.Element("sliding_normal")),
        };
        world.Check(Acp.acp_body_set_state(world, mover, ref state));
        return mover;
    }

    static int Act(World world, ulong mover, XElement step, Position position, out Result result)
    {
        var placement = new Placement { Position = position, Flags = Acp.PLACE_SLIDE };
        Vec3 vector = Vector(step.Element("move") ?? step.Element("view") ?? step.Element("velocity"));
        if (step.Has("place"))
            return Acp.acp_body_place(world, mover, ref placement, out result);
        if (step.Element("move") != null)
            return Acp.acp_body_move(world, mover, ref vector, out result);
        if (step.Element("view") != null)
            return Acp.acp_camera_sweep(world, mover, null, null, ref vector, out result);
        if (step.Element("velocity") != null)
            world.Check(Acp.acp_body_set_velocity(world, mover, ref vector));
        var walk = new Frame { Origin = Vector(step.Element("walk")), Rotation = Quat.Identity };
        return Acp.acp_body_tick(world, mover, Number(step.Element("tick")),
            step.Element("walk") == null ? null : &walk, out result);
    }

    static int steps, differing;

    static bool SameBits(Vec3 a, Vec3 b) =>
        *(long*)&a.X == *(long*)&b.X && *(int*)&a.Z == *(int*)&b.Z;

    static void Play(World world, XElement run, string path)
    {
        ulong mover = AddMover(world, run);
        world.Check(Acp.acp_body_get_state(world, mover, out State state));
        foreach (XElement step in run.Items("steps")) {
            if (state.Presence == Acp.LOST) { // the format gives a lost mover another try
                state.Presence = Acp.PRESENT;
                state.Transient |= Acp.ACTIVE;
                world.Check(Acp.acp_body_set_state(world, mover, ref state));
            }
            world.Check(Act(world, mover, step, state.Position, out Result result));
            world.Check(Acp.acp_body_get_state(world, mover, out state));
            XElement expect = step.Element("expect");
            if (expect == null)
                continue;
            steps++;
            if (!SameBits(result.Position.Origin, Vector(expect.Element("origin"))) ||
                !SameBits(state.Velocity, Vector(expect.Element("velocity")))) {
                differing++;
                Console.WriteLine($"{path}: run {run.ElementsBeforeSelf().Count()}, " +
                    $"step {step.ElementsBeforeSelf().Count()} differs");
            }
        }
        world.Check(Acp.acp_body_destroy(world, mover));
    }

    static int Main(string[] paths)
    {
        foreach (string path in paths) {
            XElement scene = XElement.Load(JsonReaderWriterFactory.CreateJsonReader(
                File.ReadAllBytes(path), XmlDictionaryReaderQuotas.Max));
            using (var world = new World()) {
                Build(world, scene.Element("world"));
                foreach (XElement run in scene.Items("runs"))
                    Play(world, run, path);
            }
        }
        Console.WriteLine($"{steps - differing} of {steps} steps have the same bits");
        return steps > 0 && differing == 0 ? 0 : 1;
    }
}
