fn main() {
    println!("cargo::rerun-if-changed=src/shim.c");
    cc::Build::new().file("src/shim.c").extra_warnings(true).warnings_into_errors(true).compile("shim");

    println!("cargo::rerun-if-changed=src/fortran/entries.c");
    println!("cargo::rerun-if-changed=src/fortran/entries.h");
    cc::Build::new()
        .file("src/fortran/entries.c")
        // Higher levels take several times as long over its thousands of short functions. They also split
        // functions, and the tools know an entry point only by its exported symbol.
        .opt_level((std::env::var("OPT_LEVEL").as_deref() != Ok("0")).into())
        .flag("-foptimize-sibling-calls")
        .extra_warnings(true)
        .compile("fortran");
}
