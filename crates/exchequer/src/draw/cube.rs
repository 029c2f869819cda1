//! The boards of a few coins as the corners of a cube.
