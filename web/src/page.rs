//! The page: the window's drawing on a canvas, for a flow that is elsewhere.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{Context, FontData};
use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use parlor_play::Command;
use parlor_play::view::{Screen, View};
use parlor_window::{Host, Sound, Window};
use wasm_bindgen::prelude::*;

use crate::mirror::Mirror;
use crate::update::Update;
use crate::{read, speak, written};

#[wasm_bindgen]
extern "C" {
    /// What `page.js` does for the window.
    #[wasm_bindgen(typescript_type = "import('./page.js').Surroundings")]
    #[derive(Clone)]
    pub type Surroundings;
    #[wasm_bindgen(method)]
    fn send(this: &Surroundings, command: &str);
    #[wasm_bindgen(method, js_name = askForView)]
    fn ask_for_view(this: &Surroundings);
    #[wasm_bindgen(method)]
    fn play(this: &Surroundings, samples: Vec<f32>, rate: u32);
    #[wasm_bindgen(method, js_name = setTitle)]
    fn set_title(this: &Surroundings, title: &str);
    #[wasm_bindgen(method, js_name = hasTouchScreen)]
    fn has_touch_screen(this: &Surroundings) -> bool;
    #[wasm_bindgen(method)]
    pub fn mirror(this: &Surroundings, parts: &str);
}

struct Remote {
    surroundings: Surroundings,
    view: Rc<RefCell<View>>,
}

impl Host for Remote {
    fn keep_up(&mut self, _: &Context) {}

    /// The flow speaks up when anything happens, but a running game's effects age with every frame.
    fn obey(&mut self, _: &Context) {
        if matches!(&self.view.borrow().screen, Screen::Tetris(tetris) if tetris.running) {
            self.surroundings.ask_for_view();
        }
    }

    fn send(&mut self, command: Command) {
        self.surroundings.send(&written(&command));
    }

    fn view(&self) -> View {
        self.view.borrow().clone()
    }

    fn play(&mut self, sound: Sound) {
        self.surroundings.play(sound.samples(), Sound::RATE);
    }

    fn set_title(&mut self, _: &Context, title: String) {
        self.surroundings.set_title(&title);
    }

    fn has_touch_screen(&self) -> bool {
        self.surroundings.has_touch_screen()
    }
}

#[wasm_bindgen]
pub struct Page {
    ctx: Context,
    view: Rc<RefCell<View>>,
}

#[wasm_bindgen]
impl Page {
    /// Begins to draw on `canvas`, with the flow's first update.
    pub async fn open(
        canvas: HtmlCanvasElement,
        surroundings: Surroundings,
        font: Vec<u8>,
        update: String,
    ) -> Result<Self, JsValue> {
        let (view, context) =
            (Rc::new(RefCell::new(view_of(&update))), Rc::<RefCell<_>>::default());
        let (host, made) = (Remote { surroundings, view: view.clone() }, context.clone());
        let create = move |creation: &eframe::CreationContext| -> Box<dyn eframe::App> {
            let ctx = &creation.egui_ctx;
            made.replace(Some(ctx.clone()));
            ctx.add_plugin(Mirror::new(host.surroundings.clone()));
            Box::new(Window::with_font(host, ctx, FontData::from_owned(font)))
        };
        let options = WebOptions { dithering: false, ..WebOptions::default() };
        WebRunner::new().start(canvas, options, Box::new(|creation| Ok(create(creation)))).await?;
        Ok(Self { ctx: context.take().expect("the runner has made the window"), view })
    }

    pub fn show(&self, update: &str) {
        self.view.replace(view_of(update));
        self.ctx.request_repaint();
    }

    /// Presses the control that the mirror knows by `id`.
    pub fn press(&self, id: &str) {
        self.ctx.with_plugin(|mirror: &mut Mirror| mirror.press(id));
        self.ctx.request_repaint();
    }
}

fn view_of(update: &str) -> View {
    let Update { view, language, .. } = read(update);
    speak(&language);
    view
}
