//! Files that are not plain text, known by their first bytes whatever their names.

pub(crate) const XLSX: &str = "an Excel workbook (.xlsx)";
pub(crate) const ODS: &str = "an OpenDocument workbook (.ods)";

/// What to call a file of a well-known format.
pub(crate) fn name_of(bytes: &[u8]) -> Option<&'static str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let starts = [
        (&b"{\\rtf"[..], "an RTF document"),
        (b"<!DOCTYPE html", "a web page"),
        (b"<html>", "a web page"),
        (b"<html ", "a web page"),
        (b"%PDF-", "a PDF document"),
        (b"\xd0\xcf\x11\xe0", "an old or password-protected Office file (.doc or .xls)"),
        (b"\x1f\x8b\x08", "a gzip archive"),
    ];
    // An archive has the names of its parts, and OpenDocument its type, in plain text.
    let parts = [
        ("mimetypeapplication/vnd.oasis.opendocument.spreadsheet", ODS),
        ("mimetypeapplication/vnd.oasis.opendocument.text", "an OpenDocument text (.odt)"),
        ("word/document", "a Word document (.docx)"),
        ("ppt/presentation.xml", "a PowerPoint presentation (.pptx)"),
        ("xl/workbook.bin", "a binary Excel workbook (.xlsb)"),
        ("xl/workbook.xml", XLSX),
        ("Index/Document.iwa", "a Pages or Numbers document"),
        ("content.xml", ODS),
    ];
    if bytes.starts_with(b"PK\x03\x04") {
        let holds = |part: &str| bytes.windows(part.len()).any(|it| it == part.as_bytes());
        parts.into_iter().find(|(part, _)| holds(part)).map(|(_, name)| name)
    } else {
        let opens = |start: &[u8]| {
            bytes.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
        };
        starts.into_iter().find(|(start, _)| opens(start)).map(|(_, name)| name)
    }
}
