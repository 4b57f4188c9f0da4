//! Finds where a JPEG begins and ends, in a stream of them or in a file.

use std::io::{BufRead, Read};

use crate::error::StreamError;

const MARK: u8 = 0xff;
const START: u8 = 0xd8;
const END: u8 = 0xd9;
/// In a stream, neither an image nor the gap between two is longer.
const MOST_BYTES: usize = 32 << 20;

/// Skips the text that an HTTP stream has between images, and says whether anything follows it.
pub(crate) fn find_image(source: &mut impl BufRead) -> Result<bool, StreamError> {
    let mut skipped = 0;
    while skipped <= MOST_BYTES {
        let bytes = source.fill_buf()?;
        let text = bytes.iter().take_while(|&&byte| byte != MARK).count();
        if text == 0 {
            return Ok(!bytes.is_empty());
        }
        source.consume(text);
        skipped += text;
    }
    Err(StreamError::UnknownFormat)
}

/// The bytes of the next whole image. An image that breaks off is dropped for the one after it.
pub(crate) fn next_image(source: &mut impl BufRead) -> Result<Option<Vec<u8>>, StreamError> {
    next_within(source, MOST_BYTES)
}

/// The decoder paints what is missing grey and says nothing, so the end is looked for here.
pub(crate) fn is_cut_short(mut file: &[u8]) -> bool {
    let length = file.len();
    file.starts_with(&[MARK, START]) && !matches!(next_within(&mut file, length), Ok(Some(_)))
}

fn next_within(source: &mut impl BufRead, most: usize) -> Result<Option<Vec<u8>>, StreamError> {
    let (mut image, mut has_begun) = (Vec::new(), false);
    loop {
        if image.len() > most {
            return Err(if has_begun { StreamError::Size } else { StreamError::UnknownFormat });
        }
        if image.last() != Some(&MARK) {
            if source.take(most as u64).read_until(MARK, &mut image)? == 0 {
                return Ok(None);
            }
            continue;
        }
        let Some(&[code]) = append(source, &mut image, 1)? else { return Ok(None) };
        match code {
            START => (image, has_begun) = (vec![MARK, START], true),
            END if has_begun => return Ok(Some(image)),
            // A segment is skipped by its length, since it may hold a whole thumbnail.
            0xc0..=0xcf | 0xda..=0xfe if has_begun => {
                let Some(&[high, low]) = append(source, &mut image, 2)? else { return Ok(None) };
                let length = usize::from(u16::from_be_bytes([high, low])).saturating_sub(2);
                if append(source, &mut image, length)?.is_none()
                    || source.take(most as u64).read_until(MARK, &mut image)? == 0
                {
                    return Ok(None);
                }
            }
            _ => {}
        }
    }
}

/// Moves `count` bytes to the image, and returns them unless the stream ends first.
fn append<'a>(
    source: &mut impl BufRead,
    image: &'a mut Vec<u8>,
    count: usize,
) -> Result<Option<&'a [u8]>, StreamError> {
    let read = source.take(count as u64).read_to_end(image)?;
    Ok((read == count).then(|| &image[image.len() - count..]))
}
