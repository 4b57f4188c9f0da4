//! Strangers' files, mistakes and machines.

use std::{fs, process::Stdio};

use crate::{Desk, Printed, fewest_pieces};

#[test]
fn pictures_go_by_content_whatever_their_name() {
    let (desk, flags) = (Desk::new(), "--json --size 6 --threads 1");
    let bytes = fs::read(desk.path("portrait.png")).unwrap();
    let expected = &desk.run(&format!("mosaic portrait.png {flags}"), 0).json()["target"];
    assert!(expected.is_array());
    assert_eq!(&desk.feed(&format!("mosaic - {flags}"), &bytes, 0).json()["target"], expected);
    for name in ["été 2024.jpg", "-dash", "写真.txt"] {
        fs::write(desk.path(name), &bytes).unwrap();
        let run = desk.command(&format!("mosaic {flags} --")).arg(name).output().unwrap();
        assert_eq!(&Printed::new(run, 0).json()["target"], expected);
    }
    desk.feed("mosaic - --size 6", &bytes, 0);
    assert!(desk.path("picture-mosaic.png").exists());
}

#[test]
fn numbers_may_be_typed_as_at_home() {
    let desk = Desk::new();
    let target = |flags: &str| {
        desk.run(&format!("mosaic portrait.png --json {flags}"), 0).json()["target"].take()
    };
    let expected = target("--size 6x5 --brightness -2.5 --crop 10.5%,0,50%,50%");
    assert_ne!(target("--size 6x5 --crop 10.5%,0,50%,50%"), expected);
    assert_ne!(target("--size 6x5 --brightness -2.5"), expected);
    for size in ["6X5", "6×5"] {
        assert_eq!(
            target(&format!(
                "--size {size} --brightness -2,5 --crop 10,5%;0;50%;50% --time-limit 0,1"
            )),
            expected
        );
    }
    assert!(desk.run("move 4 --time-limit 1,500", 2).err.contains("thousands or decimals"));
}

#[test]
fn flat_pictures_and_odd_boards_give_legal_mosaics() {
    let desk = Desk::new();
    fs::write(desk.path("dot.pgm"), "P2 1 1 255 40").unwrap();
    for (picture, size) in
        [("dot.pgm", "1x1"), ("dot.pgm", "9"), ("portrait.png", "1x200"), ("portrait.png", "4x3")]
    {
        for settings in ["--game go", "--game knights --objective cell", "--objective block"] {
            let mosaic = desk.run(&format!("mosaic {picture} --size {size} {settings} --gap 5 --json -o m.json -o m.png -o m.pdf -o m.gif"), 0).json();
            // The empty board may be the best for one flat grey, and where there are no blocks.
            let has_no_blocks = size == "1x200" && settings.contains("block");
            let may_be_empty = picture == "dot.pgm" || has_no_blocks;
            assert!(may_be_empty || fewest_pieces(&mosaic) > 0, "{size} {settings}");
            desk.run("check m.json", 0);
        }
    }
}

#[test]
fn every_command_explains_a_file_of_the_wrong_kind() {
    let desk = Desk::new();
    let png = fs::read(desk.path("portrait.png")).unwrap();
    let newer = br#"{"format": "boardlens-mosaic", "version": 2}"#;
    for bytes in
        [&[][..], &png[..png.len() / 2], b"\0\0\0\x10ftypheic\0\0\0\0", b"%PDF-1.7\n", newer]
    {
        fs::write(desk.path("input.dat"), bytes).unwrap();
        for command in [
            "mosaic",
            "sweep",
            "check",
            "render -o x.png",
            "read",
            "move",
            "review",
            "play --video",
        ] {
            assert!(
                desk.run(&format!("{command} input.dat"), 2).err.contains("input.dat"),
                "{command}"
            );
        }
    }
    assert!(desk.run("check input.dat", 2).err.contains("upgrade boardlens"));
}

#[test]
fn a_saved_mosaic_survives_notepad() {
    let desk = Desk::new();
    let text = format!(
        "\u{feff}{}",
        desk.run("mosaic portrait.png --size 5 --json", 0).out.replace(",\"", ",\r\n\"")
    );
    for bytes in
        [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        assert_eq!(desk.feed("check - --json", &bytes, 0).json()["legal"], true);
    }
}

