//! Sets `cfg(miniaudio)` on the targets for which the manifest lists that dependency.

fn main() {
    println!("cargo::rerun-if-changed=Cargo.toml");
    println!("cargo::rustc-check-cfg=cfg(miniaudio)");
    let target = std::env::var("TARGET").unwrap_or_default();
    if include_str!("Cargo.toml").contains(&format!("{target}.dependencies.maudio")) {
        println!("cargo::rustc-cfg=miniaudio");
    }
}
