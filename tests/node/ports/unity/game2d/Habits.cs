// What is particular to Unity, or beyond the shared situations. Each public method is one check, at
// Unity's own 50 Hz. The types Keel, Tug, Speedboat, Sailboat, Rowboat, Wood and Swell are the
// page's texts.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using Leeway;
using UnityEngine;

static class Habits
{
    static readonly Type[] Kinds = { typeof(Keel), typeof(Tug), typeof(Wood) };
    static Water2D water;

    /// <summary>Each check's name, and what went wrong in it, as JSON.</summary>
    public static IEnumerable<string> RunAll()
    {
        foreach (MethodInfo check in typeof(Habits).GetMethods())
        {
            if (check.ReturnType != typeof(void)) continue;
            string fault = "";
            try
            {
                Player.NewScene(0.02f);
                water = null;
                check.Invoke(null, null);
                Expect(Player.Log.Count == 0, string.Join("; ", Player.Log));
            }
            catch (Exception error)
            {
                fault = (error.InnerException ?? error).Message.Replace('"', '\'');
            }
            yield return $"[\"{check.Name}\",\"{fault}\"]";
        }
    }

    static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void Near(double got, double expected, double limit)
    {
        Expect(Math.Abs(got - expected) <= limit, $"{got} is not within {limit} of {expected}");
    }

    static void SaidOnce(string word)
    {
        Run(0.1);
        Expect(Player.Log.Count == 1 && Player.Log[0].Contains(word),
               $"{word}: {string.Join("; ", Player.Log)}");
        Player.NewScene(0.02f);
        water = null;
    }

    static void Run(double seconds)
    {
        for (int i = 0; i < Math.Round(seconds * 50); i++) Player.Frame();
    }

    static Rigidbody2D BodyOf(Component script) => script.GetComponent<Rigidbody2D>();
    static Vector2 At(Component script) => BodyOf(script).worldCenterOfMass;

    /// <summary>How far it goes in a second, after this long.</summary>
    static Vector2 Speed(Component script, double after)
    {
        Run(after);
        Vector2 from = At(script);
        Run(1);
        return At(script) - from;
    }

    static Water2D Water()
    {
        if (water) return water;
        water = new GameObject("Water").AddComponent<Water2D>();
        (water.width, water.layers) = (1000, 1 << 4);
        return water;
    }

    /// <summary>A box under a large trigger. Only a floater is on the water's layer.</summary>
    static Component Make(Type kind, float x = 0, float y = 0, float length = 4, float height = 1)
    {
        var made = new GameObject("Hull");
        made.transform.position = new Vector2(x, y);
        made.AddComponent<BoxCollider2D>().size = new Vector2(length, height);
        var trigger = made.AddComponent<CircleCollider2D>();
        (trigger.radius, trigger.isTrigger) = (50, true);
        made.AddComponent<Rigidbody2D>().gravityScale = kind == typeof(Keel) ? 0 : 1;
        if (kind.IsSubclassOf(typeof(Floater2D)) && Water()) made.layer = 4;
        return made.AddComponent(kind);
    }

    static T Make<T>(float x = 0, float y = 0, float length = 4, float height = 1)
    {
        return (T)(object)Make(typeof(T), x, y, length, height);
    }

    public static void TheCurrentVariesByPlaceAndCarriesHullsOfAnySize()
    {
        Func<Vector2, Vector2> flow = at => new Vector2(at.x > 0 ? 1.5f : -0.008f, 0);
        foreach (Type kind in Kinds)
            foreach (float length in new[] { 4, 20 })
            {
                Component fast = Make(kind, 100, 0, length), slow = Make(kind, -100, 0, length);
                fast.Set("CurrentAt", flow);
                slow.Set("CurrentAt", flow);
                if (kind == typeof(Tug)) // whose drag is too weak at a crawl to catch up soon
                    foreach (Component one in new[] { fast, slow }) BodyOf(one).Kick(flow(At(one)));
                Near(Speed(fast, 40).x, 1.5, 1e-3);
                Near(Speed(slow, 0).x, -0.008, 4e-4);
            }
    }

