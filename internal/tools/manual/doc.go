// Package manual holds the tests that keep README.md and docs/ true to the
// program, and the benchmarks of the whole program behind docs/performance.md.
package manual