const PRINTING: [&str; 6] = [
    "mosaic portrait.png --size 5 --json",
    "read portrait.png",
    "move 4453",
    "review 44",
    "play",
    "completions bash",
];

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for line in PRINTING {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let desk = Desk::new();
        assert_eq!(
            Printed::new(
                desk.command(line).stdin(Stdio::null()).stdout(writer).output().unwrap(),
                i32::from(line.starts_with("read"))
            )
            .err,
            ""
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_spoils_no_file() {
    let desk = Desk::new();
    for line in PRINTING {
        let full = fs::File::create("/dev/full").unwrap();
        assert!(
            Printed::new(desk.command(line).stdout(full).output().unwrap(), 2)
                .err
                .contains("No space"),
            "{line}"
        );
    }
    fs::write(desk.path("kept.png"), "earlier work").unwrap();
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" mosaic portrait.png --size 20 -o kept.png";
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", script, env!("CARGO_BIN_EXE_boardlens")]).current_dir(desk.path("."));
    assert!(Printed::new(limited.output().unwrap(), 2).err.contains("cannot write kept.png"));
    assert_eq!(
        (desk.text("kept.png").as_str(), fs::read_dir(desk.path(".")).unwrap().count()),
        ("earlier work", 2)
    );
}

#[test]
fn every_command_has_examples_and_completions() {
    let desk = Desk::new();
    let script = desk.run("completions fish", 0).out;
    for command in
        ["serve", "mosaic", "render", "check", "sweep", "read", "move", "play", "solve", "review"]
    {
        let help = desk.run(&format!("{command} --help"), 0).out;
        let (_, examples) = help.split_once("Example").expect(command);
        assert!(examples.contains(&format!("boardlens {command}")), "{command}");
        assert!(script.contains(&format!("-a \"{command}\"")), "{command}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_double_click_opens_the_page() {
    use std::{os::unix::fs::PermissionsExt, process::Command, thread, time::Duration};

    let desk = Desk::new();
    fs::write(desk.path("xdg-open"), "#!/bin/sh\necho \"$1\" > opened\n").unwrap();
    fs::set_permissions(desk.path("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let mut bare = Command::new(env!("CARGO_BIN_EXE_boardlens"));
    bare.current_dir(desk.path(".")).env("PATH", desk.path(".")).stdin(Stdio::null());
    let mut server = bare.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let opened = (0..600).find_map(|_| {
        thread::sleep(Duration::from_millis(50));
        fs::read_to_string(desk.path("opened")).ok().filter(|address| !address.is_empty())
    });
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(opened.unwrap().starts_with("http://127.0.0.1:"));
}

#[test]
fn files_and_verdicts_outlast_a_closed_pipe() {
    let desk = Desk::new();
    fs::write(desk.path("board.jpg"), include_bytes!("../../examples/board.jpg")).unwrap();
    for (line, code, file) in [
        ("sweep portrait.png --size 6 --players 2,3 -o sheet.svg", 0, "sheet.svg"),
        ("read board.jpg -o board.svg", 0, "board.svg"),
        ("read portrait.png --overlay found.png", 1, "found.png"),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        Printed::new(desk.command(line).stdout(closed).output().unwrap(), code);
        assert!(desk.path(file).exists(), "{line}");
    }
    fs::write(desk.path("positions.txt"), "4444444\n").unwrap();
    for (line, code) in [("review 4444444 --json", 1), ("solve positions.txt", 2)] {
        let (_, closed) = std::io::pipe().unwrap();
        Printed::new(desk.command(line).stdout(closed).output().unwrap(), code);
    }
}

#[test]
fn a_redirected_input_is_not_overwritten() {
    let desk = Desk::new();
    let input = fs::File::open(desk.path("portrait.png")).unwrap();
    let run = desk.command("mosaic - --size 4 -o portrait.png").stdin(input).output().unwrap();
    assert!(Printed::new(run, 2).err.contains("also an input"));
}

#[test]
fn slips_are_named_for_what_they_are() {
    let desk = Desk::new();
    fs::copy(desk.path("portrait.png"), desk.path("-dash.png")).unwrap();
    fs::write(desk.path("empty.png"), "").unwrap();
    fs::write(desk.path("half.jpg"), &include_bytes!("../../examples/board.jpg")[..20_000])
        .unwrap();
    fs::write(desk.path("half.json"), r#"{"format":"boardlens-mosaic","vers"#).unwrap();
    for (line, cause) in [
        ("read -dash.png", "as ./-dash.png"),
        ("read half.jpg", "cut short"),
        ("check half.json", "cut short"),
        ("mosaic empty.png", "it is empty"),
        ("mosaic portrait.png --limit 1,086", "thousands"),
        ("mosaic portrait.png --width 1,500mm", "thousands"),
        ("mosaic portrait.png --crop 0.1,0.1,0.8,0.8", "smaller than a pixel"),
        ("move portrait.png portrait.png", "one file at a time"),
        ("move portrait.png -o a.png --overlay ./a.png", "the same file"),
        ("solve portrait.png", "not plain text"),
    ] {
        assert!(desk.run(line, 2).err.contains(cause), "{line}");
    }
}

#[test]
fn limits_with_a_space_between_them_are_two() {
    let run = Desk::new()
        .run("mosaic portrait.png --size 6 --limit 50,500 --limit 5,\t50 --players 4 --json", 0);
    assert_eq!(run.json()["limits"], serde_json::json!([50, 500, 5, 50]));
}

#[test]
fn a_review_leaves_out_moves_whose_order_is_a_guess() {
    let review =
        Desk::new().feed("review - --json --time-limit 0", b"# guessed: 3 discs\n4453\n", 0);
    assert_eq!(review.json()["number"], 4);
}
