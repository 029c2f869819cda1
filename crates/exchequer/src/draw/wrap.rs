//! Breaking text into lines without a font to measure it by.

/// A little more than the width of a text in Arial, or in a font with its metrics.
pub(super) fn width(text: &str, size: f64) -> f64 {
    let em = |c: char| match c {
        ' ' | '.' | ',' | ':' | ';' | '!' | '\'' | 'i' | 'j' | 'l' | 't' | 'f' | 'I' => 0.29,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.95,
        'A'..='Z' | '&' => 0.75,
        _ if c.is_ascii() => 0.57,
        _ if c.is_lowercase() => 0.72,
        _ => 1.0,
    };
    size * text.chars().map(em).sum::<f64>()
}

/// Words joined by spaces, in lines that fit. Only a word too long for any line is broken.
pub(super) fn wrapped(
    words: impl IntoIterator<Item: AsRef<str>>,
    size: f64,
    room: f64,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        let word = word.as_ref();
        match lines.last_mut() {
            Some(line) if width(line, size) + width(word, size) + width(" ", size) <= room => {
                line.push(' ')
            }
            _ => lines.push(String::new()),
        }
        for letter in word.chars() {
            match lines.last_mut() {
                Some(line)
                    if width(line, size) + width(letter.encode_utf8(&mut [0; 4]), size)
                        <= room + 0.01 =>
                {
                    line.push(letter)
                }
                _ => lines.push(letter.into()),
            }
        }
    }
    lines
}
