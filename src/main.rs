#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(feature = "app")]
    let play = vivarium::app::play;
    #[cfg(not(feature = "app"))]
    let play = |_| Err(vivarium::text::Message::new("cli-built-without-game"));
    vivarium::cli::main(play)
}

#[cfg(target_family = "wasm")]
fn main() {
    vivarium::app::play();
}