    public static void TheWindVariesByPlaceAndSuitsTheSprite()
    {
        Sailboat open = Make<Sailboat>(), small = Make<Sailboat>(0, 0, 1, 0.25f);
        Sailboat sheltered = Make<Sailboat>(0, -100);
        sheltered.WindAt = at => at.y < -50 ? Vector2.zero : open.wind;
        Run(3);
        Expect(At(open).x > 1, "it sails");
        Near(At(small).x * 4, At(open).x, 1e-3);
        Near(At(sheltered).x, 0, 1e-4);
    }

    public static void AFrozenRotationAndAKinematicBodyAreLeftAlone()
    {
        foreach (Type kind in Kinds)
        {
            Component frozen = Make(kind), moved = Make(kind);
            (BodyOf(frozen).rotation, BodyOf(frozen).freezeRotation) = (17, true);
            BodyOf(moved).bodyType = RigidbodyType2D.Kinematic;
            foreach (Component script in new[] { frozen, moved })
            {
                BodyOf(script).Kick(new Vector2(2, -1));
                script.Set("helm", 1f);
                script.Set("throttle", 1f);
            }
            Run(2);
            Near(BodyOf(frozen).rotation, 17, 0);
            Expect(At(frozen).x > 0.5, "it still moves");
            Near((At(moved) - new Vector2(4, -2)).magnitude, 0, 1e-4);
        }
    }

    public static void WaterHasEndsABottomAndAGivenSurface()
    {
        (Water().width, water.depth) = (10, 3);
        Wood[] outside = { Make<Wood>(7.5f), Make<Wood>(-7.5f), Make<Wood>(0, -4) };
        Wood plank = Make<Wood>(2, 0.23f, 2, 0.3f);
        BodyOf(plank).rotation = 5.7f;
        water.SurfaceAt = (x, _) => 0.1 * x;
        Run(1);
        Near(water.HeightAt(3), 0.3, 1e-6);
        Near(At(plank).y - 0.1 * At(plank).x, 0.03, 0.01);
        Expect(At(plank).x < 1.9, "it slides down the slope");
        foreach (Wood one in outside)
            Near(At(one).y + (one == outside[2] ? 4 : 0), -9.81 * 0.51, 1e-3);
    }

    public static void ABallAndACapsuleFloatAtTheirDepths()
    {
        Wood ball = Make<Wood>(), capsule = Make<Wood>();
        foreach (Wood one in new[] { ball, capsule })
            one.GetComponent<BoxCollider2D>().enabled = false;
        ball.gameObject.AddComponent<CircleCollider2D>().radius = 1;
        capsule.gameObject.AddComponent<CapsuleCollider2D>().size = new Vector2(4, 1);
        Run(20);
        static double Segment(double y) => Math.Acos(y) - y * Math.Sqrt(1 - y * y);
        Near(Segment(At(ball).y) / Math.PI, 0.4, 2e-3);
        Near((3 * (0.5 - At(capsule).y) + Segment(2 * At(capsule).y) / 4) / (3 + Math.PI / 4), 0.4,
             2e-3);
    }

    public static void AChipRidesTheTunedWavesAsTheyAreDrawn()
    {
        Water().gameObject.AddComponent<Swell>();
        Wood chip = Make<Wood>(0, 0, 0.4f, 0.1f);
        Run(10);
        for (double k = 2 * Math.PI / 9; Time.timeAsDouble < 15; Run(0.1))
        {
            double wave = 0.1 * Math.Sin(k * At(chip).x + Math.Sqrt(9.81 * k) * Time.timeAsDouble);
            Near(water.HeightAt(At(chip).x), wave, 5e-4);
            Near(At(chip).y - 0.01, wave, 0.015);
        }
    }

