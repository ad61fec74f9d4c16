// Solves the reference vectors of ../../vectors.mjs with the package's laws.

using System;
using System.Linq;
using Leeway;
using Leeway.Laws;

static class Vectors
{
    public static double[] Solve(string kind, Record c)
    {
        return kind == "boats"     ? SolveBoat(c)
               : kind == "rowings" ? SolveRowing(c)
                                   : SolveFloater(c);
    }

    static T Fill<T>(T tuning, Record c, string prefix)
    {
        foreach (var (path, owner, field) in Inspector.Numbers(tuning, prefix))
            if (c.Words.ContainsKey(path)) field.SetValue(owner, c[path]);
        return tuning;
    }

    static Twist Motion(Record c, string key)
    {
        return new Twist(c[$"{key}.x"], c[$"{key}.y"], c.Or($"{key}.spin", 0));
    }

    static double[] Listed(Twist mean, Twist end, params double[] more)
    {
        return new[] { mean.X, mean.Y, mean.Spin, end.X, end.Y, end.Spin }.Concat(more).ToArray();
    }

    static BoatLaw LawOf(Record c, string prefix)
    {
        var law = new BoatLaw { Tuning = Fill(new BoatTuning(), c, prefix) };
        (law.Pace, law.UnitsPerMetre) = (law.Tuning.pace, c["unitsPerMetre"]);
        law.Current = Motion(c, "current");
        return law;
    }

    static double[] SolveBoat(Record c)
    {
        BoatLaw law = LawOf(c, "constants.");
        (law.Throttle, law.Helm, law.Tuning.sheet) = (c["throttle"], c["helm"], c["sheet"]);
        (law.RudderAngle, law.Boom, law.Wind) = (c["rudderAngle"], c["boom"], Motion(c, "wind"));
        Outcome next = law.Solve(c["angle"], Motion(c, "velocity"), c["fixedRotation"] != 0,
                                 c["dt"], Motion(c, "acceleration"));
        return Listed(next.Mean, next.End, law.RudderAngle, law.Boom);
    }

    static double[] SolveRowing(Record c)
    {
        BoatLaw law = LawOf(c, "hull.");
        law.Tuning.rowed = true;
        law.Oars.Ship(Fill(law.Tuning.oars, c, "constants."));
        (law.Oars.Port.Effort, law.Oars.Starboard.Effort) = (c["port"], c["starboard"]);
        var next = new Outcome(default, Motion(c, "velocity"));
        double angle = c["angle"];
        for (int i = 0; i < c["steps"]; i++)
        {
            next = law.Solve(angle, next.End, false, c["dt"], default);
            angle += next.Mean.Spin * c["dt"];
        }
        return Listed(next.Mean, next.End, law.Oars.Port.Angle, law.Oars.Starboard.Angle);
    }

    /// <summary>Unity's y is up, so a case with y down is turned over by half a turn.</summary>
    static double[] SolveFloater(Record c)
    {
        double up = -Math.Sign(c["gravity"]), metre = c["pool.unitsPerMetre"];
        var over = new Twist(up, up, 1);
        var law = new FloaterLaw { Outline = new Outline(), Pool = new Pool() };
        foreach (string shape in c.Items("shapes"))
            if (c.Has($"{shape}.radius"))
                law.Outline.AddCircle(Motion(c, shape), c[$"{shape}.radius"]);
            else
                law.Outline.AddPolygon(c.Items(shape).Select(key => Motion(c, key)).ToList());

        FloaterTuning tuning = law.Tuning = Fill(new FloaterTuning(), c, "constants.");
        tuning.byBounds = c["constants.byBounds"] != 0;
        tuning.hullMass =
            1000 * tuning.density * tuning.thickness * law.Outline.Area / metre / metre;
        tuning.motor.thrust *= metre;
        tuning.motor.freeSpeed *= metre;
        tuning.motor.depth *= up;
        (law.Density, law.Throttle) = (tuning.density, c["throttle"]);
        law.Gravity = new Twist(0, up * c["gravity"]);
        law.Gyration = c["fixedRotation"] != 0 ? double.PositiveInfinity : c["gyration"];

        Pool pool = law.Pool;
        (pool.Level, pool.Current) = (up * c["pool.level"], Motion(c, "pool.current") * up);
        if (c.Has("pool.bottom"))
        {
            pool.Left = Math.Min(up * c["pool.left"], up * c["pool.right"]);
            pool.Right = Math.Max(up * c["pool.left"], up * c["pool.right"]);
            pool.Depth = pool.Level - up * c["pool.bottom"];
        }
        pool.Spacing = c.Or("pool.spacing", 1);
        if (c.Has("pool.waveHeight"))
            pool.Surface = (x, t) =>
                up * c["pool.waveHeight"] *
                Math.Sin(c["pool.wavenumber"] * up * x + c["pool.frequency"] * t);

        Twist pose =
            Motion(c, "centre") * up + new Twist(0, 0, c["angle"] + (up > 0 ? 0 : Math.PI));
        Outcome next = law.Solve(pose, Motion(c, "velocity") * over, c["torque"],
                                 c.Or("pool.time", 0), c["dt"]);
        return Listed(next.Mean * over, next.End * over, law.Wet);
    }
}
