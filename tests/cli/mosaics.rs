use std::fs;

use serde_json::json;

use crate::{Desk, fewest_pieces};

#[test]
fn without_flags_a_new_png_is_written_each_time() {
    let desk = Desk::new();
    for name in ["portrait-mosaic.png", "portrait-mosaic-2.png"] {
        assert!(desk.run("mosaic portrait.png --size 8", 0).err.contains(name));
        assert!(image::open(desk.path(name)).is_ok());
    }
}

#[test]
fn printed_json_is_the_saved_file_and_renders_again() {
    let desk = Desk::new();
    let printed = desk.run(
        "mosaic portrait.png --size 9x7 --game knights --players 4 --json -o a.json -o a.svg",
        0,
    );
    assert_eq!(printed.out, desk.text("a.json"));
    assert_eq!(
        printed.json()["palette"],
        json!(["#000000", "#404040", "#808080", "#bfbfbf", "#ffffff"])
    );
    desk.run("render a.json -o b.svg -o b.json", 0);
    assert_eq!(
        (desk.text("b.svg"), desk.text("b.json")),
        (desk.text("a.svg"), desk.text("a.json"))
    );
    assert_eq!(desk.run("check a.json --json", 0).json()["error"], printed.json()["error"]);
}

#[test]
fn the_middle_of_each_drawn_cell_has_its_shade() {
    let desk = Desk::new();
    for (flags, border, slack) in
        [("--style flat", 0.0, 0), ("--game gomoku", 0.5, 24), ("--game knights", 0.5, 10)]
    {
        let mosaic = desk
            .run(&format!("mosaic portrait.png --size 8x6 --players 4 --json -o a.png {flags}"), 0)
            .json();
        assert!(fewest_pieces(&mosaic) > 0, "{flags}");
        let picture = image::open(desk.path("a.png")).unwrap().into_luma8();
        let pitch = f64::from(picture.width()) / (8.0 + 2.0 * border);
        for (row, col) in (0..48).map(|cell| (cell / 8, cell % 8)) {
            // A little off the middle, where a Go board's lines cross.
            let [x, y] = [col, row].map(|index| ((index as f64 + border + 0.62) * pitch) as u32);
            let shade = (mosaic["board"][row][col].as_f64().unwrap() * 255.0 / 4.0).round() as u8;
            assert!(
                picture[(x, y)][0].abs_diff(shade) <= slack,
                "{flags}: row {row}, column {col}"
            );
        }
    }
}

#[test]
fn an_illegal_mosaic_is_named_and_never_drawn() {
    let desk = Desk::new();
    let mut mosaic = desk.run("mosaic portrait.png --size 5x1 --json", 0).json();
    mosaic["board"] = json!([[2, 2, 2, 2, 2]]);
    fs::write(desk.path("bad.json"), format!("\u{feff}{mosaic}")).unwrap();
    let report = desk.run("check bad.json", 1).out;
    assert!(
        report.contains("five in a row: (row 1, column 1), (row 1, column 2)")
            && report.contains("[0, 5]")
    );
    desk.run("render bad.json -o bad.png", 1);
    assert!(!desk.path("bad.png").exists());
}

#[test]
fn a_model_is_written_without_solving_and_its_solution_is_drawn() {
    let desk = Desk::new();
    assert_eq!(
        desk.run("mosaic portrait.png --size 2x1 --objective cell -o a.lp -o a.mps", 0).out,
        ""
    );
    assert!(desk.text("a.lp").ends_with("End\n") && desk.text("a.mps").ends_with("ENDATA\n"));
    fs::write(desk.path("a.sol"), "x_1_1_2 1\nx_1_2_0 1\n").unwrap();
    let mosaic = desk
        .run("mosaic portrait.png --size 2x1 --objective cell --solution a.sol --json", 0)
        .json();
    assert_eq!(
        [&mosaic["board"], &mosaic["status"], &mosaic["bound"]],
        [&json!([[2, 0]]), &json!("feasible"), &json!(null)]
    );
}

#[test]
fn a_sweep_gives_a_row_for_each_case_and_a_sheet() {
    let desk = Desk::new();
    let table =
        desk.run("sweep portrait.png --size 8 --players 2,4 --handicap 0,none -o sheet.svg", 0).out;
    assert_eq!(table.lines().count(), 2 + 4);
    assert!(desk.text("sheet.svg").contains("4 players, no handicap rule, h_max "));
    let lines = desk
        .run("sweep portrait.png --size 8 --objective cell --tone stretch --handicap 0,2,none --gap 0 --json", 0)
        .json_lines();
    assert!(lines.iter().map(|mosaic| -mosaic["error"].as_f64().unwrap()).is_sorted());
    let handicaps: Vec<_> = lines.iter().map(|mosaic| mosaic["handicap"].as_u64()).collect();
    assert_eq!(handicaps, [Some(0), Some(2), None]);
    assert!(lines[0]["error"].as_f64() > lines[2]["error"].as_f64());
    assert!(lines[0]["h_max"].is_null() && lines[2]["h_max"].is_u64());
}

