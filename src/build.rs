//! Cargo's build script. It detects what the compiler, the linker and the system support.

use std::env;
use std::path::Path;
use std::process::Command;

/// AVX-512 intrinsics are stable from Rust 1.89.
const FIRST_WITH_AVX512: u32 = 89;

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn ask(program: &str, question: &str) -> Option<String> {
    String::from_utf8(Command::new(program).arg(question).output().ok()?.stdout).ok()
}

fn has_avx512() -> bool {
    let version = ask(&variable("RUSTC"), "--version");
    let minor = version.and_then(|version| version.split('.').nth(1)?.parse().ok());
    variable("CARGO_CFG_TARGET_ARCH") == "x86_64" && minor >= Some(FIRST_WITH_AVX512)
}

/// Whether we can link the stack unwinder statically. We try only in a native, dynamic build on
/// GNU/Linux with the default linker.
fn has_static_unwinder() -> bool {
    variable("TARGET").ends_with("-linux-gnu")
        && variable("TARGET") == variable("HOST")
        && variable("RUSTC_LINKER").is_empty()
        && !variable("CARGO_ENCODED_RUSTFLAGS").contains("crt-static")
        && ask("cc", "-print-file-name=libgcc_eh.a")
            .is_some_and(|path| Path::new(path.trim()).is_file())
}

/// Whether this is a Unix on which `system.rs` might have the wrong layout for `timespec` or
/// `rusage`. We know the layouts where a `long` and a `time_t` have the same size.
fn is_unknown_unix() -> bool {
    let (system, cpu) = (variable("CARGO_CFG_TARGET_OS"), variable("CARGO_CFG_TARGET_ARCH"));
    let is_linux = system == "linux" || system == "android";
    let is_known = match variable("CARGO_CFG_TARGET_POINTER_WIDTH").as_str() {
        "64" => {
            is_linux || system.ends_with("bsd") || variable("CARGO_CFG_TARGET_VENDOR") == "apple"
        }
        _ => is_linux && (cpu == "x86" || cpu == "arm"),
    };
    env::var_os("CARGO_CFG_UNIX").is_some() && !is_known
}

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    println!("cargo::rustc-env=OPT_LEVEL={}", variable("OPT_LEVEL"));
    println!("cargo::rustc-check-cfg=cfg(avx512, unknown_unix)");
    if is_unknown_unix() {
        println!("cargo::rustc-cfg=unknown_unix");
    }
    if has_avx512() {
        println!("cargo::rustc-cfg=avx512");
    }
    // Loading libgcc_s takes as long as solving a hard board, so link the static version.
    if has_static_unwinder() {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}
