//! Compiles the Fortran module at its first use, and keeps it in a cache of the user's.
//!
//! Each compiler has its own format for modules, so an install holds only the source. A folder of the cache
//! is named after the compiler and that source, and appears by a rename once it is complete.

use crate::joined;
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{bail, error};
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirBuilder, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const SOURCE: &str = "shmem.f90";
const FLAGS: [&str; 3] = ["-O2", "-fPIC", "-c"];
/// An archive, so that the linker leaves it out if the program has compiled the module itself.
const ARCHIVE: &str = "libshmem_module.a";

/// What a command needs in order to use the module.
#[derive(Default)]
pub struct Flags {
    pub compile: Vec<OsString>,
    pub link: Vec<OsString>,
}

/// Compiles the module if the cache lacks it, and if `arguments` may use it or `is_wanted`.
pub fn flags(
    compiler: &[OsString],
    include: &Path,
    arguments: &[OsString],
    is_wanted: bool,
) -> Result<Flags> {
    if arguments.iter().any(|word| Path::new(word).ends_with(SOURCE)) {
        return Ok(Flags::default());
    }
    // A compiler that does not run is reported when its turn comes.
    let Some(version) = version(compiler) else { return Ok(Flags::default()) };
    let source = include.join(SOURCE);
    let mut hasher = DefaultHasher::new();
    let text = fs::read(&source).doing(&format!("read {}", source.display()))?;
    (compiler, &version, std::env::consts::ARCH, FLAGS, text).hash(&mut hasher);
    let name = format!("fortran-{:016x}", hasher.finish());

    let caches = caches();
    let known =
        caches.iter().filter(|it| it.is_safe()).map(|it| it.path.join(&name)).find(|it| is_complete(it));
    let folder = match known {
        Some(folder) => folder,
        None if is_wanted || may_use_module(arguments) => add(&caches, &name, compiler, &source)?,
        None => return Ok(Flags::default()),
    };

    let mut flags = Flags::default();
    // gfortran would search this folder before that of -J.
    let mut own =
        std::iter::once(".".as_ref()).chain(values(arguments, &["-I", "-J", "-module-dir", "-module"]));
    if !own.any(|folder: &OsStr| Path::new(folder).join("shmem.mod").exists()) {
        flags.compile.push(joined("-I", &folder));
    }
    // Unless the module shows it otherwise, the library expects the array descriptors of these two.
    if !(contains(&version, b"gnu fortran") || contains(&version, b"flang version")) {
        flags.link.push("-Wl,-u,oxshmem_show_arrays".into());
    }
    flags.link.extend([joined("-L", &folder), "-lshmem_module".into()]);
    Ok(flags)
}

/// The name alone says too little: it may be a wrapper, or have been upgraded.
fn version(compiler: &[OsString]) -> Option<Vec<u8>> {
    let mut command = Command::new(&compiler[0]);
    let output = command.args(&compiler[1..]).arg("--version").env("LC_ALL", "C").output().ok()?;
    Some([output.stdout, output.stderr].concat())
}

struct Cache {
    path: PathBuf,
    /// Another user could have made the folder first.
    is_in_shared_folder: bool,
}

impl Cache {
    fn is_safe(&self) -> bool {
        let is_ours = |it: fs::Metadata| it.is_dir() && it.uid() == user() && it.mode() & 0o022 == 0;
        !self.is_in_shared_folder || fs::symlink_metadata(&self.path).is_ok_and(is_ours)
    }

    /// Makes the folder, and waits until no other process is at work on `name` in it.
    fn lock(&self, name: &str) -> std::io::Result<File> {
        DirBuilder::new().recursive(true).mode(0o700).create(&self.path)?;
        if !self.is_safe() {
            return Err(std::io::Error::other("it is not a folder that only this user can write"));
        }
        let file = File::create(self.path.join(format!("{name}.lock")))?;
        // Some network file systems have no locks. Then each process compiles, and the first rename wins.
        _ = rustix::fs::flock(&file, rustix::fs::FlockOperation::LockExclusive);
        Ok(file)
    }
}

fn user() -> u32 {
    rustix::process::geteuid().as_raw()
}

/// In the order of preference.
fn caches() -> Vec<Cache> {
    let variable = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let own = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
    let own = own.map(|folder| Cache { path: folder.join("oxshmem"), is_in_shared_folder: false });
    let temporary = variable("TMPDIR").unwrap_or("/tmp".into()).join(format!("oxshmem-cache-{}", user()));
    own.into_iter().chain([Cache { path: temporary, is_in_shared_folder: true }]).collect()
}

/// A cleaner of old files may have taken one of the two.
fn is_complete(folder: &Path) -> bool {
    folder.join(ARCHIVE).exists() && ["shmem.mod", "SHMEM.mod"].iter().any(|name| folder.join(name).exists())
}