#[test]
fn a_sweep_of_games_writes_the_figures_of_its_mosaics_as_csv() {
    let desk = Desk::new();
    let line = "sweep portrait.png --size 8 --objective cell --game gomoku,GO --game knights";
    let mosaics = desk.run(&format!("{line} --players 2,3 --json -o t.csv"), 0).json_lines();
    let table = desk.text("t.csv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    let column = |name: &str| -> Vec<&str> {
        let index = rows[0].iter().position(|&heading| heading == name).unwrap();
        rows[1..].iter().map(|row| row[index]).collect()
    };
    assert_eq!(column("game"), ["gomoku", "gomoku", "go", "go", "knights", "knights"]);
    for (row, mosaic) in mosaics.iter().enumerate() {
        let error: f64 = column("error")[row].parse().unwrap();
        assert!((error - mosaic["error"].as_f64().unwrap()).abs() < 1e-6);
        assert_eq!(column("status")[row], mosaic["status"]);
        assert_eq!(column("pieces_3")[row].parse().ok(), mosaic["stones"][2].as_u64());
    }

    let printed = desk.run(&format!("{line} -o sheet.svg"), 0).out;
    let games: Vec<_> = printed.lines().skip(2).filter_map(|row| row.split(' ').nth(1)).collect();
    assert_eq!(games, ["gomoku", "go", "knights"]);
    assert!(desk.text("sheet.svg").contains("knights, 2 players"));
    assert!(desk.run("sweep portrait.png --size 4 --game go", 0).out.starts_with("| Players |"));
}

#[test]
fn a_sweep_of_games_keeps_to_its_kit() {
    let line = "sweep portrait.png --kit go-set --size 7 --game gomoku,knights --json";
    let mosaics = Desk::new().run(line, 0).json_lines();
    assert_eq!(mosaics.len(), 2);
    for (mosaic, game) in mosaics.iter().zip(["gomoku", "knights"]) {
        assert_eq!(mosaic["game"], game);
        assert_eq!(mosaic["limits"], serde_json::json!([181, 180]));
    }
}

#[test]
fn mistakes_name_their_cause() {
    let desk = Desk::new();
    fs::write(desk.path("notes.png"), "not a picture").unwrap();
    for (line, cause) in [
        ("mosaic absent.png", "cannot read absent.png"),
        ("mosaic notes.png", "not a picture in a known format"),
        ("mosaic portrait.png --players 13", "from 1 to 12"),
        ("mosaic portrait.png --players 3 --pieces red,blue", "3 players but 2 piece colours"),
        ("mosaic portrait.png --pieces red,mauve", "not a colour"),
        ("mosaic portrait.png --limit 1,2,3", "3 numbers for 2 piece colours"),
        ("mosaic portrait.png --pin 1,1,red", "no piece has that colour"),
        ("mosaic portrait.png --pin 500,1,black", "off the board"),
        ("mosaic portrait.png --crop 0,0,999,10", "210×240 pixels"),
        ("mosaic portrait.png --distance 500", "from 1.66 to 16.5"),
        ("mosaic portrait.png -o a.sgf", "up to 52×52"),
        ("mosaic portrait.png --size 9 --game knights -o a.sgf", "no game of knights"),
        ("mosaic portrait.png -o a.lp", "--objective cell"),
        ("mosaic portrait.png --size 0", "out of range"),
        ("mosaic portrait.png --gap NaN", "give a number"),
        ("mosaic portrait.png -o a.doc", "end its name in .png"),
        ("mosaic portrait.png -o absent/a.png", "no folder absent"),
        ("mosaic portrait.png -o ./portrait.png", "also an input"),
        ("check portrait.png", "not a saved mosaic"),
    ] {
        assert!(desk.run(line, 2).err.contains(cause), "{line}");
    }
}

#[test]
fn the_drawn_mosaic_has_the_tones_that_were_optimised() {
    let desk = Desk::new();
    for (flags, grey) in [("", 110), ("", 190), ("--game knights", 120), ("--game knights", 190)] {
        image::GrayImage::from_pixel(1, 1, image::Luma([grey]))
            .save(desk.path("flat.png"))
            .unwrap();
        desk.run(format!("mosaic flat.png --size 20 --palette slate-and-shell --handicap none --tone none -o a.png {flags}").trim_end(), 0);
        let drawn = image::open(desk.path("a.png")).unwrap().into_rgb8();
        let inside = drawn
            .enumerate_pixels()
            .filter(|(x, y, _)| (200..1800).contains(x) && (200..1800).contains(y));
        let total: f64 = inside
            .map(|(.., pixel)| {
                pixel
                    .0
                    .iter()
                    .zip([0.299, 0.587, 0.114])
                    .map(|(&value, weight)| f64::from(value) * weight)
                    .sum::<f64>()
            })
            .sum();
        assert!(
            (total / 1600.0 / 1600.0 - f64::from(grey)).abs() < 9.0,
            "{flags} {grey}: {}",
            total / 1600.0 / 1600.0
        );
    }
}