    public static void EachMistakeIsNamedOnce()
    {
        Make<Tug>().helm = float.NaN;
        SaidOnce("helm");
        Make<Keel>().helm = float.NaN;
        SaidOnce("helm");
        Make<Tug>().tuning.forward.linear = -1;
        SaidOnce("forward.linear cannot be -1");
        Make<Sailboat>().GoTo(new Vector2(9, 9));
        SaidOnce("motor");
        Make<Wood>().CurrentAt =
            _ => new Vector2(float.NaN, 0);
        SaidOnce("current");
        Make<Wood>();
        water.SurfaceAt = (x, t) => double.NaN;
        SaidOnce("surface");
        Make<Wood>();
        water.enabled = false;
        SaidOnce("no Water 2D");
        Make<Tug>();
        Physics2D.simulationMode = SimulationMode2D.Update;
        SaidOnce("Simulation Mode");
        Make<Tug>();
        Time.fixedDeltaTime = 20;
        SaidOnce("seconds");
        foreach (Type kind in Kinds)
        {
            Make(kind).GetComponent<BoxCollider2D>().enabled = false;
            SaidOnce("Collider2D");
        }
    }

    public static void ADisabledChildColliderIsIgnored()
    {
        foreach (Type kind in new[] { typeof(Keel), typeof(Tug) })
        {
            Component plain = Make(kind), burdened = Make(kind);
            var child = new GameObject("Shield");
            child.transform.parent = burdened.transform;
            child.AddComponent<CircleCollider2D>().enabled = false;
            plain.Set("throttle", 1f);
            burdened.Set("throttle", 1f);
            Run(2);
            Expect(At(plain).x > 1, "it is driven");
            Near(At(burdened).x, At(plain).x, 0);
        }
    }

    public static void ABoatAtRestSleepsUntilItIsDriven()
    {
        foreach (Type kind in new[] { typeof(Keel), typeof(Tug), typeof(Rowboat) })
        {
            Component boat = Make(kind);
            BodyOf(boat).Kick(new Vector2(0.005f, 0));
            Run(2);
            Expect(BodyOf(boat).IsSleeping(), "it sleeps");
            foreach (string control in new[] { "throttle", "port", "starboard" })
                boat.Set(control, 1f);
            Expect(Speed(boat, 2).x > 0.5, "it has woken");
        }
    }

    public static void AFloaterSleepsAtItsDraftUntilTheWaterRises()
    {
        Wood raft = Make<Wood>(0, 1);
        Run(20);
        Expect(BodyOf(raft).IsSleeping(), "it sleeps");
        water.transform.position = new Vector2(0, 1e-6f);
        for (int i = 0; i < 30; i++, Run(0.02)) Near(At(raft).y, 0.1, 4e-4);
        water.transform.position = new Vector2(0, 1);
        Run(15);
        Near(At(raft).y, 1.1, 0.002);
    }

    public static void MassesFollowTheTuningAndAreGivenBack()
    {
        Tug tug = Make<Tug>(), kept = Make<Tug>();
        Wood raft = Make<Wood>();
        kept.keepMass = true;
        Run(0.1);
        Near(BodyOf(tug).mass, tug.tuning.mass / 100, 1e-4);
        Near(BodyOf(kept).mass, 1, 0);
        Near(BodyOf(raft).mass, 0.4 * 4 * 10, 1e-4);
        tug.enabled = raft.enabled = false;
        foreach (Rigidbody2D body in new[] { BodyOf(tug), BodyOf(raft) })
            Expect((body.mass, body.gravityScale, body.SpinDamping()) == (1, 1, 0.05f),
                   "as it was");
    }

    public static void AGuestIsLeftAsItWasFound()
    {
        Wood raft = Make<Wood>();
        Rigidbody2D body = BodyOf(raft);
        UnityEngine.Object.Destroy(raft);
        Run(10);
        Near(body.GetComponent<Floater2D>().Wet, 0.5, 0.005);
        body.position = new Vector2(0, 100);
        Run(0.1);
        Expect(!body.GetComponent<Floater2D>() && body.mass == 1, "its floater has gone");
    }

