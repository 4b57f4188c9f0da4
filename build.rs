//! The page's folder is compiled into the program, so a file that is added to it calls for a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=web");
}
