//! The header and the pixels of YUV4MPEG2.

use super::size;
use crate::error::StreamError;

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub size: [u32; 2],
    pub rate: Option<f64>,
    /// By how many halvings colour is coarser, across and down. `None` for grey video.
    chroma: Option<[u32; 2]>,
    is_full_range: bool,
}

impl Header {
    pub fn parse(line: &str) -> Result<Self, StreamError> {
        let fields = line.strip_prefix("YUV4MPEG2 ").ok_or(StreamError::UnknownFormat)?;
        let field = |tag: char| fields.split_whitespace().find_map(|word| word.strip_prefix(tag));
        let chroma = match field('C').unwrap_or("420") {
            "420" | "420jpeg" | "420mpeg2" | "420paldv" => Some([1, 1]),
            "422" => Some([1, 0]),
            "411" => Some([2, 0]),
            "444" => Some([0, 0]),
            "mono" => None,
            other => return Err(StreamError::Unsupported(format!("pixel format {other:?}"))),
        };
        let rate = field('F').and_then(|rate| {
            let (frames, seconds) = rate.split_once(':')?;
            Some(frames.parse::<f64>().ok()? / seconds.parse::<f64>().ok()?)
        });
        Ok(Self {
            size: size::parse(field('W').unwrap_or_default(), field('H').unwrap_or_default())?,
            rate: rate.filter(|rate| (0.01..=1000.0).contains(rate)),
            chroma,
            is_full_range: fields.contains("XCOLORRANGE=FULL"),
        })
    }

    fn chroma_size(&self) -> [usize; 2] {
        self.chroma.map_or([0, 0], |halvings| {
            [0, 1].map(|axis| self.size[axis].div_ceil(1 << halvings[axis]) as usize)
        })
    }

    pub fn frame_bytes(&self) -> usize {
        self.size[0] as usize * self.size[1] as usize
            + 2 * self.chroma_size().iter().product::<usize>()
    }

    /// By Rec. 601, as the format has no way to name another.
    pub fn to_rgb(self, frame: &[u8]) -> Vec<u8> {
        let ([width, height], [chroma_width, _]) =
            (self.size.map(|side| side as usize), self.chroma_size());
        let (luma, colours) = frame.split_at(width * height);
        let (blues, reds) = colours.split_at(colours.len() / 2);
        let (black, luma_gain, chroma_gain) =
            if self.is_full_range { (0.0, 1.0, 1.0) } else { (16.0, 255.0 / 219.0, 255.0 / 224.0) };
        let mut rgb = Vec::with_capacity(3 * luma.len());
        for (y, row) in luma.chunks_exact(width).enumerate() {
            for (x, &value) in row.iter().enumerate() {
                let place =
                    self.chroma.map(|[across, down]| (y >> down) * chroma_width + (x >> across));
                let [blue, red] = [blues, reds].map(|plane| {
                    place.map_or(0.0, |place| (f32::from(plane[place]) - 128.0) * chroma_gain)
                });
                let grey = (f32::from(value) - black) * luma_gain + 0.5;
                rgb.extend(
                    [grey + 1.402 * red, grey - 0.344 * blue - 0.714 * red, grey + 1.772 * blue]
                        .map(|value| value as u8),
                );
            }
        }
        rgb
    }
}
