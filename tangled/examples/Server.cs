// Generated from spec/manual/17-replacing.nw; edit that file, not this one.
// Usage: mono Server.exe PORTAL_FILE CELL_FILE   A door, a chase and a bolt, on the test files.
using System;
using System.Collections.Generic;
using Acphys;

sealed class Server
{
    const uint Home = 0x40500000, DoorSetup = 0x02000010, CreatureSetup = 0x02000011, BoltSetup = 0x02000013;

    readonly Dictionary<ulong, string> names = new Dictionary<ulong, string>();
    readonly Queue<string> news = new Queue<string>();
    readonly World world;
    readonly Dat dat;

    Server(World world, Dat dat)
    {
        this.world = world;
        this.dat = dat;
        foreach (uint block in new[] { Home, Home + 0x10000, Home + 0x1000000, Home + 0x1010000 })
            dat.Load(block, world).Dispose();
        world.Collision += hit => {
            if (hit.Kind == Acp.EVENT_STRIKE)
                news.Enqueue($"the {names[hit.Body]} strikes the {names[hit.Other]}");
        };
        world.Motion += done => {
            if (done.Kind == Acp.MOVE_TO_DONE && done.Code == Acp.CODE_OK)
                news.Enqueue($"the {names[done.Body]} arrives");
            else if (done.Kind == Acp.MOTION_DONE && done.Value == Acp.ON)
                news.Enqueue($"the {names[done.Body]} is open");
        };
    }

    ulong Spawn(string name, uint setup, uint flags, uint traits, float x, float y, float z = 10.02f)
    {
        DatBodyDef def = DatBodyDef.Default;
        def.Setup = setup;
        def.Flags = flags;
        def.Traits |= traits;
        using (Loaded made = dat.CreateBody(def, world)) {
            names[made.Body] = name;
            if (world.MotionEnter(made.Body, new Position(Home | 1, x, y, z)) != Acp.DONE)
                Console.WriteLine($"there is no room for the {name}");
            return made.Body;
        }
    }

    void RunUntilNews()
    {
        for (int tick = 0; news.Count == 0; tick++) {
            if (tick == 30 * 20)
                throw new TimeoutException("nothing happened for twenty seconds");
            world.Tick(1 / 30.0);
        }
        while (news.Count > 0)
            Console.WriteLine(news.Dequeue());
    }

    void Play()
    {
        const uint walks = Acp.GRAVITY | Acp.EDGE_SLIDE | Acp.REPORT_COLLISIONS;
        ulong door = Spawn("door", DoorSetup, 0, 0, 9, 8);
        ulong monster = Spawn("monster", CreatureSetup, walks, Acp.CREATURE, 10, 5);
        ulong player = Spawn("player", CreatureSetup, walks, Acp.CREATURE | Acp.PLAYER, 10, 14);
        Console.WriteLine($"the monster sees the {names[Seen(monster, player)]}");
        world.MotionDo(door, Acp.ON);
        RunUntilNews();
        Console.WriteLine($"the monster sees the {names[Seen(monster, player)]}");
        world.MotionMoveToBody(monster, player);
        world.MotionDo(player, Acp.WALK_FORWARD);
        for (int tick = 0; tick < 30; tick++)
            world.Tick(1 / 30.0);
        world.MotionStopCompletely(player);
        RunUntilNews();
        Console.WriteLine($"it is within reach: {world.MotionDistance(monster, player, asCylinders: true) < 1}");
        Vec3 prey = world.BodyGetState(monster).Position.Origin;
        world.MotionTeleport(player, new Position(Home | 1, prey.X + 10, prey.Y, prey.Z));
        Spawn("bystander", CreatureSetup, walks, Acp.CREATURE, prey.X + 5, prey.Y);
        const uint flies = Acp.MISSILE | Acp.ALIGN_PATH | Acp.PATH_CLIPPED | Acp.INELASTIC | Acp.REPORT_COLLISIONS;
        ulong bolt = Spawn("bolt", BoltSetup, flies, 0, prey.X + 9, prey.Y, prey.Z + 1.3f);
        world.BodySetMissileTarget(bolt, monster);
        world.BodySetVelocity(bolt, new Vec3(-20, 0, 0));
        RunUntilNews();
    }

    ulong Seen(ulong from, ulong to)
    {
        Sight sight = world.BodySight(from, to, 0);
        return sight.Clear != 0 ? to : sight.Blocker;
    }

    static int Main(string[] files)
    {
        if (files.Length != 2) {
            Console.Error.WriteLine("usage: Server.exe PORTAL_FILE CELL_FILE");
            return 2;
        }
        try {
            using (var motions = new MotionData())
            using (var world = new World())
            using (var dat = new Dat(files[0], files[1])) {
                world.SetMotionData(motions);
                dat.SetMotionData(motions);
                new Server(world, dat).Play();
            }
            return 0;
        } catch (Exception error) when (error is AcphysException || error is TimeoutException) {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }
}
