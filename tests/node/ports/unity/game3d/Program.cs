// Runs the jobs of solid/situations.mjs, one after another. The class Jobs, which the test writes,
// calls Boat or Car for each. Each prints a line of JSON.

using System;
using System.Collections.Generic;
using System.Linq;
using Leeway;
using UnityEngine;

static class Program
{
    static void Main() => Jobs.Run();

    static void SetVelocity(Rigidbody body, Vector3 velocity)
    {
#if UNITY_6000_0_OR_NEWER
        body.linearVelocity = velocity;
#else
        body.velocity = velocity;
#endif
    }

    static string Listed(Vector3 v) => $"[{v.x},{v.y},{v.z}]";

    static void Print(List<string> samples)
    {
        string errors = string.Join(",", World.Errors.Select(error => $"\"{error}\""));
        Console.WriteLine($"{{\"samples\":[{string.Join(",", samples)}],\"errors\":[{errors}]}}");
        World.Clear();
    }

    static Transform Marker(Vector3 at)
    {
        Transform marker = new GameObject().transform;
        marker.position = at;
        return marker;
    }

    public static void Boat(Type tuning, float seconds, int rate, Vector3[] size, bool bow,
                            Vector3[] path, (float, string, float, float)[] orders)
    {
        Time.fixedDeltaTime = 1f / rate;
        var river = tuning == null ? null : new GameObject().AddComponent(tuning) as River3D;
        if (river) river.markers = path.Select(Marker).ToArray();
        var hull = new GameObject();
        var body = hull.AddComponent<Rigidbody>();
        // As most games make one: a unit cube that is scaled.
        foreach (Vector3 scale in size)
            hull.AddComponent<BoxCollider>().transform.localScale = scale;
        var boat = hull.AddComponent<RiverBoat3D>();
        if (bow) boat.bow = Bow3D.Right;

        var samples = new List<string>();
        for (int tick = 0; tick < seconds * rate; tick++)
        {
            foreach (var (time, name, a, b) in orders)
            {
                if (Math.Round(time * rate) != tick) continue;
                if (name == "launch") boat.Launch(a, b);
                if (name == "row") (boat.port, boat.starboard) = (a, b);
                if (name == "move") body.position += new Vector3(a, b, 0);
                if (name == "shove") SetVelocity(body, new Vector3(a, 0, b));
            }
            Vector3 ahead = body.rotation * (bow ? Vector3.right : Vector3.forward);
            if (tick % (rate / 10) == 0)
                samples.Add($"[{Listed(body.position)},{Listed(ahead)}," +
                            $"{Listed(body.rotation * Vector3.up)}," +
                            $"{boat.Distance},{boat.Lateral},{boat.Depth}," +
                            $"{Listed(river ? river.FlowAt(body.position) : Vector3.zero)}]");
            World.Step();
        }
        Print(samples);
    }

    // The game drives it along the page's track, which is its velocity east and north and its turn
    // to the left at each step. Springs resist its pitch and its roll.
    public static void Car(Type tuning, float mass, float pitchStiffness, float rollStiffness,
                           Vector3[] track)
    {
        Time.fixedDeltaTime = 1f / 60;
        var car = new GameObject();
        var body = car.AddComponent<Rigidbody>();
        car.AddComponent<BoxCollider>().size = new Vector3(1.6f, 0.5f, 4.2f);
        car.AddComponent(tuning);
        (body.mass, body.inertiaTensor) = (mass, new Vector3(1570, 1790, 400));
        body.rotation = Quaternion.LookRotation(Vector3.right, Vector3.up);

        var samples = new List<string>();
        foreach (Vector3 now in track)
        {
            Vector3 ahead = body.rotation * Vector3.forward, left = body.rotation * Vector3.left;
            float pitch = MathF.Asin(ahead.y), roll = MathF.Asin(left.y);
            Vector3 spin = body.angularVelocity;
            spin.y = 0;
            Vector3 Spring(Vector3 axis, float tilt, float stiffness, float moment)
            {
                float damping = 1.2f * MathF.Sqrt(stiffness * moment);
                return axis * -(stiffness * tilt + damping * Vector3.Dot(spin, axis));
            }
            body.AddTorque(Spring(left, pitch, pitchStiffness, 1570) +
                           Spring(-ahead, roll, rollStiffness, 400));
            body.angularVelocity = spin - Vector3.up * now.z;
            SetVelocity(body, new Vector3(now.x, 0, now.y));
            samples.Add($"[{pitch},{roll}]");
            World.Step();
        }
        Print(samples);
    }
}
