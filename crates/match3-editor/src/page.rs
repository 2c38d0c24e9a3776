//! A web page, which has uploads, downloads and links in place of files.

use std::io;

use crate::{Files, Written};

/// What an [`Editor`](crate::Editor) in a browser asks of its page.
pub trait Page {
    /// Lets the designer choose a file, which it then gives to [`upload`](crate::Editor::upload).
    fn choose_file(&mut self);

    /// Hands the designer a file.
    fn download(&mut self, name: &str, bytes: &[u8]);

    /// Makes a link to play a level, from the text of its file. The level has no mistake.
    fn share(&mut self, text: &str);
}

/// Work in progress, for a page to keep until the next visit.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    /// That of the file that was last opened or downloaded.
    pub name: Option<String>,
    /// The file as it would be downloaded now.
    pub text: String,
    /// Whether putting it away would lose nothing.
    pub is_saved: bool,
}

/// Where the levels come from and go to.
pub enum Place {
    Files(Box<dyn Files>),
    Page(Box<dyn Page>),
}

impl Place {
    pub fn page(&mut self) -> Option<&mut (dyn Page + 'static)> {
        match self {
            Self::Files(_) => None,
            Self::Page(page) => Some(&mut **page),
        }
    }
}

/// A page can write any file, by downloading it, and never sees it again.
impl Files for Place {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self {
            Self::Files(files) => files.read(name),
            Self::Page(_) => Ok(None),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8], expected: &[u8]) -> io::Result<Written> {
        match self {
            Self::Files(files) => files.write(name, bytes, expected),
            Self::Page(page) => {
                page.download(name, bytes);
                Ok(Written::Done)
            }
        }
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        match self {
            Self::Files(files) => files.list(folder),
            Self::Page(_) => Vec::new(),
        }
    }
}
