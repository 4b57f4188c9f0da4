use std::ops::ControlFlow;

use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_app::{
    Error, Settings,
    api::{
        self, About, CandidateJob, Download, DownloadsRequest, ExportRequest, Failure, Inventory,
        Job, NewGame, Opened, parse,
    },
    mosaic::Clock,
    picture::Decoder,
    session::Disc,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn request<T: DeserializeOwned>(body: Value) -> T {
    parse(body.to_string().as_bytes()).unwrap()
}

/// A job's events, up to the `last` of them or else to its end.
fn events(options: Value, last: usize) -> Result<Vec<Value>, Error> {
    let job = Job::new(b"P2 3 1 2  0 1 2\n".to_vec(), None, &request::<Settings>(options))?;
    let mut events = Vec::new();
    let end = job.run(
        Clock::NONE,
        |solver| solver,
        |event| {
            events.extend(event);
            if events.len() < last { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        },
    );
    events.push(end);
    Ok(serde_json::from_str(&serde_json::to_string(&events).unwrap()).unwrap())
}

fn saved(options: Value) -> Value {
    events(options, usize::MAX).unwrap().pop().unwrap()
}

fn failure(error: Option<Error>) -> Value {
    json!(Failure::from(error.unwrap().message()))
}

#[test]
fn a_job_that_its_listener_stops_ends_with_the_board_that_it_showed() {
    let events = events(json!({ "size": 30, "time-limit": 1000 }), 3).unwrap();
    let kinds: Vec<_> = events.iter().map(|event| event["event"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["started", "progress", "progress", "done"]);
    let error = |event: &Value| event["error"].as_f64().unwrap();
    assert!(error(&events[3]["mosaic"]) <= error(&events[2]) + 1e-9);
}

#[test]
fn a_picture_becomes_a_mosaic_that_opens_again_and_is_exported() {
    let done = saved(json!({ "size": 3, "objective": "cell", "tone": "none" }));
    assert_eq!(done["event"], "done");
    assert_eq!(done["mosaic"]["board"], json!([[0, 1, 2]]));
    assert_eq!(done["order"], json!([0, 2]));

    let opened = Opened::from_file(format!("\u{feff}{}", done["mosaic"]).as_bytes()).unwrap();
    assert_eq!(opened.order, [0, 2]);
    let export: ExportRequest = request(json!({ "mosaic": done["mosaic"], "format": "PDF" }));
    assert!(export.run().unwrap().bytes.starts_with(b"%PDF"));
}

#[test]
fn the_stated_defaults_are_the_real_ones() {
    let mut defaults = About::current().defaults;
    let human = defaults.remove("human").unwrap();
    assert_eq!(saved(json!(defaults))["mosaic"], saved(json!({}))["mosaic"]);

    let colours = |options| {
        request::<NewGame>(json!({ "options": options })).session().unwrap().state().colours
    };
    assert_eq!(colours(json!({ "human": human })), colours(json!({})));
}

#[test]
fn no_failure_shows_the_page_a_flag() {
    let eye = saved(json!({ "size": 3 }))["mosaic"].clone();
    let export = |format: &str, options: Value| {
        request::<ExportRequest>(json!({ "mosaic": eye, "format": format, "options": options }))
            .run()
    };
    let new_game = |options: Value| request::<NewGame>(json!({ "options": options })).session();
    let mistaken_reader = json!({ "method": "markers", "colors": "K,W" });
    for (failure, settings) in [
        (saved(json!({ "limit": "5,6,7" })), &["limit"][..]),
        (saved(json!({ "crop": "1,2" })), &["crop"]),
        (saved(json!({ "pin": "1,1,nocolour" })), &["pin"]),
        (saved(json!({ "size": "600x600" })), &["size"]),
        (saved(json!({ "players": 13 })), &["players"]),
        (saved(json!({ "pin": "99,1,black" })), &["pin"]),
        (saved(json!({ "crop": "900,900,10,10" })), &["crop"]),
        (failure(events(json!({ "threads": 2 }), 1).err()), &["threads"]),
        (failure(export("lp", json!({})).err()), &["objective"]),
        (failure(export("png", json!({ "width": "1m" })).err()), &["width", "dpi"]),
        (failure(Opened::from_file(b"{}").err()), &[]),
        (failure(new_game(mistaken_reader).err()), &["corners", "colours", "method"]),
    ] {
        let text = failure["error"].as_str().unwrap();
        assert_eq!(failure["settings"], json!(settings), "{text}");
        let phrases = failure["phrases"].as_array().unwrap().iter();
        assert_eq!(phrases.map(|part| part["text"].as_str().unwrap()).collect::<String>(), text);
        assert!(!text.contains("--") && !text.contains("`boardlens"), "{text}");
    }
}

#[test]
fn a_change_that_is_sent_twice_is_made_once() {
    let mut session = request::<NewGame>(json!({ "discs": [] })).session().unwrap();
    let version = Some(session.state().version);
    let disc: Disc = request(json!({ "column": 4 }));
    let first = api::change(&mut session, version, || disc.change()).unwrap();
    let second = api::change(&mut session, version, || disc.change()).unwrap();
    assert_eq!((first.events.len(), second.events.len()), (1, 0));
    assert_eq!(second.grid.unwrap(), "......./......./......./......./......./...R...");
}

#[test]
fn just_the_files_that_can_be_made_are_offered() {
    for (design, options) in [
        (json!({ "size": 60 }), json!({})),
        (json!({ "size": 3, "objective": "cell" }), json!({ "width": "1m" })),
        (json!({ "size": 3, "game": "knights", "spacing": 300 }), json!({ "width": "2cm" })),
    ] {
        let mosaic = saved(design)["mosaic"].clone();
        let asked: DownloadsRequest = request(json!({ "mosaic": mosaic, "options": options }));
        let offered = json!(asked.run().unwrap().downloads);
        let all = About::current().downloads;
        assert!(offered.as_array().unwrap().len() < all.len());
        let works = |file: &&Download| {
            let mut options = options.clone();
            options["pdf"] = json!(file.pdf.unwrap_or("art"));
            let export = json!({ "mosaic": mosaic, "format": file.format, "options": options });
            request::<ExportRequest>(export).run().is_ok()
        };
        assert_eq!(offered, json!(all.iter().filter(works).collect::<Vec<_>>()));
    }
}

#[test]
fn a_candidate_is_the_mosaic_of_its_changes() {
    let picture = BASE64_STANDARD.encode(b"P2 3 1 2  0 1 2\n");
    let asked = request(json!({ "picture": picture, "options": { "size": 12 } }));
    let mut sketches = Vec::new();
    let last = CandidateJob::new(Decoder::ALL, asked).unwrap().run(Clock::NONE, |event| {
        sketches.extend(event.map(|event| json!(event)));
        ControlFlow::Continue(())
    });
    assert_eq!(json!(last), json!({ "event": "finished" }));
    assert!(sketches.len() > 1);
    for sketch in sketches {
        let mut options = json!({ "size": 12 });
        for (name, value) in sketch["changes"].as_object().unwrap() {
            options[name] = if value.is_null() { json!(true) } else { value.clone() };
        }
        let board = saved(options)["mosaic"]["board"].clone();
        let shades = serde_json::from_value::<Vec<Vec<u8>>>(board).unwrap().concat();
        let cells: String = shades.iter().map(|shade| format!("{shade:x}")).collect();
        assert_eq!(sketch["cells"], cells);
    }
}

#[test]
fn a_mosaic_tells_the_distance_that_it_was_made_for() {
    let done = saved(json!({ "size": 4, "distance": 3, "spacing": 10 }));
    assert!((done["distance"].as_f64().unwrap() - 3.0).abs() < 1e-9);
    assert_eq!(saved(json!({ "size": 4, "objective": "cell" }))["distance"], json!(null));
}

#[test]
fn a_kit_of_colours_and_counts_alone_keeps_the_words_for_its_colours() {
    let inventory = Inventory::from_file(b"Colour,How many\nlight blue,200\nfacade,\n").unwrap();
    let rows = json!([
        { "name": "light blue", "code": "", "colour": "#add8e6", "count": 200 },
        { "name": "", "code": "", "colour": "#facade", "count": null },
    ]);
    assert_eq!(json!(inventory.pieces), rows);
}
