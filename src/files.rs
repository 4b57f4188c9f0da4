//! Writing outputs so that nothing is lost.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{self, Path, PathBuf},
    sync::OnceLock,
};

use anyhow::{Context, Result, bail, ensure};
use boardlens_app::Format;
use tempfile::NamedTempFile;

use crate::{
    exit::tell,
    input::{is_stdin, stdin_comes_from},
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

    fn scratch(&self) -> Result<NamedTempFile> {
        let folder = self
            .path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        ensure!(
            folder.is_dir(),
            "cannot write {}: there is no folder {}; create it first",
            self.path.display(),
            folder.display()
        );
        // Opening it ourselves gives the usual permissions, where a temporary file would be private.
        let create = |path: &Path| fs::File::create_new(path);
        tempfile::Builder::new()
            .prefix(".boardlens")
            .make_in(folder, create)
            .with_context(|| self.failure())
    }

    pub fn failure(&self) -> String {
        format!("cannot write {}", self.path().display())
    }

    /// Writes the file whole or not at all.
    fn replace(&self, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let mut writer = BufWriter::new(self.scratch()?);
        let written = contents(&mut writer).and_then(|()| {
            let scratch = writer.into_inner().map_err(|error| error.into_error())?;
            // Some file systems only report a full disk here.
            scratch.as_file().sync_data()?;
            scratch.persist(self.claimed_path()?)?;
            Ok(())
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

    /// Writes one text to this file, or several to files with -1, -2 and so on after its name.
    pub fn write_numbered(&self, texts: &[String]) -> Result<()> {
        if let [only] = texts {
            return self.write(only.as_bytes());
        }
        (1..).zip(texts).try_for_each(|(number, text)| {
            Self::new(&numbered(&self.path, number), &[self.format], &[])?.write(text.as_bytes())
        })
    }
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
