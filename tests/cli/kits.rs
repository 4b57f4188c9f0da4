use std::fs;

use crate::Desk;

const KIT: &str = "Name;Code;Colour;Count\nCoal;01;#111111;500\nSnow;02;#eeeeee;500\n";

#[test]
fn a_kit_file_is_read_and_its_names_reach_render() {
    let desk = Desk::new();
    fs::write(desk.path("kit.csv"), KIT).unwrap();
    let summary = desk.run("mosaic portrait.png --kit kit.csv --size 8 -o a.json", 0).out;
    assert!(summary.contains(" Coal (01), "), "{summary}");
    fs::remove_file(desk.path("kit.csv")).unwrap();
    desk.run("render a.json --csv needs -o needs.csv -o a.pdf", 0);
    assert!(desk.text("needs.csv").contains("\nSnow,'02,#eeeeee,"));
}

#[test]
fn a_kit_file_is_never_overwritten() {
    let desk = Desk::new();
    fs::write(desk.path("kit.csv"), KIT).unwrap();
    let printed = desk.run("mosaic portrait.png --kit kit.csv -o ./kit.csv", 2);
    assert!(printed.err.contains("is also an input"));
    assert_eq!(desk.text("kit.csv"), KIT);
}

#[test]
fn a_kit_that_cannot_be_read_is_named() {
    let desk = Desk::new();
    let missing = desk.run("mosaic portrait.png --kit goset", 2).err;
    assert!(missing.contains("there is no kit file goset; name one, or choose go-set"));
    assert!(!missing.contains("Usage"), "{missing}");
    fs::write(desk.path("kit.csv"), KIT.replace("#eeeeee", "snowy")).unwrap();
    let wrong = desk.run("mosaic portrait.png --kit kit.csv", 2).err;
    assert!(wrong.contains("kit.csv") && wrong.contains("on line 3, \"snowy\""), "{wrong}");
}
