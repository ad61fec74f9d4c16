// Runs one job of ../../situations.mjs. A metre is one unit, as is usual in Unity.

using System;
using System.Collections.Generic;
using System.Linq;
using Leeway;
using UnityEngine;

sealed class Situation
{
    sealed class Actor
    {
        public Rigidbody2D Body;
        public Component[] Scripts;
        public double Helm, Hold;
        public readonly List<string> Path = new List<string>();

        public Boat2D Boat => Scripts.OfType<Boat2D>().FirstOrDefault();
        public Floater2D Floater => Scripts.OfType<Floater2D>().FirstOrDefault();

        public void Set(string name, object value)
        {
            foreach (Component script in Scripts) script.Set(name, value);
        }
    }

    readonly Record job;
    readonly List<Actor> actors = new List<Actor>();
    readonly List<int> splashes = new List<int>();

    public Situation(Record job) => this.job = job;

    Type TextAt(string key) => Type.GetType(job.Words[$"texts.{job[key]}"], true);

    void AddWater()
    {
        var water = new GameObject("Water").AddComponent<Water2D>();
        water.gameObject.AddComponent(TextAt("water.text"));
        water.width = (float)(job["water.right"] - job["water.left"]);
        water.depth = (float)job["water.depth"];
        water.layers = 1 << 1;
        water.splashed.AddListener((body, _) =>
                                       splashes.Add(actors.FindIndex(a => a.Body == body)));
    }

    Actor AddBody(string key)
    {
        var made = new GameObject("Hull") { layer = (int)job[$"{key}.layer"] };
        var box = made.AddComponent<BoxCollider2D>();
        (box.size, box.offset) = (job.Pair($"{key}.size"), job.Pair($"{key}.origin"));
        var body = made.AddComponent<Rigidbody2D>();
        Place(body, job.Pair($"{key}.at"), job[$"{key}.angle"]);
        body.Kick(job.Pair($"{key}.velocity"));
        body.angularVelocity = (float)job[$"{key}.velocity.2"] * Mathf.Rad2Deg;
        if (job.Has($"{key}.density"))
            body.mass =
                (float)(job[$"{key}.density"] * Water2D.UsualDensity) * box.size.x * box.size.y;

        var actor = new Actor { Body = body, Hold = job[$"{key}.hold"] };
        actor.Scripts =
            job.Items($"{key}.texts").Select(i => made.AddComponent(TextAt(i))).ToArray();
        if (job.Words.TryGetValue($"{key}.options.bow", out string bow))
            actor.Set("bow", Enum.Parse<Bow>(bow, true));
        if (job.Has($"{key}.options.topSpeed"))
            actor.Boat.topSpeed = (float)job[$"{key}.options.topSpeed"];
        foreach (string flag in new[] { "keepMass", "densityFromBody" })
            if (job.Has($"{key}.options.{flag}")) actor.Set(flag, true);
        return actor;
    }

    static void Place(Rigidbody2D body, Vector2 centre, double angle)
    {
        body.rotation = (float)angle * Mathf.Rad2Deg;
        body.position += centre - body.worldCenterOfMass;
    }

    void Obey(Actor actor, string order)
    {
        bool Has(string name) => job.Has($"{order}.{name}");
        float Number(string name) => (float)job[$"{order}.{name}"];
        Vector2 Pair(string name) => job.Pair($"{order}.{name}");

        Rigidbody2D body = actor.Body;
        foreach (string name in new[] { "throttle", "helm", "port", "starboard", "topSpeed" })
            if (Has(name)) actor.Set(name, Number(name));
        if (Has("helm")) actor.Helm = Number("helm");
        if (Has("current")) actor.Set("current", Pair("current"));
        if (Has("gravityScale")) body.gravityScale = Number("gravityScale");
        if (Has("goTo")) actor.Boat.GoTo(Has("goTo.0") ? Pair("goTo") : (Vector2?)null);
        if (Has("place")) Place(body, Pair("place"), Number("place.2"));
        if (Has("kick")) body.Kick(Pair("kick"));
        if (Has("scale"))
            body.transform.localScale = new Vector3(Number("scale"), Number("scale"), 1);
        if (Has("remove")) UnityEngine.Object.Destroy(body.gameObject);
        if (Has("reset")) actor.Boat?.ResetMotion();
        if (Has("reset")) actor.Floater?.ResetMotion();
    }

    public string Run()
    {
        Player.NewScene((float)(1 / job["rate"]));
        if (job["gravity"] == 0) Physics2D.gravity = Vector2.zero;
        if (job.Has("water.text")) AddWater();
        actors.AddRange(job.Items("bodies").Select(AddBody));
        ILookup<double, string> orders = job.Items("orders").ToLookup(key => job[$"{key}.step"]);
        for (double step = 0, steps = job["steps"]; step < steps; step++)
        {
            foreach (string order in orders[step].Where(key => job.Has($"{key}.body")))
                Obey(actors[(int)job[$"{order}.body"]], order);
            foreach (Actor actor in actors.Where(one => one.Hold != 0))
                actor.Set("helm",
                          (float)(actor.Helm + actor.Hold * actor.Body.rotation / Mathf.Rad2Deg));
            Player.Frame(orders[step].Sum(key => job.Or($"{key}.frame", 0)));
            foreach (Actor actor in actors.Where(one => one.Body))
            {
                Vector2 at = actor.Body.worldCenterOfMass;
                float state = actor.Floater?.Wet ?? (actor.Boat?.Arrived == true ? 1 : 0);
                actor.Path.Add($"[{at.x},{at.y},{actor.Body.rotation * Math.PI / 180},{state}]");
            }
        }
        static string List<T>(IEnumerable<T> items) => $"[{string.Join(",", items)}]";
        string paths = List(actors.Select(one => List(one.Path)));
        string warnings = List(Player.Log.Select(line => '"' + line + '"'));
        return $"[{paths},{warnings},{List(splashes)}]";
    }
}
