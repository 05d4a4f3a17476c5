//! `oshcc`, `oshc++` and `oshfort`: run the system's compiler with this install's header and library.

mod fortran_module;

use oxshmem_base::error::{Doing, Result};
use oxshmem_base::{VENDOR, bail, error};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{io::Write, os::unix::ffi::OsStrExt, os::unix::process::CommandExt};

const STOPS_BEFORE_LINKING: [&str; 6] = ["-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"];

struct Language {
    wrapper: &'static str,
    variable: &'static str,
    compiler: &'static str,
}

const C: Language = Language { wrapper: "oshcc", variable: "OSHMEM_CC", compiler: "cc" };
const CXX: Language = Language { wrapper: "oshc++", variable: "OSHMEM_CXX", compiler: "c++" };
const FORTRAN: Language = Language { wrapper: "oshfort", variable: "OSHMEM_FC", compiler: "gfortran" };

fn main() -> ExitCode {
    let mut arguments = std::env::args_os();
    let called_as = PathBuf::from(arguments.next().unwrap_or_default());
    let name = called_as.file_name().unwrap_or_default().to_string_lossy();
    let language = match () {
        () if ["++", "cxx", "CC"].iter().any(|mark| name.contains(mark)) => CXX,
        () if name.contains("fort") => FORTRAN,
        () => C,
    };
    match run(&language, arguments.collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{}: {error}", language.wrapper);
            ExitCode::FAILURE
        }
    }
}

fn run(language: &Language, arguments: Vec<OsString>) -> Result<()> {
    let prefix = prefix()?;
    let (include, lib) = (prefix.join("include"), prefix.join("lib"));
    let (queries, arguments): (Vec<_>, Vec<_>) = arguments.into_iter().partition(|it| query(it).is_some());
    // What other wrappers' -pthread defines, which shows POSIX under -std=c99. nvcc refuses that flag.
    let mut compile = vec![joined("-I", &include), "-D_REENTRANT".into()];
    let mut link = link_flags(&lib, has_any(&arguments, &["-static", "-static-pie"]));
    // With no input, as in `oshcc -v`, a library would make the compiler try to link.
    let has_input = arguments.iter().any(|it| it == "-" || !it.as_bytes().starts_with(b"-"));
    let asked = queries.first().and_then(|it| query(it));

    let mut command = compiler(language)?;
    let shows_flags = matches!(asked, Some("" | ":compile" | ":link"));
    if language.wrapper == FORTRAN.wrapper && (shows_flags || (has_input && asked.is_none())) {
        // Whoever asks for the flags alone will use them on sources that are not seen here.
        match fortran_module::flags(&command, &include, &arguments, !has_input) {
            Ok(module) => {
                compile.extend(module.compile);
                link.splice(..0, module.link);
            }
            // The program may not need it after all. If it does, the compiler says so next.
            Err(error) => eprintln!("oshfort: the module `shmem` is not available: {error}"),
        }
    }
    command.extend(arguments.iter().cloned());
    // After the user's flags, so that their own directories are searched first.
    command.extend(compile.clone());
    if (has_input || !queries.is_empty()) && !has_any(&arguments, &STOPS_BEFORE_LINKING) {
        command.extend(link.clone());
    }

    match asked {
        None => {
            let cause = Command::new(&command[0]).args(&command[1..]).exec();
            bail!(
                "cannot run {:?}: {cause}; install it, or name a compiler in {}",
                command[0],
                language.variable
            )
        }
        Some("") => show(&command),
        Some(":command") => show(&compiler(language)?),
        Some(":compile") => show(&compile),
        Some(":link") => show(&link),
        Some(":incdirs") => show(&[include.into()]),
        Some(":libdirs") => show(&[lib.into()]),
        Some(":libs") => show(&["shmem".into()]),
        Some(":version") => writeln!(std::io::stdout(), "{VENDOR}").doing("print the version"),
        Some(other) => bail!(
            "--showme{other} is not known; use --showme alone, or with :command, :compile, :link, \
             :incdirs, :libdirs, :libs or :version"
        ),
    }
}

