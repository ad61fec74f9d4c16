using Leeway.Laws;
using UnityEngine;
using static UnityEngine.Vector3;

namespace Leeway
{
    /// <summary>A rowing boat on a River3D. The river carries it, turns it downstream, lifts it,
    /// lays it on slopes and keeps it between the banks. Each spring is solved for the end of the
    /// step, so it is stable at any stiffness.</summary>
    [AddComponentMenu("Leeway/River Boat 3D")]
    [DefaultExecutionOrder(100)]
    [DisallowMultipleComponent]
    public class RiverBoat3D : Rider3D
    {
        // The hull's constants are for the page's rowing boat, and are scaled to the body's size
        // and mass.
        const float TunedLength = 4, TunedMass = 160, TunedMoment = 190; // m, kg and kg m^2
        const float WetDepth = 0.04f;      // m at which a hull has all of its drag
        const float FullBuoyancyDepth = 3; // m: below this, buoyancy grows no more
        const float SteepestDive = 0.9f;   // the slope that a flying hull takes at most

        [Tooltip("If this is empty, it is the scene's nearest river.")]
        public River3D river;
        [Range(-1, 1), Tooltip("An oar's effort: 1 rows ahead, and -1 backs water.")]
        public float port, starboard;
        [Tooltip("Leaves the body its own mass. Otherwise a hull of 4 m has 160 kg.")]
        public bool keepMass;

        [Header("Hull")]
        [Min(0), Tooltip("N s/m: the drag against sliding sideways.")]
        public float keel = 700;
        [Range(-2, 2), Tooltip("m aft of the centre of mass, where that acts.")]
        public float keelOffset = 0.4f;
        [Min(0), Tooltip("N s/m")]
        public float forwardLinear = 25;
        [Min(0), Tooltip("N s²/m²")]
        public float forwardQuadratic = 18;
        [Min(0), Tooltip("1/s")]
        public float damping = 0.1f, spinDamping = 2.2f;
        public BoatTuning.Oars oars = new BoatTuning.Oars();

        /// <summary>m along the river.</summary>
        public float Distance => place.Distance;
        /// <summary>m to the left of the river's centre line.</summary>
        public float Lateral => place.Lateral;
        /// <summary>m that the hull's bottom is under the surface; negative in the air.</summary>
        public float Depth { get; private set; }
        // For drawing: how far each oar is turned about the body's +y, from straight out.
        public float PortDegrees => (float)rowing.Port.Angle * -Mathf.Rad2Deg;
        public float StarboardDegrees => (float)rowing.Starboard.Angle * Mathf.Rad2Deg;

        readonly Rowing rowing = new Rowing();
        River3D water;
        Course course;
        Place place;
        bool placed;
        float upstreamLimit; // the distance of the last waterfall that it came down
        // Of the centre of mass, during a step. A spin about +y turns the boat to the right.
        Vector3 centre, velocity, spin;

        float Draught => Mathf.Min(Physics.gravity.magnitude / water.buoyancy, FullBuoyancyDepth);

        /// <summary>Puts the boat on its river at rest, facing downstream, at a Spot.</summary>
        public void Launch(float distance = 0, float side = 0)
        {
            if (!FindRiver(transform.position) || !Measure()) return;
            Pose spot = water.Spot(distance, side);
            Quaternion turn =
                spot.rotation * Quaternion.Inverse(Quaternion.LookRotation(Ahead, up));
            Body.rotation = transform.rotation = turn;
            Body.position = transform.position = spot.position - turn * up * (Hull.min.y + Draught);
            ResetMotion();
        }

        /// <summary>For a respawn: stops the body, and lets go of the oars.</summary>
        public override void ResetMotion()
        {
            base.ResetMotion();
            port = starboard = 0;
        }

        private protected override void Forget()
        {
            placed = false;
            rowing.Ship(oars);
        }