    public static void AForceOrAGravityScaleMovesABoatAgainstItsDrag()
    {
        Boat2D pushed = Make<Boat2D>(), falling = Make<Boat2D>();
        pushed.tuning.damping = falling.tuning.damping = 2;
        Run(0.1);
        BodyOf(falling).gravityScale = 0.5f;
        Near(Speed(falling, 8).y, -9.81 * 0.5 / 2, 1e-3);
        for (float from = 0; Time.timeAsDouble < 20; from = At(pushed).x)
        {
            BodyOf(pushed).AddForce(new Vector2(3 * BodyOf(pushed).mass, 0));
            Run(0.02);
            if (Time.timeAsDouble > 19) Near((At(pushed).x - from) * 50, 3.0 / 2, 1e-3);
        }
    }

    public static void TheBowFollowsAMirroredSprite()
    {
        Tug tug = Make<Tug>();
        float speed = tug.topSpeed;
        tug.transform.localScale = new Vector3(-1, 1, 1);
        tug.throttle = 1;
        Near(Speed(tug, 15).x, -speed, 0.002 * speed);
    }

    public static void AHelmsmanSaysWhenTheCurrentIsTooStrong()
    {
        Tug tug = Make<Tug>();
        tug.current = new Vector2(-1.2f * tug.topSpeed, 0);
        tug.GoTo(new Vector2(30, 10));
        Run(2);
        Expect(tug.CannotReach && !tug.Arrived, "it cannot");
        tug.current *= 0.25f;
        Run(60);
        Expect(!tug.CannotReach && tug.Arrived, "now it can");
    }

    public static void ATuningThatIsPastedAnewReplacesTheSavedOne()
    {
        Tug saved = Make<Tug>(), reopened = Make<Tug>();
        Speedboat pasted = Make<Speedboat>();
        double mass = pasted.tuning.mass;
        (saved.tuning.mass, saved.bow) = (777, Bow.Left);
        Player.Reload(saved, reopened);
        Player.Reload(saved, pasted);
        Near(reopened.tuning.mass, 777, 0);
        Near(pasted.tuning.mass, mass, 0);
        Expect(pasted.bow == Bow.Left, "its bow is kept");
    }

    public static void AStepMakesNoGarbage()
    {
        Water().waves = 0.2;
        Make<Tug>().GoTo(new Vector2(500, 500));
        Make<Rowboat>().port = Make<Keel>().throttle = Make<Sailboat>().helm =
            Make<Wood>().throttle = 1;
        Run(5);
        long before = GC.GetAllocatedBytesForCurrentThread();
        Run(1);
        Near(GC.GetAllocatedBytesForCurrentThread() - before, 0, 0);
    }

    public static void BodiesThatAreDestroyedLeaveNothing()
    {
        static WeakReference Spawn(Type kind)
        {
            Component script = Make(kind);
            Run(0.04);
            UnityEngine.Object.Destroy(script.gameObject);
            Run(0.04);
            return new WeakReference(script.gameObject);
        }
        var spawned = Enumerable.Range(0, 300).Select(i => Spawn(Kinds[i % 3])).ToList();
        GC.Collect();
        Near(spawned.Count(one => one.IsAlive), 0, 0);
    }

    public static void TheSampleIsSteeredPatrolsAndStartsAgain()
    {
        new GameObject("Harbour").AddComponent<Leeway.Samples.Harbour>();
        Player.Keys.UnionWith(new[] { "UpArrow", "RightArrow" });
        Run(2);
        var boat = Player.Find("Launch").GetComponent<Boat2D>();
        Expect(At(boat).x > 2 && BodyOf(boat).rotation < -20, $"it turns right, at {At(boat).x}");
        Player.Keys.Clear();
        Player.Keys.Add("Space");
        foreach (var buoy in new[] { new Vector2(14, 4), new Vector2(-14, 2), new Vector2(2, -9) })
            for (; (At(boat) - buoy).magnitude > 2; Run(0.02))
                Expect(Time.timeAsDouble < 60, "it visits the buoys within a minute");
        Player.Keys.Add("R");
        Run(0.1);
        Near(At(boat).magnitude, 0, 0);
    }
}
