//! Compiles the C library into the crate.

const UNITS: [&str; 5] = ["samedraw", "portable", "avx2", "avx512", "neon"];

fn main() {
    for path in ["include", "src", "rust/layout.c"] {
        println!("cargo::rerun-if-changed={path}");
    }
    let mut build = cc::Build::new();
    let compiler = build.get_compiler();
    if compiler.is_like_msvc() && !compiler.is_like_clang_cl() {
        build.std("c11").flag("/experimental:c11atomics");
    }
    // The same in every profile: without optimisation, the kernels are far too slow to use.
    build
        .files(UNITS.map(|unit| format!("src/{unit}.c")))
        .file("src/replay/replay.c")
        .file("rust/layout.c")
        .opt_level(2)
        .debug(false)
        .force_frame_pointer(false)
        .warnings(false)
        .compile("samedraw");
}
