class_name LeewayCarWeight3D
extends LeewayRider3D
## Faked weight for a car that the game already drives. Make it a child of the car's RigidBody3D.
##
## Imagine a ring on the ground round the car. The point of it that the car accelerates towards is
## lifted, and the opposite point is pushed down, so the car pitches and leans on its own springs.

## The size of the two forces. 0 is weightless, and 1 dives like a real car.
@export_range(0, 2, 0.01, "or_greater") var lift := 1.0
## Makes the ring as wide as it is long, so that the car leans more. Otherwise it is an ellipse.
@export var circle := false
## The ring's length.
@export_range(0.1, 10, 0.0001, "or_greater", "suffix:m") var wheelbase := 2.5789
## The ellipse's width.
@export_range(0.1, 5, 0.0001, "or_greater", "suffix:m") var track := 1.375
## Of the centre of gravity that is faked.
@export_range(0.1, 3, 0.0001, "or_greater", "suffix:m") var height := 0.5749
## Keeps a collision from flipping the car.
@export_range(1, 50, 0.1, "or_greater", "suffix:m/s²") var max_acceleration := 15.0
## The time over which the acceleration is averaged.
@export_range(0.01, 1, 0.01, "suffix:s") var smoothing := 0.06

## Where the ring is lifted, from the centre of mass and in the world's axes. To read only.
var point := Vector3.ZERO
## N, upwards there and downwards opposite. To read only.
var force := 0.0

var _felt := Vector2.ZERO # m/s², ahead and to the left
var _velocity := Vector3.INF # at the last step
var _elapsed := 0.0 # since then


func _forget() -> void:
	_felt = Vector2.ZERO
	_velocity = Vector3.INF


func _step(body: RigidBody3D, state: PhysicsDirectBodyState3D, dt: float) -> void:
	var ahead := _heading(state)
	var left := Vector3.UP.cross(ahead)
	if _velocity.is_finite():
		# The difference is taken in the world and turned afterwards, or a steady turn is not felt.
		var change := (state.linear_velocity - _velocity) / _elapsed
		var now := Vector2(change.dot(ahead), change.dot(left)).limit_length(max_acceleration)
		_felt = now.lerp(_felt, exp(-_elapsed / smoothing))
	_velocity = state.linear_velocity
	_elapsed = dt

	var towards := _felt.normalized()
	point = (ahead * towards.x * wheelbase + left * towards.y * (wheelbase if circle else track)) / 2.0
	force = lift * body.mass * _felt.length() * height / wheelbase
	if not is_finite(force + point.length()): return _say("needs finite constants, and a wheelbase")
	# The two forces cancel, and leave only their torque.
	if not state.sleeping: state.apply_torque(2.0 * point.cross(Vector3.UP * force))
