// Solves the reference vectors, with the laws that are inside the page's scripts.

using System;
using System.Collections.Generic;
using System.Linq;
using B = LeewayBoat;
using F = LeewayFloater;

static class Vectors
{
    static Queue<double> numbers;

    static double Next() => numbers.Dequeue();
    static B.Foil NextFoil() => new B.Foil(Next(), Next(), Next(), Next(), Next());
    static B.Keel NextKeel() => new B.Keel(Next(), Next(), Next(), Next());
    static F.Twist NextPoint() => new F.Twist(Next(), Next());

    static void Main(string[] words)
    {
        for (string line; (line = Console.ReadLine()) != null;)
        {
            numbers = new Queue<double>(line.Split(' ').Select(double.Parse));
            double[] found = words[0] == "boats" ? SolveBoat() : SolveFloater();
            Console.WriteLine(string.Join(" ", found.Select(value => value.ToString("G17"))));
        }
    }

    // clang-format off
    static double[] SolveBoat()
    {
        var boat = new B.Boat
        {
            Constants = new B.BoatConstants
            {
                Mass = Next(), Moment = Next(), ForwardLinear = Next(), ForwardQuadratic = Next(),
                Damping = Next(), SpinDamping = Next(),
                AddedForward = Next(), AddedLateral = Next(), AddedMoment = Next(),
                Keels = new[] { NextKeel(), NextKeel() },
                Thrust = Next(), FreeSpeed = Next(), Astern = Next(), Diameter = Next(),
                Rudder = NextFoil(), RudderMaxAngle = Next(), RudderRate = Next(),
                RudderWash = Next(), Board = NextFoil(), Sail = NextFoil(), SailRate = Next(),
            },
            UnitsPerMetre = Next(), Throttle = Next(), Helm = Next(), Sheet = Next(),
            Current = new B.Twist(Next(), Next()), Wind = new B.Twist(Next(), Next()),
            RudderAngle = Next(), Boom = Next(),
        };
        double angle = Next();
        var velocity = new B.Twist(Next(), Next(), Next());
        bool isFixed = Next() != 0;
        var acceleration = new B.Twist(Next(), Next(), Next());
        B.Outcome o = boat.Solve(angle, velocity, isFixed, Next(), acceleration);
        return new[]
        {
            o.Mean.X, o.Mean.Y, o.Mean.Spin, o.End.X, o.End.Y, o.End.Spin,
            boat.RudderAngle, boat.Boom,
        };
    }

    static double[] SolveFloater()
    {
        var outline = new F.Outline();
        for (double shapes = Next(); shapes > 0; shapes--)
        {
            var corners = Enumerable.Range(0, (int)Next()).Select(_ => NextPoint()).ToList();
            if (corners.Count == 1) outline.AddCircle(corners[0], Next());
            else outline.AddPolygon(corners);
        }
        var floater = new F.Floater(outline)
        {
            Density = Next(), LinearDrag = Next(), DragCoefficient = Next(), AngularDrag = Next(),
            Surf = Next(), ByBounds = Next() != 0,
        };
        double gravity = Next();
        var pool = new F.Pool
        {
            Level = Next(), Left = Next(), Right = Next(), Bottom = Next(), Current = NextPoint(),
            Spacing = Next(),
        };
        double height = Next(), wavenumber = Next();
        if (height != 0) pool.Surface = x => height * Math.Sin(wavenumber * x);
        var body = new F.FloatingBody
        {
            Gravity = gravity, Gyration = Next(), Centre = NextPoint(), Angle = Next(),
            Velocity = new F.Twist(Next(), Next(), Next()),
        };
        if (Next() != 0) body.Gyration = double.PositiveInfinity;
        double torque = Next();
        F.Outcome o = floater.Solve(body, pool, Next(), torque);
        return new[] { o.Mean.X, o.Mean.Y, o.Mean.Spin, o.End.X, o.End.Y, o.End.Spin, floater.Wet };
    }
    // clang-format on
}
