// Water seen from above: slow swells of colour, with glints on their crests.
shader_type canvas_item;

uniform vec2 drift; // px/s

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 p = (place - drift * TIME) / 60.0;
	p += 0.8 * sin(0.53 * p.yx + 0.4 * TIME) + 1.3 * sin(0.19 * p.yx + 0.11 * p);
	float swell = sin(0.31 * p.x + 0.23 * p.y) * sin(0.27 * p.y - 0.17 * p.x);
	float ripple = sin(3.1 * p.y + sin(2.3 * p.x + TIME)) * sin(1.2 * p.x - 0.7 * p.y - 0.6 * TIME);
	vec3 water = mix(vec3(0.13, 0.45, 0.64), vec3(0.2, 0.57, 0.72), 0.5 + 0.3 * swell + 0.12 * ripple);
	COLOR = vec4(water + 0.16 * smoothstep(0.9, 0.99, ripple), 1.0);
}
