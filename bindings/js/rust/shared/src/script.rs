//! The functions of `src/shared/boundary.ts`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../../dist/shared/boundary.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn encode(name: &str, value: &JsValue) -> Result<String, JsValue>;

    pub fn decode(json: &str) -> JsValue;

    pub fn reword(complaint: &str) -> String;

    #[wasm_bindgen(catch, js_name = textOf)]
    pub fn text_of(name: &str, value: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch, js_name = bytesOf)]
    pub fn bytes_of(name: &str, value: &JsValue) -> Result<Vec<u8>, JsValue>;

    #[wasm_bindgen(js_name = randomSeed)]
    pub fn random_seed() -> u64;

    #[wasm_bindgen(js_name = makeError)]
    pub fn make_error(code: &str, message: &str) -> JsValue;

    #[wasm_bindgen(js_name = addDetail)]
    pub fn add_detail(error: &JsValue, field: &str, json: &str);
}
