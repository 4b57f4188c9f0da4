//! Limits on an SVG's markup, checked before any shape is built from it.

use std::collections::HashMap;

use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};

const MOST_BYTES: usize = 4 << 20;
/// The parser and the renderer recurse for each level of elements.
const MOST_LEVELS: usize = 64;
/// These count each copy that a `use` element or a marker makes.
const MOST_NODES: usize = 100_000;
const MOST_LETTERS: usize = 10_000;
/// Drawing programs use entities only as short names, for namespaces and styles.
const MOST_ENTITY_BYTES: usize = 256;
const MOST_ENTITY_USES: usize = 100_000;
const LINKS_OUT: &str = "it links to another file, and links are not followed";

/// The drawing's XML, or why it is refused.
pub(super) fn parse(bytes: &[u8]) -> Result<Document<'_>, String> {
    if bytes.len() > MOST_BYTES {
        return Err(too_large());
    }
    let text = str::from_utf8(bytes).map_err(|_| "it is not in UTF-8")?;
    check_tags(text)?;
    if text.contains("<!ENTITY") && text.matches('&').count() > MOST_ENTITY_USES {
        return Err(format!("it uses entities more than {MOST_ENTITY_USES} times"));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| format!("it is malformed ({error})"))?;
    let mut tally = Tally::default();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            tally.by_id.entry(id).or_insert(node);
        }
    }
    let sheets = document.descendants().filter(|node| node.has_tag_name("style"));
    let rules = sheets.flat_map(|sheet| sheet.children()).filter_map(|rules| rules.text());
    tally.styled_markers = rules.flat_map(urls).filter_map(|url| tally.marker(url)).collect();
    tally.add(document.root_element(), 0, &[])?;
    Ok(document)
}

fn too_large() -> String {
    format!("it is larger than {} MB", MOST_BYTES >> 20)
}

fn too_deep() -> String {
    format!("its groups are more than {MOST_LEVELS} deep")
}

/// Checks what the XML parser does not: the nesting, and what entities stand for.
fn check_tags(mut text: &str) -> Result<(), String> {
    fn after<'a>(text: &'a str, end: &str) -> &'a str {
        text.split_once(end).map_or("", |(_, rest)| rest)
    }
    let mut level = 0_usize;
    while let Some((_, rest)) = text.split_once('<') {
        let verbatim = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((_, end)) = verbatim.iter().find(|(start, _)| rest.starts_with(start)) {
            text = after(rest, end);
            continue;
        }
        let tag;
        (tag, text) = rest.split_at(tag_length(rest));
        if tag.starts_with("!ENTITY") && (tag.len() > MOST_ENTITY_BYTES || tag.contains(['<', '&']))
        {
            return Err("it defines an entity that is more than a short name".into());
        } else if tag.starts_with('/') {
            level = level.saturating_sub(1);
        } else if !tag.starts_with('!') && !tag.ends_with('/') {
            level += 1;
        }
        if level > MOST_LEVELS {
            return Err(too_deep());
        }
    }
    Ok(())
}

/// The bytes up to the next angle bracket that is not in quotes.
fn tag_length(text: &str) -> usize {
    let mut quote = None;
    let ends = |byte: u8| {
        match quote {
            Some(open) if byte == open => quote = None,
            None if b"'\"".contains(&byte) => quote = Some(byte),
            _ => {}
        }
        quote.is_none() && b"<>".contains(&byte)
    };
    text.bytes().position(ends).unwrap_or(text.len())
}

/// What stands in each `url(…)`.
fn urls(text: &str) -> impl Iterator<Item = &str> {
    let insides = text.split("url(").skip(1).filter_map(|rest| rest.split(')').next());
    insides.map(|url| url.trim_matches([' ', '"', '\'']))
}

/// About how many corners a shape has, at each of which a marker may stand.
fn vertices(node: Node) -> usize {
    match node.attribute("d").or(node.attribute("points")) {
        Some(data) => {
            let numbers = data.split(|mark: char| !mark.is_ascii_digit() && mark != '.');
            1 + numbers.filter(|number| !number.is_empty()).count() / 2
        }
        None if node.has_tag_name("line") => 2,
        None => 0,
    }
}

/// The size of a drawing in which each `use` element and each marker is replaced by its copies.
#[derive(Default)]
struct Tally<'a> {
    by_id: HashMap<&'a str, Node<'a, 'a>>,
    /// Those that a style sheet names, which any shape is taken to have.
    styled_markers: Vec<Node<'a, 'a>>,
    /// Those being copied, which the renderer does not draw inside themselves.
    open_markers: Vec<Node<'a, 'a>>,
    nodes: usize,
    bytes: usize,
    letters: usize,
}

impl<'a> Tally<'a> {
    fn marker(&self, url: &str) -> Option<Node<'a, 'a>> {
        self.by_id.get(url.strip_prefix('#')?).copied().filter(|node| node.has_tag_name("marker"))
    }

    fn add(
        &mut self,
        node: Node<'a, 'a>,
        level: usize,
        inherited_markers: &[Node<'a, 'a>],
    ) -> Result<(), String> {
        let is_in =
            |names: &[&str]| node.ancestors().any(|at| names.contains(&at.tag_name().name()));
        let letters = node.text().filter(|_| node.is_text()).map_or(0, |text| text.trim().len());
        // A switch offers plain text in its place.
        if letters > 0 && is_in(&["flowRoot", "foreignObject"]) && !is_in(&["switch"]) {
            return Err("it has flowed text, which must be converted to paths".into());
        }
        self.nodes += 1;
        self.bytes += node.attributes().map(|attribute| attribute.value().len()).sum::<usize>();
        self.letters += if letters > 0 && is_in(&["text"]) { letters } else { 0 };
        if level > MOST_LEVELS {
            return Err(too_deep());
        } else if self.nodes > MOST_NODES {
            return Err(format!("it has more than {MOST_NODES} parts"));
        } else if self.bytes > MOST_BYTES {
            return Err(too_large() + " with its copies");
        } else if self.letters > MOST_LETTERS {
            return Err(format!("it has more than {MOST_LETTERS} letters"));
        }
        let mut markers = inherited_markers.to_vec();
        let own = node.attributes().filter(|attribute| attribute.namespace().is_none());
        for url in own.flat_map(|attribute| urls(attribute.value())) {
            if !url.starts_with('#') && !url.starts_with("data:") {
                return Err(LINKS_OUT.into());
            }
            markers.extend(self.marker(url).filter(|marker| !markers.contains(marker)));
        }
        self.add_markers(node, level, &markers)?;
        let mut parts: Vec<_> = node.children().collect();
        if node.has_tag_name("use") {
            for link in node.attributes().filter(|attribute| attribute.name() == "href") {
                let id = link.value().trim().strip_prefix('#').ok_or(LINKS_OUT)?;
                parts.extend(self.by_id.get(id));
            }
        }
        parts.into_iter().try_for_each(|part| self.add(part, level + 1, &markers))
    }

    fn add_markers(
        &mut self,
        shape: Node<'a, 'a>,
        level: usize,
        markers: &[Node<'a, 'a>],
    ) -> Result<(), String> {
        let copies = vertices(shape);
        if copies == 0 {
            return Ok(());
        }
        for marker in [markers, &self.styled_markers].concat() {
            if !self.open_markers.contains(&marker) {
                self.open_markers.push(marker);
                (0..copies).try_for_each(|_| self.add(marker, level + 1, &[]))?;
                self.open_markers.pop();
            }
        }
        Ok(())
    }
}
