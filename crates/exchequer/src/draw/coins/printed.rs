//! A picture's coins as a reader sees them, and the puzzle by plain loops, for tests.

use resvg::usvg::roxmltree::Node;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::draw) struct Coin {
    pub(in crate::draw) number: u32,
    pub(in crate::draw) centre: (f64, f64),
    pub(in crate::draw) is_heads: bool,
    pub(in crate::draw) is_used: bool,
}

pub(in crate::draw) fn length(node: Node, name: &str) -> f64 {
    node.attribute(name).unwrap().parse().unwrap()
}

/// The middle of a circle or a rectangle.
pub(in crate::draw) fn middle(node: Node) -> (f64, f64) {
    let half = |start, extent| length(node, start) + length(node, extent) / 2.0;
    match node.has_tag_name("circle") {
        true => (length(node, "cx"), length(node, "cy")),
        false => (half("x", "width"), half("y", "height")),
    }
}

/// The number that is written straight after a shape.
pub(in crate::draw) fn number_on(shape: Node) -> Option<u32> {
    shape.next_sibling_element().filter(|next| next.has_tag_name("text"))?.text()?.parse().ok()
}

/// Each disc with a number on it. A white number shows that the disc is dark, and so heads.
pub(in crate::draw) fn coins(parent: Node) -> Vec<Coin> {
    let coin = |disc: Node| {
        let number = number_on(disc)?;
        let label = disc.next_sibling_element()?;
        (length(label, "x") == middle(disc).0).then(|| Coin {
            number,
            centre: middle(disc),
            is_heads: label.attribute("fill") == Some("#ffffff"),
            is_used: !disc.has_attribute("stroke-dasharray"),
        })
    };
    parent.children().filter(|node| node.has_tag_name("circle")).filter_map(coin).collect()
}

/// The coins that have an empty shape of this kind and colour round them.
pub(in crate::draw) fn marked(parent: Node, coins: &[Coin], shape: &str, colour: &str) -> Vec<u32> {
    let is_mark = |node: &Node| {
        node.has_tag_name(shape)
            && node.attribute("fill") == Some("none")
            && node.attribute("stroke") == Some(colour)
    };
    parent.children().filter(is_mark).filter_map(|mark| coin_at(coins, middle(mark))).collect()
}

pub(in crate::draw) fn coin_at(coins: &[Coin], (x, y): (f64, f64)) -> Option<u32> {
    let coin = coins.iter().find(|coin| (coin.centre.0 - x).hypot(coin.centre.1 - y) < 0.5);
    coin.map(|coin| coin.number)
}

/// What the coins name, once any one of them is turned over.
pub(in crate::draw) fn named(coins: &[Coin], turned: Option<u32>) -> u32 {
    let mut reading = 0;
    for coin in coins {
        if coin.is_used && coin.is_heads != (turned == Some(coin.number)) {
            reading ^= coin.number;
        }
    }
    reading
}

/// Each coin in use whose flip makes the board name the key.
pub(in crate::draw) fn flips(coins: &[Coin], key: u32) -> Vec<u32> {
    let used = coins.iter().filter(|coin| coin.is_used).map(|coin| coin.number);
    used.filter(|&coin| named(coins, Some(coin)) == key).collect()
}
