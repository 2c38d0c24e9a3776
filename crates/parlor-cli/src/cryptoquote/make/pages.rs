//! The flags that ask for a worksheet or a book.

use std::path::{Path, PathBuf};

use anyhow::Result;
use cryptoquote_core::{Book, PageSize, Sheet};
use parlor_files::{Kind, Target};

use crate::output::one_line;
use crate::page;
use crate::target::Force;

const WORKSHEET: Kind = Kind::new("worksheet", |bytes| {
    page::is_of_kind(bytes, WORKSHEET.name()) || page::holds(bytes, r#"</header><p class="rules">"#)
});
const BOOK: Kind = Kind::new("book", |bytes| page::is_of_kind(bytes, BOOK.name()));

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Pages")]
#[command(group = clap::ArgGroup::new("printed").args(["html", "book"]))]
pub struct Pages {
    /// Also write a worksheet to print, with the answers on a page of their own
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Also write a book as HTML, with hints and answers at the back; print it to PDF in a browser
    #[arg(long, value_name = "OUT")]
    book: Option<PathBuf>,
    /// The heading of the worksheet, or the book's title
    #[arg(long, value_name = "TEXT", default_value = "Cryptoquotes", requires = "printed")]
    title: String,
    /// The size of the book's pages [default: 6x9]
    #[arg(long, visible_alias = "page-size", value_name = "SIZE", ignore_case = true)]
    #[arg(requires = "book", conflicts_with = "html")]
    page: Option<Size>,
    /// The book's margin at the spine, in millimetres
    #[arg(long, value_name = "MM", requires = "book", conflicts_with = "html")]
    #[arg(default_value_t = Book::DEFAULT_INNER_MARGIN)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Book::MAX_INNER_MARGIN)))]
    inner_margin: u32,
    /// Set the whole book in 16 points or more
    #[arg(long, requires = "book", conflicts_with = "html")]
    large_print: bool,
    #[command(flatten)]
    force: Force,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum)]
enum Size {
    #[value(name = "6x9", alias = "6×9")]
    SixByNine,
    Letter,
    A4,
}

impl Pages {
    pub fn is_a_book(&self) -> bool {
        self.book.is_some()
    }

    /// Where the pages are to go, if any are asked for.
    pub fn target(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<Option<Target>> {
        let (path, kind) =
            if self.is_a_book() { (&self.book, BOOK) } else { (&self.html, WORKSHEET) };
        path.as_ref().map(|path| self.force.target(path, kind, inputs)).transpose()
    }

    pub fn html(&self, sheet: &Sheet) -> String {
        let title = one_line(&self.title);
        if !self.is_a_book() {
            return sheet.worksheet(&title);
        }
        let page = match self.page {
            None | Some(Size::SixByNine) => PageSize::SixByNine,
            Some(Size::Letter) => PageSize::Letter,
            Some(Size::A4) => PageSize::A4,
        };
        let book = Book::new(&title).with_page_size(page).with_inner_margin(self.inner_margin);
        sheet.book(&book.with_large_print(self.large_print))
    }
}
