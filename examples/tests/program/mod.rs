//! Runs an example as a user would, through pipes.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, thread};

/// What a run left behind.
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// `cargo test` builds the examples beside the tests, unless it is told to build one test alone.
fn built(example: &str) -> PathBuf {
    let test = env::current_exe().expect("a test knows its path");
    let profile = test.ancestors().nth(2).expect("a test is in target/PROFILE/deps");
    profile.join("examples").join(example).with_extension(env::consts::EXE_EXTENSION)
}

/// Runs an example in `folder` and types `input` at it.
pub fn run(example: &str, folder: &Path, args: &[&str], input: &str) -> Run {
    Running::start(example, folder, args).finish(input)
}

/// An example that has not been typed at yet.
pub struct Running(Child);

impl Running {
    pub fn start(example: &str, folder: &Path, args: &[&str]) -> Self {
        let mut command = Command::new(built(example));
        command.args(args).current_dir(folder).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command.spawn().expect("the example is built; run `cargo test -p parlor-examples`"))
    }

    /// Waits for its first output, by which time it has opened its files.
    #[allow(dead_code, reason = "each test program compiles this module, and one needs this")]
    pub fn opened(mut self) -> Self {
        self.0.stdout.as_mut().expect("it is piped").read_exact(&mut [0]).expect("it prints");
        self
    }

    pub fn finish(mut self, input: &str) -> Run {
        let (mut stdin, input) = (self.0.stdin.take().expect("it is piped"), input.to_owned());
        // The example may end before it has read everything.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = self.0.wait_with_output().expect("the example ends");
        let text = |bytes| String::from_utf8(bytes).expect("it prints UTF-8");
        let status = output.status.code();
        Run { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}