#[test]
fn limits_follow_the_order_of_the_pieces_and_conflicts_exit_1() {
    let desk = Desk::new();
    let flags = "--pieces white,black --limit 3,7 --handicap none --objective cell --tone stretch";
    let mosaic = desk.run(&format!("mosaic portrait.png --size 16 {flags} --json"), 0).json();
    assert_eq!([&mosaic["limits"], &mosaic["stones"]], [&json!([7, 3]); 2]);
    assert!(
        desk.run("mosaic portrait.png --limit 0 --pin 1,1,black", 1)
            .err
            .contains("the limit for black is 0")
    );
}

#[test]
fn a_limit_that_binds_is_nearly_used_up() {
    let desk = Desk::new();
    for objective in ["eye", "cell", "block"] {
        let mosaic = desk
            .run(
                &format!("mosaic portrait.png --size 20 --limit 25 --objective {objective} --json"),
                0,
            )
            .json();
        assert!(mosaic["stones"][0].as_u64().unwrap() >= 22, "{objective}: {}", mosaic["stones"]);
    }
}

#[test]
fn crowded_little_boards_end_with_a_mosaic() {
    let desk = Desk::new();
    let dense = ["1,5", "3,2", "4,2", "4,5", "2,5", "4,3", "5,2", "1,4", "1,2"]
        .map(|cell| format!(" --pin {cell},black"))
        .concat();
    for flags in [
        "--size 6x6 --game knights --players 6".to_owned(),
        "--size 5x5 --game knights --pieces black,red,green,yellow --board-colour white --pin 1,3,black --pin 5,1,black".to_owned(),
        format!("--size 5x5 --game knights-altered --pieces black,red --board-colour white{dense}"),
    ] {
        desk.run(&format!("mosaic portrait.png --threads 1 -o a.json {flags}"), 0);
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_writes_the_best_board_so_far() {
    use std::{
        io::{BufRead, BufReader},
        process::{Command, Stdio},
        thread,
        time::Duration,
    };
    let line = "mosaic portrait.png --size 40 --objective cell --game knights --players 8 --time-limit 600 -o a.lp -o a.json";
    // Nothing tells a pipe when the first pieces are placed, so each try waits longer for them.
    for milliseconds in [250, 1000, 4000, 16_000] {
        let desk = Desk::new();
        let mut child =
            desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // The model is written once Ctrl-C is being caught, and before the search begins.
        BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        thread::sleep(Duration::from_millis(milliseconds));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let printed = crate::Printed::new(child.wait_with_output().unwrap(), 130);
        let Ok(saved) = fs::read(desk.path("a.json")) else { continue };
        let mosaic: serde_json::Value = serde_json::from_slice(&saved).unwrap();
        if fewest_pieces(&mosaic) > 0 {
            assert!(printed.out.contains("feasible"));
            assert_eq!(desk.run("check a.json --json", 0).json()["error"], mosaic["error"]);
            return;
        }
    }
    panic!("every interrupted search left an empty board, or none");
}

#[test]
fn a_sweep_goes_on_past_a_case_without_a_mosaic() {
    let desk = Desk::new();
    let line = "sweep portrait.png --size 6 --handicap 0,none --pin 1,1,black --limit 9,0 --json -o sheet.svg";
    assert_eq!(desk.run(line, 1).json_lines().len(), 1);
    assert!(desk.text("sheet.svg").contains("no handicap rule"));
}

#[cfg(feature = "highs")]
#[test]
fn pins_that_leave_no_legal_board_are_a_no_for_either_solver() {
    // The only free cell is a knight's move from the pinned one.
    let pins = "--pin 1,1,black --pin 1,2,empty --pin 1,3,empty --pin 2,1,empty --pin 2,2,empty";
    // It must not wait out its time once it knows.
    let line = format!("mosaic portrait.png --game knights --size 3x2 {pins} --time-limit 86400");
    assert!(Desk::new().run(&line, 1).err.contains("no legal board"));
    for solver in ["auto", "highs"] {
        let line = format!(
            "mosaic portrait.png --game knights --size 3x2 --objective cell {pins} --solver {solver}"
        );
        assert!(Desk::new().run(&line, 1).err.contains("no legal board"), "{solver}");
    }
}

#[test]
fn a_plan_says_that_it_has_no_use_for_a_width() {
    let desk = Desk::new();
    desk.run("mosaic portrait.png --size 6 -o a.json", 0);
    for pdf in ["booklet", "template"] {
        let err = desk.run(&format!("render a.json --pdf {pdf} --width 50cm -o a.pdf"), 0).err;
        assert!(err.contains(&format!("--width sizes a print, and leaves the {pdf}")), "{err}");
        assert!(err.contains("--pdf art") && err.contains("--spacing"), "{err}");
    }
    for flags in ["--pdf art --width 50cm -o a.pdf", "--width 5cm -o a.png", "-o a.pdf"] {
        assert!(!desk.run(&format!("render a.json {flags}"), 0).err.contains("warning"), "{flags}");
    }
}
