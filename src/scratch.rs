//! Files that are still being written, and must not outlive the program.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::{NamedTempFile, TempPath};

const PREFIX: &str = ".boardlens";

/// The paths to remove if a signal ends the program. Whoever holds the lock puts that off.
static DOOMED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn doomed() -> MutexGuard<'static, Vec<PathBuf>> {
    DOOMED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every scratch file, and lets `end` end the program before another can be made.
pub fn remove_all_and(end: impl FnOnce()) {
    let paths = doomed();
    for path in paths.iter() {
        // Nothing more could be done about one that stays.
        let _ = fs::remove_file(path);
    }
    end();
}

/// A file that gets its real name only once it is whole. Where the system allows, it has no name
/// at all until then, so that not even a kill leaves it behind.
pub struct Scratch {
    pub file: File,
    folder: PathBuf,
    name: Option<Name>,
}

/// A scratch file's path, which is removed when this is dropped, or a signal ends the program.
pub struct Name(TempPath);

impl Name {
    /// A private file with these bytes, for another program to read.
    pub fn holding(bytes: &[u8]) -> io::Result<Self> {
        let (mut file, name) = Self::of(NamedTempFile::new)?;
        file.write_all(bytes)?;
        Ok(name)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn of(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<(File, Self)> {
        let mut paths = doomed();
        let (file, path) = create()?.into_parts();
        paths.push(path.to_path_buf());
        Ok((file, Self(path)))
    }
}

impl Scratch {
    pub fn new(folder: &Path) -> io::Result<Self> {
        match unnamed::create(folder) {
            Ok(file) => Ok(Self { file, folder: folder.into(), name: None }),
            Err(_) => Self::named(folder),
        }
    }

    fn named(folder: &Path) -> io::Result<Self> {
        // Opening it ourselves gives the usual permissions, where a temporary file would be private.
        let create = |path: &Path| File::create_new(path);
        let (file, name) =
            Name::of(|| tempfile::Builder::new().prefix(PREFIX).make_in(folder, create))?;
        Ok(Self { file, folder: folder.into(), name: Some(name) })
    }

    /// Moves the file to the path that `choose` gives. No signal that is caught comes in between.
    pub fn keep<'a>(&self, choose: impl FnOnce() -> io::Result<&'a Path>) -> io::Result<()> {
        // Some file systems only report a full disk here.
        self.file.sync_data()?;
        let _no_exit = doomed();
        match &self.name {
            Some(name) => fs::rename(&name.0, choose()?),
            None => {
                // A link cannot replace a file, so it gets a passing name first.
                let link = |path: &Path| unnamed::link(&self.file, path);
                let linked = tempfile::Builder::new().prefix(PREFIX).make_in(&self.folder, link)?;
                Ok(linked.into_temp_path().persist(choose()?)?)
            }
        }
    }
}

impl Drop for Name {
    fn drop(&mut self) {
        let mut paths = doomed();
        // It is gone already if it was kept.
        let _ = fs::remove_file(&self.0);
        paths.retain(|path| *path != *self.0);
    }
}

#[cfg(target_os = "linux")]
mod unnamed {
    use std::{
        fs::{self, File},
        io,
        os::{fd::AsRawFd, unix::fs::OpenOptionsExt},
        path::Path,
    };

    use rustix::fs::{AtFlags, CWD, linkat};

    pub fn create(folder: &Path) -> io::Result<File> {
        let file = File::options().write(true).custom_flags(libc::O_TMPFILE).open(folder)?;
        // Without /proc it could never be given a name.
        fs::metadata(handle(&file))?;
        Ok(file)
    }

    pub fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::{fs::File, io, path::Path};

    pub fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_named_scratch_file_is_listed_until_it_is_kept_or_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let listed = || doomed().iter().filter(|path| path.starts_with(&folder)).count();
        let [mut kept, dropped] = [(); 2].map(|()| Scratch::named(folder.path()).unwrap());
        assert_eq!(listed(), 2);
        let path = folder.path().join("kept");
        kept.file.write_all(b"whole").unwrap();
        kept.keep(|| Ok(&path)).unwrap();
        drop((kept, dropped));
        assert_eq!(listed(), 0);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(fs::read(path).unwrap(), b"whole");
    }
}
