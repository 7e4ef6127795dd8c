//! A file that grows by a line of JSON at a time, so that a long command can go on where it was cut off.

use std::fs::{File, OpenOptions};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Journal(File);

impl Journal {
    /// Also gives the entries so far. A file that holds anything else is refused, and left as it is.
    pub fn open<T: DeserializeOwned>(path: &Path) -> Result<(Self, Vec<T>)> {
        let opened = || -> Result<_> {
            let mut file =
                OpenOptions::new().create(true).truncate(false).read(true).write(true).open(path)?;
            file.try_lock().context("another run is writing to it")?;
            let mut text = String::new();
            file.read_to_string(&mut text)?;
            let (mut stream, mut entries) =
                (serde_json::Deserializer::from_str(&text).into_iter(), Vec::new());
            let mut end = 0;
            while let Some(entry) = stream.next() {
                match entry {
                    // A run that was cut off may have left half a line.
                    Err(error) if error.is_eof() => break,
                    entry => entries.push(entry?),
                }
                end = stream.byte_offset();
            }
            file.set_len(end as u64)?;
            file.seek(SeekFrom::End(0))?;
            file.write_all(if end > 0 { b"\n" } else { b"" })?;
            Ok((Self(file), entries))
        };
        opened().with_context(|| format!("cannot go on with {}", path.display()))
    }

    pub fn add(&mut self, entry: &impl Serialize) -> Result<()> {
        Ok(self.0.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?)
    }
}

/// By which a run knows the files of an earlier one for its own. It may differ between versions of Rust.
pub fn fingerprint(inputs: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(inputs)
}
