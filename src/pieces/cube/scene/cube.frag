uniform float eye;
uniform vec3 key;

in vec3 seen;
in vec3 local;
in vec4 facing;
in vec3 onFace;
flat in vec4 colour;
flat in vec3 finish;

layout(location = 0) out vec4 pixel;

const vec3 FILL = vec3(0.78, -0.3, 0.55);

float stroke(vec2 p, vec2 a, vec2 b) {
    vec2 along = b - a;
    return length(p - a - along * clamp(dot(p - a, along) / dot(along, along), 0.0, 1.0));
}

// An arrow from the origin along y.
float arrow(vec2 p, float reach, float head) {
    p.x = abs(p.x);
    return min(stroke(p, vec2(0.0), vec2(0.0, reach)), stroke(p, vec2(0.0, reach), vec2(head, reach - head)));
}

// The distance to a peg's mark: arrows for bits 0 to 2 (left, straight, right), or a cross.
float mark(vec2 p, int bits) {
    if (bits == 8) return stroke(abs(p), vec2(0.0), vec2(0.13));
    bool bend = bits == 1 || bits == 4;
    bool alone = bend || bits == 2;
    vec2 fork = bend ? vec2(bits == 1 ? 0.09 : -0.09, 0.05) : vec2(0.0, -0.02);
    float reach = bend ? 0.25 : 0.2;
    float head = alone ? 0.1 : 0.06;
    vec2 q = p - fork;
    float nearest = stroke(p, fork, vec2(fork.x, -0.17));
    if ((bits & 1) != 0) nearest = min(nearest, arrow(vec2(q.y, -q.x), reach, head));
    if ((bits & 2) != 0) nearest = min(nearest, arrow(q, reach, head));
    if ((bits & 4) != 0) nearest = min(nearest, arrow(q.yx, reach, head));
    return nearest + (alone ? 0.0 : 0.008);
}

// A shadow is soft at its rim, and fades where the face bends away under it.
float shadow() {
    vec3 far = abs(onFace);
    float bend = smoothstep(1.5, 1.68, max(far.x, max(far.y, far.z)));
    return colour.a * (1.0 - smoothstep(0.4, 1.0, length(local.xy))) * (1.0 - bend);
}

void main() {
    vec3 normal = normalize(facing.xyz);
    vec3 toEye = normalize(vec3(0.0, 0.0, eye) - seen);
    float open = facing.w, gloss = finish.y, glow = finish.z;
    float blur = length(fwidth(local.xy)) * 0.5;
    float edge = 1.0 - max(dot(normal, toEye), 0.0);

    if (finish.x > 8.5) {
        pixel = vec4(0.0, 0.0, 0.0, shadow());
        return;
    }

    vec3 base = colour.rgb;
    float alpha = colour.a;
    if (finish.x > 0.5 && local.z > 0.27) {
        float ink = 1.0 - smoothstep(0.03 - blur, 0.03 + blur, mark(local.xy, int(finish.x + 0.5)));
        bool pale = base.r + base.g > 1.2 && alpha > 0.9;
        base = mix(base, pale ? vec3(0.03, 0.015, 0.0) : vec3(1.0), ink);
        alpha = mix(alpha, min(1.0, alpha * 2.5), ink);
    }
    // A ghost has a dashed rim.
    float dash = smoothstep(-0.5, -0.1, sin(atan(local.y, local.x + 1e-5) * 12.0));
    float rim = smoothstep(0.27, 0.29, length(local.xy)) * smoothstep(0.13, 0.15, local.z);
    if (colour.a < 0.9) alpha = min(1.0, alpha * (1.0 + 3.0 * rim * dash));

    float light = 0.26 + 0.86 * max(dot(normal, key), 0.0) + 0.22 * max(dot(normal, FILL), 0.0);
    vec3 lit = base * mix(light * open, 1.1, glow);
    float shine = max(dot(normal, normalize(key + toEye)), 0.0);
    lit += open * (1.0 - glow) * mix(0.05 * pow(shine, 12.0), 0.1 * pow(shine, 24.0), gloss);
    // What is glossy mirrors the lamp as a bright patch with a soft edge.
    lit += open * (1.0 - glow) * gloss * gloss * 0.75 * smoothstep(0.982, 0.994, shine);
    // A cool rim keeps the black cube's outline against a dark page.
    lit += open * vec3(0.1, 0.13, 0.15) * edge * edge * edge;
    pixel = vec4(pow(min(lit, 1.0), vec3(1.0 / 2.2)) * alpha, alpha);
}
