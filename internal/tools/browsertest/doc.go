// Package browsertest builds the program, starts "bestmove serve" and plays on its page in Chromium.
// It is a module of its own, so that the program does not depend on a browser driver.
package browsertest
