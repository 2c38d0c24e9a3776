//! Workbooks, sound and hostile.

use std::io::{Cursor, Write};

use parlor_text::reading::{Column, Schema, Source};
use parlor_text::{Alphabet, Layout, TableError};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const SCHEMA: Schema = Schema {
    is_prose: false,
    columns: &[
        Column { names: &["word"], also: &[] },
        Column { names: &["topic"], also: &[] },
        Column { names: &["clue"], also: &[] },
    ],
};

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook with a sheet of notes, then these rows, and one shared string.
fn xlsx(rows: &str, shared: &str) -> Vec<u8> {
    let link = |id: &str, kind: &str, to: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{to}"/>"#)
    };
    let links = |all: &[String]| format!("<Relationships>{}</Relationships>", all.concat());
    let sheet = |rows: &str| format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let sheets =
        r#"<sheet name="Notes" sheetId="1" r:id="a"/><sheet name="List" sheetId="2" r:id="b"/>"#;
    let [notes, list] = ["a", "b"].map(|id| link(id, "worksheet", &format!("worksheets/{id}.xml")));
    archive(&[
        ("_rels/.rels", &links(&[link("w", "officeDocument", "xl/workbook.xml")])),
        ("xl/workbook.xml", &format!("<workbook><sheets>{sheets}</sheets></workbook>")),
        (
            "xl/_rels/workbook.xml.rels",
            &links(&[notes, list, link("s", "sharedStrings", "sharedStrings.xml")]),
        ),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        ("xl/worksheets/a.xml", &sheet(&format!("<row>{}</row>", inline("A1", "Read me")))),
        ("xl/worksheets/b.xml", &sheet(rows)),
    ])
}

fn inline(place: &str, text: &str) -> String {
    format!(r#"<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>"#)
}

fn ods(rows: &str) -> Vec<u8> {
    archive(&[("content.xml", &format!(r#"<table:table table:name="List">{rows}</table:table>"#))])
}

fn ods_row(rows: u64, columns: u64, text: &str) -> String {
    format!(
        r#"<table:table-row table:number-rows-repeated="{rows}">
        <table:table-cell table:number-columns-repeated="{columns}">{text}</table:table-cell>
        </table:table-row>"#
    )
}

/// Each row's line and cells, and then the assumptions.
fn read(file: &[u8]) -> Result<Vec<String>, TableError> {
    let mut assumed = Vec::new();
    let source = Source::read("-", file, &Alphabet::any_script(), &SCHEMA, &mut assumed)?;
    let Source::Sheet(sheet) = source else { panic!("it is read as text") };
    let rows = sheet.into_columns(&SCHEMA, Layout::Auto, &mut assumed)?.rows;
    let rows = rows.iter().map(|row| format!("{}: {}", row.line(), row.cells().join("|")));
    Ok(rows.chain(assumed.iter().map(ToString::to_string)).collect())
}

#[test]
fn the_sheet_with_a_header_is_read_and_the_choice_is_told() {
    let rows = format!(
        r#"<row r="2">{}{}</row><row r="900000"><c r="B900000"><v>1984</v></c><c r="D900000" t="s"><v>0</v></c></row>"#,
        inline("B2", "Clue"),
        inline("D2", "Word"),
    );
    let read = read(&xlsx(&rows, "R&amp;D\u{a0}")).unwrap();
    assert_eq!(read[0], "900000: R&D||1984");
    assert!(read[1].contains(r#"only the sheet "List" of 2"#), "{read:?}");
}

#[test]
fn an_ods_cell_is_what_it_shows_and_empty_repeats_cost_nothing() {
    let cell = "<office:annotation><text:p>No</text:p></office:annotation>\
        <text:p>R&amp;D<text:s/><text:span>lab</text:span></text:p>";
    let rows = [ods_row(3, 16_384, ""), ods_row(2, 2, cell), ods_row(u64::MAX, u64::MAX, "")];
    assert_eq!(read(&ods(&rows.concat())).unwrap(), ["4: R&D lab|R&D lab", "5: R&D lab|R&D lab"]);
}

#[test]
fn a_small_file_that_stands_for_a_huge_one_is_refused() {
    let (long, text) = ("a".repeat(30_000), format!("<text:p>{}</text:p>", "a".repeat(1000)));
    for bomb in [
        ods(&ods_row(1_000_000, 1000, &text)),
        xlsx(&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(2000), &long),
        xlsx(
            &(1..3000)
                .map(|row| format!("<row>{}</row>", inline(&format!("XFD{row}"), "a")))
                .collect::<String>(),
            "",
        ),
    ] {
        assert!(bomb.len() < 100_000);
        assert_eq!(read(&bomb), Err(TableError::TooLarge));
    }
    assert!(matches!(read(&ods(&ods_row(1, u64::MAX, &text))), Err(TableError::TooWide { .. })));
}

#[test]
fn a_zip_bomb_is_refused_even_if_it_lies_about_its_size() {
    let size: u32 = 129 << 20;
    let mut bomb = archive(&[("content.xml", &" ".repeat(size as usize))]);
    assert_eq!(read(&bomb), Err(TableError::TooLarge));
    while let Some(at) = bomb.windows(4).position(|it| it == size.to_le_bytes()) {
        bomb[at..at + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    assert!(matches!(read(&bomb), Err(TableError::TooLarge | TableError::Damaged { .. })));
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    let file = xlsx("", "");
    let error = read(&file[..file.len() - 30]).unwrap_err();
    assert!(error.to_string().starts_with("this workbook cannot be read: "), "{error}");
}
