//! A census as a bar chart.
