// Water with streaks of foam that ride the current. UV is the side, and the metres downstream.
shader_type spatial;

uniform float flow;

void fragment() {
	float lane = floor(UV.x * 24.0);
	float chance = fract(sin(lane * 12.9) * 437.5);
	float along = UV.y - TIME * flow * (1.0 - 0.5 * pow(lane / 24.0, 2.0));
	float streak = smoothstep(0.8, 1.0, sin(along * (0.6 + 0.5 * chance) + 40.0 * chance));
	streak *= pow(sin(PI * fract(UV.x * 24.0)), 4.0);
	vec3 water = mix(vec3(0.08, 0.38, 0.58), vec3(0.25, 0.62, 0.7), UV.x * UV.x);
	ALBEDO = mix(water, vec3(1.0), 0.35 * streak + 0.6 * smoothstep(0.93, 1.0, abs(UV.x)));
	ROUGHNESS = 0.4;
}
