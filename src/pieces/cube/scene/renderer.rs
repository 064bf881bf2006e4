//! Draws the cube with three-d: six batches of instanced meshes, so six draw calls a frame.

use crate::pieces::cube::ant::Body;
use crate::pieces::cube::camera::{EYE, Frame, Pose};
use crate::pieces::cube::figures::{Figure, Figures, faces};
use crate::pieces::cube::mesh::Mesh;
use std::sync::Arc;
use three_d::core::*;
use web_sys::WebGl2RenderingContext;

const FIGURE_ATTRIBUTES: [&str; 5] = ["axisX", "axisY", "axisZ", "origin", "paint"];

/// Towards the lamp, which is up and to the left as it is for the wooden board.
const KEY_LIGHT: Vec3 = vec3(-0.42, 0.62, 0.66);

/// One mesh, and where its copies are.
struct Batch {
    positions: VertexBuffer<Vec3>,
    normals: VertexBuffer<Vec4>,
    indices: ElementBuffer<u16>,
    columns: [InstanceBuffer<Vec4>; 5],
    figures: Vec<Figure>,
}

impl Batch {
    fn new(context: &Context, mesh: &Mesh) -> Self {
        Self {
            positions: VertexBuffer::new_with_data(context, &mesh.positions),
            normals: VertexBuffer::new_with_data(context, &mesh.normals),
            indices: ElementBuffer::new_with_data(context, &mesh.indices),
            columns: std::array::from_fn(|_| InstanceBuffer::new(context)),
            figures: Vec::new(),
        }
    }

    fn place(&mut self, figures: Vec<Figure>) {
        if figures != self.figures {
            for (index, column) in self.columns.iter_mut().enumerate() {
                column.fill(&figures.iter().map(|figure| figure[index]).collect::<Vec<_>>());
            }
            self.figures = figures;
        }
    }

    fn draw(&self, program: &Program, states: RenderStates, viewport: Viewport) {
        program.use_vertex_attribute("position", &self.positions);
        program.use_vertex_attribute("normal", &self.normals);
        for (name, column) in FIGURE_ATTRIBUTES.iter().zip(&self.columns) {
            program.use_instance_attribute(name, column);
        }
        program.draw_elements_instanced(states, viewport, &self.indices, self.figures.len() as u32);
    }
}

pub struct Renderer {
    context: Context,
    program: Program,
    /// The faces, the cords, the ant's balls and rods, the pegs and the shadows: see-through things
    /// come last.
    batches: [Batch; 6],
}

impl Renderer {
    pub fn new(gl: &WebGl2RenderingContext) -> Option<Self> {
        if gl.is_context_lost() {
            return None;
        }
        let low_level = three_d::context::Context::from_webgl2_context(gl.clone());
        #[allow(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(low_level)).ok()?;
        let program =
            Program::from_source(&context, include_str!("cube.vert"), include_str!("cube.frag"));
        let meshes =
            [Mesh::face(), Mesh::cord(), Mesh::ball(), Mesh::cord(), Mesh::peg(), Mesh::disc()];
        let mut batches = meshes.map(|mesh| Batch::new(&context, &mesh));
        batches[0].place(faces());
        Some(Self { program: program.ok()?, context, batches })
    }

    pub fn place(&mut self, figures: Figures) {
        self.batches[1].place(figures.cords);
        self.batches[4].place(figures.pegs);
        self.batches[5].place(figures.shadows);
    }

    pub fn place_ant(&mut self, body: Body) {
        self.batches[2].place(body.balls);
        self.batches[3].place(body.rods);
    }

    pub fn draw(&self, pose: Pose, frame: Frame, width: u32, height: u32) {
        let screen = RenderTarget::screen(&self.context, width, height);
        screen.clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0));
        self.program.use_uniform("projection", frame.projection());
        self.program.use_uniform("pose", Mat4::from(pose));
        self.program.use_uniform("eye", EYE);
        self.program.use_uniform("key", KEY_LIGHT);
        let premultiplied = Blend::Enabled {
            source_rgb_multiplier: BlendMultiplierType::One,
            source_alpha_multiplier: BlendMultiplierType::One,
            destination_rgb_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
            destination_alpha_multiplier: BlendMultiplierType::OneMinusSrcAlpha,
            rgb_equation: BlendEquationType::Add,
            alpha_equation: BlendEquationType::Add,
        };
        let solid = RenderStates { cull: Cull::Back, ..RenderStates::default() };
        let glassy = RenderStates { blend: premultiplied, ..solid };
        let shady = RenderStates { write_mask: WriteMask::COLOR, ..glassy };
        let states = [solid, solid, solid, solid, glassy, shady];
        for (batch, states) in self.batches.iter().zip(states) {
            batch.draw(&self.program, states, screen.viewport());
        }
    }
}