/// The install that holds this executable, wherever it has been moved and however it was reached.
fn prefix() -> Result<PathBuf> {
    let executable = std::env::current_exe().doing("find this program's own path")?;
    let prefix = executable.ancestors().nth(2).filter(|prefix| prefix.join("include/shmem.h").exists());
    prefix.map(Path::to_owned).ok_or_else(|| {
        error!("no ../include/shmem.h beside {}; move the install as a whole tree", executable.display())
    })
}

/// The compiler's words: the variable may hold several, as in `ccache gcc`.
fn compiler(language: &Language) -> Result<Vec<OsString>> {
    let Language { variable, compiler, .. } = language;
    let value = std::env::var_os(variable).unwrap_or_default();
    let words: Vec<OsString> = match shlex::bytes::split(value.as_bytes()) {
        _ if Path::new(&value).is_file() => vec![value.clone()],
        Some(words) => words.iter().map(|word| OsStr::from_bytes(word).into()).collect(),
        None => bail!("{variable}={value:?} has a quote that is not closed"),
    };
    // A package adds a suffix to the names.
    let wrappers = [C.wrapper, CXX.wrapper, "oshcxx", FORTRAN.wrapper];
    if words
        .iter()
        .filter_map(|word| Path::new(word).file_stem())
        .any(|stem| wrappers.iter().any(|name| stem == *name))
    {
        bail!("{variable}={value:?} names this wrapper itself; name a compiler, such as {compiler}");
    }
    Ok(if words.is_empty() { vec![compiler.into()] } else { words })
}

fn link_flags(lib: &Path, is_static: bool) -> Vec<OsString> {
    let mut flags = vec![joined("-L", lib)];
    if is_static {
        flags.extend(["-lshmem", "-lpthread", "-ldl", "-lm"].map(OsString::from));
        return flags;
    }
    if lib.as_os_str().as_bytes().contains(&b',') {
        // `-Wl` would split the path at the comma.
        flags.extend(["-Xlinker".into(), joined("-rpath=", lib)]);
    } else {
        flags.push(joined("-Wl,-rpath,", lib));
    }
    flags.extend(["-lshmem", "-lpthread", "-lm"].map(OsString::from));
    flags
}

/// What follows `--showme`, if this argument is one. `-show` is MPICH's spelling.
fn query(argument: &OsStr) -> Option<&str> {
    let text = argument.to_str()?;
    text.strip_prefix("--showme").or(text.strip_prefix("-showme")).or((text == "-show").then_some(""))
}

fn has_any(arguments: &[OsString], flags: &[&str]) -> bool {
    // A word after `-Xlinker` and its like is another tool's flag.
    let passed_on = |at: usize| at > 0 && arguments[at - 1].as_bytes().starts_with(b"-X");
    arguments.iter().enumerate().any(|(at, it)| flags.iter().any(|flag| it == flag) && !passed_on(at))
}

fn joined(flag: &str, path: &Path) -> OsString {
    [flag.as_ref(), path.as_os_str()].into_iter().collect()
}

/// Prints words for a shell. Plain ones stay bare, since `$(oshcc --showme:link)` keeps quotes.
fn show(words: &[OsString]) -> Result<()> {
    let is_plain =
        |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"-_/.,:=+@%".contains(byte);
    let quote = |word: &OsString| match word.as_bytes() {
        bytes if !bytes.is_empty() && bytes.iter().all(is_plain) => bytes.to_vec(),
        bytes => shlex::bytes::try_quote(bytes).expect("arguments hold no NUL").into_owned(),
    };
    let mut line = words.iter().map(quote).collect::<Vec<_>>().join(&b' ');
    line.push(b'\n');
    std::io::stdout().write_all(&line).doing("print the command")
}
