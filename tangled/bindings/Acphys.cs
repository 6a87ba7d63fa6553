// Generated from spec/tools/90-csharp.nw; edit that file, not this one.
// libacphys for C#. The C headers document every name; compile with unsafe code allowed.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Acphys
{
    /// <summary>A call that the library refused. Nothing has changed.</summary>
    public sealed class AcphysException : Exception
    {
        public int Status { get; }
        public AcphysException(int status, string message) : base(message) { Status = status; }
    }

    /// <summary>Owns something of the library's, and stands for it in raw calls.</summary>
    public abstract class Owner : SafeHandle
    {
        internal Owner() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;

        public static implicit operator IntPtr(Owner owner) => owner == null ? IntPtr.Zero
            : owner.IsClosed ? throw new ObjectDisposedException(owner.GetType().Name) : owner.handle;

        internal struct Hold : IDisposable
        {
            readonly Owner owner;

            internal Hold(Owner held)
            {
                bool taken = false;
                held?.DangerousAddRef(ref taken);
                owner = held;
            }

            public static implicit operator IntPtr(Hold hold) => hold.owner?.handle ?? IntPtr.Zero;
            public void Dispose() => owner?.DangerousRelease();
        }

        ExceptionDispatchInfo thrown;

        internal virtual IntPtr Explain(int status) => Acp.acp_status_text(status);
        internal void Keep(Exception exception) => thrown = thrown ?? ExceptionDispatchInfo.Capture(exception);

        /// <summary>Throws, with the library's message, unless the status is OK.</summary>
        public void Check(int status)
        {
            ExceptionDispatchInfo kept = thrown;
            thrown = null;
            kept?.Throw();
            if (status != Acp.OK)
                throw new AcphysException(status, Marshal.PtrToStringAnsi(Explain(status)));
        }

        internal static void Require(int status)
        {
            if (status != Acp.OK)
                throw new AcphysException(status, Marshal.PtrToStringAnsi(Acp.acp_status_text(status)));
        }
    }

    /// <summary>Owns an acp_world. For one thread at a time.</summary>
    public sealed unsafe partial class World : Owner
    {
        Hold store;

        public event Action<Event> Collision;
        public event Action<MotionEvent> Motion;
        /// <summary>A body, the host's id of it, and one of the NEWS_ constants.</summary>
        public event Action<ulong, uint, uint> Presence;
        /// <summary>Whether an owner lets a player into a restricted cell. Null lets nobody in.</summary>
        public Func<ulong, ulong, uint, bool> MayEnter { get; set; }

        readonly OnEvent onEvent;
        readonly MayEnter mayEnter;
        readonly MotionListener onMotion;
        readonly PresenceCallback onPresence;
        Steering steering;

        void Raise<T>(Action<T> handler, T news)
        {
            try { handler?.Invoke(news); } catch (Exception exception) { Keep(exception); }
        }

        int Admits(IntPtr user, ulong owner, ulong player, uint cell)
        {
            try { return MayEnter?.Invoke(owner, player, cell) == true ? 1 : 0; }
            catch (Exception exception) { Keep(exception); return 0; }
        }

        public World(Host host = default(Host))
        {
            onEvent = (IntPtr user, ref Event news) => Raise(Collision, news);
            onMotion = (IntPtr user, ref MotionEvent news) => Raise(Motion, news);
            onPresence = (user, body, id, news) => Raise(_ => Presence?.Invoke(body, id, news), 0);
            mayEnter = Admits;
            if (host.OnEvent == IntPtr.Zero)
                host.OnEvent = Marshal.GetFunctionPointerForDelegate(onEvent);
            if (host.MayEnter == IntPtr.Zero)
                host.MayEnter = Marshal.GetFunctionPointerForDelegate(mayEnter);
            Require(Acp.acp_world_create(&host, out handle));
            Check(Acp.acp_world_set_motion_listener(handle, onMotion, IntPtr.Zero));
            Check(Acp.acp_world_on_presence(handle, onPresence, IntPtr.Zero));
        }

        internal override IntPtr Explain(int status) => Acp.acp_world_error(handle);

        protected override bool ReleaseHandle()
        {
            Acp.acp_world_destroy(handle);
            store.Dispose();
            return true;
        }

        public void SetMotionData(MotionData data)
        {
            using (Hold self = new Hold(this), given = new Hold(data))
                Check(Acp.acp_world_set_motion_data(self, given));
            store.Dispose();
            store = new Hold(data);
        }

        public void SetSteering(Steering steer)
        {
            Steering guarded = (IntPtr user, ulong body, float seconds, ref Frame offset) => {
                try { steer(user, body, seconds, ref offset); } catch (Exception exception) { Keep(exception); }
            };
            using (var self = new Hold(this))
                Check(Acp.acp_world_set_steering(self, steer == null ? null : guarded, IntPtr.Zero));
            GC.KeepAlive(steering);
            steering = guarded;
        }

        /// <summary>These two return each body's new handle, by its old one.</summary>
        public Dictionary<ulong, ulong> LandblockTransfer(World to, uint id) =>
            Transfer(to, (here, there, tell) => Acp.acp_landblock_transfer(here, there, id, tell, IntPtr.Zero));
        public Dictionary<ulong, ulong> BodyTransfer(World to, ulong body) =>
            Transfer(to, (here, there, tell) => Acp.acp_body_transfer(here, there, body, tell, IntPtr.Zero));

        internal Dictionary<ulong, ulong> Transfer(World to, Func<IntPtr, IntPtr, TransferCallback, int> call)
        {
            var moved = new Dictionary<ulong, ulong>();
            using (Hold here = new Hold(this), there = new Hold(to)) {
                Check(call(here, there, (user, was, now, id) => moved[was] = now));
                to.Check(Acp.OK);
            }
            return moved;
        }

        public void SetStates(ulong[] bodies, State[] states)
        {
            RequirePairs(bodies, states);
            using (var self = new Hold(this))
            fixed (ulong* handles = bodies)
            fixed (State* first = states)
                Check(Acp.acp_world_set_states(self, handles, first, (uint)bodies.Length));
        }

        public void BodyPose(ulong body, Frame[] frames)
        {
            using (var self = new Hold(this))
            fixed (Frame* first = frames)
                Check(Acp.acp_body_pose(self, body, first, (uint)frames.Length));
        }

        public ulong[] CellBodies(uint cell, bool overlapping) => Gather((IntPtr self, ulong* list, uint room, out uint count) =>
            Acp.acp_cell_bodies(self, cell, overlapping ? 1u : 0u, list, room, out count));

        public ulong[] BodiesNear(Position position, float radius) => Gather((IntPtr self, ulong* list, uint room, out uint count) =>
            Acp.acp_bodies_near(self, ref position, radius, list, room, out count));

        delegate int Query(IntPtr self, ulong* list, uint room, out uint count);

        ulong[] Gather(Query query, uint room = 32)
        {
            var bodies = new ulong[room];
            uint count;
            using (var self = new Hold(this))
            fixed (ulong* list = bodies)
                Check(query(self, list, room, out count));
            if (count > room)
                return Gather(query, count);
            Array.Resize(ref bodies, (int)count);
            return bodies;
        }

        static void RequirePairs(ulong[] bodies, Array states)
        {
            if (bodies.Length != states.Length)
                throw new ArgumentException($"{bodies.Length} bodies, but {states.Length} states");
        }

        /// <summary>With retail's two distances for the place, or with one's own.</summary>
        public void MotionConstrain(ulong body, Position from, float? slowAt = null, float? stopAt = null)
        {
            float* distances = stackalloc float[2];
            distances[0] = slowAt ?? stopAt ?? 0;
            distances[1] = stopAt ?? distances[0];
            using (var self = new Hold(this))
                Check(Acp.acp_motion_constrain(self, body, ref from, (slowAt ?? stopAt) == null ? null : distances));
        }

        public byte[] MotionSave(ulong body)
        {
            var saved = new byte[MotionSavedSize(body)];
            using (var self = new Hold(this))
            fixed (byte* first = saved)
                Check(Acp.acp_motion_save(self, body, (IntPtr)first, (uint)saved.Length));
            return saved;
        }

        public void MotionRestore(ulong[] bodies, byte[][] saved)
        {
            RequirePairs(bodies, saved);
            uint[] lengths = saved.Select(bytes => (uint)bytes.Length).ToArray();
            GCHandle[] pins = saved.Select(bytes => GCHandle.Alloc(bytes, GCHandleType.Pinned)).ToArray();
            try {
                using (var self = new Hold(this))
                fixed (ulong* handles = bodies)
                fixed (IntPtr* starts = pins.Select(pin => pin.AddrOfPinnedObject()).ToArray())
                fixed (uint* sizes = lengths)
                    Check(Acp.acp_motion_restore(self, handles, starts, sizes, (uint)bodies.Length));
            } finally {
                Array.ForEach(pins, pin => pin.Free());
            }
        }
    }

    /// <summary>Owns an acp_motion_data: animations and motion tables, by id.</summary>
    public sealed unsafe partial class MotionData : Owner
    {
        public MotionData(Host host = default(Host)) => Require(Acp.acp_motion_data_create(&host, out handle));
        internal override IntPtr Explain(int status) => Acp.acp_motion_data_error(handle);

        protected override bool ReleaseHandle()
        {
            Acp.acp_motion_data_destroy(handle);
            return true;
        }
    }

    /// <summary>Owns an acp_dat: the portal file and the cell file. For one thread at a time.</summary>
    public sealed unsafe partial class Dat : Owner
    {
        Hold store;

        public Dat(string portalPath, string cellPath, Host host = default(Host))
        {
            Acp.acp_version();
            int status = Acp.acp_dat_open(portalPath, cellPath, &host, out handle);
            try { Check(status); } catch { Dispose(); throw; }
        }

        internal override IntPtr Explain(int status) => IsInvalid ? base.Explain(status) : Acp.acp_dat_error(handle);

        protected override bool ReleaseHandle()
        {
            Acp.acp_dat_close(handle);
            store.Dispose();
            return true;
        }

        public void SetMotionData(MotionData data)
        {
            using (Hold self = new Hold(this), given = new Hold(data))
                Check(Acp.acp_dat_set_motion_data(self, given));
            store.Dispose();
            store = new Hold(data);
        }

        /// <summary>Adds a landblock to a world. The pointers that `look` sees end with it.</summary>
        public Loaded Load(uint id, World world, Action<DatBlock, DatOddity[]> look = null)
        {
            using (Hold self = new Hold(this), into = new Hold(world)) {
                Check(Acp.acp_dat_read(self, id, out DatBlock* block));
                try {
                    uint count = Acp.acp_dat_oddities(ref *block, out DatOddity* list);
                    var oddities = new DatOddity[count];
                    for (uint i = 0; i < count; i++)
                        oddities[i] = list[i];
                    look?.Invoke(*block, oddities);
                    Check(Acp.acp_dat_add(self, ref *block, into, out IntPtr loaded));
                    return new Loaded(loaded, world, 0);
                } finally {
                    Acp.acp_dat_free(block);
                }
            }
        }

        public Loaded CreateBody(DatBodyDef def, World world)
        {
            def.Size = (uint)sizeof(DatBodyDef);
            using (Hold self = new Hold(this), into = new Hold(world)) {
                Check(Acp.acp_dat_create_body(self, ref def, into, out ulong body, out IntPtr loaded));
                return new Loaded(loaded, world, body);
            }
        }
    }

    /// <summary>Owns the record of what a landblock, or a body, has put into a world.</summary>
    public sealed class Loaded : Owner
    {
        public World World { get; private set; }
        /// <summary>The body that Dat.CreateBody made; 0 for a landblock.</summary>
        public ulong Body { get; private set; }

        internal Loaded(IntPtr loaded, World world, ulong body)
        {
            handle = loaded;
            World = world;
            Body = body;
        }

        /// <summary>Takes it out of its world. Not for use in a callback.</summary>
        public void Unload()
        {
            using (Hold self = new Hold(this), world = new Hold(World)) {
                Acp.acp_dat_unload(world, self);
                SetHandleAsInvalid();
                handle = IntPtr.Zero;
                World.Check(Acp.OK);
            }
        }

        /// <summary>Moves it to another world. Returns each body's new handle, by its old one.</summary>
        public Dictionary<ulong, ulong> Transfer(World to)
        {
            using (var self = new Hold(this)) {
                var moved = World.Transfer(to, (here, there, tell) => Acp.acp_dat_transfer(here, there, self, tell, IntPtr.Zero));
                World = to;
                Body = moved.TryGetValue(Body, out ulong body) ? body : Body;
                return moved;
            }
        }

        protected override bool ReleaseHandle()
        {
            Acp.acp_dat_unload(IntPtr.Zero, handle);
            return true;
        }
    }

    public partial struct Vec3
    {
        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }
    }

    public partial struct Quat
    {
        public static Quat Identity => new Quat { W = 1 };
    }

    public partial struct Position
    {
        public Position(uint cell, float x, float y, float z) { Cell = cell; Origin = new Vec3(x, y, z); Rotation = Quat.Identity; }
    }

    public partial struct BodyDef
    {
        public static BodyDef Default { get { Acp.acp_body_defaults(out BodyDef made); return made; } }
    }

    public unsafe partial struct MotionParams
    {
        public static MotionParams Default
        {
            get { var made = new MotionParams(); Acp.acp_motion_defaults(&made, (uint)sizeof(MotionParams)); return made; }
        }
    }

    public unsafe partial struct MotionMessage
    {
        public static MotionMessage Default
        {
            get { var made = new MotionMessage(); Acp.acp_motion_message_defaults(ref made, (uint)sizeof(MotionMessage)); return made; }
        }
    }

    public unsafe partial struct DatBodyDef
    {
        public static DatBodyDef Default
        {
            get { Acp.acp_version(); var made = new DatBodyDef(); Acp.acp_dat_body_defaults(ref made, (uint)sizeof(DatBodyDef)); return made; }
        }
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void OnEvent(IntPtr user, ref Event happening);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int MayEnter(IntPtr user, ulong owner, ulong player, uint cell);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void RootMotion(IntPtr user, ulong body, float seconds, ref Frame motion);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int RunRate(IntPtr user, ulong body, out float rate);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int JumpSpeed(IntPtr user, ulong body, float extent, out float speed);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int CanJump(IntPtr user, ulong body, float extent);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate int JumpStamina(IntPtr user, ulong body, float extent, out int stamina);

    public sealed unsafe partial class World
    {
        public void Advance(double seconds)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_world_advance(heldWorld, seconds));
        }

        public void SetFocus(ulong body)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_world_set_focus(heldWorld, body));
        }

        public Clock GetClock()
        {
            var clock = default(Clock);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_world_get_clock(heldWorld, out clock));
            return clock;
        }

        public void SetClock(Clock clock)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_world_set_clock(heldWorld, ref clock));
        }

        public ulong ShapeCreate(ShapeDef def)
        {
            var shape = default(ulong);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_shape_create(heldWorld, ref def, out shape));
            return shape;
        }

        public ulong ShapeBuild(ShapeDef def)
        {
            var shape = default(ulong);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_shape_build(heldWorld, ref def, out shape));
            return shape;
        }

        public void ShapeDestroy(ulong shape)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_shape_destroy(heldWorld, shape));
        }

        public void LandblockAdd(LandblockDef def)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_landblock_add(heldWorld, ref def));
        }

        public void LandblockRemove(uint id)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_landblock_remove(heldWorld, id));
        }

        public Ground LandUnder(uint cell, Vec3 point)
        {
            var ground = default(Ground);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_land_under(heldWorld, cell, ref point, out ground));
            return ground;
        }

        public void CellAdd(CellDef def)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_cell_add(heldWorld, ref def));
        }

        public void CellRemove(uint id)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_cell_remove(heldWorld, id));
        }

        public void CellRestrict(uint id, ulong owner)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_cell_restrict(heldWorld, id, owner));
        }

        public void BuildingAdd(BuildingDef def)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_building_add(heldWorld, ref def));
        }

        public void BuildingRemove(uint cell)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_building_remove(heldWorld, cell));
        }

        public void BeginLoading()
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_world_begin_loading(heldWorld));
        }

        public void EndLoading()
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_world_end_loading(heldWorld));
        }

        public ulong BodyCreate(BodyDef def)
        {
            var body = default(ulong);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_create(heldWorld, ref def, out body));
            return body;
        }

        public void BodyDestroy(ulong body)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_destroy(heldWorld, body));
        }

        public void BodyPut(ulong body, Position position)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_put(heldWorld, body, ref position));
        }

        public void BodyWithdraw(ulong body)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_withdraw(heldWorld, body));
        }

        public void BodyAttach(ulong child, ulong parent, uint part, Frame frame)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_attach(heldWorld, child, parent, part, ref frame));
        }

        public void BodySetVelocity(ulong body, Vec3 velocity)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_velocity(heldWorld, body, ref velocity));
        }

        public void BodySetLocalVelocity(ulong body, Vec3 velocity)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_local_velocity(heldWorld, body, ref velocity));
        }

        public void BodySetSpin(ulong body, Vec3 spin)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_spin(heldWorld, body, ref spin));
        }

        public void BodySetHeading(ulong body, float degrees)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_heading(heldWorld, body, degrees));
        }

        public void BodySetEthereal(ulong body, bool ethereal)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_ethereal(heldWorld, body, ethereal ? 1u : 0u));
        }

        public void BodySetActive(ulong body, bool active)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_active(heldWorld, body, active ? 1u : 0u));
        }

        public State BodyGetState(ulong body)
        {
            var state = default(State);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_get_state(heldWorld, body, out state));
            return state;
        }

        public void BodySetState(ulong body, State state)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_state(heldWorld, body, ref state));
        }

        public Result BodyPlace(ulong body, Placement placement)
        {
            var result = default(Result);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_place(heldWorld, body, ref placement, out result));
            return result;
        }

        public Result BodyMove(ulong body, Vec3 offset)
        {
            var result = default(Result);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_move(heldWorld, body, ref offset, out result));
            return result;
        }

        public Result BodyTick(ulong body, float seconds, Frame? motion = null)
        {
            var givenMotion = motion.GetValueOrDefault();
            var result = default(Result);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_tick(heldWorld, body, seconds, motion.HasValue ? &givenMotion : null, out result));
            return result;
        }

        public Result CameraSweep(ulong body, Position? from, Sphere? sphere, Vec3 offset)
        {
            var givenFrom = from.GetValueOrDefault();
            var givenSphere = sphere.GetValueOrDefault();
            var result = default(Result);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_camera_sweep(heldWorld, body, from.HasValue ? &givenFrom : null, sphere.HasValue ? &givenSphere : null, ref offset, out result));
            return result;
        }

        public void BodySetFlags(ulong body, uint flags)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_flags(heldWorld, body, flags));
        }

        public void BodySetTraits(ulong body, uint traits)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_traits(heldWorld, body, traits));
        }

        public void BodySetScale(ulong body, float scale)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_scale(heldWorld, body, scale));
        }

        public void BodySetFriction(ulong body, float friction)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_friction(heldWorld, body, friction));
        }

        public void BodySetElasticity(ulong body, float elasticity)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_elasticity(heldWorld, body, elasticity));
        }

        public void BodySetShape(ulong body, BodyDef def)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_shape(heldWorld, body, ref def));
        }

        public void BodySetSize(ulong body, float radius, float height)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_size(heldWorld, body, radius, height));
        }

        public void BodySetMissileTarget(ulong missile, ulong target)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_set_missile_target(heldWorld, missile, target));
        }

        public BodyInfo BodyGetInfo(ulong body)
        {
            var info = new BodyInfo { Size = (uint)sizeof(BodyInfo) };
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_get_info(heldWorld, body, ref info));
            return info;
        }

        public static Vec3 PositionOffset(Position from, Position to)
        {
            var offset = default(Vec3);
            Require(Acp.acp_position_offset(ref from, ref to, out offset));
            return offset;
        }

        public static float PositionDistance(Position from, Position to)
        {
            var distance = default(float);
            Require(Acp.acp_position_distance(ref from, ref to, out distance));
            return distance;
        }

        public Vec3 BodyOffset(ulong from, ulong to)
        {
            var offset = default(Vec3);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_offset(heldWorld, from, to, out offset));
            return offset;
        }

        public Position PositionLocate(Position position)
        {
            var found = default(Position);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_position_locate(heldWorld, ref position, out found));
            return found;
        }

        public Result BodyTryMove(ulong body, Position to)
        {
            var result = default(Result);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_try_move(heldWorld, body, ref to, out result));
            return result;
        }

        public bool BodyIsOccupied(ulong body)
        {
            var occupied = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_is_occupied(heldWorld, body, out occupied));
            return occupied != 0;
        }

        public Sight BodySight(ulong from, ulong to, uint flags)
        {
            var sight = new Sight { Size = (uint)sizeof(Sight) };
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_body_sight(heldWorld, from, to, flags, ref sight));
            return sight;
        }

        public Sight PositionSight(Position from, Position to, uint flags)
        {
            var sight = new Sight { Size = (uint)sizeof(Sight) };
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_position_sight(heldWorld, ref from, ref to, flags, ref sight));
            return sight;
        }

        public ulong ShapeShare(World lender, ulong shape)
        {
            var shared = default(ulong);
            using (Hold heldWorld = new Hold(this), heldLender = new Hold(lender))
                Check(Acp.acp_shape_share(heldWorld, heldLender, shape, out shared));
            return shared;
        }

        public void MotionSetDefaultAnimation(ulong body, uint animation)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_set_default_animation(heldWorld, body, animation));
        }

        public void MotionSetTable(ulong body, uint table)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_set_table(heldWorld, body, table));
        }

        public uint MotionEnter(ulong body, Position position)
        {
            var outcome = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_enter(heldWorld, body, ref position, out outcome));
            return outcome;
        }

        public void MotionExit(ulong body)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_exit(heldWorld, body));
        }

        public void Tick(double seconds)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_world_tick(heldWorld, seconds));
        }

        public void MotionPlay(ulong body, uint animation, int firstFrame, float rate, bool interrupt)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_play(heldWorld, body, animation, firstFrame, rate, interrupt ? 1u : 0u));
        }

        public uint MotionDo(ulong body, uint command, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            var code = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_do(heldWorld, body, command, @params.HasValue ? &givenParams : null, out code));
            return code;
        }

        public uint MotionStop(ulong body, uint command, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            var code = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_stop(heldWorld, body, command, @params.HasValue ? &givenParams : null, out code));
            return code;
        }

        public uint MotionDoInterpreted(ulong body, uint command, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            var code = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_do_interpreted(heldWorld, body, command, @params.HasValue ? &givenParams : null, out code));
            return code;
        }

        public uint MotionStopInterpreted(ulong body, uint command, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            var code = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_stop_interpreted(heldWorld, body, command, @params.HasValue ? &givenParams : null, out code));
            return code;
        }

        public void MotionStopCompletely(ulong body)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_stop_completely(heldWorld, body));
        }

        public void MotionHoldRun(ulong body, bool held)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_hold_run(heldWorld, body, held ? 1u : 0u));
        }

        public uint MotionCharge(ulong body)
        {
            var code = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_charge(heldWorld, body, out code));
            return code;
        }

        public Jump MotionJump(ulong body, float extent)
        {
            var result = new Jump { Size = (uint)sizeof(Jump) };
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_jump(heldWorld, body, extent, ref result));
            return result;
        }

        public void MotionSetSkills(ulong body, Skills? skills = null)
        {
            var givenSkills = skills.GetValueOrDefault();
            givenSkills.Size = (uint)sizeof(Skills);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_set_skills(heldWorld, body, skills.HasValue ? &givenSkills : null));
        }

        public static Abilities SkillsAbilities(Skills skills, float extent)
        {
            skills.Size = (uint)sizeof(Skills);
            var abilities = new Abilities { Size = (uint)sizeof(Abilities) };
            Require(Acp.acp_skills_abilities(ref skills, extent, ref abilities));
            return abilities;
        }

        public void MotionSetAnswers(ulong body, MotionAnswers? answers = null)
        {
            var givenAnswers = answers.GetValueOrDefault();
            givenAnswers.Size = (uint)sizeof(MotionAnswers);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_set_answers(heldWorld, body, answers.HasValue ? &givenAnswers : null));
        }

        public void MotionMoveTo(ulong body, Position to, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_move_to(heldWorld, body, ref to, @params.HasValue ? &givenParams : null));
        }

        public void MotionMoveToBody(ulong body, ulong target, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_move_to_body(heldWorld, body, target, @params.HasValue ? &givenParams : null));
        }

        public void MotionTurnTo(ulong body, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_turn_to(heldWorld, body, @params.HasValue ? &givenParams : null));
        }

        public void MotionTurnToBody(ulong body, ulong target, MotionParams? @params = null)
        {
            var givenParams = @params.GetValueOrDefault();
            givenParams.Size = (uint)sizeof(MotionParams);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_turn_to_body(heldWorld, body, target, @params.HasValue ? &givenParams : null));
        }

        public void MotionCancel(ulong body)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_cancel(heldWorld, body));
        }

        public uint MotionStalls(ulong body)
        {
            var ticks = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_stalls(heldWorld, body, out ticks));
            return ticks;
        }

        public void MotionStick(ulong body, ulong target)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_stick(heldWorld, body, target));
        }

        public void MotionUnstick(ulong body)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_unstick(heldWorld, body));
        }

        public void MotionInterpolate(ulong body, Position to, bool keepHeading)
        {
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_interpolate(heldWorld, body, ref to, keepHeading ? 1u : 0u));
        }

        public uint MotionTeleport(ulong body, Position to)
        {
            var outcome = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_teleport(heldWorld, body, ref to, out outcome));
            return outcome;
        }

        public bool MotionMoveOrTeleport(ulong body, Position to, uint teleports, bool inContact)
        {
            var used = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_move_or_teleport(heldWorld, body, ref to, teleports, inContact ? 1u : 0u, out used));
            return used != 0;
        }

        public float MotionDistance(ulong body, ulong other, bool asCylinders)
        {
            var distance = default(float);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_distance(heldWorld, body, other, asCylinders ? 1u : 0u, out distance));
            return distance;
        }

        public MotionView MotionInspect(ulong body)
        {
            var view = new MotionView { Size = (uint)sizeof(MotionView) };
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_inspect(heldWorld, body, ref view));
            return view;
        }

        public void MotionSetStamps(ulong body, Stamps stamps)
        {
            stamps.Size = (uint)sizeof(Stamps);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_set_stamps(heldWorld, body, ref stamps));
        }

        public uint MotionServerMotion(ulong body, MotionMessage message)
        {
            message.Size = (uint)sizeof(MotionMessage);
            var code = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_server_motion(heldWorld, body, ref message, out code));
            return code;
        }

        public uint MotionServerPosition(ulong body, PositionMessage message)
        {
            message.Size = (uint)sizeof(PositionMessage);
            var outcome = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_server_position(heldWorld, body, ref message, out outcome));
            return outcome;
        }

        public bool MotionServerVectors(ulong body, VectorMessage message)
        {
            message.Size = (uint)sizeof(VectorMessage);
            var taken = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_server_vectors(heldWorld, body, ref message, out taken));
            return taken != 0;
        }

        public uint MotionSavedSize(ulong body)
        {
            var size = default(uint);
            using (Hold heldWorld = new Hold(this))
                Check(Acp.acp_motion_saved_size(heldWorld, body, out size));
            return size;
        }
    }

    public sealed unsafe partial class MotionData
    {
        public void AnimationAdd(AnimationDef def)
        {
            def.Size = (uint)sizeof(AnimationDef);
            using (Hold heldData = new Hold(this))
                Check(Acp.acp_animation_add(heldData, ref def));
        }

        public void MotionTableAdd(MotionTableDef def)
        {
            def.Size = (uint)sizeof(MotionTableDef);
            using (Hold heldData = new Hold(this))
                Check(Acp.acp_motion_table_add(heldData, ref def));
        }

        public bool HasAnimation(uint id)
        {
            using (Hold heldData = new Hold(this))
                return Acp.acp_motion_data_has_animation(heldData, id) != 0;
        }

        public bool HasTable(uint id)
        {
            using (Hold heldData = new Hold(this))
                return Acp.acp_motion_data_has_table(heldData, id) != 0;
        }
    }

    public sealed unsafe partial class Dat
    {
        public DatMover ReadMover(uint setup)
        {
            var mover = default(DatMover);
            using (Hold heldDat = new Hold(this))
                Check(Acp.acp_dat_read_mover(heldDat, setup, out mover));
            return mover;
        }

        public void LoadAnimation(uint id)
        {
            using (Hold heldDat = new Hold(this))
                Check(Acp.acp_dat_load_animation(heldDat, id));
        }

        public void LoadTable(uint id)
        {
            using (Hold heldDat = new Hold(this))
                Check(Acp.acp_dat_load_table(heldDat, id));
        }
    }

    public unsafe partial struct Vec3
    {
        public float X;
        public float Y;
        public float Z;
    }

    public unsafe partial struct Quat
    {
        public float W;
        public float X;
        public float Y;
        public float Z;
    }

    public unsafe partial struct Plane
    {
        public Vec3 N;
        public float D;
    }

    public unsafe partial struct Sphere
    {
        public Vec3 Center;
        public float Radius;
    }

    public unsafe partial struct Cylinder
    {
        public Vec3 Base;
        public float Radius;
        public float Height;
    }

    public unsafe partial struct Frame
    {
        public Vec3 Origin;
        public Quat Rotation;
    }

    public unsafe partial struct Position
    {
        public uint Cell;
        public Vec3 Origin;
        public Quat Rotation;
    }

    public unsafe partial struct Event
    {
        public ulong Body;
        public ulong Other;
        public uint Kind;
        public uint Id;
        public uint OtherId;
        public uint InContact;
        public uint OtherInContact;
        public uint OtherIsMissile;
        public Vec3 Velocity;
    }

    public unsafe partial struct Host
    {
        public IntPtr User;
        public IntPtr Allocate;
        public IntPtr Release;
        public IntPtr OnEvent;
        public IntPtr MayEnter;
        public IntPtr RootMotion;
    }

    public unsafe partial struct Clock
    {
        public double Now;
        public double Updated;
    }

    public unsafe partial struct Polygon
    {
        public uint First;
        public uint Count;
    }

    public unsafe partial struct Node
    {
        public Sphere Bounds;
        public Plane Plane;
        public int Positive;
        public int Negative;
        public uint Solid;
        public uint First;
        public uint Count;
    }

    public unsafe partial struct ShapeDef
    {
        public Vec3* Vertices;
        public uint* Corners;
        public Polygon* Polygons;
        public uint* LeafPolygons;
        public Node* Nodes;
        public uint VertexCount;
        public uint CornerCount;
        public uint PolygonCount;
        public uint LeafPolygonCount;
        public uint NodeCount;
        public Sphere DrawingBounds;
    }

    public unsafe partial struct LandblockDef
    {
        public uint Id;
        public fixed float Heights[81];
        public fixed byte Terrain[81];
    }

    public unsafe partial struct Ground
    {
        public uint Cell;
        public Plane Plane;
    }

    public unsafe partial struct Portal
    {
        public Vec3* Vertices;
        public uint VertexCount;
        public uint Side;
        public uint To;
    }

    public unsafe partial struct CellDef
    {
        public ulong Shape;
        public Plane* Bounds;
        public Portal* Portals;
        public uint* Visible;
        public uint BoundCount;
        public uint PortalCount;
        public uint VisibleCount;
        public uint SeenOutside;
        public Position Position;
    }

    public unsafe partial struct Entrance
    {
        public uint To;
        public int OtherPortal;
    }

    public unsafe partial struct BuildingDef
    {
        public ulong Shape;
        public Entrance* Entrances;
        public uint EntranceCount;
        public Position Position;
    }

    public unsafe partial struct Part
    {
        public ulong Shape;
        public Frame Frame;
        public uint FacesCamera;
        public float Scale;
    }

    public unsafe partial struct BodyDef
    {
        public Sphere* Spheres;
        public Cylinder* Cylinders;
        public Part* Parts;
        public uint SphereCount;
        public uint CylinderCount;
        public uint PartCount;
        public uint Id;
        public uint Flags;
        public uint Traits;
        public float Scale;
        public float StepUp;
        public float StepDown;
        public float Friction;
        public float Elasticity;
        public Sphere SortingSphere;
    }

    public unsafe partial struct Touch
    {
        public ulong Other;
        public double Time;
        public uint OtherId;
        public uint Ethereal;
    }

    public unsafe struct EightTouches
    {
        public Touch T0, T1, T2, T3, T4, T5, T6, T7;
        public Touch this[int i]
        {
            get {
                fixed (Touch* first = &T0)
                    return (uint)i < 8 ? first[i] : throw new IndexOutOfRangeException();
            }
        }
    }

    public unsafe partial struct State
    {
        public Position Position;
        public Vec3 Velocity;
        public Vec3 Spin;
        public Vec3 AchievedVelocity;
        public Plane ContactPlane;
        public uint ContactCell;
        public Vec3 SlidingNormal;
        public uint Flags;
        public uint Transient;
        public uint Presence;
        public uint TouchesEnvironment;
        public uint TouchCount;
        public double Clock;
        public EightTouches Touches;
        public uint CellCount;
        public fixed uint Cells[16];
        public fixed uint Ranks[16];
        public uint Reserved;
    }

    public unsafe partial struct Result
    {
        public uint* Hits;
        public uint HitCount;
        public uint Outcome;
        public uint HasNormal;
        public Vec3 Normal;
        public Position Position;
    }

    public unsafe partial struct Placement
    {
        public Position Position;
        public uint Flags;
        public float ScatterX;
        public float ScatterY;
        public uint Tries;
        public uint Seed;
    }

    public unsafe partial struct BodyInfo
    {
        public uint Size;
        public uint Id;
        public uint Flags;
        public uint Traits;
        public uint PartCount;
        public float Scale;
        public float Friction;
        public float Elasticity;
        public float Radius;
        public float Height;
        public float StepUp;
        public float StepDown;
        public ulong Parent;
        public ulong MissileTarget;
    }

    public unsafe partial struct Sight
    {
        public uint Size;
        public uint Clear;
        public ulong Blocker;
        public Position End;
    }

    public unsafe partial struct MotionParams
    {
        public uint Size;
        public uint Flags;
        public float Speed;
        public uint HoldKey;
        public float Distance;
        public float MinDistance;
        public float FailDistance;
        public float Heading;
        public float Threshold;
        public uint Stamp;
    }

    public unsafe partial struct Hook
    {
        public uint Frame;
        public uint Kind;
        public int Direction;
        public uint Value;
        public float Scale;
        public float Seconds;
        public Vec3 Spin;
    }

    public unsafe partial struct AnimationDef
    {
        public uint Size;
        public uint Id;
        public uint FrameCount;
        public uint PartCount;
        public uint HookCount;
        public Frame* Root;
        public Frame* Parts;
        public Hook* Hooks;
    }

    public unsafe partial struct Clip
    {
        public uint Animation;
        public int Low;
        public int High;
        public float Rate;
    }

    public unsafe partial struct MotionEntry
    {
        public uint Style;
        public uint Command;
        public uint To;
        public uint Bits;
        public uint First;
        public uint Count;
        public Vec3 Velocity;
        public Vec3 Omega;
    }

    public unsafe partial struct Style
    {
        public uint Style_;
        public uint Substate;
    }

    public unsafe partial struct MotionTableDef
    {
        public uint Size;
        public uint Id;
        public uint DefaultStyle;
        public uint StyleCount;
        public uint CycleCount;
        public uint ModifierCount;
        public uint LinkCount;
        public uint ClipCount;
        public Style* Styles;
        public MotionEntry* Cycles;
        public MotionEntry* Modifiers;
        public MotionEntry* Links;
        public Clip* Clips;
    }

    public unsafe partial struct MotionEvent
    {
        public uint Size;
        public uint Kind;
        public ulong Body;
        public uint Id;
        public uint Value;
        public uint Code;
    }

    public unsafe partial struct Jump
    {
        public uint Size;
        public uint Code;
        public int Stamina;
        public Vec3 Velocity;
    }

    public unsafe partial struct Skills
    {
        public uint Size;
        public int Run;
        public int Jump;
        public int Strength;
        public int Burden;
        public int Augmentations;
        public uint Exhausted;
        public uint Pk;
    }

    public unsafe partial struct Abilities
    {
        public uint Size;
        public float Load;
        public float RunRate;
        public uint CanJump;
        public float JumpHeight;
        public float JumpSpeed;
        public int JumpStamina;
    }

    public unsafe partial struct MotionAnswers
    {
        public uint Size;
        public IntPtr User;
        public IntPtr RunRate;
        public IntPtr JumpSpeed;
        public IntPtr CanJump;
        public IntPtr JumpStamina;
    }

    public unsafe partial struct Pace
    {
        public uint Command;
        public float Speed;
    }

    public unsafe partial struct Intent
    {
        public uint Style;
        public Pace Forward;
        public Pace Sidestep;
        public Pace Turn;
        public uint ActionCount;
    }

    public unsafe struct MotionViewModifiers
    {
        public Pace T0, T1, T2, T3, T4, T5, T6, T7, T8, T9, T10, T11, T12, T13, T14, T15;
        public Pace T16, T17, T18, T19, T20, T21, T22, T23, T24, T25, T26, T27, T28, T29, T30, T31;
        public Pace this[int i]
        {
            get {
                fixed (Pace* first = &T0)
                    return (uint)i < 32 ? first[i] : throw new IndexOutOfRangeException();
            }
        }
    }

    public unsafe partial struct MotionView
    {
        public uint Size;
        public float Scale;
        public uint Animation;
        public float Rate;
        public double Frame;
        public uint ClipCount;
        public Vec3 Drift;
        public Vec3 DriftSpin;
        public uint Table;
        public uint Style;
        public Pace Substate;
        public uint ModifierCount;
        public MotionViewModifiers Modifiers;
        public uint PendingAnimations;
        public uint HasInterpreter;
        public uint HoldKey;
        public Intent Raw;
        public Intent Interpreted;
        public uint LongJump;
        public uint PendingMotions;
        public uint MoveTo;
        public uint MoveToCommand;
        public uint MoveToTurn;
        public uint MoveToNodes;
        public ulong StuckTo;
        public uint Interpolating;
        public uint IsConstrained;
        public float Constraint;
    }

    public unsafe partial struct Stamps
    {
        public uint Size;
        public uint Position;
        public uint Movement;
        public uint Vectors;
        public uint Teleport;
        public uint Control;
        public uint Force;
    }

    public unsafe partial struct MotionAction
    {
        public uint Command;
        public float Speed;
        public uint Stamp;
        public uint Autonomous;
    }

    public unsafe partial struct MotionMessage
    {
        public uint Size;
        public uint Kind;
        public uint Stamp;
        public uint ControlStamp;
        public uint Autonomous;
        public uint Style;
        public Intent State;
        public MotionAction* Actions;
        public MotionParams* Params;
        public ulong Target;
        public uint LongJump;
        public uint Cell;
        public Vec3 Origin;
        public float RunRate;
        public float Heading;
    }

    public unsafe partial struct PositionMessage
    {
        public uint Size;
        public uint Stamp;
        public uint TeleportStamp;
        public uint ForceStamp;
        public Position Position;
        public uint Contact;
        public uint Autonomy;
    }

    public unsafe partial struct VectorMessage
    {
        public uint Size;
        public uint Stamp;
        public Vec3 Velocity;
        public Vec3 Spin;
        public uint Autonomy;
    }

    public unsafe partial struct DatShape
    {
        public ShapeDef Def;
        public uint Record;
        public uint Index;
    }

    public unsafe partial struct DatObject
    {
        public BodyDef Def;
        public Position Position;
        public uint Model;
        public uint Record;
    }

    public unsafe partial struct DatRestriction
    {
        public uint Cell;
        public uint Owner;
    }

    public unsafe partial struct DatCell
    {
        public CellDef Def;
        public int* OtherPortals;
    }

    public unsafe partial struct DatDoorway
    {
        public uint* Visible;
        public uint VisibleCount;
        public uint Side;
    }

    public unsafe partial struct DatBuilding
    {
        public BuildingDef Def;
        public DatDoorway* Doorways;
    }

    public unsafe partial struct DatBlock
    {
        public DatShape* Shapes;
        public DatCell* Cells;
        public DatBuilding* Buildings;
        public DatObject* Objects;
        public DatRestriction* Restrictions;
        public uint* Missing;
        public uint ShapeCount;
        public uint CellCount;
        public uint BuildingCount;
        public uint ObjectCount;
        public uint RestrictionCount;
        public uint MissingCount;
        public LandblockDef Land;
    }

    public unsafe partial struct DatOddity
    {
        public uint Kind;
        public uint Record;
    }

    public unsafe struct DatMoverSpheres
    {
        public Sphere T0, T1;
        public Sphere this[int i]
        {
            get {
                fixed (Sphere* first = &T0)
                    return (uint)i < 2 ? first[i] : throw new IndexOutOfRangeException();
            }
        }
    }

    public unsafe partial struct DatMover
    {
        public DatMoverSpheres Spheres;
        public uint SphereCount;
        public float StepUp;
        public float StepDown;
    }

    public unsafe partial struct DatBodyDef
    {
        public uint Size;
        public uint Setup;
        public uint Table;
        public uint Id;
        public uint Flags;
        public uint Traits;
        public float Scale;
        public float Friction;
        public float Elasticity;
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void PresenceCallback(IntPtr user, ulong body, uint id, uint news);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void Steering(IntPtr user, ulong body, float seconds, ref Frame offset);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void TransferCallback(IntPtr user, ulong was, ulong @is, uint id);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    public delegate void MotionListener(IntPtr user, ref MotionEvent @event);

    /// <summary>The headers' constants, less their ACP_, and their functions.</summary>
    public static unsafe class Acp
    {
        const string Library = "acphys", Loader = "acphys_dat";
        const CallingConvention C = CallingConvention.Cdecl;

        public const uint ABSENT = 0x2;
        public const uint ACTIVE = 0x80;
        public const uint ALIGN_PATH = 0x100;
        public const uint ANIMATED = 0x200;
        public const uint AUTONOMOUS = 0x1000;
        public const uint AUTONOMY_FULL = 0x0;
        public const uint AUTONOMY_HEADING = 0x1;
        public const uint AUTONOMY_NONE = 0x2;
        public const uint CANCEL_MOVE_TO = 0x8000;
        public const uint CAN_CHARGE = 0x10;
        public const uint CAN_RUN = 0x2;
        public const uint CAN_SIDESTEP = 0x4;
        public const uint CAN_WALK = 0x1;
        public const uint CAN_WALK_BACKWARDS = 0x8;
        public const uint CHECK_ETHEREAL = 0x100;
        public const uint CLEARS_MODIFIERS = 0x1;
        public const uint CODE_CANCELLED = 0x36;
        public const uint CODE_CANNOT_MOVE = 0x47;
        public const uint CODE_CROUCH_IN_COMBAT = 0x3F;
        public const uint CODE_EMOTE_IN_COMBAT = 0x42;
        public const uint CODE_ENDLESS = 0x10001;
        public const uint CODE_FULL = 0x10000;
        public const uint CODE_IN_THE_AIR = 0x24;
        public const uint CODE_JUMP_LOAD = 0x49;
        public const uint CODE_JUMP_POSTURE = 0x48;
        public const uint CODE_NO_ANIMATION = 0x43;
        public const uint CODE_NO_OBJECT = 0x38;
        public const uint CODE_NO_TABLE = 0x7;
        public const uint CODE_OBJECT_GONE = 0x37;
        public const uint CODE_OK = 0x0;
        public const uint CODE_SIT_IN_COMBAT = 0x40;
        public const uint CODE_SLEEP_IN_COMBAT = 0x41;
        public const uint CODE_TELEPORTED = 0x3C;
        public const uint CODE_TOO_FAR = 0x3D;
        public const uint CODE_TOO_MANY_ACTIONS = 0x45;
        public const uint CONTACT = 0x1;
        public const uint CREATURE = 0x2;
        public const uint CROUCH = 0x41000012;
        public const uint DAT_ANIMATED = 0x40000;
        public const int DAT_MAX_BYTES = 268435456;
        public const uint DAT_MENDED = 0x1;
        public const uint DAT_NO_ANIMATION = 0x3;
        public const uint DAT_UNCOUNTED = 0x4;
        public const uint DAT_UNUSABLE = 0x2;
        public const uint DEAD = 0x40000011;
        public const uint DISABLE_JUMP_DURING_LINK = 0x20000;
        public const uint DONE = 0x0;
        public const uint EDGE_SLIDE = 0x400000;
        public const int ERROR_ARGUMENT = 1;
        public const int ERROR_BUSY = 6;
        public const int ERROR_HANDLE = 2;
        public const int ERROR_LIMIT = 4;
        public const int ERROR_MEMORY = 3;
        public const int ERROR_STATE = 5;
        public const uint ETHEREAL = 0x4;
        public const uint EVENT_END = 0x4;
        public const uint EVENT_ENVIRONMENT = 0x1;
        public const uint EVENT_HIT_GROUND = 0x5;
        public const uint EVENT_LEFT_GROUND = 0x6;
        public const uint EVENT_OBJECT = 0x2;
        public const uint EVENT_STRIKE = 0x3;
        public const uint FAIL_WALK = 0x20;
        public const uint FALLEN = 0x40000008;
        public const uint FALLING = 0x40000015;
        public const uint FIXTURE = 0x80;
        public const uint FREE_HEADING = 0x100;
        public const uint FROZEN = 0x1000000;
        public const uint GRAVITY = 0x400;
        public const uint HAS_PHYSICS_BSP = 0x10000;
        public const uint HIDDEN = 0x4000;
        public const uint HOLD_NONE = 0x1;
        public const uint HOLD_RUN = 0x2;
        public const uint HOLD_UNSET = 0x0;
        public const uint HOOK_DONE = 0x4;
        public const uint HOOK_ETHEREAL = 0x1;
        public const uint HOOK_MARK = 0x0;
        public const uint HOOK_SCALE = 0x2;
        public const uint HOOK_SPIN = 0x3;
        public const uint IGNORE_COLLISIONS = 0x10;
        public const uint IMPENETRABLE = 0x20;
        public const uint INELASTIC = 0x20000;
        public const uint LOST = 0x1;
        public const int MAX_CELLS = 1024;
        public const int MAX_CLIPS = 128;
        public const int MAX_CORNERS = 1024;
        public const int MAX_ENTRIES = 65536;
        public const int MAX_FRAMES = 65536;
        public const int MAX_HOOKS = 1024;
        public const int MAX_MAGNITUDE = 1000000;
        public const int MAX_MESSAGE_ACTIONS = 31;
        public const int MAX_MODIFIERS = 32;
        public const int MAX_PENDING = 128;
        public const int MAX_PIECES = 1024;
        public const int MAX_RESIZINGS = 32;
        public const int MAX_STRIDES = 4096;
        public const int MAX_SUBSTEPS = 100000;
        public const int MAX_TOUCHES = 8;
        public const int MAX_TREE_DEPTH = 1024;
        public const int MAX_TRIES = 10000;
        public const uint MESSAGE_MOVE_TO = 0x7;
        public const uint MESSAGE_MOVE_TO_BODY = 0x6;
        public const uint MESSAGE_STATE = 0x0;
        public const uint MESSAGE_TURN_TO = 0x9;
        public const uint MESSAGE_TURN_TO_BODY = 0x8;
        public const uint MISSILE = 0x40;
        public const uint MODIFY_INTERPRETED_STATE = 0x4000;
        public const uint MODIFY_RAW_STATE = 0x2000;
        public const uint MOTION_DONE = 0x1;
        public const uint MOTION_MARK = 0x3;
        public const uint MOVE_AWAY = 0x100;
        public const uint MOVE_TOWARDS = 0x200;
        public const uint MOVE_TO_DONE = 0x2;
        public const uint NEWS_LOST = 0x1;
        public const uint NEWS_NO_ROOM = 0x3;
        public const uint NEWS_RETURNED = 0x2;
        public const uint NON_COMBAT = 0x8000003D;
        public const uint NO_CELL = 0x2;
        public const uint NO_ROOM = 0x1;
        public const uint NO_ROOM_REPORTED = 0x3;
        public const uint OFF = 0x4000000C;
        public const int OK = 0;
        public const uint ON = 0x4000000B;
        public const uint ONLY_FROM_DEFAULT = 0x2;
        public const uint ON_WALKABLE = 0x2;
        public const uint OUTSIDE = 0xFFFFFFFF;
        public const uint PATH_CLIPPED = 0x200;
        public const uint PLACE_SCATTER = 0x100;
        public const uint PLACE_SCATTER_ONLY = 0x200;
        public const uint PLACE_SLIDE = 0x10;
        public const uint PLACE_VISIBLE_CELLS = 0x20;
        public const uint PLAYER = 0x4;
        public const uint PLAYER_KILLER = 0x8;
        public const uint PLAYER_KILLER_LITE = 0x10;
        public const uint POSITION_FORCED = 0x4;
        public const uint POSITION_IN_THE_AIR = 0x2;
        public const uint POSITION_STALE = 0x0;
        public const uint POSITION_TAKEN = 0x1;
        public const uint POSITION_TELEPORTED = 0x3;
        public const uint PRESENT = 0x0;
        public const uint READY = 0x41000003;
        public const uint REPORT_AS_ENVIRONMENT = 0x200000;
        public const uint REPORT_COLLISIONS = 0x8;
        public const uint RUN_FORWARD = 0x44000007;
        public const uint SET_HOLD_KEY = 0x800;
        public const uint SIDESTEP_LEFT = 0x65000010;
        public const uint SIDESTEP_RIGHT = 0x6500000F;
        public const uint SIGHT_CREATURES_BLOCK = 0x1;
        public const uint SITTING = 0x41000013;
        public const uint SLEDDING = 0x800000;
        public const uint SLEEPING = 0x41000014;
        public const uint SLIDING = 0x4;
        public const int STATE_CELLS = 16;
        public const uint STATE_INEXACT = 0x1;
        public const uint STATIC = 0x1;
        public const uint STATIONARY_FALL = 0x10;
        public const uint STATIONARY_STOP = 0x20;
        public const uint STATIONARY_STUCK = 0x40;
        public const uint STICKY = 0x80;
        public const uint STOP_COMPLETELY = 0x10000;
        public const uint TURN_LEFT = 0x6500000E;
        public const uint TURN_RIGHT = 0x6500000D;
        public const uint UNRESTRICTED = 0x40;
        public const uint USE_FINAL_HEADING = 0x40;
        public const uint USE_SPHERES = 0x400;
        public const uint WALK_BACKWARDS = 0x45000006;
        public const uint WALK_FORWARD = 0x45000005;
        public const uint WATER_CONTACT = 0x8;
        public const uint WEENIE = 0x1;

        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr acp_status_text(int status);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr acp_version();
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
        public static extern int acp_shape_create(IntPtr world, ref ShapeDef def, out ulong shape);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_shape_build(IntPtr world, ref ShapeDef def, out ulong shape);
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
        public static extern int acp_world_begin_loading(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_end_loading(IntPtr world);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_on_presence(IntPtr world, PresenceCallback callback, IntPtr user);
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
        public static extern int acp_body_attach(IntPtr world, ulong child, ulong parent, uint part, ref Frame frame);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_pose(IntPtr world, ulong body, Frame* frames, uint count);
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
        public static extern int acp_body_get_state(IntPtr world, ulong body, out State state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_state(IntPtr world, ulong body, ref State state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_set_states(IntPtr world, ulong* bodies, State* states, uint count);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_place(IntPtr world, ulong body, ref Placement placement, out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_move(IntPtr world, ulong body, ref Vec3 offset, out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_tick(IntPtr world, ulong body, float seconds, Frame* motion, out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_camera_sweep(IntPtr world, ulong body, Position* from, Sphere* sphere, ref Vec3 offset, out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_set_steering(IntPtr world, Steering steering, IntPtr user);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_flags(IntPtr world, ulong body, uint flags);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_traits(IntPtr world, ulong body, uint traits);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_scale(IntPtr world, ulong body, float scale);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_friction(IntPtr world, ulong body, float friction);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_elasticity(IntPtr world, ulong body, float elasticity);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_shape(IntPtr world, ulong body, ref BodyDef def);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_size(IntPtr world, ulong body, float radius, float height);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_set_missile_target(IntPtr world, ulong missile, ulong target);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_get_info(IntPtr world, ulong body, ref BodyInfo info);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_position_offset(ref Position from, ref Position to, out Vec3 offset);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_position_distance(ref Position from, ref Position to, out float distance);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_offset(IntPtr world, ulong from, ulong to, out Vec3 offset);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_position_locate(IntPtr world, ref Position position, out Position found);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_cell_bodies(IntPtr world, uint cell, uint overlapping, ulong* bodies, uint capacity, out uint count);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_bodies_near(IntPtr world, ref Position position, float radius, ulong* bodies, uint capacity, out uint count);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_try_move(IntPtr world, ulong body, ref Position to, out Result result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_is_occupied(IntPtr world, ulong body, out uint occupied);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_sight(IntPtr world, ulong from, ulong to, uint flags, ref Sight sight);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_position_sight(IntPtr world, ref Position from, ref Position to, uint flags, ref Sight sight);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_shape_share(IntPtr world, IntPtr lender, ulong shape, out ulong shared);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_landblock_transfer(IntPtr from, IntPtr to, uint id, TransferCallback callback, IntPtr user);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_body_transfer(IntPtr from, IntPtr to, ulong body, TransferCallback callback, IntPtr user);
        [DllImport(Library, CallingConvention = C)]
        public static extern void acp_motion_defaults(MotionParams* @params, uint size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_data_create(Host* host, out IntPtr data);
        [DllImport(Library, CallingConvention = C)]
        public static extern void acp_motion_data_destroy(IntPtr data);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr acp_motion_data_error(IntPtr data);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_set_motion_data(IntPtr world, IntPtr data);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_animation_add(IntPtr data, ref AnimationDef def);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_table_add(IntPtr data, ref MotionTableDef def);
        [DllImport(Library, CallingConvention = C)]
        public static extern uint acp_motion_data_has_animation(IntPtr data, uint id);
        [DllImport(Library, CallingConvention = C)]
        public static extern uint acp_motion_data_has_table(IntPtr data, uint id);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_set_motion_listener(IntPtr world, MotionListener listener, IntPtr user);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_set_default_animation(IntPtr world, ulong body, uint animation);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_set_table(IntPtr world, ulong body, uint table);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_enter(IntPtr world, ulong body, ref Position position, out uint outcome);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_exit(IntPtr world, ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_world_tick(IntPtr world, double seconds);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_play(IntPtr world, ulong body, uint animation, int firstFrame, float rate, uint interrupt);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_do(IntPtr world, ulong body, uint command, MotionParams* @params, out uint code);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_stop(IntPtr world, ulong body, uint command, MotionParams* @params, out uint code);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_do_interpreted(IntPtr world, ulong body, uint command, MotionParams* @params, out uint code);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_stop_interpreted(IntPtr world, ulong body, uint command, MotionParams* @params, out uint code);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_stop_completely(IntPtr world, ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_hold_run(IntPtr world, ulong body, uint held);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_charge(IntPtr world, ulong body, out uint code);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_jump(IntPtr world, ulong body, float extent, ref Jump result);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_set_skills(IntPtr world, ulong body, Skills* skills);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_skills_abilities(ref Skills skills, float extent, ref Abilities abilities);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_set_answers(IntPtr world, ulong body, MotionAnswers* answers);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_move_to(IntPtr world, ulong body, ref Position to, MotionParams* @params);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_move_to_body(IntPtr world, ulong body, ulong target, MotionParams* @params);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_turn_to(IntPtr world, ulong body, MotionParams* @params);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_turn_to_body(IntPtr world, ulong body, ulong target, MotionParams* @params);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_cancel(IntPtr world, ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_stalls(IntPtr world, ulong body, out uint ticks);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_stick(IntPtr world, ulong body, ulong target);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_unstick(IntPtr world, ulong body);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_interpolate(IntPtr world, ulong body, ref Position to, uint keepHeading);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_constrain(IntPtr world, ulong body, ref Position from, float* distances);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_teleport(IntPtr world, ulong body, ref Position to, out uint outcome);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_move_or_teleport(IntPtr world, ulong body, ref Position to, uint teleports, uint inContact, out uint used);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_distance(IntPtr world, ulong body, ulong other, uint asCylinders, out float distance);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_inspect(IntPtr world, ulong body, ref MotionView view);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_set_stamps(IntPtr world, ulong body, ref Stamps stamps);
        [DllImport(Library, CallingConvention = C)]
        public static extern void acp_motion_message_defaults(ref MotionMessage message, uint size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_server_motion(IntPtr world, ulong body, ref MotionMessage message, out uint code);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_server_position(IntPtr world, ulong body, ref PositionMessage message, out uint outcome);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_server_vectors(IntPtr world, ulong body, ref VectorMessage message, out uint taken);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_saved_size(IntPtr world, ulong body, out uint size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_save(IntPtr world, ulong body, IntPtr saved, uint size);
        [DllImport(Library, CallingConvention = C)]
        public static extern int acp_motion_restore(IntPtr world, ulong* bodies, IntPtr* saved, uint* sizes, uint count);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_open(string portalPath, string cellPath, Host* host, out IntPtr dat);
        [DllImport(Loader, CallingConvention = C)]
        public static extern void acp_dat_close(IntPtr dat);
        [DllImport(Loader, CallingConvention = C)]
        public static extern IntPtr acp_dat_error(IntPtr dat);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_read(IntPtr dat, uint id, out DatBlock* block);
        [DllImport(Loader, CallingConvention = C)]
        public static extern void acp_dat_free(DatBlock* block);
        [DllImport(Loader, CallingConvention = C)]
        public static extern uint acp_dat_oddities(ref DatBlock block, out DatOddity* list);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_read_mover(IntPtr dat, uint setup, out DatMover mover);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_add(IntPtr dat, ref DatBlock block, IntPtr world, out IntPtr loaded);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_load(IntPtr dat, uint id, IntPtr world, out IntPtr loaded);
        [DllImport(Loader, CallingConvention = C)]
        public static extern void acp_dat_unload(IntPtr world, IntPtr loaded);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_transfer(IntPtr from, IntPtr to, IntPtr loaded, TransferCallback callback, IntPtr user);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_set_motion_data(IntPtr dat, IntPtr data);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_load_animation(IntPtr dat, uint id);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_load_table(IntPtr dat, uint id);
        [DllImport(Loader, CallingConvention = C)]
        public static extern void acp_dat_body_defaults(ref DatBodyDef def, uint size);
        [DllImport(Loader, CallingConvention = C)]
        public static extern int acp_dat_create_body(IntPtr dat, ref DatBodyDef def, IntPtr world, out ulong body, out IntPtr loaded);
    }
}
