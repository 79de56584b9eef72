// Package asmgen holds the programs that write the project's assembly; "go generate ./..."
// in the main module runs them. They have a module of their own so that users need not fetch avo.
package asmgen
