use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_app::{
    api::{ExportRequest, MosaicRequest, Opened, parse},
    options::DesignOptions,
    picture::Picture,
    studio::Checked,
};
use serde_json::{Value, json};

const PICTURE: &[u8] = b"P2 1 1 2  1\n";

/// A saved game of gomoku in which black has every cell.
fn all_black(side: usize) -> Value {
    let rows = vec![vec![0; side]; side];
    json!({
        "format": "boardlens-mosaic", "version": 1, "game": "gomoku", "players": 2,
        "handicap": null, "objective": "cell", "status": "feasible",
        "palette": ["#000000", "#808080", "#ffffff"], "empty": 1, "board": rows, "target": rows,
    })
}

fn mosaic_request(options: Value) -> boardlens_app::Result<MosaicRequest> {
    let picture = BASE64_STANDARD.encode(PICTURE);
    parse(json!({ "picture": picture, "options": options }).to_string().as_bytes())
}

#[test]
fn a_verdict_gives_the_first_faults_and_a_count() {
    let checked = Checked::from_json(&all_black(300).to_string()).unwrap();
    let verdict = serde_json::to_value(&checked.verdict).unwrap();
    assert_eq!(verdict["faults"].as_array().unwrap().len(), 1000);
    assert_eq!(verdict["faults"][0]["cell_count"], 5);
    assert_eq!(verdict["fault_count"], 2 * 300 * 296 + 2 * 296 * 296);
    assert!(checked.to_string().ends_with("There are 352832 faults, of which 1000 are listed.\n"));
}

#[test]
fn the_page_refuses_a_large_mosaic_by_its_size_and_not_by_its_faults() {
    let mosaic = all_black(501);
    let export = json!({ "mosaic": mosaic, "format": "png" }).to_string();
    for error in [
        Opened::from_file(mosaic.to_string().as_bytes()).unwrap_err(),
        parse::<ExportRequest>(export.as_bytes()).unwrap().run().unwrap_err(),
    ] {
        assert!(error.to_string().contains("251001 cells, and the page takes 250000"), "{error}");
    }
}

#[test]
fn options_that_would_swell_are_refused() {
    for (options, cause) in [
        (json!({ "pin": vec![0; 800_000] }), "too many options"),
        (json!({ "pin": vec![json!({ "": 0 }); 1000] }), "too many options"),
        (json!({ "limit": ",".repeat(800_000) }), "too many options"),
        (json!({ "palette": "a".repeat(10_001) }), "longer than 10000 bytes"),
    ] {
        let error = mosaic_request(options).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn every_cell_of_the_largest_board_can_be_pinned() {
    let mut pins: Vec<_> =
        (0..250_000).map(|cell| format!("{},{},empty", cell / 500 + 1, cell % 500 + 1)).collect();
    let start = |pins: &[String]| {
        let request = mosaic_request(json!({ "size": 500, "tone": "none", "pin": pins }))?;
        let options: DesignOptions = request.options.resolve()?;
        options.design(&Picture::decode(PICTURE)?, None)
    };
    assert!(start(&pins).is_ok());
    pins.push("1,1,black".into());
    assert!(start(&pins).unwrap_err().to_string().contains("two colours"));
}