        private protected override void Step(float dt)
        {
            Vector3 start = centre = Body.worldCenterOfMass, heading = Heading;
            if ((river || !placed || !water || !water.isActiveAndEnabled) && !FindRiver(centre))
                return;
            Course now = water.Laid();
            placed &= now == course;
            if ((course = now) == null) return;
            float mass = TunedMass * Mathf.Pow(Length / TunedLength, 3);
            if (!keepMass && Mathf.Abs(Body.mass - mass) > 1e-4f * mass) Body.mass = mass;

            (velocity, spin) = (Velocity, Body.angularVelocity);
            if (!float.IsFinite(port + starboard))
            {
                Say("its efforts must be finite");
                port = starboard = 0;
            }
            FindPlace(Body.centerOfMass.y - Hull.min.y);
            Vector3 current = water.FlowIn(place);
            if (Body.IsSleeping() && current == zero && port == 0 && starboard == 0) return;
            float wet = Mathf.Clamp(Depth / WetDepth, 0, 1);
            MoveThroughWater(heading, current, wet, dt);
            TurnDownstream(heading, wet, dt);
            Buoy(Body.useGravity ? Physics.gravity : zero, dt);
            LayOnSurface(Body.rotation * up, wet, dt);
            KeepInBanks(heading, Body.rotation * (Hull.center - Body.centerOfMass), dt);
            if (!float.IsFinite((velocity + spin + centre).magnitude))
            {
                Say("it needs finite constants");
                return;
            }
            if (centre != start) Body.position += centre - start;
            (Velocity, Body.angularVelocity) = (velocity, spin);
        }

        bool FindRiver(Vector3 near)
        {
            water = river && river.isActiveAndEnabled ? river : null;
            float least = float.PositiveInfinity;
            for (int i = water ? River3D.All.Count : 0; i < River3D.All.Count; i++)
            {
                Vector3? beside = River3D.All[i].Laid()?.Locate(near, -1).Centre;
                float gap = (beside - near)?.magnitude ?? float.PositiveInfinity;
                if (gap <= least) (least, water) = (gap, River3D.All[i]);
            }
            if (!water) Say("it has no river. Add a River3D to the scene");
            return water && water.Laid() != null;
        }

        void FindPlace(float keelDepth)
        {
            int last = placed ? place.Station : -1;
            place = course.Locate(centre, last);
            upstreamLimit = placed
                                ? Mathf.Max(upstreamLimit, course.FallBetween(last, place.Station))
                                : float.NegativeInfinity;
            // A boat that was put under the water starts afloat.
            if (!placed) centre.y = Mathf.Max(centre.y, place.Centre.y + keelDepth - Draught);
            placed = true;
            if (place.Distance < upstreamLimit) // there is no rowing back up a waterfall
            {
                centre += place.Direction * (upstreamLimit - place.Distance + 0.01f);
                velocity -= place.Direction * Mathf.Min(Dot(velocity, place.Direction), 0);
                place = course.Locate(centre, place.Station);
            }
            Depth = (place.Centre.y - centre.y + keelDepth) * place.Normal.y;
        }

        Vector3 FlowBeside(Vector3 arm) => water.FlowIn(course.Locate(centre + arm, place.Station));

        // The hull's drag and the oars, in the units of the page's boat.
        void MoveThroughWater(Vector3 heading, Vector3 current, float wet, float dt)
        {
            float metre = Length / TunedLength;
            Vector3 left = Course.LeftOf(heading), reach = heading * (Length / 3);
            float swirl = 0; // how fast a log would turn here: a bow in an eddy is swung round
            if (water.eddies.Length + water.widths.Length > 0)
                swirl = Dot(left, FlowBeside(reach) - FlowBeside(-reach)) / (2 * Length / 3);
            Vector3 through = (velocity - current) / metre;
            // Ahead, to the left, and turning to the left.
            var way = new Vector3(Dot(through, heading), Dot(through, left), -spin.y - swirl);
            rowing.Port.Effort = wet > 0 ? Mathf.Clamp(port, -1, 1) : 0;
            rowing.Starboard.Effort = wet > 0 ? Mathf.Clamp(starboard, -1, 1) : 0;
            Twist pull = rowing.Row(oars, new Twist(way.x, way.y, way.z), dt) * dt;
            Vector3 next = way + new Vector3((float)pull.X / TunedMass, (float)pull.Y / TunedMass,
                                             (float)pull.Spin / TunedMoment);
            float t = wet * dt, forward = forwardLinear + forwardQuadratic * Mathf.Abs(way.x);
            next.x /= 1 + t * (damping + forward / TunedMass);
            next.y /= 1 + t * damping;
            next.z /= 1 + t * spinDamping;
            float give = 1 / TunedMass + keelOffset * keelOffset / TunedMoment;
            float impulse = -(next.y - next.z * keelOffset) * keel * t / (1 + keel * t * give);
            next += new Vector3(0, impulse / TunedMass, -impulse * keelOffset / TunedMoment);
            velocity += (heading * (next.x - way.x) + left * (next.y - way.y)) * metre;
            spin.y -= next.z - way.z;
        }

