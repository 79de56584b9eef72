// Package browsertest builds the program, starts "bestmove serve" and plays on its page in Chromium.
// With BESTMOVE_TEST_SITE=static, the same tests play on the static site.
// It is a module of its own, so that the program does not depend on a browser driver.
package browsertest
