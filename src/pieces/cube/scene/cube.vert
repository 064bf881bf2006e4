uniform mat4 projection;
uniform mat4 pose;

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
flat out vec4 colour;
flat out vec3 finish;

void main() {
    mat3 axes = mat3(axisX.xyz, axisY.xyz, axisZ.xyz);
    vec3 stretch = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
    seen = mat3(pose) * (axes * position + origin.xyz);
    facing = vec4(normalize(mat3(pose) * (axes * (normal.xyz / stretch))), normal.w);
    local = position;
    colour = paint;
    finish = vec3(axisX.w, axisY.w, axisZ.w);
    gl_Position = projection * vec4(seen, 1.0);
}
