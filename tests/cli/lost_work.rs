//! Nothing good is replaced by something worse, and refusals come before the long work.

use std::fs;

use crate::Desk;

const EARLIER: &str = "earlier work";
/// A search that no test would outlive.
const ENDLESS: &str = "--time-limit 86400 --threads 1";

fn names(desk: &Desk) -> Vec<String> {
    let entries = fs::read_dir(desk.path(".")).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn write_read_only(desk: &Desk, name: &str) {
    fs::write(desk.path(name), EARLIER).unwrap();
    let mut permissions = fs::metadata(desk.path(name)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(name), permissions).unwrap();
}

#[test]
fn a_search_that_placed_nothing_replaces_no_file() {
    for (line, file) in [
        ("mosaic portrait.png -o new.svg", "work.json"),
        ("mosaic portrait.png --pin 1,1,black --pin 9,9,white", "work.json"),
        ("mosaic portrait.png --game free --handicap none --fill", "work.json"),
        ("sweep portrait.png --players 2,4", "sheet.svg"),
    ] {
        let desk = Desk::new();
        fs::write(desk.path(file), EARLIER).unwrap();
        let said = desk.run(&format!("{line} --size 40 --time-limit 0 -o {file}"), 0).err;
        assert!(said.contains("allow more time"), "{said}");
        assert!(said.contains(&format!("does not replace {file}")), "{said}");
        assert_eq!(desk.text(file), EARLIER);
        assert_eq!(names(&desk), ["portrait.png", file]);
    }
}

#[test]
fn an_empty_board_is_written_if_it_is_the_answer_or_costs_nothing() {
    let desk = Desk::new();
    desk.run("mosaic portrait.png --size 40 --time-limit 0 -o a.json", 0);
    let blank = desk.text("a.json");
    desk.run("mosaic portrait.png --size 4 --limit 0 --objective cell -o a.json", 0);
    assert_ne!(desk.text("a.json"), blank);
}

#[test]
fn a_read_only_file_is_refused_before_any_work() {
    let search = format!("portrait.png {ENDLESS}");
    for (line, file) in [
        (format!("mosaic {search} -o a.json"), "a.json"),
        (format!("mosaic {search} --game go --boards 2x1 -o a.sgf"), "a-2.sgf"),
        (format!("sweep {search} -o a.png"), "a.png"),
        ("render absent.json -o a.pdf".to_owned(), "a.pdf"),
        ("move 4453 -o a.svg".to_owned(), "a.svg"),
        ("read portrait.png --overlay a.png".to_owned(), "a.png"),
        ("read portrait.png --method markers --stages .".to_owned(), "01-downsampled.png"),
        ("play -o a.txt".to_owned(), "a.txt"),
    ] {
        let desk = Desk::new();
        write_read_only(&desk, file);
        let said = desk.run(&line, 2).err;
        assert!(said.contains(&format!("{file}: it is read-only")), "{line}: {said}");
        assert_eq!(desk.text(file), EARLIER);
        assert_eq!(names(&desk), [file, "portrait.png"]);
    }
}

#[test]
fn what_no_format_can_hold_is_refused_before_the_search() {
    let desk = Desk::new();
    for (flags, cause) in [
        ("--width 10 --margin 2cm -o a.png", "no room"),
        ("--width 10 --margin 2cm -o a.svg", "no room"),
        ("--width 10 --margin 2cm --pdf art -o a.pdf", "no room"),
        ("--width 500cm -o a.png", "pixels"),
        ("--width 500cm --style flat -o a.png", "pixels"),
        ("--width 600cm --pdf art -o a.pdf", "at most 5080 mm"),
        ("--section 1 -o a.pdf", "pages"),
        ("--spacing 100 --pdf template -o a.pdf", "pages"),
        ("--spacing 300 --pdf template -o a.pdf", "spacing of at most"),
        ("--size 1400x10 -o a.gif", "4096 pixels"),
        ("--game go --objective cell -o a.lp", "no integer program"),
    ] {
        let said = desk.run(&format!("mosaic portrait.png {ENDLESS} -o a.json {flags}"), 2).err;
        assert!(said.contains(cause), "{flags}: {said}");
    }
    let handicaps: Vec<String> = (0..500).map(|handicap| handicap.to_string()).collect();
    let handicaps = handicaps.join(",");
    let line = format!("sweep portrait.png {ENDLESS} --size 20 --tone none --handicap {handicaps}");
    assert!(desk.run(&line, 2).err.contains("pixels"));
    assert_eq!(names(&desk), ["portrait.png"]);
}

#[test]
fn numbered_files_of_an_earlier_run_are_named() {
    let desk = Desk::new();
    fs::write(desk.path("club-notes.sgf"), EARLIER).unwrap();
    let warning = |boards: &str| {
        let line = format!("mosaic portrait.png --game go --size 3 --boards {boards} -o club.sgf");
        let said = desk.run(&line, 0).err;
        let (_, rest) = said.split_once("no part of this result: ")?;
        Some(rest.split(';').next()?.to_owned())
    };
    assert_eq!(warning("3x1"), None);
    assert_eq!(warning("2x1").unwrap(), "club-3.sgf");
    assert_eq!(warning("1x1").unwrap(), "club-1.sgf, club-2.sgf, club-3.sgf");
    assert_eq!(warning("3x1").unwrap(), "club.sgf");

    fs::write(desk.path("99-older.png"), EARLIER).unwrap();
    assert!(desk.run("read portrait.png --stages .", 1).err.contains("result: 99-older.png;"));
}

#[cfg(unix)]
mod unix {
    use std::{
        io::{BufRead, BufReader},
        os::unix::fs::PermissionsExt,
        process::{Child, Command, Stdio},
        thread,
        time::Duration,
    };

    use super::*;
    use crate::Printed;

    fn send(signal: &str, process: u32) {
        let kill = format!("kill -{signal} {process}");
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Starts a command that writes a model first, and waits for that: the search comes next.
    fn searching(mut command: Command) -> Child {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut said = String::new();
        BufReader::with_capacity(1, child.stderr.as_mut().unwrap()).read_line(&mut said).unwrap();
        assert_eq!(said, "Wrote a.lp\n");
        child
    }

    const UNPROVABLE: &str = "mosaic portrait.png --size 40 --objective cell --game knights --players 8 --threads 1 --time-limit 600 -o a.lp";

    #[test]
    fn a_sweep_that_is_cut_short_replaces_no_file() {
        let desk = Desk::new();
        fs::write(desk.path("table.csv"), EARLIER).unwrap();
        // The first case is proven at once, and the second never.
        let cases = "--size 40 --objective cell --game free,knights --players 8 --handicap none";
        let line = format!("sweep portrait.png {cases} {ENDLESS} --json -o a.svg -o table.csv");
        let mut command = desk.command(&line);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut first = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut first).unwrap();
        assert!(first.contains("optimal"), "{first}");
        send("INT", child.id());
        let said = Printed::new(child.wait_with_output().unwrap(), 130).err;
        assert!(said.contains("does not replace table.csv"), "{said}");
        assert_eq!(desk.text("table.csv"), EARLIER);
        assert_eq!(names(&desk), ["portrait.png", "table.csv"]);
    }

    #[test]
    fn a_replaced_file_keeps_its_mode() {
        let desk = Desk::new();
        for (line, file, mode) in [
            ("mosaic portrait.png --size 4 -o a.json", "a.json", 0o600),
            ("mosaic portrait.png --size 4 --boards 2x1 -o a.sgf", "a-2.sgf", 0o664),
            ("play --human both -o a.txt", "a.txt", 0o640),
        ] {
            fs::write(desk.path(file), EARLIER).unwrap();
            fs::set_permissions(desk.path(file), fs::Permissions::from_mode(mode)).unwrap();
            desk.feed(line, b"4\n4\n", 0);
            assert_ne!(desk.text(file), EARLIER);
            assert_eq!(fs::metadata(desk.path(file)).unwrap().permissions().mode() & 0o777, mode);
        }
    }

    #[test]
    fn a_signal_that_was_ignored_stays_ignored() {
        for ignored in ["HUP", "INT"] {
            let desk = Desk::new();
            let mut shell = Command::new("sh");
            let script = format!("trap '' {ignored}; exec \"$0\" {UNPROVABLE} -o a.json");
            shell
                .args(["-c", &script, env!("CARGO_BIN_EXE_boardlens")])
                .current_dir(desk.path("."));
            let mut child = searching(shell);
            // If it were heard, the first would end the search, and the second the program.
            for _ in 0..2 {
                send(ignored, child.id());
                thread::sleep(Duration::from_millis(400));
            }
            assert_eq!(child.try_wait().unwrap(), None, "{ignored}");
            send("TERM", child.id());
            Printed::new(child.wait_with_output().unwrap(), 130);
            desk.run("check a.json", 0);
        }
    }

    #[test]
    fn a_file_that_cannot_be_written_after_all_does_not_cost_the_search() {
        let desk = Desk::new();
        let line = format!("{UNPROVABLE} -o folder/a.png");
        fs::create_dir(desk.path("folder")).unwrap();
        let child = searching(desk.command(&line));
        fs::remove_dir(desk.path("folder")).unwrap();
        send("INT", child.id());
        child.wait_with_output().unwrap();
        desk.run("render portrait-mosaic.json -o a.svg", 0);
    }

    #[cfg(target_os = "linux")]
    fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
        let found = (0..60_000).find_map(|_| {
            thread::sleep(Duration::from_millis(2));
            look()
        });
        found.expect("it never happened")
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn no_signal_leaves_a_scratch_file() {
        let desk = Desk::new();
        desk.run(
            "mosaic portrait.png --size 60 --objective block --players 4 --time-limit 0 -o a.json",
            0,
        );
        fs::write(desk.path("a.lp"), EARLIER).unwrap();
        let folder = desk.path(".").canonicalize().unwrap();
        let has_unnamed_files = rustix::fs::open(
            &folder,
            rustix::fs::OFlags::TMPFILE | rustix::fs::OFlags::WRONLY,
            rustix::fs::Mode::empty(),
        )
        .is_ok();
        let uncaught = if has_unnamed_files { &["USR1", "KILL"][..] } else { &[] };
        for signal in ["INT", "TERM", "HUP"].iter().chain(uncaught) {
            let mut child = desk.command("render a.json -o a.lp").spawn().unwrap();
            let is_half_written = |handle: &std::path::Path| {
                let is_scratch = |path: std::path::PathBuf| {
                    path.starts_with(&folder) && path.extension().is_none()
                };
                fs::read_link(handle).is_ok_and(is_scratch)
                    && fs::metadata(handle).is_ok_and(|file| file.len() > 0)
            };
            let handles = format!("/proc/{}/fd", child.id());
            wait_for(|| {
                fs::read_dir(&handles)
                    .ok()?
                    .flatten()
                    .find(|handle| is_half_written(&handle.path()))
            });
            send(signal, child.id());
            assert!(!child.wait().unwrap().success(), "{signal}");
            assert_eq!(names(&desk), ["a.json", "a.lp", "portrait.png"], "{signal}");
            assert_eq!(desk.text("a.lp"), EARLIER);
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_signal_takes_a_named_scratch_file_along_and_stops_a_shells_loop() {
        use std::os::unix::{fs::PermissionsExt, process::ExitStatusExt};
        let desk = Desk::new();
        fs::write(desk.path("a.avif"), b"\0\0\0\x18ftypavif\0\0\0\0avifmif1").unwrap();
        // This stand-in for ffmpeg is given a copy of the picture, and waits until that is gone.
        let script =
            "#!/bin/sh\ntouch started\nwhile [ -n \"$(ls -A tmp)\" ]; do sleep 0.1; done\n";
        fs::write(desk.path("ffmpeg"), script).unwrap();
        fs::set_permissions(desk.path("ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
        fs::create_dir(desk.path("tmp")).unwrap();
        let path = format!("{}:{}", desk.path(".").display(), std::env::var("PATH").unwrap());
        let mut command = desk.command("read a.avif");
        let mut child = command.env("PATH", path).env("TMPDIR", desk.path("tmp")).spawn().unwrap();
        wait_for(|| desk.path("started").exists().then_some(()));
        send("INT", child.id());
        assert_eq!(child.wait().unwrap().signal(), Some(libc::SIGINT));
        assert_eq!(fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
    }

    #[cfg(all(target_os = "linux", feature = "highs"))]
    #[test]
    fn ctrl_c_that_reaches_highs_first_is_no_failure() {
        let desk = Desk::new();
        let line =
            "mosaic portrait.png --solver highs --objective block --size 24 -o a.lp -o a.json";
        let child = searching(desk.command(line));
        let is_worker = |process: &u32| {
            let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
            status.contains(&format!("\nPPid:\t{}\n", child.id()))
        };
        let worker = wait_for(|| {
            let entries = fs::read_dir("/proc").unwrap().flatten();
            entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).find(is_worker)
        });
        let kill = format!("kill -INT {worker}; sleep 0.05; kill -INT {}", child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        let said = Printed::new(child.wait_with_output().unwrap(), 130).err;
        assert!(!said.contains("HiGHS failed"), "{said}");
        desk.run("check a.json", 0);
    }
}
