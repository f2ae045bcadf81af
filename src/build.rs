//! Cargo's build script: turns on the AVX-512 back end where the compiler has it.

use std::env;
use std::process::Command;

/// AVX-512 intrinsics are stable from Rust 1.89.
const FIRST_WITH_AVX512: u32 = 89;

fn minor_version() -> Option<u32> {
	let answer = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
	String::from_utf8(answer.stdout).ok()?.split('.').nth(1)?.parse().ok()
}

fn main() {
	println!("cargo::rerun-if-changed=src/build.rs");
	println!("cargo::rustc-check-cfg=cfg(avx512)");
	let is_x86_64 = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64");
	if is_x86_64 && minor_version() >= Some(FIRST_WITH_AVX512) {
		println!("cargo::rustc-cfg=avx512");
	}
	// Loading libgcc_s takes longer than solving a hard board, so link its static twin.
	if env::var("TARGET").is_ok_and(|target| target.ends_with("-unknown-linux-gnu")) {
		println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
	}
	println!("cargo::rustc-env=OPT_LEVEL={}", env::var("OPT_LEVEL").unwrap_or_default());
}
