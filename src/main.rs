#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(feature = "app")]
    let play = vivarium::app::play;
    #[cfg(not(feature = "app"))]
    let play = |launch: Result<_, _>| launch.and(Err("cli-built-without-game".into()));
    vivarium::cli::main(play)
}

#[cfg(target_family = "wasm")]
fn main() {
    vivarium::app::play();
}
