using System;
using static Leeway.Laws.Number;

namespace Leeway.Laws
{
    /// <summary>Takes a motorboat to a point and stops it there. It works in SI units and the
    /// boat's own frame, and every gain comes from what it has learnt of the boat.</summary>
    sealed class Helmsman
    {
        const double Steerage = 0.2;     // of the top speed: the least at which it is brought in
        const double Braking = 0.5;      // the share of its power to stop that it plans on
        const double SlackWater = 0.01;  // of the top speed: a current not worth stemming
        const double MostCurrent = 0.98; // of the top speed: against more, it would hardly gain
        const double OnCourse = 0.25;    // rad: an error that the helm alone puts right

        /// <summary>Standing on is going straight to make room for a turn, and turning short round
        /// is turning by going astern and ahead.</summary>
        enum Plan
        {
            Steering,
            StandingOn,
            ShortRound
        }

        public Habits Boat;
        public bool Arrived, CannotReach;
        public double Helm, Throttle;

        Plan plan;
        bool backing;
        Twist point, way, current;
        double flow, lag;

        double Cruise => Boat.TopSpeed;

        /// <summary>Sets the helm and throttle. The way is through the water, and the lag is the
        /// longest step to be ready for.</summary>
        public void MakeFor(Twist point, Twist way, Twist current, double wash, double lag)
        {
            (this.point, this.way, this.current, this.lag) = (point, way, current, lag);
            flow = way.X + wash;
            Arrived = point.Length <= Boat.Within * (Arrived ? 2 : 1);
            CannotReach = false;
            if (Arrived)
                LieAtPoint();
            else
                CloseOnPoint();
        }

        /// <summary>The helm that turns the bow left by the error, towards a heading that itself
        /// turns at this rate.</summary>
        double Steer(double error, double rate = 0)
        {
            double bite = Clamp(flow / Boat.Flow, -2, 2), lively = Math.Max(Math.Abs(bite), 0.1);
            double band = Math.Max(Boat.Swing, 0.15) + 3 * lag * Boat.Spin * lively;
            double lead = 0.8 * Boat.Check / lively;
            double turn = (error + lead * (rate - way.Spin)) / band + rate / (Boat.Spin * lively);
            // Astern the helm works the other way.
            return -Boat.Sense * Clamp(turn, -1, 1) * Clamp(bite / 0.02, -1, 1);
        }

        double ThrottleFor(double speed)
        {
            Powering motor = Boat.Powering;
            double soon = 0.1 * Cruise / motor.Thrust + 3 * lag;
            double push = motor.DragAt(speed) + (speed - way.X) / soon;
            double power = Math.Max(push > 0 ? 1 - motor.Fade * way.X : motor.Astern, 0.1);
            return Clamp(push / (power * motor.Thrust), -1, 1);
        }

        /// <summary>The speed from which it stops with ease in this distance.</summary>
        double StoppingSpeed(double distance)
        {
            Powering motor = Boat.Powering;
            double byMotor = Math.Sqrt(2 * Braking * motor.Astern * motor.Thrust * distance);
            double byDrag = (motor.Linear + motor.Quadratic * Steerage * Cruise) * distance;
            return new Twist(byMotor, Braking * byDrag).Length;
        }

        /// <summary>The velocity through the water that would bring it gently on to the
        /// point.</summary>
        Twist Creep()
        {
            return point * Math.Min(0.5 * Steerage * Cruise / Boat.Length, 0.05 / lag) - current;
        }

        /// <summary>Each kick ahead throws the wash on the rudder, and each spell astern takes back
        /// the way that the kick gave.</summary>
        void BackAndFill(double error)
        {
            double kick = Boat.Powering.Thrust * Math.Max(Boat.Length / Cruise, 6 * lag);
            double swell = Clamp(kick / 2, 0.1 * Cruise, 0.3 * Cruise);
            double over = way.X - Clamp(Creep().X, swell - 0.25 * Cruise, 0.3 * Cruise);
            if (Math.Abs(over) > swell) backing = over > 0;
            flow = 0.5 * Boat.Flow;
            (Helm, Throttle) = (Steer(error), backing ? -1 : 1);
        }

