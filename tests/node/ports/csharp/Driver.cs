// Makes the runs of ../c/suite.mjs on the stand-in, with the script that its argument names.
// Each hull lies away from its body's origin, under a large trigger.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Threading;
using UnityEngine;

sealed class Driver
{
    static readonly Vector2 Away = new Vector2(0.5f, -0.25f);
    readonly Dictionary<string, float> run = new Dictionary<string, float>();
    Type type;

    static void Main(string[] words)
    {
        for (string line; (line = Console.ReadLine()) != null;)
        {
            var driver = new Driver { type = Type.GetType(words[0], true) };
            string[] parts = line.Split(' ');
            for (int i = 0; i < parts.Length; i += 2)
                driver.run[parts[i]] = float.Parse(parts[i + 1]);
            int left = driver.CountLeft();
            Console.WriteLine(left > 0 ? $"leeway: {left} are left"
                                       : driver.Sail(driver.MakeScript(), driver.run["steps"]));
        }
    }

    /// <summary>Spawns on a thread of its own, whose stack then holds on to nothing.</summary>
    int CountLeft()
    {
        var spawned = new List<WeakReference>();
        ThreadStart spawn = () =>
        {
            while (spawned.Count < 2 * run["spawns"])
            {
                MonoBehaviour script = MakeScript();
                Sail(script, 1);
                spawned.Add(new WeakReference(script));
                spawned.Add(new WeakReference(script.Attached));
            }
        };
        var thread = new Thread(spawn);
        thread.Start();
        thread.Join();
        // Mono lets go of a thread's stack some time after the thread has ended.
        for (int i = 0; i < 100 && spawned.Any(one => one.IsAlive); i++)
        {
            Thread.Sleep(10 * i);
            GC.Collect();
        }
        return spawned.Count(one => one.IsAlive);
    }

    static Collider2D Collider(PhysicsShapeType2D kind, float radius, params float[] xys)
    {
        var collider = new Collider2D { Points = new Vector2[xys.Length / 2] };
        collider.Shape = new PhysicsShape2D { shapeType = kind, radius = radius };
        for (int i = 0; i < xys.Length; i += 2)
            collider.Points[i / 2] = Away + new Vector2(xys[i], xys[i + 1]);
        return collider;
    }

    MonoBehaviour MakeScript()
    {
        float x = run["length"] / 2, y = run["height"] / 2;
        var body = new Rigidbody2D { mass = run["mass"], centerOfMass = Away };
        body.inertia = body.mass * (x * x + y * y) / 3;
        body.worldCenterOfMass = new Vector2(run["x"], run["y"]);
        body.rotation = run["angle"] * Mathf.Rad2Deg;
        body.Motion = new Vector2(run["vx"], run["vy"]);
        body.Turning = run["spin"] * Mathf.Rad2Deg;
        body.freezeRotation = run["fixed"] != 0;
        if (run["kinematic"] != 0) body.bodyType = RigidbodyType2D.Kinematic;
        body.Colliders.Add(Collider(PhysicsShapeType2D.Circle, 50, 0, 0));
        body.Colliders[0].isTrigger = true;
        if (run["shape"] == 0)
            body.Colliders.Add(Collider(PhysicsShapeType2D.Polygon, 0, -x, -y, x, -y, x, y, -x, y));
        if (run["shape"] == 1) body.Colliders.Add(Collider(PhysicsShapeType2D.Circle, y, 0, 0));
        if (run["shape"] == 3)
            body.Colliders.Add(Collider(PhysicsShapeType2D.Capsule, y, y - x, 0, x - y, 0));

        var script = (MonoBehaviour)Activator.CreateInstance(type);
        script.Attached = body;
        foreach (string edge in "left right bottom".Split(' ')) Set(script, edge, run[edge]);
        Vector2 wind =
            (Vector2)(type.GetField("wind")?.GetValue(script) ?? Vector2.zero) * run["size"];
        Func<Vector2, Vector2> currentAt = at => new Vector2(run["flow"] + run["shear"] * at.y, 0);
        Func<Vector2, Vector2> windAt = at => at.y < run["shelter"] ? Vector2.zero : wind;
        Func<float, float> surfaceAt = at => run["slope"] * at;
        Set(script, "wind", wind);
        Set(script, "current", currentAt(Vector2.zero));
        if (run["shear"] != 0) Set(script, "CurrentAt", currentAt);
        if (run["shelter"] > -1e9) Set(script, "WindAt", windAt);
        if (run["slope"] != 0) Set(script, "SurfaceAt", surfaceAt);
        return script;
    }

    void Set(MonoBehaviour script, string name, object value)
    {
        type.GetField(name)?.SetValue(script, value);
        type.GetProperty(name)?.SetValue(script, value);
    }

    Action Message(MonoBehaviour script, string name)
    {
        MethodInfo method = type.GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic);
        return (Action)method?.CreateDelegate(typeof(Action), script);
    }

    string Sail(MonoBehaviour script, float steps)
    {
        Rigidbody2D body = script.Attached;
        Action step = Message(script, "FixedUpdate");
        var path = new StringBuilder();
        long garbage = 0;
        Time.fixedDeltaTime = run["dt"];
        Debug.Logged = null;
        Message(script, "OnEnable")();
        for (int i = 0; i < steps; i++)
        {
            Time.timeAsDouble = (i + 1.0) * run["dt"];
            float throttle = run["throttle"] * Mathf.Clamp(run["cut"] - i, 0, 1);
            Set(script, "throttle", i >= run["wake"] ? 1 : throttle);
            Set(script, "helm", run["helm"] + run["hold"] * body.rotation / Mathf.Rad2Deg);
            Set(script, "level", i >= run["wake"] ? run["rise"] : 0f);
            long before = GC.GetAllocatedBytesForCurrentThread();
            step();
            // Mono allocates as it compiles a branch for the first time, so the count starts late.
            if (i > steps - 20 && i > 100)
                garbage += GC.GetAllocatedBytesForCurrentThread() - before;
            if (Debug.Logged != null) return (string)Debug.Logged;
            body.Simulate(run["dt"]);
            Vector2 at = body.worldCenterOfMass;
            path.Append(
                $"{at.x:G9} {at.y:G9} {body.rotation / Mathf.Rad2Deg:G9} {(body.IsSleeping() ? 0 : 1)} ");
        }
        Message(script, "OnDisable")?.Invoke();
        if (body.gravityScale != 1 || body.AngularDamping != 0.05f) return "leeway: not restored";
        return garbage > 0 ? $"leeway: {garbage} bytes of garbage" : path.ToString();
    }
}
