using System;
using UnityEngine;

namespace Leeway
{
    // Each constant has one line for its range and unit, and one for its default.
    // clang-format off

    /// <summary>A boat's constants. They are in SI units, whatever the size of its sprite.</summary>
    [Serializable]
    public sealed class BoatTuning : Tuning
    {
        [Min(0), Tooltip("Times real time. At 2, it takes the same path twice as fast.")]
        public double pace = 1;
        [Min(0), Tooltip("m. The tuned hull's length, which is scaled to that of your colliders.")]
        public double length = 4;
        [Min(0), Tooltip("kg")]
        public double mass = 100;
        [Min(0), Tooltip("kg m². Its moment of inertia.")]
        public double moment = 120;
        [Tooltip("m/s along +x, until a script sets the boat's current.")]
        public double current;
        [Tooltip("m/s along -y, until a script sets the boat's wind.")]
        public double wind;
        [Range(-1, 1.5708f), Tooltip("rad that the boom may swing out. Below 0, the sail trims itself.")]
        public double sheet = -1;
        [Tooltip("It is seen from the side, as an arrow is, and so keeps its gravity.")]
        public bool falls;
        [Tooltip("The drag along the hull.")]
        public Drag forward = new Drag();
        [Min(0), Tooltip("m/s at which its own waves double that drag. 0 is no such limit.")]
        public double hullSpeed;
        [Min(0), Tooltip("1/s. Slows its motion through the water.")]
        public double damping;
        [Min(0), Tooltip("1/s. Slows its turning.")]
        public double spinDamping;
        [Tooltip("The water that it drags along.")]
        public AddedMass addedMass = new AddedMass();
        [Tooltip("What resists sliding sideways.")]
        public Keel[] keels = { new Keel(), new Keel(), new Keel(), new Keel() };
        public Motor motor = new Motor();
        public Rudder rudder = new Rudder { aspect = 1.5, stall = 0.6, offset = 1.8 };
        public Foil board = new Foil { stall = 15 * Math.PI / 180 };
        public Sail sail = new Sail { stall = 20 * Math.PI / 180, drag = 0.1 };
        [Tooltip("It has oars.")]
        public bool rowed;
        public Oars oars = new Oars();
        [Min(0), Tooltip("kg/m³")]
        public double waterDensity = 1025;
        [Min(0), Tooltip("kg/m³")]
        public double airDensity = 1.225;

        [Serializable]
        public sealed class Drag
        {
            [Min(0), Tooltip("N s/m")]
            public double linear;
            [Min(0), Tooltip("N s²/m²")]
            public double quadratic;
        }

        [Serializable]
        public sealed class AddedMass
        {
            [Min(0), Tooltip("kg")]
            public double forward, lateral;
            [Min(0), Tooltip("kg m²")]
            public double moment;
        }

        /// <summary>Resists a slide s at a speed u by (linear + quadratic |s| + perSpeed |u|) s.</summary>
        [Serializable]
        public sealed class Keel
        {
            [Min(0), Tooltip("N s/m")]
            public double linear;
            [Min(0), Tooltip("N s²/m². Firm in a fast slide, and loose in a slow one.")]
            public double quadratic;
            [Min(0), Tooltip("N s²/m². Firmer at speed.")]
            public double perSpeed;
            [Tooltip("m aft of the centre of mass.")]
            public double offset;
            [Tooltip("rad that it is turned to the left.")]
            public double angle;
            [Min(0), Tooltip("N. The most that it can push. 0 is no limit.")]
            public double grip = double.PositiveInfinity;
        }

        [Serializable]
        public sealed class Motor
        {
            [Min(0), Tooltip("N, at rest and full throttle. 0 is no motor.")]
            public double thrust;
            [Min(0), Tooltip("m/s at which it would push no more.")]
            public double freeSpeed = 10;
            [Range(0, 1), Tooltip("The share of its thrust that it has astern.")]
            public double astern = 0.6;
            [Min(0), Tooltip("m. A smaller propeller throws a faster wash.")]
            public double diameter = 0.2;
        }

        [Serializable]
        public class Foil
        {
            [Min(0), Tooltip("m². With none, it is not there.")]
            public double area;
            [Min(0), Tooltip("Its span over its chord.")]
            public double aspect = 4;
            [Range(0, 1), Tooltip("rad of attack at which it lifts most.")]
            public double stall;
            [Min(0), Tooltip("Its drag coefficient when it is edge on.")]
            public double drag = 0.01;
            [Tooltip("m aft of the centre of mass.")]
            public double offset;
        }

        [Serializable]
        public sealed class Rudder : Foil
        {
            [Range(0, 1.5707963f), Tooltip("rad, at full helm.")]
            public double maxAngle = 0.6;
            [Min(0), Tooltip("rad/s at which it moves.")]
            public double rate = 2;
            [Range(0, 1), Tooltip("The share of it that lies in the propeller's wash.")]
            public double wash = 0.2;
        }

