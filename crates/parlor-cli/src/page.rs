//! Self-contained HTML pages. Bodies are written with `maud`, so that text stays text.

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use parlor_files::Target;

/// A browser runs no script in the page and fetches nothing for it.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// Writes a page. The style sheet is not escaped, which is why it must be a constant.
pub fn write(target: &Target, title: &str, style: &'static str, body: &Markup) -> Result<()> {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                (label(target.kind().name()))
                title { (title) }
                style { (PreEscaped(style)) }
            }
            body { (body) }
        }
    };
    Ok(target.write((printable(&page.into_string()) + "\n").as_bytes())?)
}

/// Whether a file is a page that [`write()`] wrote for the named kind of output.
pub fn is_of_kind(bytes: &[u8], kind: &str) -> bool {
    holds(bytes, &label(kind).into_string())
}

/// Whether a file is a page of ours with this markup in it. That is all there is to know a page
/// of release 0.1.0 by, as it has no label.
pub fn holds(bytes: &[u8], markup: &str) -> bool {
    let page = String::from_utf8_lossy(bytes);
    page.starts_with(DOCTYPE.0) && page.contains(POLICY) && page.contains(markup)
}

fn label(kind: &str) -> Markup {
    html! { meta name="generator" content={ "parlor " (kind) }; }
}

/// Escaping leaves control characters alone, so this is done to the whole page.
fn printable(page: &str) -> String {
    page.lines().map(parlor_text::printable).collect::<Vec<_>>().join("\n")
}
