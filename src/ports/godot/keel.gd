extends "hull.gd"
## Leeway's keel as you tuned it, for Godot 4. It suits a body of any mass and size.
##
## 1. Save this as keel.gd.[br]
## 2. Give your RigidBody2D, whose bow is along +x, a child Node named Keel with this script.[br]
## 3. To drive it, set [code]$Keel.throttle[/code] and [code]$Keel.helm[/code], from -1 to 1.

# The boat that was tuned, in kg, kg m² and m.
const MASS := 100.0
const MOMENT := 120.0
const LENGTH := 4.0

@export_group("Keel")
## N s/m, across the hull.
@export_range(0, 5000, 0.001, "or_greater") var k := 400.0 # {{k}}
## N s²/m², across the hull.
@export_range(0, 2000, 0.001, "or_greater") var k2 := 0.0 # {{k2}}
## N s/m, along it.
@export_range(0, 200, 0.001, "or_greater") var k_forward := 0.0 # {{k_forward}}
## m aft of the centre of mass.
@export var offset := 0.3 # {{offset}}
@export_range(0, 5, 0.001, "or_greater", "suffix:1/s") var damping := 0.4 # {{damping}}
@export_range(0, 5, 0.001, "or_greater", "suffix:1/s") var spin_damping := 0.8 # {{spin_damping}}
## N, at full throttle.
@export var thrust := 200.0 # {{thrust}}
## N m, at full helm.
@export var torque := 180.0 # {{torque}}
## m/s, to the right.
@export var current_speed := 0.0 # {{current}}

var _owed := 0.0 # the seconds of the last step whose drag is still to come


# Half of a step's drag comes before Godot moves the body, and half after.
func _advance(state: PhysicsDirectBodyState2D, delta: float) -> void:
	var flow := _flow("current", current, Vector2.RIGHT * current_speed * _world_scale(LENGTH))
	_keep_awake(flow or throttle or helm)
	if state.sleeping:
		_rest()
		return
	var dt := _owed + delta / 2.0
	_owed = delta / 2.0
	var heading := state.transform.get_rotation()
	var metre := _boat_scale(LENGTH)
	var way := (state.linear_velocity - flow).rotated(-heading) / metre
	var ease_of_turn := 0.0 if _body.lock_rotation else 1.0 / MOMENT
	var surge := clampf(throttle, -1.0, 1.0) * thrust / MASS
	var swing := clampf(helm, -1.0, 1.0) * torque * ease_of_turn
	way.x = _damped(way.x, damping + k_forward / MASS, surge, dt)
	way.y = _damped(way.y, damping, 0.0, dt / 2.0)
	var spin := _damped(state.angular_velocity, spin_damping, swing, dt / 2.0)

	# F = -(k + k2 |slide|) slide at the keel, solved exactly, so it is stable for any k.
	var slide := way.y - spin * offset
	var give := 1.0 / MASS + offset * offset * ease_of_turn
	var span := _damped(0.0, k * give, 1.0, dt)
	var squared := k2 * absf(slide)
	var impulse := -slide * span * (k + squared) / (1.0 + squared * give * span)
	way.y = _damped(way.y + impulse / MASS, damping, 0.0, dt / 2.0)
	spin = _damped(spin - impulse * offset * ease_of_turn, spin_damping, swing, dt / 2.0)
	_hand_over(state, flow + way.rotated(heading) * metre, spin)


## What a speed comes to under a steady push and a drag in proportion to it.
func _damped(speed: float, rate: float, push: float, dt: float) -> float:
	var span := (1.0 - exp(-rate * dt)) / rate if rate * dt > 1e-8 else dt
	return speed + (push - rate * speed) * span


func _rest() -> void:
	_owed = 0.0
