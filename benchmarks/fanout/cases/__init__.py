"""Each case measures into a `Samples`, and makes its table from one."""
