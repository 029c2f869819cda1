//! A census as text and JSON.
