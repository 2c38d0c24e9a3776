use std::io::{self, Read};

/// No file is read past this many bytes: 64 MiB.
pub const MAX_BYTES: u64 = 64 << 20;

/// Reads a file or a stream to its end.
///
/// # Errors
/// Those of the source, or that it is longer than [`MAX_BYTES`].
pub fn read(source: impl Read) -> io::Result<Vec<u8>> {
    let bytes = read_start(source)?;
    check_length(&bytes).map(|()| bytes)
}

/// Stops one byte past the limit.
pub(crate) fn read_start(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn check_length(bytes: &[u8]) -> io::Result<()> {
    if bytes.len() as u64 > MAX_BYTES {
        let message = format!("larger than {} MiB", MAX_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(())
}
