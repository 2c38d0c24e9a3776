//! Runs `parlor` through pipes, in a folder of its own.

use std::io::{self, Write};
use std::process::{Command, Output, Stdio};
use std::{fs, thread};

use tempfile::TempDir;

/// A scratch folder to run `parlor` in.
pub struct Folder(TempDir);

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().expect("there is a place for temporary files"))
    }

    /// Adds a file.
    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), content).expect("the file can be written");
        self
    }

    /// The text of a file.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).expect("the file is there")
    }

    /// Runs `parlor` with nothing on its standard input.
    pub fn run(&self, args: &[&str]) -> Run {
        self.run_with_input(args, "")
    }

    pub fn run_with_input(&self, args: &[&str], input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(args).stdin(Stdio::piped()).spawn().expect("it starts");
        let (mut stdin, input) =
            (child.stdin.take().expect("it is piped"), input.as_ref().to_vec());
        // The command may end before it has read everything.
        thread::spawn(move || stdin.write_all(&input));
        child.wait_with_output().expect("it ends").into()
    }

    /// Runs `parlor` as a shell does for `< name`.
    pub fn run_reading(&self, args: &[&str], name: &str) -> Run {
        let file = fs::File::open(self.0.path().join(name)).expect("the file is there");
        self.command(args).stdin(file).output().expect("it runs").into()
    }

    /// Runs `parlor` with nobody reading its standard output.
    pub fn run_into_closed_pipe(&self, args: &[&str]) -> Run {
        let (_, writer) = io::pipe().expect("a pipe can be made");
        self.command(args).stdout(writer).output().expect("it runs").into()
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.args(args).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

impl Run {
    /// The standard output of a run that must have worked.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.stdout
    }

    /// The one line on standard error of a run that must have failed.
    #[track_caller]
    pub fn failure(self) -> String {
        assert_eq!((self.status, self.stderr.lines().count()), (Some(1), 1), "{self:?}");
        self.stderr.trim_end().to_owned()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("it prints UTF-8");
        let status = output.status.code();
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}