/// Compiles the module into the first cache that can be written.
fn add(caches: &[Cache], name: &str, compiler: &[OsString], source: &Path) -> Result<PathBuf> {
    let mut causes = Vec::new();
    for cache in caches {
        let folder = cache.path.join(name);
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let partial = cache.path.join(format!("{name}.partial-{}-{now}", std::process::id()));
        let _lock = match cache.lock(name).and_then(|lock| fs::create_dir(&partial).map(|()| lock)) {
            Ok(lock) => lock,
            Err(cause) => {
                causes.push(format!("{}: {cause}", cache.path.display()));
                continue;
            }
        };
        remove_abandoned(&cache.path);
        let done = if is_complete(&folder) { Ok(()) } else { compile(compiler, source, &partial, &folder) };
        _ = fs::remove_dir_all(&partial);
        return done.map(|()| folder);
    }
    bail!("no cache can be written ({}); set XDG_CACHE_HOME to a folder of yours", causes.join("; "))
}

/// What interrupted runs left more than an hour ago.
fn remove_abandoned(cache: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let age = entry.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
        if contains(entry.file_name().as_bytes(), b".partial-") && age.is_some_and(|age| age.as_secs() > 3600)
        {
            _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn compile(compiler: &[OsString], source: &Path, partial: &Path, folder: &Path) -> Result<()> {
    // Every compiler writes its module to the working directory, so paths must not be relative to ours.
    let anchored = |word: &OsString| match word.as_bytes().contains(&b'/') && Path::new(word).exists() {
        true => std::path::absolute(word).map_or_else(|_| word.clone(), OsString::from),
        false => word.clone(),
    };
    let words = compiler.iter().map(anchored).chain(FLAGS.map(OsString::from)).chain([source.into()]);
    run(words.collect(), partial)?;
    run(["ar", "rcs", ARCHIVE, "shmem.o"].map(OsString::from).into(), partial)?;
    if !is_complete(partial) {
        bail!("{:?} wrote no shmem.mod where it ran; take any -J out of OSHMEM_FC", compiler[0]);
    }
    _ = fs::remove_file(partial.join("shmem.o"));
    if !is_complete(folder) {
        _ = fs::remove_dir_all(folder);
    }
    let renamed = fs::rename(partial, folder).or_else(|cause| is_complete(folder).then_some(()).ok_or(cause));
    renamed.doing(&format!("make {}", folder.display()))
}

fn run(words: Vec<OsString>, folder: &Path) -> Result<()> {
    let output = Command::new(&words[0]).args(&words[1..]).current_dir(folder).stdin(Stdio::null()).output();
    let output = output.map_err(|cause| error!("cannot run {:?}: {cause}; install it", words[0]))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&output.stderr);
        bail!(
            "`{}` failed ({}); the module needs a compiler of Fortran 2018, named in OSHMEM_FC\n{}",
            words.join(" ".as_ref()).display(),
            output.status,
            said.lines().take(20).collect::<Vec<_>>().join("\n")
        );
    }
    Ok(())
}

/// The values of these options, whether joined to them or in the next word.
fn values<'a>(arguments: &'a [OsString], options: &'a [&str]) -> impl Iterator<Item = &'a OsStr> {
    arguments.iter().enumerate().filter_map(|(at, word)| {
        match options.iter().find_map(|option| word.as_bytes().strip_prefix(option.as_bytes()))? {
            [] => arguments.get(at + 1).map(OsString::as_os_str),
            value => Some(OsStr::from_bytes(value)),
        }
    })
}

/// False only if no source, object or library on the command line names the module.
fn may_use_module(arguments: &[OsString]) -> bool {
    let is_input = |&(at, word): &(usize, &OsString)| {
        !word.as_bytes().starts_with(b"-") && (at == 0 || arguments[at - 1] != "-o")
    };
    let inputs = arguments.iter().enumerate().filter(is_input).map(|(_, word)| PathBuf::from(word));
    let libraries = values(arguments, &["-L"]).flat_map(|folder| {
        let file = |name: &OsStr, suffix| format!("lib{}.{suffix}", name.display());
        let files = values(arguments, &["-l"]).flat_map(move |name| [file(name, "a"), file(name, "so")]);
        files.map(move |file| Path::new(folder).join(file))
    });
    let is_hidden = |word: &OsString| word == "-" || word == "-include" || word.as_bytes().starts_with(b"@");
    arguments.iter().any(is_hidden) || inputs.chain(libraries).any(|path| may_name_module(&path))
}

fn may_name_module(path: &Path) -> bool {
    let Ok(metadata) = path.metadata() else { return false };
    // A pipe can be read only once, and a large file takes longer to search than the module to compile.
    if !metadata.is_file() || metadata.len() > 64 << 20 {
        return !metadata.is_dir();
    }
    let mut bytes = Vec::new();
    _ = File::open(path).and_then(|mut file| file.read_to_end(&mut bytes));
    let is_source = !bytes.starts_with(b"\x7fELF") && !bytes.starts_with(b"!<arch>");
    let includes = |line: &[u8]| {
        let line = line.trim_ascii_start();
        let line = line.strip_prefix(b"#").unwrap_or(line).trim_ascii_start();
        line.get(..7).is_some_and(|word| word.eq_ignore_ascii_case(b"include"))
    };
    contains(&bytes, b"shmem") || (is_source && bytes.split(|&byte| byte == b'\n').any(includes))
}

fn contains(text: &[u8], word: &[u8]) -> bool {
    text.windows(word.len()).any(|window| window.eq_ignore_ascii_case(word))
}
