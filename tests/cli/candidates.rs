use std::collections::BTreeSet;

use crate::Desk;

#[test]
fn each_candidates_flags_give_its_mosaic_again() {
    let desk = Desk::new();
    let shared = "portrait.png --kit go-set --size 9 --threads 1";
    let found = desk.run(&format!("candidates {shared} --json -o sheet.png"), 0).json_lines();
    assert_eq!(found.len(), 9);
    let boards: BTreeSet<_> = found.iter().map(|one| one["mosaic"]["board"].to_string()).collect();
    assert_eq!(boards.len(), 9);
    let flags: Vec<_> = found.iter().map(|one| one["flags"].as_str().unwrap()).collect();
    for varied in ["--boards", "--crop", "--contrast"] {
        assert!(flags.iter().any(|flags| flags.contains(varied)), "{flags:?}");
    }
    for candidate in &found {
        let command = candidate["command"].as_str().unwrap().strip_prefix("boardlens ").unwrap();
        let again = desk.run(&format!("{command} --json"), 0).json();
        assert_eq!(again["board"], candidate["mosaic"]["board"], "{command}");
    }
    assert!(image::open(desk.path("sheet.png")).unwrap().width() > 1500);
}

#[test]
fn what_the_user_chose_holds_for_every_candidate() {
    let desk = Desk::new();
    let chosen = "--kit go-set --boards 1x1 --crop 0,0,50%,50% --contrast 10";
    let found = desk.run(&format!("candidates portrait.png {chosen} --json"), 0).json_lines();
    assert!(found.len() > 1);
    for candidate in &found {
        let flags = candidate["flags"].as_str().unwrap();
        assert!(["--boards", "--crop", "--contrast"].iter().all(|flag| !flags.contains(flag)));
        assert_eq!(candidate["mosaic"]["region"], found[0]["mosaic"]["region"]);
    }
}

#[test]
fn blank_candidates_are_refused_and_replace_nothing() {
    let desk = Desk::new();
    std::fs::write(desk.path("sheet.png"), "earlier").unwrap();
    let printed = desk.run("candidates portrait.png --size 8 --limit 0 -o sheet.png", 1);
    assert!(printed.err.contains("every candidate came out blank"), "{}", printed.err);
    assert_eq!(desk.text("sheet.png"), "earlier");
}
