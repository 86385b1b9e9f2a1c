//! How often each letter follows each run of letters, as a tree that is read where it lies.
//!
//! The file has three bytes for each node, level by level: its symbol, its count and how many children it has.

/// The 26 letters, and one for the edge of a word.
pub const SYMBOLS: usize = 27;
pub const EDGE: usize = 26;
pub const ROOT: usize = 0;
/// A count is stored as its logarithm, with so many steps to each doubling.
const STEPS_IN_A_DOUBLING: f32 = 16.0;

pub struct Counts<'a> {
    nodes: &'a [[u8; 3]],
    first_child: Vec<u32>,
    by_byte: [f32; 256],
}

pub struct Child {
    pub node: usize,
    pub symbol: usize,
    pub count: f32,
}

#[cfg(test)]
pub fn node_as_bytes(symbol: u8, count: f64, children: usize) -> [u8; 3] {
    [
        symbol,
        (count.log2() * f64::from(STEPS_IN_A_DOUBLING)).round() as u8,
        children as u8,
    ]
}

impl<'a> Counts<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let (nodes, _) = bytes.as_chunks();
        let mut first_child = Vec::with_capacity(nodes.len());
        let mut next = 1;
        for &[_, _, children] in nodes {
            first_child.push(next);
            next += u32::from(children);
        }
        let by_byte = std::array::from_fn(|byte| (byte as f32 / STEPS_IN_A_DOUBLING).exp2());
        Self {
            nodes,
            first_child,
            by_byte,
        }
    }

    pub fn has_children(&self, node: usize) -> bool {
        self.nodes[node][2] > 0
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = Child> {
        let first = self.first_child[node] as usize;
        (first..first + usize::from(self.nodes[node][2])).map(|node| {
            let [symbol, count, _] = self.nodes[node];
            Child {
                node,
                symbol: symbol.into(),
                count: self.by_byte[usize::from(count)],
            }
        })
    }
}