        [Serializable]
        public sealed class Sail : Foil
        {
            [Min(0), Tooltip("rad/s. The fastest that the boom swings.")]
            public double rate = 4;
        }

        [Serializable]
        public sealed class Pin
        {
            [Tooltip("m ahead of the centre of mass.")]
            public double x = -0.2;
            [Tooltip("m out from the centre line.")]
            public double y = 0.7;
        }

        [Serializable]
        public sealed class Oars
        {
            [Tooltip("Where each oar pivots.")]
            public Pin pin = new Pin();
            [Min(0), Tooltip("m from the pin to the blade's centre.")]
            public double length = 1.7;
            [Min(0), Tooltip("m²")]
            public double bladeArea = 0.1;
            [Range(-1.5707963f, 1.5707963f), Tooltip("rad aft of straight out, where a stroke starts.")]
            public double catchAngle = -0.85;
            [Range(-1.5707963f, 1.5707963f), Tooltip("rad aft of straight out, where it ends.")]
            public double finishAngle = 0.65;
            [Min(0), Tooltip("N m on each oar at full effort.")]
            public double torque = 400;
            [Min(0), Tooltip("1/min. Strokes a minute.")]
            public double rate = 44;
            [Min(0), Tooltip("kg/m³, of the water.")]
            public double density = 1000;
        }
        // clang-format on

        internal override long Check()
        {
            var audit = new Audit();
            audit.Positive(pace, "pace");
            audit.Positive(length, "length");
            audit.Positive(mass, "mass");
            audit.Positive(moment, "moment");
            audit.Finite(current, "current");
            audit.Finite(wind, "wind");
            audit.Finite(sheet, "sheet");
            audit.Flag(falls);
            audit.Amount(forward.linear, "forward.linear");
            audit.Amount(forward.quadratic, "forward.quadratic");
            audit.Amount(hullSpeed, "hullSpeed");
            audit.Amount(damping, "damping");
            audit.Amount(spinDamping, "spinDamping");
            audit.Amount(addedMass.forward, "addedMass.forward");
            audit.Amount(addedMass.lateral, "addedMass.lateral");
            audit.Amount(addedMass.moment, "addedMass.moment");
            audit.Positive(waterDensity, "waterDensity");
            audit.Positive(airDensity, "airDensity");
            foreach (Keel keel in keels) CheckKeel(ref audit, keel);
            CheckGear(ref audit);
            if (rowed) CheckOars(ref audit);
            return audit.Digest;
        }

        static void CheckKeel(ref Audit audit, Keel keel)
        {
            audit.Amount(keel.linear, "a keel's linear");
            audit.Amount(keel.quadratic, "a keel's quadratic");
            audit.Amount(keel.perSpeed, "a keel's perSpeed");
            audit.Finite(keel.offset, "a keel's offset");
            audit.Finite(keel.angle, "a keel's angle");
            audit.Within(keel.grip, 0, double.PositiveInfinity, "a keel's grip");
        }

        static void CheckFoil(ref Audit audit, Foil foil)
        {
            audit.Amount(foil.area, "a foil's area");
            if (foil.area == 0) return;
            audit.Positive(foil.aspect, "a foil's aspect");
            audit.Within(foil.stall, 1e-30, 1, "a foil's stall");
            audit.Amount(foil.drag, "a foil's drag");
            audit.Finite(foil.offset, "a foil's offset");
        }

        void CheckGear(ref Audit audit)
        {
            audit.Amount(motor.thrust, "motor.thrust");
            audit.Limit(motor.freeSpeed, "motor.freeSpeed");
            audit.Share(motor.astern, "motor.astern");
            audit.Positive(motor.diameter, "motor.diameter");
            CheckFoil(ref audit, rudder);
            CheckFoil(ref audit, board);
            CheckFoil(ref audit, sail);
            audit.Within(rudder.maxAngle, 0, 1.5708, "rudder.maxAngle");
            audit.Limit(rudder.rate, "rudder.rate");
            audit.Share(rudder.wash, "rudder.wash");
            audit.Limit(sail.rate, "sail.rate");
        }

        void CheckOars(ref Audit audit)
        {
            audit.Finite(oars.pin.x, "oars.pin.x");
            audit.Finite(oars.pin.y, "oars.pin.y");
            audit.Positive(oars.length, "oars.length");
            audit.Positive(oars.bladeArea, "oars.bladeArea");
            audit.Within(oars.catchAngle, -1.5708, 1.5708, "oars.catchAngle");
            audit.Within(oars.finishAngle, oars.catchAngle, 1.5708, "oars.finishAngle");
            audit.Amount(oars.torque, "oars.torque");
            audit.Positive(oars.rate, "oars.rate");
            audit.Positive(oars.density, "oars.density");
        }
    }
}
