//! The editor through its real interface: pointer and keys in, the screen and files out.

mod files;
mod forms;
mod generating;
mod page;
mod painting;
mod playtests;
mod window;

const SMALL: &str = "# My level.
version = 1
moves = 8 # a guess

board = \"\"\"
......
......
......
......
......
\"\"\"

[goals] # what to do
score = 1500
";
