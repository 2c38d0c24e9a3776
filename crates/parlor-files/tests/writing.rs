//! What is written, and what is left alone.

use std::fs;
use std::path::PathBuf;

use parlor_files::{Document, Error, Kind, MAX_BYTES, Target};
use tempfile::TempDir;

const REPORT: Kind = Kind::new("report", |bytes| bytes.starts_with(b"report"));

fn file_holding(text: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, text).unwrap();
    (folder, path)
}

fn text(path: &PathBuf) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn an_output_replaces_only_its_own_kind_unless_it_is_forced() {
    for (old, force, after) in [
        ("", false, "report 2"),
        ("report 1", false, "report 2"),
        ("a novel", false, "a novel"),
        ("a novel", true, "report 2"),
    ] {
        let (folder, path) = file_holding(old);
        let written = Target::check(&path, REPORT, force).and_then(|it| it.write(b"report 2"));
        assert_eq!((written.is_ok(), text(&path).as_str()), (after != old, after));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_file_that_turns_up_during_the_work_is_kept() {
    let (folder, path) = file_holding("");
    let target = Target::check(&path, REPORT, false).unwrap();
    fs::write(&path, "a novel").unwrap();
    assert!(matches!(target.write(b"report"), Err(Error::OtherKind { .. })));
    assert_eq!((text(&path).as_str(), fs::read_dir(&folder).unwrap().count()), ("a novel", 1));
}

#[test]
fn a_bad_path_is_found_by_the_check_and_a_good_one_is_not_created() {
    let (folder, _) = file_holding("");
    for bad in ["no/such", "file/inside", "", "new/", &"n".repeat(300)] {
        let checked = Target::check(&folder.path().join(bad), REPORT, true);
        assert!(matches!(checked, Err(Error::Write { .. })), "{bad}");
    }
    Target::check(&folder.path().join("n".repeat(250)), REPORT, false).unwrap();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_document_never_replaces_what_another_program_wrote() {
    let (_folder, path) = file_holding("move 1");
    let [mut first, mut second] = [(); 2].map(|()| Document::open(&path).unwrap());
    first.write(b"move 2").unwrap();
    second.write(b"move 1").unwrap();
    assert!(matches!(second.write(b"another move 2"), Err(Error::Changed { .. })));
    assert_eq!(text(&path), "move 2");
    first.write(b"move 3").unwrap();
    fs::remove_file(&path).unwrap();
    first.write(b"move 3").unwrap();
    assert_eq!(text(&path), "move 3");
}

#[test]
fn a_document_too_large_to_open_is_not_written() {
    let (_folder, path) = file_holding("small");
    let error = Document::open(&path).unwrap().write(&vec![0; MAX_BYTES as usize + 1]);
    assert!(error.unwrap_err().to_string().ends_with("larger than 64 MiB"));
    assert_eq!(text(&path), "small");
}

#[test]
fn an_endless_input_is_refused_at_the_limit() {
    let error = parlor_files::read(std::io::repeat(0)).unwrap_err();
    assert_eq!(error.to_string(), "larger than 64 MiB");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::os::unix::net::UnixListener;

    use super::*;

    #[test]
    fn permissions_are_kept_and_a_new_file_gets_the_usual_ones() {
        let (folder, path) = file_holding("report");
        let mode = |path: &PathBuf| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let (usual, new) = (mode(&path), folder.path().join("new"));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        parlor_files::replace(&path, b"report 2").unwrap();
        parlor_files::replace(&new, b"report 2").unwrap();
        assert_eq!((mode(&path), mode(&new)), (0o640, usual));
    }

    #[test]
    fn links_are_followed_even_to_a_file_that_is_yet_to_be() {
        let (folder, _) = file_holding("report 1");
        for (link, to) in [("to-old", "file"), ("to-new", "new")] {
            let link = folder.path().join(link);
            symlink(to, &link).unwrap();
            Target::check(&link, REPORT, false).unwrap().write(b"report 2").unwrap();
            assert!(link.is_symlink() && text(&folder.path().join(to)) == "report 2");
        }
        symlink("loop", folder.path().join("loop")).unwrap();
        assert!(Target::check(&folder.path().join("loop"), REPORT, true).is_err());
    }

    #[test]
    fn what_is_not_a_plain_file_is_never_renamed_over() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("socket");
        let _listener = UnixListener::bind(&path).unwrap();
        assert!(Target::check(&path, REPORT, false).unwrap().write(b"report").is_err());
        assert!(fs::metadata(path).unwrap().file_type().is_socket());
    }
}
