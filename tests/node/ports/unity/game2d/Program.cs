// The game that the tests run. Its argument names a part. Each line of its input is a record, as
// "path=value" words.

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

sealed class Record
{
    public readonly Dictionary<string, string> Words;

    public Record(string line)
    {
        Words = line.Split(' ').Select(word => word.Split('=')).ToDictionary(w => w[0], w => w[1]);
    }

    public double this[string key] => double.Parse(Words[key]);
    public double Or(string key, double usual) => Words.ContainsKey(key) ? this[key] : usual;
    public bool Has(string key) => Words.Keys.Any(k => k == key || k.StartsWith($"{key}."));
    public Vector2 Pair(string key) => new Vector2((float)this[$"{key}.0"],
                                                   (float)this[$"{key}.1"]);

    /// <summary>The keys of a list's items.</summary>
    public IEnumerable<string> Items(string key)
    {
        for (int i = 0; Has($"{key}.{i}"); i++) yield return $"{key}.{i}";
    }
}

static class Program
{
    // clang-format off
#if UNITY_6000_0_OR_NEWER
    public static void Kick(this Rigidbody2D body, Vector2 by) => body.linearVelocity += by;
    public static float SpinDamping(this Rigidbody2D body) => body.angularDamping;
#else
    public static void Kick(this Rigidbody2D body, Vector2 by) => body.velocity += by;
    public static float SpinDamping(this Rigidbody2D body) => body.angularDrag;
#endif
    // clang-format on

    /// <summary>Sets a public field or property.</summary>
    public static void Set(this Component script, string name, object value)
    {
        script.GetType().GetField(name)?.SetValue(script, value);
        script.GetType().GetProperty(name)?.SetValue(script, value);
    }

    static IEnumerable<Record> Input()
    {
        for (string line; (line = Console.ReadLine()) != null;) yield return new Record(line);
    }

    static void Main(string[] words)
    {
        IEnumerable<string> lines = words[0] switch {
            "situations" => Input().Select(job => new Situation(job).Run()),
            "habits" => Habits.RunAll(),
            "inspector" => Inspector.Rows(),
            _ => Input().Select(one => $"[{string.Join(",", Vectors.Solve(words[0], one))}]"),
        };
        foreach (string line in lines) Console.WriteLine(line);
    }
}
