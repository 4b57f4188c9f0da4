use base64::{Engine, prelude::BASE64_STANDARD};
use boardlens_app::{
    Error,
    api::{self, About, ExportRequest, Failure, Job, JobEvent, NewGame, Opened, parse},
    mosaic::Problem,
    session::Disc,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

fn request<T: DeserializeOwned>(body: Value) -> T {
    parse(body.to_string().as_bytes()).unwrap()
}

fn job(options: Value) -> Result<Job, Error> {
    let picture = BASE64_STANDARD.encode(b"P2 3 1 2  0 1 2\n");
    Job::new(request(json!({ "picture": picture, "options": options })))
}

fn problem(options: Value) -> Result<Problem, Error> {
    Ok(job(options)?.start()?.0)
}

fn saved(options: Value) -> Value {
    let job = job(options).unwrap();
    let solver = job.solver();
    let mosaic = solver.solve(&job.start().unwrap().0).unwrap();
    serde_json::from_str(&serde_json::to_string(&JobEvent::done(&mosaic)).unwrap()).unwrap()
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
    defaults.remove("human").unwrap();
    assert_eq!(problem(json!(defaults)).unwrap(), problem(json!({})).unwrap());
}

#[test]
fn no_failure_shows_the_page_a_flag() {
    let eye = saved(json!({ "size": 3 }))["mosaic"].clone();
    let export = |format: &str, options: Value| {
        request::<ExportRequest>(json!({ "mosaic": eye, "format": format, "options": options }))
            .run()
    };
    let new_game = |options: Value| request::<NewGame>(json!({ "options": options })).session();
    for (error, settings) in [
        (problem(json!({ "limit": "5,6,7" })).err(), &["limit"][..]),
        (problem(json!({ "crop": "1,2" })).err(), &["crop"]),
        (problem(json!({ "pin": "1,1,teal" })).err(), &["pin"]),
        (problem(json!({ "threads": 2 })).err(), &["threads"]),
        (problem(json!({ "size": "600x600" })).err(), &[]),
        (export("lp", json!({})).err(), &["objective"]),
        (export("png", json!({ "width": "1m" })).err(), &[]),
        (Opened::from_file(b"{}").err(), &[]),
        (
            new_game(json!({ "method": "markers", "colors": "K,W" })).err(),
            &["corners", "colours", "method"],
        ),
    ] {
        let failure = Failure::from(error.unwrap().message());
        assert_eq!(failure.settings, settings, "{}", failure.error);
        assert!(
            !failure.error.contains("--") && !failure.error.contains("`boardlens"),
            "{}",
            failure.error
        );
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
