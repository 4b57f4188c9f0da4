//! Writing outputs so that nothing is lost.

use std::{
    collections::HashSet,
    fs,
    io::{self, BufWriter, Write},
    path::{self, Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Context, Result, bail, ensure};
use boardlens_app::Format;

use crate::{
    exit::tell,
    input::{is_stdin, stdin_comes_from},
    interrupt::watch_signals,
    scratch::Scratch,
};

/// A file that will be written, checked before any long work begins.
pub struct Output {
    path: PathBuf,
    pub format: Format,
    /// For a file that must replace nothing: the name that it got when it was first written.
    claim: Option<OnceLock<PathBuf>>,
}

impl Output {
    pub fn all(paths: &[PathBuf], formats: &[Format], inputs: &[&Path]) -> Result<Vec<Self>> {
        paths.iter().map(|path| Self::new(path, formats, inputs)).collect()
    }

    pub fn new(path: &Path, formats: &[Format], inputs: &[&Path]) -> Result<Self> {
        let Some(format) =
            Format::named(&path.extension().unwrap_or_default().to_string_lossy(), formats)
        else {
            bail!(
                "cannot tell what to write to {}; end its name in {}",
                path.display(),
                Format::list(formats)
            );
        };
        // Following a link here keeps it a link when the file is replaced.
        let existing = path.canonicalize().ok();
        let is_input =
            stdin_comes_from(path) || inputs.iter().any(|input| is_same_file(input, path));
        ensure!(
            !is_input,
            "{} is also an input; choose another name for the output",
            path.display()
        );
        ensure!(!path.is_dir(), "{} is a folder; name a file to write", path.display());
        let output = Self {
            path: existing.filter(|_| path.is_symlink()).unwrap_or_else(|| path.into()),
            format,
            claim: None,
        };
        output.scratch()?;
        Ok(output)
    }

    /// A file in the current folder, named after `input`, that replaces nothing.
    pub fn named_after(input: &Path, suffix: &str, format: Format) -> Result<Self> {
        let mut name =
            input.file_stem().filter(|_| !is_stdin(input)).unwrap_or("picture".as_ref()).to_owned();
        name.push(format!("-{suffix}.{}", format.name()));
        Self::fresh(name.as_ref(), format)
    }

    /// The file of this name or, if that is taken, the first that is free of NAME-2, NAME-3 and so on.
    pub fn fresh(path: &Path, format: Format) -> Result<Self> {
        let output = Self { path: path.into(), format, claim: Some(OnceLock::new()) };
        output.scratch()?;
        Ok(output)
    }

    pub fn path(&self) -> &Path {
        self.claim.as_ref().and_then(OnceLock::get).unwrap_or(&self.path)
    }

    /// A fresh name is only chosen now, since another run may have taken one meanwhile.
    fn claimed_path(&self) -> io::Result<&Path> {
        if let Some(claim) = self.claim.as_ref().filter(|claim| claim.get().is_none()) {
            let numbered = (2..).map(|number| numbered(&self.path, number));
            for name in std::iter::once(self.path.clone()).chain(numbered) {
                match fs::File::create_new(&name) {
                    Err(_) if name.symlink_metadata().is_ok() => {}
                    created => return created.map(|_| claim.get_or_init(|| name).as_path()),
                }
            }
        }
        Ok(self.path())
    }

    /// Whether it takes a name that is free, and so replaces nothing.
    pub fn is_fresh(&self) -> bool {
        self.claim.is_some()
    }

    /// What is known of the file that will be replaced, unless that must not be.
    fn replaced(&self) -> Result<Option<fs::Metadata>> {
        let is_unclaimed = self.claim.as_ref().is_some_and(|claim| claim.get().is_none());
        let Some(metadata) = self.path().metadata().ok().filter(|_| !is_unclaimed) else {
            return Ok(None);
        };
        ensure!(metadata.is_file(), "it is not an ordinary file; choose another name");
        // Renaming asks only the folder's permission, so the file's own is asked here.
        let opened = fs::File::options().write(true).open(self.path());
        let is_denied = opened.is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
        ensure!(
            !is_denied && !metadata.permissions().readonly(),
            "it is read-only; choose another name, or make it writable"
        );
        Ok(Some(metadata))
    }

    fn scratch(&self) -> Result<Scratch> {
        let folder = folder_of(&self.path);
        ensure!(
            folder.is_dir(),
            "cannot write {}: there is no folder {}; create it first",
            self.path.display(),
            folder.display()
        );
        let replaced = self.replaced().with_context(|| self.failure())?;
        watch_signals()?;
        let scratch = Scratch::new(folder).with_context(|| self.failure())?;
        if let Some(replaced) = replaced {
            inherit(&scratch.file, &replaced);
        }
        Ok(scratch)
    }

    pub fn failure(&self) -> String {
        format!("cannot write {}", self.path().display())
    }

    /// Writes the file whole or not at all.
    fn replace(&self, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let scratch = self.scratch()?;
        let mut writer = BufWriter::new(&scratch.file);
        let written = contents(&mut writer).and_then(|()| {
            writer.flush()?;
            Ok(scratch.keep(|| self.claimed_path())?)
        });
        written.with_context(|| self.failure())
    }

    pub fn write_with(&self, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        self.replace(contents)?;
        tell(format_args!("Wrote {}", self.path().display()));
        Ok(())
    }

    pub fn write_quietly(&self, bytes: &[u8]) -> Result<()> {
        self.replace(|out| Ok(out.write_all(bytes)?))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.write_with(|out| Ok(out.write_all(bytes)?))
    }

    /// The paths for so many parts: this one for a single part, or else those with -1, -2 and so on
    /// after its name.
    pub fn part_paths(&self, count: usize) -> Vec<PathBuf> {
        match count {
            1 => vec![self.path.clone()],
            _ => (1..).take(count).map(|number| numbered(&self.path, number)).collect(),
        }
    }

    /// The files at those paths, each checked.
    pub fn parts(&self, count: usize) -> Result<Vec<Self>> {
        Self::all(&self.part_paths(count), &[self.format], &[])
    }

    /// Writes each text to one of the [`parts`](Self::parts).
    pub fn write_numbered(&self, texts: &[String]) -> Result<()> {
        let parts = self.parts(texts.len())?;
        for (part, text) in parts.iter().zip(texts) {
            part.write(text.as_bytes())?;
        }
        warn_of_leftovers(folder_of(&self.path), &parts, |name| is_part_of(name, &self.path));
        Ok(())
    }
}

/// Gives a new file the owner and the mode of the one that it replaces, as far as this user and
/// this file system can.
fn inherit(file: &fs::File, replaced: &fs::Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file, None, Some(replaced.gid()));
        let _ = fchown(file, Some(replaced.uid()), None);
    }
    let _ = file.set_permissions(replaced.permissions());
}

