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
            get { var made = new MotionParams(); Acp.acp_motion_defaults(ref made, (uint)sizeof(MotionParams)); return made; }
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





    /// <summary>The headers' constants, less their ACP_, and their functions.</summary>
    public static unsafe class Acp
    {
        const string Library = "acphys", Loader = "acphys_dat";
        const CallingConvention C = CallingConvention.Cdecl;


    }
}
