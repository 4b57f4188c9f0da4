//! SVG: what is drawn, and what is refused.

use boardlens_picture::{Mean, Picture, PictureError, Region};

fn decode(body: &str) -> Result<Picture, PictureError> {
    let root = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20">"#;
    Picture::decode(format!("<?xml version=\"1.0\"?>\n<!-- <b> -->{root}{body}</svg>").as_bytes())
}

fn halves(body: &str) -> Vec<Mean> {
    let picture = decode(body).unwrap();
    picture.cell_means(Region::whole(&picture), 2, 1)
}

fn refusal(body: &str) -> String {
    decode(body).map(|_| ()).unwrap_err().to_string()
}

#[test]
fn shapes_have_their_colour_and_area_on_a_transparent_ground() {
    let means = halves(r#"<circle cx="10" cy="10" r="10" fill="red"/>"#);
    assert_eq!(means[0].rgb(), [1.0, 0.0, 0.0]);
    assert!((means[0].opacity() - std::f64::consts::FRAC_PI_4).abs() < 0.002);
    assert!(means[1].opacity() < 0.001);
}

#[test]
fn text_is_drawn_whatever_font_it_names() {
    let cover = |weight: &str| {
        let font = format!(r#"font-family="Unheard Of" font-weight="{weight}" font-size="20""#);
        halves(&format!(r#"<text y="18" {font}>H</text>"#))[0].opacity()
    };
    assert!(cover("normal") > 0.1);
    assert!(cover("bold") > 1.4 * cover("normal"));
}

#[test]
fn nothing_is_left_out_in_silence() {
    let link = r#"<image href="neighbour.png" width="9" height="9"/>"#;
    assert!(refusal(link).contains("links are not followed"));
    assert!(refusal(r#"<use href="neighbour.svg#a"/>"#).contains("links are not followed"));
    let paint = r#"<rect width="9" height="9" fill="url(neighbour.svg#g)"/>"#;
    assert!(refusal(paint).contains("links are not followed"));
    let held = r#"<image href="data:image/png;base64,AAAA" width="9" height="9"/>"#;
    assert!(refusal(held).contains("holds another picture"));
    assert!(refusal(r#"<text y="9">碁</text>"#).contains("converted to paths"));
    assert!(refusal("<flowRoot><flowPara>Go</flowPara></flowRoot>").contains("converted to paths"));
    assert!(refusal("<g>").contains("malformed"));
}

#[test]
fn too_much_is_refused_before_it_is_drawn() {
    assert!(refusal(&r#"<g id="/>">"#.repeat(50_000)).contains("deep"));
    assert!(refusal(r##"<g id="a"><use href="#a"/></g>"##).contains("deep"));
    let doubling =
        |n: usize| format!(r##"<g id="g{}"><use href="#g{n}"/><use href="#g{n}"/></g>"##, n + 1);
    assert!(refusal(&(0..25).map(doubling).collect::<String>()).contains("parts"));
    assert!(refusal(&r#"<rect width="40" height="20"/>"#.repeat(1000)).contains("too long"));
    let tile = r#"<pattern id="p" width="9000" height="9000" patternUnits="userSpaceOnUse">
        <rect width="1" height="1"/></pattern><rect width="9" height="9" fill="url(#p)"/>"#;
    assert!(refusal(tile).contains("too long"));
    assert!(refusal(&" ".repeat(5 << 20)).contains("4 MB"));
}

#[test]
fn markers_dashes_and_long_outlines_count_as_work() {
    let zigzag = |corners: usize| format!("M0 0{}", " L40 20 0 0".repeat(corners / 2));
    let marker = |n: usize| {
        let inner = format!(r##"marker-mid="url(#m{})""##, n + 1);
        format!(r#"<marker id="m{n}"><path d="{}" {inner}/></marker>"#, zigzag(20))
    };
    let nested = (0..6).map(marker).collect::<String>();
    let marked = format!(r##"<g style="marker-mid:url('#m0')"><path d="{}"/></g>"##, zigzag(20));
    assert!(refusal(&(nested + &marked)).contains("with its copies"));
    let dashed = r#"<path d="M0 9H40" stroke="red" stroke-dasharray="0.00005"/>"#;
    assert!(refusal(dashed).contains("too long"));
    assert!(refusal(&format!(r#"<path d="{}"/>"#, zigzag(100_000))).contains("too long"));
    let uses = format!("<!DOCTYPE svg [<!ENTITY a 'b'>]><svg>{}</svg>", "&a;".repeat(200_000));
    assert!(Picture::decode(uses.as_bytes()).is_err_and(|e| e.to_string().contains("entities")));
}

#[test]
fn a_dashed_arrow_is_drawn_with_its_head() {
    let means = halves(
        r##"<style>line { marker-end: url(#head) }</style>
        <marker id="head" markerWidth="4" markerHeight="4" refY="2"><path d="M0 0V4L4 2Z"/></marker>
        <line y1="10" x2="20" y2="10" stroke="black" stroke-width="4" stroke-dasharray="5"/>"##,
    );
    assert!((means[0].opacity() - 0.1).abs() < 0.005);
    assert!((means[1].opacity() - 0.32).abs() < 0.005);
}
