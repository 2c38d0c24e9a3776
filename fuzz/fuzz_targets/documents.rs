//! JSON and workbooks, read as words and as quotations.
//!
//! An input is a line with the format, and then the JSON or the workbook's sheet. Changing the bytes
//! of an archive only breaks its checksums, so the sheet is packed here. The format `raw` is a
//! packed workbook, or anything else.

#![no_main]

use std::io::{Cursor, Write};

use cryptoquote_core::Quotations;
use hangman_core::{Alphabet, Pack};
use libfuzzer_sys::fuzz_target;
use parlor_fuzz::cryptoquote::check_quotation;
use parlor_fuzz::language::split_line;
use parlor_fuzz::message::{accepted, check_printable};
use parlor_fuzz::mutator;
use parlor_fuzz::mutator::{insert_word, one_of};
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "[", "]", "{", "}", ",", "[[]],", "null,", r#""word":"a","#, r#""words":["a"],"#, r#""author":{"name":"A"},"#,
    r#""a":{"clue":"b"},"#, r#""count":1,"#, r"\u001b", r"\ud800", "<row>", "</row>", r#"<c r="XFD9"><v>1</v></c>"#,
    "<text:s/>", "&amp;", "&#27;", "<table:table-cell/>", r#" table:number-rows-repeated="9""#,
];
const SAMPLES: &[&str] = &[
    "json\n{\"data\": {\"pets\": [\"cat\", {\"word\": \"dog\", \"clue\": \"Barks\"}],\n\"fruit\": [[\"fig\", 2]]}}",
    "json\n{\"quote\": \"Be brief.\", \"author\": \"Ann\"}\n{\"text\": \"Go.\", \"tags\": [\"a\"]}",
    "json\n{\"fig\": 12, \"pear\": \"Green\"}",
    r#"xlsx
<row r="1"><c r="A1" t="s"><v>0</v></c></row><row><c t="inlineStr"><is><t>fig</t></is></c><c><v>2</v></c></row>"#,
    r#"ods
<table:table-row table:number-rows-repeated="2"><table:table-cell table:number-columns-repeated="2"><text:p>fig</text:p></table:table-cell></table:table-row>"#,
];

mutator! {
    sample: |dice| {
        let sample = one_of(SAMPLES, dice).as_bytes();
        match split_line(sample).filter(|_| dice.below(4) == 0) {
            Some((format, body)) => [b"raw\n", &file(format, body)[..]].concat(),
            None => sample.into(),
        }
    },
    edit: |input, dice| insert_word(WORDS, input, dice),
}

fuzz_target!(|input: &[u8]| {
    let Some((format, body)) = split_line(input) else { return };
    let (name, file) = (format!("a.{format}"), file(format, body));
    if let Some(pack) = accepted(Pack::from_file(&name, &file, &Alphabet::any_script())) {
        pack.assumptions().iter().for_each(check_printable);
        if format == "json" {
            check_written_again(&pack);
        }
    }
    if let Some(read) = accepted(Quotations::from_file(&name, &file)) {
        read.iter().for_each(check_quotation);
        read.assumptions().iter().for_each(check_printable);
        assert!(format != "json" || (1..=read.count()).map(|at| read.line_of(at)).is_sorted());
    }
});

fn check_written_again(pack: &Pack) {
    let answers =
        |pack: &Pack| Vec::from_iter(pack.puzzles().iter().map(|it| it.answer().to_owned()));
    let file = json!(answers(pack)).to_string();
    let again = Pack::from_file("a.json", &file, pack.alphabet()).expect("a plain list is read");
    assert_eq!(answers(&again), answers(pack), "in {file}");
}

fn file(format: &str, body: &[u8]) -> Vec<u8> {
    let between = |open: &str, close: &str| [open.as_bytes(), body, close.as_bytes()].concat();
    let link = |kind: &str, to: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kinds}/{kind}" Target="{to}"/></Relationships>"#
        )
    };
    let book = r#"<workbook><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>"#;
    let parts = match format {
        "ods" => vec![("content.xml", between("<table:table>", "</table:table>"))],
        "xlsx" => vec![
            ("_rels/.rels", link("officeDocument", "xl/workbook.xml").into()),
            ("xl/workbook.xml", book.into()),
            ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/a.xml").into()),
            ("xl/sharedStrings.xml", "<sst><si><t>phrase</t></si></sst>".into()),
            ("xl/worksheets/a.xml", between("<worksheet><sheetData>", "</sheetData></worksheet>")),
        ],
        _ => return body.into(),
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in parts {
        zip.start_file(name, stored).expect("the name is new");
        zip.write_all(&bytes).expect("memory can be written");
    }
    zip.finish().expect("memory can be written").into_inner()
}
