// Generated from spec/tools/94-public-interface.nw; edit that file, not this one.
// Usage: mono Safety.exe PORTAL_FILE CELL_FILE   Exits with 0 if the safe layer keeps its promises.
using System;
using System.Collections.Generic;
using System.Linq;
using Acphys;

static class Safety
{
    const uint Home = 0x40500000;
    static Dat dat;

    static void That(bool holds, string what)
    {
        if (!holds)
            throw new Exception("it is not so that " + what);
    }

    static T Throws<T>(Action action) where T : Exception
    {
        try { action(); } catch (T expected) { return expected; }
        throw new Exception("nothing threw " + typeof(T).Name);
    }

    static ulong Walker(World world, float x, float y)
    {
        DatBodyDef def = DatBodyDef.Default;
        def.Setup = 0x02000011;
        def.Flags = Acp.GRAVITY;
        def.Traits |= Acp.CREATURE;
        ulong body = dat.CreateBody(def, world).Body;
        That(world.MotionEnter(body, new Position(Home | 1, x, y, 10.02f)) == Acp.DONE, "there is room");
        return body;
    }

    static float NorthAfterASecond(World world, ulong body)
    {
        for (int i = 0; i < 20; i++)
            world.Tick(0.05);
        return world.BodyGetState(body).Position.Origin.Y;
    }

    static void Mistakes(World world, Loaded land)
    {
        AcphysException refusal = Throws<AcphysException>(() => world.BodySetScale(12345, 1));
        That(refusal.Status == Acp.ERROR_HANDLE && refusal.Message.Length > 0, "a refusal has its reason");
        ulong walker = Walker(world, 10, 5);
        world.MotionDo(walker, Acp.WALK_FORWARD);
        world.SetSteering((IntPtr user, ulong body, float seconds, ref Frame offset) => throw new DivideByZeroException());
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Throws<DivideByZeroException>(() => world.Tick(0.05));
        world.SetSteering(null);
        That(NorthAfterASecond(world, walker) > 7, "the world goes on after a handler has thrown");
        world.SetSteering((IntPtr user, ulong body, float seconds, ref Frame offset) => world.Dispose());
        world.Tick(0.05);
        Throws<ObjectDisposedException>(() => world.Tick(0.05));
        Throws<ObjectDisposedException>(() => land.Unload());
        world.Dispose();
    }

    static void Arrays(World world)
    {
        ulong[] crowd = Enumerable.Range(0, 40).Select(i => Walker(world, 2 + i % 8 * 2, 2 + i / 8 * 2)).ToArray();
        That(!crowd.Except(world.BodiesNear(new Position(Home | 1, 9, 6, 10), 12)).Any(), "all are near");
        That(!crowd.Except(world.CellBodies(Home | 1, false)).Any(), "all are in the cell");
        ulong[] last = { crowd[39] };
        world.MotionDo(last[0], Acp.WALK_FORWARD);
        State[] states = { world.BodyGetState(last[0]) };
        byte[][] saved = { world.MotionSave(last[0]) };
        Clock clock = world.GetClock();
        float north = NorthAfterASecond(world, last[0]);
        world.SetClock(clock);
        world.SetStates(last, states);
        world.MotionRestore(last, saved);
        That(north > 12 && NorthAfterASecond(world, last[0]) == north, "a rollback replays");
        world.MotionConstrain(last[0], states[0].Position, 5, 9);
        That(world.MotionInspect(last[0]).IsConstrained == 1, "it is constrained");
        Throws<ArgumentException>(() => world.SetStates(crowd, states));
    }

    static void Transfers(Loaded land, World from, World to)
    {
        ulong walker = Walker(from, 20, 20), moved = land.Transfer(to)[walker];
        Throws<AcphysException>(() => from.BodyGetState(walker));
        var lost = new List<ulong>();
        to.Presence += (body, id, news) => lost.Add(body);
        land.Unload();
        That(lost.Contains(moved), "unloading loses those who stood there");
        Throws<ObjectDisposedException>(() => land.Unload());
        foreach (ulong body in lost)
            to.BodyDestroy(body);
    }

    static void Main(string[] files)
    {
        World first = new World(), second = new World();
        using (dat = new Dat(files[0], files[1]))
        using (var store = new MotionData()) {
            dat.SetMotionData(store);
            first.SetMotionData(store);
            second.SetMotionData(store);
            store.Dispose(); // its three users keep it alive
            Loaded land = dat.Load(Home, first);
            Arrays(first);
            Transfers(land, first, second);
            Mistakes(second, dat.Load(Home, second));
        }
    }
}