/// Names the files in `folder` that look as if they belonged with those `written`, but are older.
pub fn warn_of_leftovers(folder: &Path, written: &[Output], is_alike: impl Fn(&Path) -> bool) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    let written: HashSet<_> =
        written.iter().filter_map(|output| output.path().canonicalize().ok()).collect();
    let is_older =
        |name: &Path| folder.join(name).canonicalize().is_ok_and(|path| !written.contains(&path));
    let mut names: Vec<String> = entries
        .flatten()
        .map(|entry| PathBuf::from(entry.file_name()))
        .filter(|name| is_alike(name) && is_older(name))
        .map(|name| name.display().to_string())
        .collect();
    if !names.is_empty() {
        names.sort();
        tell(format_args!(
            "warning: left from before, and no part of this result: {}; remove what you no longer need",
            names.join(", ")
        ));
    }
}

/// Whether a file has the name of `whole`, or of one of its numbered parts.
fn is_part_of(name: &Path, whole: &Path) -> bool {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let number = stem.rsplit_once('-').and_then(|(_, number)| number.parse().ok());
    name.file_name() == whole.file_name()
        || number.is_some_and(|number| name.file_name() == numbered(whole, number).file_name())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    let resolved = |path: &Path| {
        let in_folder = || {
            Some(path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
        };
        path.canonicalize().ok().or_else(in_folder)
    };
    resolved(a).is_some_and(|a| Some(a) == resolved(b))
}
