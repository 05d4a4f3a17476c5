fn main() {
    println!("cargo::rerun-if-changed=src/shim.c");
    cc::Build::new().file("src/shim.c").extra_warnings(true).warnings_into_errors(true).compile("shim");
}
