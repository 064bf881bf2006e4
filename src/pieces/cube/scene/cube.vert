uniform mat4 projection;
uniform mat4 pose;
uniform vec3 key;

in vec3 position;
in vec4 normal;

// One figure: its axes, which carry the mark, gloss and glow in w, its origin and its paint.
in vec4 axisX;
in vec4 axisY;
in vec4 axisZ;
in vec4 origin;
in vec4 paint;

out vec3 seen;
out vec3 local;
out vec4 facing;
// For a shadow, its place within the face that it lies on.
out vec3 onFace;
flat out vec4 colour;
flat out vec3 finish;

void main() {
    mat3 axes = mat3(axisX.xyz, axisY.xyz, axisZ.xyz);
    vec3 stretch = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    vec3 held = axes * position + origin.xyz;
    vec3 upright = normalize(axes[2]);
    if (axisX.w > 8.5) {
        vec3 lamp = key * mat3(pose);
        float height = dot(lamp, upright);
        held -= (lamp - upright * height) * length(axes[2]) / max(height, 0.6);
    }
    onFace = held - upright * dot(held, upright);
    seen = mat3(pose) * held;
    facing = vec4(normalize(mat3(pose) * (axes * (normal.xyz / stretch))), normal.w);
    local = position;
    colour = paint;
    finish = vec3(axisX.w, axisY.w, axisZ.w);
    gl_Position = projection * vec4(seen, 1.0);
}
