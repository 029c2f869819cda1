//! A queue that is filled and then emptied, and gives its memory back as it goes.

use std::collections::VecDeque;
use std::{mem, vec};

/// Memory is taken and freed in pieces of about this many bytes.
const PIECE_BYTES: usize = 48 << 10;

pub(super) struct Queue<T> {
    front: vec::IntoIter<T>,
    middle: VecDeque<Vec<T>>,
    back: Vec<T>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { front: Vec::new().into_iter(), middle: VecDeque::new(), back: Vec::new() }
    }
}

impl<T> Queue<T> {
    const PIECE: usize = PIECE_BYTES / size_of::<T>();

    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        if self.back.len() == Self::PIECE {
            self.begin_piece();
        }
        self.back.push(item);
    }

    #[inline(always)]
    pub(super) fn peek(&mut self) -> Option<&T> {
        if self.front.as_slice().is_empty() {
            self.open_piece();
        }
        self.front.as_slice().first()
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.peek()?;
        self.front.next()
    }

    #[cold]
    fn begin_piece(&mut self) {
        let mut full = mem::replace(&mut self.back, Vec::with_capacity(Self::PIECE));
        full.shrink_to_fit();
        self.middle.push_back(full);
    }

    #[cold]
    fn open_piece(&mut self) {
        let piece = self.middle.pop_front().unwrap_or_else(|| mem::take(&mut self.back));
        self.front = piece.into_iter();
    }
}