        /// <summary>In a current it rounds up, stems it and edges across it.</summary>
        void LieAtPoint()
        {
            double stream = current.Length, error = 0;
            if (stream > SlackWater * Cruise)
            {
                Twist upstream = current * (-1 / stream);
                double edging = upstream.Cross(Creep()) / Math.Max(stream, Steerage * Cruise);
                error = upstream.Angle + Clamp(edging, -0.5, 0.5);
            }
            bool shortRound =
                Boat.TurnsShort && Math.Abs(error) > OnCourse * (plan == Plan.ShortRound ? 1 : 2);
            plan = shortRound ? Plan.ShortRound : Plan.Steering;
            if (shortRound)
                BackAndFill(error);
            else
                (Helm, Throttle) = (Steer(error), ThrottleFor(Creep().X));
        }

        /// <summary>How far the point lies outside the circle that the boat would turn on, to the
        /// left if the side is 1. The current carries that circle along.</summary>
        double Clearance(double side)
        {
            double ahead = Math.Max(way.X, 0.2 * Cruise), radius = Boat.Radius;
            double turning = Clamp(side * way.Spin * radius / ahead, 0, 1);
            var centre = new Twist(Boat.Reach * (1 - turning), side * radius);
            Twist arm = point - centre.Rotated(turning * Math.Atan2(way.Y, ahead));
            double arc = Math.PI - Math.Atan2(arm.X, side * arm.Y);
            if (arc > 1.5 * Math.PI) arc = 0;
            return (arm - current * (arc * radius / Cruise)).Length - radius;
        }

        /// <summary>Each plan is kept for longer than it must be, so as not to dither.</summary>
        Plan ChoosePlan(double error, bool stops)
        {
            double room = Clearance(error < 0 ? -1 : 1), off = Math.Abs(error);
            bool clear = room > 0.3 * Boat.Radius;
            if (off < OnCourse) return Plan.Steering;
            if (plan == Plan.ShortRound)
                return room > Boat.Radius || (clear && off < Math.PI / 2) ? Plan.Steering : plan;
            if (plan == Plan.StandingOn) return clear ? Plan.Steering : plan;

            bool slow = way.X < 0.5 * Cruise, near = point.Length < Boat.Radius;
            bool inside = room < -0.5 * Boat.Within;
            if (Boat.TurnsShort &&
                ((inside && (slow || stops)) || (near && slow && off > 2 * OnCourse)))
                return Plan.ShortRound;
            return inside ? Plan.StandingOn : Plan.Steering;
        }

        void CloseOnPoint()
        {
            // In a current that it can hardly stem, a boat that slowed down would be swept past.
            bool stops = current.Length < 0.8 * Cruise;
            double distance = point.Length;
            Twist set = current.Rotated(-point.Angle);
            double against = new Twist(Math.Min(set.X, 0), set.Y).Length;
            CannotReach = against >= MostCurrent * Cruise;

            double overGround = (distance + Boat.Within) / (8 * lag);
            if (stops) overGround = Math.Min(overGround, StoppingSpeed(distance - Boat.Within / 2));
            double least = Steerage * Math.Min(Cruise, 2 * overGround);
            double speed = new Twist(Math.Max(overGround - set.X, least), set.Y).Length;

            // Some of its speed cancels the current across the course.
            double made = Math.Max(Math.Min(speed, Cruise), way.X);
            double along = Math.Max(Math.Sqrt(Math.Max(made * made - set.Y * set.Y, 0)), -set.X);
            double error = new Twist(along, -set.Y).Rotated(point.Angle).Angle;

            plan = ChoosePlan(error, stops);
            if (plan == Plan.ShortRound) BackAndFill(error);
            if (plan == Plan.StandingOn) (Helm, Throttle) = (Steer(0), 1);
            if (plan != Plan.Steering) return;

            // A turn needs the wash, so the throttle is not eased until the bow is nearly round.
            double turning = Math.Min(Cruise, 0.15 / lag * Boat.Radius);
            speed = Math.Max(speed, turning * Clamp(Math.Abs(error) - 0.2, 0, 1));
            double rate = (way + current).Cross(point) / distance / Math.Max(distance, Boat.Radius);
            (Helm, Throttle) = (Steer(error, rate), ThrottleFor(speed));
        }
    }
}