        // Past a right angle the torque keeps its full strength, to bring a backward boat round.
        void TurnDownstream(Vector3 heading, float wet, float dt)
        {
            float k = water.weathervane * wet;
            float c = Mathf.Max(2 * Mathf.Max(Mathf.Sqrt(k), k * dt) - spinDamping * wet, 0);
            float pull = Cross(heading, place.Direction).y;
            if (Dot(heading, place.Direction) < 0) pull = Mathf.Sign(pull);
            spin.y += (k * pull - c * spin.y) * dt / (1 + c * dt);
        }

        // It acts along the surface's normal, so the rest of gravity runs the boat down a slope.
        void Buoy(Vector3 gravity, float dt)
        {
            float k = Depth > 0 ? water.buoyancy : 0;
            float c = Mathf.Max(2 * water.bobDamping * Mathf.Sqrt(k), k * dt);
            float rising = Dot(velocity + gravity * dt, place.Normal);
            float lift = k * Mathf.Min(Depth, FullBuoyancyDepth) - c * rising;
            velocity += place.Normal * (lift * dt / (1 + c * dt));
        }

        // In the air the surface is the boat's own path, so it goes over a fall bow first.
        void LayOnSurface(Vector3 mast, float wet, float dt)
        {
            Vector3 normal = place.Normal;
            if (Depth < -0.3f)
                normal = up + place.Direction * Mathf.Clamp(-velocity.y / 2, 0, SteepestDive);
            Vector3 pull = Cross(mast, normal.normalized);
            if (Dot(mast, normal) < 0) // capsized
                pull = pull.magnitude > 0.001f ? pull.normalized : place.Direction;
            float k = water.levelling, c = Mathf.Max(2 * Mathf.Sqrt(k), spinDamping * wet);
            spin += Course.Flat(pull * k - spin * (c + k * dt)) * (dt / (1 + c * dt + k * dt * dt));
        }

        // To the banks, the hull is three circles in a row. The river's two ends are banks as well.
        void KeepInBanks(Vector3 heading, Vector3 middle, float dt)
        {
            float k = water.bank, c = Mathf.Max(0.3f * Mathf.Sqrt(k), 2 * k * dt);
            float turning = TunedMass / TunedMoment * Mathf.Pow(TunedLength / Length, 2);
            for (int i = 0; i < 3; i++)
            {
                int end = (i + 1) % 3 - 1; // the middle, the bow and the stern
                Vector3 arm = middle + heading * (end * Mathf.Max(Length - Beam, 0) / 2);
                Place at = course.Locate(centre + arm, place.Station);
                Vector3 inward =
                    at.Direction * (at.Widening / 2) - at.Left * Mathf.Sign(at.Lateral);
                float overlap = (Mathf.Abs(at.Lateral) - at.Width / 2) / inward.magnitude;
                float fromMiddle = at.Distance - course.Length / 2;
                float beyond = Mathf.Abs(fromMiddle) - course.Length / 2 - water.runOut;
                inward =
                    beyond > overlap ? at.Direction * -Mathf.Sign(fromMiddle) : inward.normalized;
                overlap = Mathf.Max(overlap, beyond) + Beam / 2;

                float lever = Cross(arm, inward).y, give = 1 + lever * lever * turning;
                float closing = -Dot(velocity, inward) - spin.y * lever;
                float room = Mathf.Max(water.bankGive - overlap, 0);
                centre += inward * Mathf.Max(overlap - water.bankGive, 0);
                float spring =
                    overlap > 0 ? k * Mathf.Min(overlap, water.bankGive) + c * closing : 0;
                float push = Mathf.Max(spring * dt / Mathf.Max(c * dt * give, 1),
                                       (closing - room / dt) / give);
                velocity += inward * Mathf.Max(push, 0);
                spin.y += lever * turning * Mathf.Max(push, 0);
            }
        }
    }
}
