//! What the page does for the editor.

use match3_editor::Page;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = r#"
/** These are called during a frame, when the editor cannot be called back. */
export interface Host {
  chooseFile(): void;
  download(name: string, bytes: Uint8Array): void;
  share(text: string): void;
  /** Is told the work in progress whenever it changes. */
  keep(name: string | undefined, text: string, isSaved: boolean): void;
  /** Has the worker run an `Errand`. */
  order(number: number, order: string): void;
  cancel(number: number): void;
  /** Is told what the canvas shows, as JSON, whenever that changes. */
  describe(controls: string): void;
}"#;

#[wasm_bindgen]
extern "C" {
    #[derive(Debug, Clone)]
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;
    #[wasm_bindgen(method, js_name = chooseFile)]
    fn ask_for_file(host: &Host);
    #[wasm_bindgen(method, js_name = download)]
    fn hand_over(host: &Host, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = share)]
    fn make_link(host: &Host, text: &str);
    #[wasm_bindgen(method)]
    pub fn keep(host: &Host, name: Option<&str>, text: &str, is_saved: bool);
    #[wasm_bindgen(method)]
    pub fn order(host: &Host, number: u32, order: &str);
    #[wasm_bindgen(method)]
    pub fn cancel(host: &Host, number: u32);
    #[wasm_bindgen(method)]
    pub fn describe(host: &Host, controls: &str);
}

impl Page for Host {
    fn choose_file(&mut self) {
        self.ask_for_file();
    }

    fn download(&mut self, name: &str, bytes: &[u8]) {
        self.hand_over(name, bytes);
    }

    fn share(&mut self, text: &str) {
        self.make_link(text);
    }
}
